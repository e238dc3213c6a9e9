"""Each class has one stylesheet for its home, and each font size is one of a named few."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path in (CHECKOUT / "pitchsite/static").glob("*.css")
    if path.name != "admin.css"  # it adjusts Django's own styles
}
RULES = [
    (sheet, " ".join(selectors.split()), body)
    for sheet, css in SHEETS.items()
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", css)
]
TEMPLATES = {
    path.relative_to(CHECKOUT / "templates").as_posix(): path.read_text(encoding="utf-8")
    for path in (CHECKOUT / "templates").rglob("*.html")
}


def plain_selectors(selectors):
    """Spells out each choice in :is() and :where(), and drops conditions such as :has()."""
    innermost = re.search(r":([\w-]+)\(([^()]*)\)", selectors)
    if not innermost:
        return {selector.strip() for selector in selectors.split(",")}
    before, after = selectors[: innermost.start()], selectors[innermost.end() :]
    choices = innermost[2].split(",") if innermost[1] in ("is", "where") else [":condition"]
    return {plain for one in choices for plain in plain_selectors(before + one.strip() + after)}


def parts(selector):
    """Lists the first class of each element that a selector names, from the outside in."""
    return re.findall(r"\.([\w-]+)\S*", selector)


SELECTORS = [(sheet, one) for sheet, selectors, _ in RULES for one in plain_selectors(selectors)]


@cache
def homes():
    """Finds the sheets that style each class by itself, and not only inside some other class."""
    found = defaultdict(set)
    for sheet, selector in SELECTORS:
        if len(parts(selector)) == 1:
            found[parts(selector)[0]].add(sheet)
    return dict(found)


def with_all_that_it_names(template):
    """Joins a template to those that it extends or includes."""
    source = TEMPLATES[template].replace("extends layout", 'extends "table/page.html"')
    named = set(re.findall(r'"([\w/]+\.html)"', source)) - {template}
    joined = "".join(with_all_that_it_names(name) for name in named)
    if "block styles" in source and "{% block styles %}\n  {{ block.super }}" not in source:
        joined = re.sub(r"block styles.*?endblock", "", joined, flags=re.DOTALL)
    return source + joined


def classes_in(source):
    attributes = re.findall(r'class="([^"]*)"', re.sub(r"\{[{%].*?[%}]\}", " ", source))
    return {name for attribute in attributes for name in attribute.split()}


def test_a_class_has_one_home():
    assert homes()["board"] == {"table.css"}
    assert {name: sheets for name, sheets in homes().items() if len(sheets) > 1} == {}


def test_a_class_inside_another_is_still_styled_at_home():
    strays = []
    for sheet, selector in SELECTORS:
        housed = [name for name in parts(selector) if name in homes()]
        if housed and sheet not in homes()[housed[-1]]:
            strays.append(f"{selector} is in {sheet}, and belongs in {homes()[housed[-1]]}")
    assert strays == []


def test_a_page_links_the_home_of_each_class_that_it_uses():
    pages = {name: with_all_that_it_names(name) for name in TEMPLATES}
    pages = {name: source for name, source in pages.items() if "<!doctype" in source}
    assert "tutorial/step.html" in pages
    missing = {
        (page, name, sheet)
        for page, source in pages.items()
        for name in classes_in(source)
        for sheet in homes().get(name, ())
        if f"static '{sheet}'" not in source
    }
    assert missing == set()


def test_each_class_with_a_home_is_used():
    used = classes_in("".join(TEMPLATES.values()))
    given_another_way = {"at-table", "pip", "punctuated", "seat-choice", "term", *"SHCDX"}
    assert set(homes()) - used == given_another_way


def test_a_font_size_is_one_of_the_named_few():
    named = dict(re.findall(r"(--text-[\w-]+): ([^;]+);", "".join(SHEETS.values())))
    assert len(named) <= 11
    assert all("em" in size and "px" not in size for size in named.values())
    sizes = {
        re.sub(r"^\d00 | /.*| var\(--(sans|serif)\)", "", " ".join(size.split()))
        for sheet, selectors, body in RULES
        for size in re.findall(r"\bfont(?:-size)?:([^;]+);", body)
        # The lettering of a card is part of the drawing, and goes by its scale.
        if sheet != "cards.css"
        if selectors != ':root[data-size="large"]'  # which sets the size that the named few go by
    }
    assert sizes == {"inherit", *(f"var({name})" for name in named)}


def test_a_layout_changes_at_a_width_that_follows_the_text():
    queries = [query for css in SHEETS.values() for query in re.findall(r"@media[^{]*", css)]
    assert any("em)" in query for query in queries)
    assert [query for query in queries if "px" in query] == []  # divide by 16, and use em
