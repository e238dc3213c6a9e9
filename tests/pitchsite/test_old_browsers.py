"""The site works on Safari 15.4. No test can run that, so this looks for what came later."""

import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
TOO_NEW = {
    "pitchsite/static/*.css": [
        r"\b(light-dark|color-mix|round|mod|anchor)\(",
        r"@(container|scope|starting-style|property)\b",
        r"@media[^{]*([<>]|scripting)",
        r":(popover-open|modal|open|user-invalid|user-valid)\b",
        r"\b(subgrid|text-wrap|overscroll-behavior|scrollbar-gutter|field-sizing)\b",
        r"overflow(-[xy])?: clip",
        r"\d(r?lh|cq[whib])\b",
        r"&|;\s*[^\s@{};/][^{};]*\{",  # a rule nested in another
    ],
    "pitchsite/static/*.js": [
        r"\.(\w+Popover|requestSubmit|checkVisibility|showPicker|startViewTransition)\(",
        r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync)\(",
        r"\(\?<[=!]",
    ],
    "templates/**/*.html": [r"\s(popover\w*|commandfor|closedby|inert)[\s=>]", r"<search\b"],
}


@pytest.mark.parametrize("files", TOO_NEW)
def test_nothing_is_newer_than_safari_15_4(files):
    sources = {path: path.read_text(encoding="utf-8") for path in CHECKOUT.glob(files)}
    assert sources
    pattern = re.compile("|".join(TOO_NEW[files]))
    assert [(name, found[0]) for name in sources for found in pattern.finditer(sources[name])] == []
