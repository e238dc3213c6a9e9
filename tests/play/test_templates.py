import re
from pathlib import Path

import pytest
from django.template import engines
from django.template.autoreload import reset_loaders

from play.engine import read_card
from play.table.pieces import Face
from play.templatetags.cards import drawn
from tutorial.urls import urlpatterns

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("is_debug", "shown"), [(True, "new"), (False, "old")])
def test_an_edited_template_shows_at_once_only_under_debug(settings, tmp_path, is_debug, shown):
    settings.DEBUG = is_debug
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    assert engines["django"].dirs == [tmp_path]
    name, face = f"{tmp_path.name}.html", Face.of(read_card("AH"))
    for words in ("old", "new"):
        (tmp_path / name).write_text(words)
        reset_loaders()
        markup = drawn(face, name)
    assert markup == shown


def test_play_names_none_of_the_tutorials_addresses():
    """import-linter holds the imports. This holds the links."""
    files = [*ROOT.glob("play/**/*.py"), *ROOT.glob("templates/play/*")]
    files += ROOT.glob("templates/table/*")
    link = re.compile(r"""(?:\{% url |reverse\(|redirect\()["'](\w+)""")
    named = {name for file in files for name in link.findall(file.read_text(encoding="utf-8"))}
    assert "new_game" in named
    assert named & {pattern.name for pattern in urlpatterns} == set()
