"""Sorts a decision into its stage of the hand, and a worse move into the habit that it shows."""

from enum import StrEnum
from typing import NamedTuple

from play.engine import PASS, Card, Phase, Rules, SeatView
from play.engine.moves import Choice
from play.facts import is_bidding
from play.playbook import Line, playbook_for
from play.wording.english import counted
from tutorial.course.playbook_sheet import HEADINGS

CATCH_ALLS = ("Otherwise", "If no line has given you a card")
"""The conditions that make sense only under the lines before them."""


class Stage(StrEnum):
    BIDDING = "bidding"
    TRUMP = "trump"
    DECLARING = "declaring"
    DEFENDING = "defending"

    @property
    def label(self) -> str:
        return "Trump and discards" if self is Stage.TRUMP else self.value.capitalize()


class Habit(NamedTuple):
    """A way of going wrong, in words."""

    title: str
    deed: str
    """What the player did, with a place for how many `{hands}` or `{times}`."""
    advice: str
    themes: tuple[str, ...]
    """Those of the lessons and puzzles that bear on it, the nearest first."""

    def done(self, times: int) -> str:
        """Says that the player did it this often."""
        often = {1: "once", 2: "twice"}.get(times, f"{times} times")
        return self.deed.format(hands=counted(times, "hand"), times=often)


BEFORE_THE_PLAY = {
    "passing": Habit(
        "Passing good hands",
        "You passed {hands} that were worth a bid.",
        "Count your hand before you pass: the side that bids names trump.",
        ("bid-or-pass",),
    ),
    "overbidding": Habit(
        "Bidding too much",
        "You bid too much {times}.",
        "Bid no more than your hand can take, and no more than you need to win the bidding.",
        ("bid-or-pass", "how-high"),
    ),
    "underbidding": Habit(
        "Bidding too little",
        "You bid too little {times}.",
        "With a strong hand, bid enough to keep the others from naming trump.",
        ("how-high", "bid-or-pass"),
    ),
    "naming-trump": Habit(
        "Naming the wrong suit",
        "You named a weaker suit as trump {times}.",
        "Compare your suits by the points that each can take.",
        ("name-trump",),
    ),
    "discarding": Habit(
        "Keeping the wrong cards",
        "You kept the wrong cards {times}.",
        "Keep the cards that can win a trick, or score on one that your side wins.",
        ("the-discard",),
    ),
    "calling": Habit(
        "Calling the wrong card",
        "You called the wrong card {times}.",
        "Call the card that your hand needs most.",
        ("the-call",),
    ),
}
"""In the play of the cards, the habits are the playbook's lines."""


class Kind(NamedTuple):
    """Where a move went wrong, if it did."""

    stage: Stage
    habit: str
    """Empty for a card that follows the playbook."""
    line: str = ""
    """The line of the playbook that decides there."""


def kind_of(view: SeatView, choice: Choice, better: Choice) -> Kind:
    """Sorts a choice by how it differs from a better one."""
    table = view.table
    if isinstance(choice, int) and isinstance(better, int):
        too_low = "passing" if choice == PASS else "underbidding"
        return Kind(Stage.BIDDING, too_low if choice < better else "overbidding")
    if table.phase is Phase.DISCARD:
        return Kind(Stage.TRUMP, "discarding")
    if table.phase is Phase.CALL:
        return Kind(Stage.TRUMP, "calling")
    if not (isinstance(choice, Card) and isinstance(better, Card)):
        return Kind(Stage.TRUMP, "naming-trump")
    if table.trump is None and choice.suit is not better.suit:
        return Kind(Stage.TRUMP, "naming-trump")
    pick = playbook_for(table.rules).pick(view, None if table.trump else choice.suit)
    stage = Stage.DECLARING if is_bidding(view) else Stage.DEFENDING
    return Kind(stage, "" if choice in pick.cards else pick.line.id, pick.line.id)


def habit_named(name: str, rules: Rules) -> Habit | None:
    """Finds a habit's words. A line that has since left the playbook has none."""
    line = playbook_for(rules).line(name)
    if line is None:
        return BEFORE_THE_PLAY.get(name)
    deed = f"You went against the playbook's “{line.name}” {{times}}."
    return Habit(f"Not following “{line.name}”", deed, _in_a_sentence(line), (line.id,))


def _in_a_sentence(line: Line) -> str:
    """Words a line so that it can be read apart from its page."""
    when = "If nothing else in the playbook applies" if line.when in CATCH_ALLS else line.when
    if line.rule.part == "otherwise":
        return f"{when}, {line.play}."
    return f"{HEADINGS[line.rule.part]}: {when[0].lower()}{when[1:]}, {line.play}."
