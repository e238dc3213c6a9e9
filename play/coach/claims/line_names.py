"""Whether the name of a playbook's line reads true of a card that the line picks.

A name sums up the usual case. "Throw small" also picks a small trump that wins the trick, and
there the coach must not say it.
"""

from collections.abc import Callable

from play.engine import Card
from play.engine.cards import JACK, TEN
from play.facts import Facts
from play.playbook import Line

Test = Callable[[Facts, Card], bool]


def _is_honor(facts: Facts, card: Card) -> bool:
    return facts.table.is_trump(card) and card.rank > JACK and not card.is_joker


def _is_high(facts: Facts, card: Card) -> bool:
    return card.rank >= TEN or (facts.table.is_trump(card) and not facts.unseen_above(card))


def _scores(facts: Facts, card: Card) -> bool:
    return facts.prize(card) is not None


def _is_cheap(facts: Facts, card: Card) -> bool:
    return not (_scores(facts, card) or _is_honor(facts, card))


def _is_thrown(facts: Facts, card: Card) -> bool:
    return _is_cheap(facts, card) and not facts.is_on_top(card)


def _costs_nothing(facts: Facts, card: Card) -> bool:
    is_winning = facts.table.trick is not None and facts.is_on_top(card)
    return _is_cheap(facts, card) and not (is_winning or facts.toward_game(card))


def _is_plain(facts: Facts, card: Card) -> bool:
    return not facts.table.is_trump(card)


def _is_quiet(facts: Facts, card: Card) -> bool:
    return _is_cheap(facts, card) and not _is_high(facts, card)


def _keeps(kind: Test) -> Test:
    """Makes the test that a cheap card is played, and one of this kind stays in the hand."""
    return lambda facts, card: (
        _is_cheap(facts, card) and any(kind(facts, held) for held in facts.view.legal_cards)
    )


def _feeds(facts: Facts, card: Card) -> bool:
    return not facts.is_on_top(card) and (_scores(facts, card) or facts.toward_game(card) > 0)


def _wins_cheaply(facts: Facts, card: Card) -> bool:
    return not _is_honor(facts, card) and (facts.is_sure(card) or not _scores(facts, card))


READS_TRUE: dict[str, Test] = {
    "bring-it-home": _scores,
    "bring-low-home": _scores,
    "catch-the-point": lambda facts, card: bool(facts.at_stake),
    "feed-partner": _feeds,
    "keep-drawing": lambda facts, card: bool(facts.table.tricks),
    "keep-your-honors": _keeps(_is_honor),
    "keep-your-last-trump": _is_plain,
    "lead-high": _is_high,
    "lead-low-first": _is_quiet,
    "lead-quietly": _is_quiet,
    "let-it-go": _is_thrown,
    "play-high-for-the-bid": lambda facts, card: _is_high(facts, card) and facts.is_on_top(card),
    "play-your-cheapest": _costs_nothing,
    "risk-a-point": lambda facts, card: _scores(facts, card) and not facts.is_sure(card),
    "save-the-boss": _is_cheap,
    "shore-it-up": lambda facts, card: facts.is_on_top(card) and not facts.state.is_sure,
    "stay-low": _is_thrown,
    "take-it-safely": lambda facts, card: facts.is_on_top(card),
    "throw-small": lambda facts, card: not facts.is_on_top(card),
    "trump-a-rich-trick": lambda facts, card: (
        facts.table.is_trump(card) and facts.trick.led is not facts.table.trump
    ),
    "wait-to-feed": _keeps(_scores),
    "win-cheaply": _wins_cheaply,
    "win-with-a-point": _scores,
}
"""By a line's id. The name of any other line is true of every card that it picks."""


def reads_true(line: Line, facts: Facts, card: Card) -> bool:
    """Whether a player would recognize this card from the line's name."""
    return line.id not in READS_TRUE or READS_TRUE[line.id](facts, card)
