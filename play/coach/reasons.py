"""The claims that make the case for one move over another: the idea, and then its figure."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from play.bots import club
from play.coach.claims import (
    asides,
    bid_ideas,
    discard_ideas,
    keeping_ideas,
    lead_ideas,
    rates,
    scoring_ideas,
    ties,
    trick_ideas,
    trump_ideas,
)
from play.coach.claims.base import Against, Claim, Idea, Measured
from play.coach.figures import NOTABLE_GAP, SLIGHT_GAP, UNLIKELY
from play.coach.maxims import gone_against
from play.coach.natural_moves import bid_at_level_score
from play.engine import PASS, Card, Phase, Point, SeatView, Suit
from play.engine.moves import Choice
from play.facts import Facts, is_bidding
from play.playbook import Pick, playbook_for

CLEARLY_WORSE = 0.4
"""In points: a move that costs this much more than another is surely the worse."""
LEAST_GAP = 3
"""Rates that differ by less than this are as good as equal."""

# Each list has the most telling first.
Kinds = Sequence[type[Idea[Any]]]
CARD_IDEAS: Kinds = (
    trick_ideas.Captures,
    scoring_ideas.BringsHome,
    lead_ideas.PullsWithTheTop,
    scoring_ideas.KeepsBack,
    trick_ideas.GoesAhead,
    trick_ideas.ShutsOut,
    lead_ideas.PullsTrumps,
    scoring_ideas.FeedsADefender,
    keeping_ideas.KeepsAGuard,
    keeping_ideas.KeepsACatcher,
    keeping_ideas.ShieldsACatcher,
    scoring_ideas.TakesAChance,
    scoring_ideas.AddsToGame,
    keeping_ideas.KeepsAWinner,
    keeping_ideas.KeepsAPrize,
    keeping_ideas.KeepsTheLowest,
    keeping_ideas.KeepsATrump,
    scoring_ideas.GivesLess,
    lead_ideas.LikelierToWin,
    keeping_ideas.KeepsASuit,
    keeping_ideas.KeepsTheHigher,
    trick_ideas.TakesOver,
    keeping_ideas.KeepsASpare,
)
SUIT_IDEAS: Kinds = (
    trump_ideas.LongerSuit,
    trump_ideas.ScoringSuit,
    trump_ideas.HigherSuit,
    trump_ideas.LowerSuit,
)
IDEAS: dict[Phase, Kinds] = {
    Phase.AUCTION: (
        bid_ideas.Sacrifices,
        bid_ideas.Blocks,
        bid_ideas.GoesForTheGame,
        bid_ideas.LeavesItToPartner,
        bid_ideas.StaysWithinReach,
        bid_ideas.BidsNoMoreThanNeeded,
        bid_ideas.WouldBeTopped,
        bid_ideas.RisksLess,
        bid_ideas.KeepsOthersOut,
        bid_ideas.PaysMore,
        bid_ideas.NamesTrump,
    ),
    Phase.TRUMP: SUIT_IDEAS,
    Phase.DISCARD: (
        discard_ideas.KeepsMoreTrumps,
        discard_ideas.DrawsMore,
        discard_ideas.KeepsCounters,
        discard_ideas.ShedsCounters,
        discard_ideas.KeepsHigherCards,
    ),
    Phase.CALL: (
        trump_ideas.FindsAPartner,
        trump_ideas.GoesAlone,
        trump_ideas.CallsHigher,
        trump_ideas.CallsAPrize,
    ),
    Phase.PLAY: CARD_IDEAS,
}


def case_for_an_answer(
    view: SeatView, move: Choice, tempting: Choice, figures: Measured
) -> list[Claim]:
    """Lists the claims for a right answer, against a lesson's move if it breaks that advice."""
    worse = [
        other for other in figures if figures[other].cost >= figures[move].cost + CLEARLY_WORSE
    ]
    usual = usual_move(view, move, worse)
    return case_for(view, move, tempting if usual is None else usual, figures)


def case_for(view: SeatView, move: Choice, other: Choice, figures: Measured) -> list[Claim]:
    """Lists the claims for one move over another: any exception, the idea, and its figure."""
    facts = facts_for(view, move, other)
    idea = idea_for(facts, move, other, figures)
    claims: list[Claim] = [*_exception(view, move, other), *_doomed(facts, move, other, figures)]
    claims.append(idea or purpose(facts, move))
    if isinstance(move, int) and isinstance(other, int):
        return [*claims, *_for_a_bid(facts, idea, move, other, figures)]
    return [*claims, replace(_figure(facts, idea, move, other, figures), is_the_reason=not idea)]


def case_against(view: SeatView, move: Choice, best: Choice, figures: Measured) -> list[Claim]:
    """Lists the claims against a move. They never name the best, so a second try is fair."""
    facts = facts_for(view, best, move)
    idea = idea_for(facts, best, move, figures)
    claims: list[Claim] = [*_exception(view, best, move)]
    claims += [Against(facts, idea)] if idea else []
    gap = _figure(facts, idea, best, move, figures)
    if isinstance(move, int) and isinstance(best, int) and move > best:
        is_topped = isinstance(idea, bid_ideas.WouldBeTopped)
        claims += [] if is_topped else make_rates(facts, [move], figures)
    gap = replace(gap, move=move, other=best, names_other=False, is_the_reason=not idea)
    return [*claims, gap]


def purpose(facts: Facts, move: Choice) -> Claim:
    """Says what a move is for, where nothing that the coach can see sets it apart."""
    if isinstance(move, int):
        return ties.BidPurpose(facts, move)
    if isinstance(move, frozenset):
        return ties.DiscardPurpose(facts, move)
    if isinstance(move, Card) and facts.table.phase is Phase.CALL:
        return ties.CallPurpose(facts, move)
    if isinstance(move, Card) and facts.table.trump:
        return ties.Alike(facts, (move,))
    assert isinstance(move, Card | Suit)
    return ties.SuitPurpose(facts, trump_ideas.suit_named(move))


def facts_for(view: SeatView, move: Choice, other: Choice) -> Facts:
    """The facts on which to compare two moves. Two first leads in one suit take it as trump."""
    is_one_suit = isinstance(move, Card) and isinstance(other, Card) and move.suit is other.suit
    if isinstance(move, Card) and is_one_suit and view.table.trump is None:
        return Facts(view, move.suit)
    return Facts(view)


def ideas_for(facts: Facts, move: Choice, other: Choice, figures: Measured) -> Iterator[Idea[Any]]:
    """Yields each idea that is true of the move and not of the other."""
    phase = facts.table.phase
    kinds = SUIT_IDEAS if phase is Phase.PLAY and not facts.table.trump else IDEAS[phase]
    ideas = (kind(facts, move, other, figures) for kind in kinds)
    return (idea for idea in ideas if idea.separates)


def idea_for(facts: Facts, move: Choice, other: Choice, figures: Measured) -> Idea[Any] | None:
    """Picks an idea that plays for the point which gains most, and never for one that loses."""
    ideas = list(ideas_for(facts, move, other, figures))
    if facts.table.phase is Phase.AUCTION:
        return next(iter(ideas), None)
    gaps = _gaps(facts, move, other, figures)
    gained = (point.name for point, gap in gaps.items() if gap >= SLIGHT_GAP)
    telling = (idea for name in gained for idea in ideas if name in idea.points)

    def is_borne_out(idea: Idea[Any]) -> bool:
        most = max((gap for point, gap in gaps.items() if point.name in idea.points), default=0)
        return most >= LEAST_GAP if idea.is_a_gamble else most > -LEAST_GAP

    return next(telling, None) or next(filter(is_borne_out, ideas), None)


def _gaps(facts: Facts, move: Choice, other: Choice, figures: Measured) -> dict[Point, int]:
    """How much more often the move takes each point, the greatest gain first."""
    each = zip(facts.rules.points, figures[move].points, figures[other].points, strict=True)
    gaps = {point: ours - theirs for point, ours, theirs in each}
    if facts.rules.jokers_look_alike:  # which is the first and which the second is an accident
        jokers = [point for point in gaps if point.name.startswith("joker")]
        gaps |= dict.fromkeys(jokers, sum(gaps[point] for point in jokers))
    return dict(sorted(gaps.items(), key=lambda item: -item[1] * item[0].value))


def _doomed(facts: Facts, move: Choice, other: Choice, figures: Measured) -> Iterator[Claim]:
    """Yields any excuse for giving up a scoring card where a cheaper one could go."""
    if not (isinstance(move, Card) and isinstance(other, Card) and facts.table.trick):
        return
    prize = facts.prize(move)
    if not (prize and prize.is_sure) or (move.is_joker and facts.rules.jokers_look_alike):
        return
    is_given_up = not facts.may_win(move) and prize.weight > facts.weight(other)
    if is_given_up and figures[other].points[facts.rules.points.index(prize.point)] <= UNLIKELY:
        yield asides.LostAnyway(facts, prize, other, figures)


def _exception(view: SeatView, move: Choice, other: Choice) -> Sequence[Claim]:
    """Admits that the move breaks a lesson's advice, if the other one follows it."""
    if view.table.phase is Phase.PLAY and facts_for(view, move, other).table.trump:
        return []  # the playbook has the advice on these
    broken = ((maxim, usual) for maxim, usual in gone_against(view, move) if usual == other)
    return [asides.NotTheUsualAdvice(Facts(view), *found) for found in broken][:1]


def usual_move(view: SeatView, move: Choice, worse: Collection[Choice]) -> Choice | None:
    """Finds a worse move that the playbook or a lesson advises in place of this one."""
    pick = playbook_pick(view, move)
    by_the_book = pick.cards if pick and move not in pick.cards else ()
    advised = (*by_the_book, *(usual for _, usual in gone_against(view, move)))
    return next((usual for usual in advised if usual in worse), None)


def playbook_pick(view: SeatView, move: Choice) -> Pick | None:
    """What the playbook plays in place of a card. A lead that names trump keeps to its suit."""
    table = view.table
    if not (isinstance(move, Card) and table.phase is Phase.PLAY):
        return None
    return playbook_for(table.rules).pick(view, None if table.trump else move.suit)


def _figure(
    facts: Facts, idea: Idea[Any] | None, move: Choice, other: Choice, figures: Measured
) -> rates.Gap:
    """Picks the figure that best bears the idea out."""
    view, table, of = facts.view, facts.table, (facts, move, other, figures)
    gaps: list[rates.Gap] = []
    if table.phase is Phase.AUCTION:
        losing, winning = rates.LosingRate(*of), rates.WinningRate(*of)
        if (
            isinstance(idea, bid_ideas.Blocks)
            or losing.rate(other) - losing.rate(move) >= NOTABLE_GAP
        ):
            return losing
        if winning.rate(move) - winning.rate(other) >= NOTABLE_GAP:
            return winning
        if isinstance(idea, bid_ideas.KeepsOthersOut):
            gaps.append(rates.StandingRate(*of))
    else:
        is_alike = table.rules.jokers_look_alike
        points = [p for p in _gaps(*of) if not (is_alike and p.name.startswith("joker"))]
        own = [
            point for point in points if not idea or not idea.points or point.name in idea.points
        ]
        gaps += (rates.PointRate(*of, point=point) for point in own)
        if view.knows_side_of(table.bidder):
            made = (rates.BidRate if is_bidding(view) else rates.SetRate)(*of)
            gaps.insert(len(gaps) if table.trump else 0, made)
    telling = (gap for gap in gaps if gap.rate(move) - gap.rate(other) >= SLIGHT_GAP)
    return next(telling, rates.Margin(*of))


def _for_a_bid(
    facts: Facts, idea: Idea[Any] | None, bid: int, other: int, figures: Measured
) -> Iterator[Claim]:
    """Yields the figures and asides that follow the idea for a bid."""
    view, gap = facts.view, _figure(facts, idea, bid, other, figures)
    by_the_score = isinstance(gap, rates.LosingRate | rates.WinningRate)
    is_topped = isinstance(idea, bid_ideas.WouldBeTopped)  # its rate is for a few odd deals
    made = make_rates(facts, [bid, other] if other > bid and not is_topped else [bid], figures)
    if made and bid != PASS and "high" in facts.points and not by_the_score:
        top = next(iter(facts.rules.trump_power[made[0].suit]))
        if top in view.cards and other < bid:
            yield asides.SureOfHigh(facts, top)
    yield from made
    yield gap
    if by_the_score and bid_at_level_score(view) == other:
        yield asides.UsualAtALevelScore(facts, other)


def make_rates(facts: Facts, bids: Sequence[int], figures: Measured) -> list[rates.MakeRates]:
    """Gives the bids' make rates, on the deals of the first that stands often enough, if any."""
    bids = [bid for bid in bids if bid != PASS]
    for bid in bids:
        if not (own := figures[bid]).seldom_stands:
            found = {each: rate for each in bids if (rate := own.rate_of(each)) is not None}
            suit = intended_suit(facts.view, bid)
            return [rates.MakeRates(facts, suit, found or {bid: own.made})]
    return []


def intended_suit(view: SeatView, bid: int) -> Suit:
    """The suit that Club would name if this bid stood."""
    table = view.table.after(bid)
    while table.phase is Phase.AUCTION:
        table = table.after(PASS)
    (move, *_) = club.choose_turn(replace(view, table=table))
    assert isinstance(move, Card | Suit)
    return trump_ideas.suit_named(move)
