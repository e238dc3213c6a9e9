"""What a newcomer needs at a real table, laid out for one printed page."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from play.engine import Rules
from play.playbook import Line, playbook_for
from play.playbook.key import key_to
from play.variants.rulebook.prose import explain, outline
from play.wording.english import counted, listed, sentence
from play.wording.points import point_name
from tutorial.course.guide_sheet import GuideSheet
from tutorial.course.lessons import shipped_content
from tutorial.course.placeholders import Placeholders
from tutorial.course.playbook_sheet import HEADINGS
from tutorial.course.step_reader import faults_at
from tutorial.course.traits import holds, traits_of, worded


class Item(NamedTuple):
    head: str
    text: str


@dataclass(frozen=True)
class TonightSheet:
    rules: Rules

    @property
    def outline(self) -> str:
        return outline(self.rules)

    @property
    def stages(self) -> list[Item]:
        """Lists the parts of a hand, in order."""
        return self._items("stage")

    @property
    def questions(self) -> list[Item]:
        """Lists what to ask the host, each with its answer under these rules."""
        return self._items("question")

    @property
    def points(self) -> list[Item]:
        """Lists what scores. Points that are worth the same, and won alike, share a line."""
        alike = defaultdict(list)
        for point in self.rules.points:
            alike[point.value, explain(self.rules, point)].append(point_name(self.rules, point))
        items = []
        for (value, how), names in alike.items():
            worth = counted(value, "point") + (" each" if len(names) > 1 else "")
            items.append(Item(f"{sentence(listed(names))}: {worth}.", how))
        return items

    @property
    def guide(self) -> GuideSheet:
        return GuideSheet(self.rules)

    @cached_property
    def lines(self) -> list[tuple[str, Line]]:
        """Lists the playbook's lines for a newcomer, each after the heading that it is under."""
        starts = (line for line in playbook_for(self.rules).lines if line.is_start)
        return [(HEADINGS[line.rule.part], line) for line in starts]

    @property
    def last_line(self) -> Line:
        """The line of the playbook that gives a card when no other does."""
        return playbook_for(self.rules).lines[-1]

    @property
    def words(self) -> list[Item]:
        """Explains the playbook's words that these lines use."""
        lines = [*(line for _, line in self.lines), self.last_line]
        said = " ".join(f"{line.when} {line.play}" for line in lines).lower()
        key = key_to(playbook_for(self.rules), self.rules)
        return [Item(f"{word}.", meaning) for word, meaning in key.items() if word.lower() in said]

    def _items(self, table: str) -> list[Item]:
        traits, words = traits_of(self.rules), Placeholders(self.rules)
        with faults_at(f"tonight.toml, {table}"):
            return [
                Item(*(worded(entry[key], traits).format_map(words) for key in Item._fields))
                for entry in shipped_content("tonight")[table]
                if holds(entry.get("when", ""), traits)
            ]
