"""Puts a whole reason together: what is known, the case for the move, and the playbook's line."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from play.bots.search.lineup import CLUBS, Lineup
from play.coach.claims import asides, deductions, rates, ties
from play.coach.claims.base import CardIdea, Claim, Measured, worded
from play.coach.close_calls import after_a_case, for_a_tie
from play.coach.knowledge import what_is_known
from play.coach.natural_moves import natural_moves
from play.coach.reasons import (
    case_against,
    case_for,
    case_for_an_answer,
    playbook_pick,
    usual_move,
)
from play.engine import PASS, Card, Phase, SeatView
from play.engine.moves import Choice
from play.facts import Facts

LONGEST_REASON = 220
"""The most characters in a reason, which is about six lines on a phone."""
NEAR_BIDS = 2
"""A player who is thinking of one bid is not tempted by a bid more than this far above it."""
LAST_TO_GO = (
    deductions.LikelyOut,
    deductions.LikelyHolds,
    asides.ByThePlaybook,
    asides.LostAnyway,
    asides.NotTheUsualAdvice,
    ties.Leaning,
    ties.OutbidAnyway,
)
"""What a reason that is still too long without its asides gives up, in order."""
PLAYS_THE_CARD = CardIdea | ties.Leaning | ties.Alike


class Rivals(NamedTuple):
    """The moves that are not clearly worse than the one which is explained, the nearest first."""

    moves: Sequence[Choice] = ()
    level: Collection[Choice] = ()
    """Those that were measured closely, and found to do just as well."""


NO_RIVALS = Rivals()


def likeliest_fault(view: SeatView, move: Choice, worse: Sequence[Choice]) -> Choice:
    """Picks the worse move to set a sound one against. `worse` has the least bad first."""
    if (usual := usual_move(view, move, worse)) is not None:
        return usual
    natural = [] if view.table.phase is Phase.DISCARD else natural_moves(view)
    return next(choice for choice in (*natural, *worse) if choice in worse)


def for_a_right_answer(
    view: SeatView, move: Choice, tempting: Choice, figures: Measured
) -> list[Claim]:
    """Lists the claims that tell the solver of a puzzle why a move is right."""
    return _whole(view, move, case_for_an_answer(view, move, tempting, figures), CLUBS)


def for_a_wrong_answer(
    view: SeatView, move: Choice, best: Choice, figures: Measured
) -> list[Claim]:
    """Lists the claims that tell a solver why a move is wrong, without naming the best."""
    case = case_against(view, move, best, figures)
    facts, pick = case[-1].facts, playbook_pick(view, best)
    if view.table.phase is Phase.PLAY and (called := facts.call_against):
        case.insert(0, deductions.CalledToFall(facts, called))
    if pick and isinstance(move, Card) and move in pick.cards and best not in pick.cards:
        case.append(asides.NotByThePlaybook(facts, pick.line, move))
    return _shortened(case)


def explain(
    view: SeatView,
    best: Choice,
    other: Choice,
    figures: Measured,
    rivals: Rivals = NO_RIVALS,
    lineup: Lineup = CLUBS,
) -> list[Claim]:
    """Lists the claims that show why `other` is worse than the best move."""
    case = case_for(view, best, other, figures)
    close = after_a_case(view, case, best, rivals.moves, figures, rivals.level)
    if _is_beside_the_point(best, other, rivals, close):
        return about_a_tie(view, best, rivals, figures)
    return _whole(view, best, [*case, *close], lineup, rivals.moves)


def _is_beside_the_point(best: Choice, other: Choice, rivals: Rivals, close: list[Claim]) -> bool:
    """Whether the case against a bid would only distract from a closer choice between bids."""
    if not (isinstance(best, int) and isinstance(other, int) and close):
        return False
    is_undecided = any(isinstance(claim, ties.Undecided) for claim in close)
    is_far = best != PASS and other > best + NEAR_BIDS
    return is_far or (is_undecided and PASS in (best, *rivals.moves))


def about_a_tie(
    view: SeatView, move: Choice, rivals: Rivals, figures: Measured, lineup: Lineup = CLUBS
) -> list[Claim]:
    """Lists the claims that say what a move is for, where none of its rivals is clearly worse."""
    case = for_a_tie(view, move, rivals.moves, figures, rivals.level)
    case += (rates.NoMargin(case[0].facts, move, rival, figures) for rival in rivals.moves[:1])
    return _whole(view, move, case, lineup, rivals.moves)


def _whole(
    view: SeatView, move: Choice, case: list[Claim], lineup: Lineup, rivals: Sequence[Choice] = ()
) -> list[Claim]:
    """Puts what is known before the case for a card, and the playbook's line after it."""
    told = (claim.idea if isinstance(claim, ties.Leaning) else claim for claim in case)
    idea = next((claim for claim in told if isinstance(claim, CardIdea)), None)
    facts = (idea or case[0]).facts
    is_card_play = facts.table.phase is Phase.PLAY and facts.table.trump
    if not (isinstance(move, Card) and is_card_play) or isinstance(case[0], ties.NothingLeft):
        return _shortened(case)
    known = what_is_known(facts, move, idea.feared if idea else (), lineup)
    if isinstance(case[0], ties.GameIsSettled | ties.AllWinners):  # these say what is known
        known = [claim for claim in known if isinstance(claim, deductions.CalledToFall)]
    cited = _citation(view, facts, move, case, rivals)
    # "That is" must come straight after the words that play the card.
    orders = (n + 1 for n, claim in enumerate(case) if isinstance(claim, PLAYS_THE_CARD))
    place = next(orders, len(case)) if type(cited) is not asides.PlaybookTies else len(case)
    return _shortened([*known, *case[:place], *filter(None, [cited]), *case[place:]])


def _citation(
    view: SeatView, facts: Facts, move: Card, case: list[Claim], rivals: Sequence[Choice]
) -> asides.ByThePlaybook | None:
    """Says what the playbook plays, unless the reason is that any of the cards will do."""
    if isinstance(case[0], ties.GameIsSettled | ties.AllWinners):
        return None
    pick = playbook_pick(view, move)
    assert pick
    if move in pick.cards:
        followed = asides.ByThePlaybook(facts, pick.line, move)
        return followed if followed.is_named else None
    worse = [c.other for c in case if isinstance(c, rates.Gap) and c.other not in rivals]
    if card := next((card for card in pick.cards if card in worse), None):
        return asides.NotByThePlaybook(facts, pick.line, card)
    card = next((card for card in pick.cards if card in rivals), None)
    return asides.PlaybookTies(facts, pick.line, card) if card else None


def _shortened(claims: Sequence[Claim]) -> list[Claim]:
    """Drops the asides, the last first, and then what else it can, until the reason is short."""
    kept = list(claims)
    spare = [claim for claim in claims[::-1] if claim.is_aside]
    for kind in LAST_TO_GO:
        spare += (claim for claim in claims if isinstance(claim, kind))
    for claim in spare:
        if claim in kept and len(worded(kept)) > LONGEST_REASON:
            kept.remove(claim)
    return kept
