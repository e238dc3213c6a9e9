"""A game's playbook, laid out for its one printed page."""

from typing import NamedTuple

from play.engine import PRESETS, Rules
from play.engine.families import MODELS, family_of
from play.playbook import Line, playbook_for
from play.playbook.key import key_to
from play.wording.english import counted

HEADINGS = {
    "lead": "When you lead",
    "ours": "When a partner is winning the trick",
    "theirs": "When an opponent is winning the trick",
    "otherwise": "When none of those gives you a card",
}


class Entry(NamedTuple):
    number: int
    line: Line


class PlaybookSheet:
    """What the page shows: the lines under their headings, their key, and whose page it is."""

    def __init__(self, rules: Rules) -> None:
        book, model = playbook_for(rules), PRESETS[MODELS[family_of(rules)]]
        self.is_measured = any(preset.rules == rules for preset in PRESETS.values())
        self.borrowed_from = "" if model.rules == rules else model.name
        self.left_out = counted(len(book.left_out), "line") if book.left_out else ""
        self.key = key_to(book, rules)
        self.parts: dict[str, list[Entry]] = {}
        for number, line in enumerate(book.lines, 1):
            self.parts.setdefault(HEADINGS[line.rule.part], []).append(Entry(number, line))
