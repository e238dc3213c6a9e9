"""The claims about a move that others tie with."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from play.coach.claims import asides, bid_ideas, keeping_ideas, scoring_ideas, ties
from play.coach.claims.base import CardIdea, Claim, Idea, Measured, names_of
from play.coach.figures import UNLIKELY
from play.coach.reasons import (
    LEAST_GAP,
    facts_for,
    idea_for,
    ideas_for,
    make_rates,
    purpose,
)
from play.engine import PASS, Card, Phase, SeatView
from play.engine.cards import Cards
from play.engine.moves import Choice
from play.facts import Facts

OFTEN_STANDS = 50
"""A rival bid's make rate is given only if it stands on this percentage of deals."""
WIDEST_TIE = 0.15
"""A gap of this many points is no tie, though the deals may be too few to be sure of it."""
CAUSES = ties.Equals | ties.AllWinners | ties.FewCardPoints | ties.LowestOfThem
"""The causes of a tie that still make sense after the case against some other card."""


def after_a_case(
    view: SeatView,
    case: Sequence[Claim],
    move: Choice,
    rivals: Sequence[Choice],
    figures: Measured,
    level: Collection[Choice] = (),
) -> list[Claim]:
    """Lists what to add about a move's rivals, once it has been shown better than some other.

    `level` are the rivals that were measured closely, and found to do just as well.
    """
    idea = next((claim for claim in case if isinstance(claim, Idea)), None)
    facts, said = (idea or case[0]).facts, list[Claim]()
    if isinstance(move, int):
        rivals = [bid for bid in rivals if not _is_needless(facts, move, bid, figures)]
        said, rivals = _outbid(facts, move, rivals, figures)
    elif isinstance(idea, CardIdea):
        same = tuple(c for c in rivals if isinstance(c, Card) and _does_the_same(idea, c))
        rivals = [card for card in rivals if card not in same]
        if not rivals:
            return [ties.AsGood(facts, same)] if same else []
        if all(_keeps_the_trump_suit(facts, card) for card in rivals):
            (*_, why), left = _cards(facts, idea.move, rivals, figures)
            if not left and isinstance(why, CAUSES):
                return [why]
    return [*said, *_one_by_one(view, move, rivals, figures, level)]


def _is_needless(facts: Facts, bid: int, higher: Choice, figures: Measured) -> bool:
    """Whether a higher bid can gain nothing, as this one ends the bidding and pays as much."""
    if not isinstance(higher, int):
        return False
    idea = bid_ideas.BidsNoMoreThanNeeded(facts, bid, higher, figures)
    return idea.separates and idea.ends_the_bidding


def _keeps_the_trump_suit(facts: Facts, card: Choice) -> bool:
    """Whether the facts hold for this card too, as they do unless it names another trump."""
    names_trump = not facts.table.plays and facts.rules.trump_by == "lead"
    return isinstance(card, Card) and not (names_trump and card.suit is not facts.table.trump)


def _does_the_same(idea: Idea[Card], card: Card) -> bool:
    """Whether the idea is as true of this card as of its own move."""
    facts = idea.facts
    if not _keeps_the_trump_suit(facts, card):
        return False
    counts = not facts.table.is_trump(card) or bool(facts.prizes((card, idea.move)))
    is_alike = ties.likeness(facts, card, counts) == ties.likeness(facts, idea.move, counts)
    has_one_job = isinstance(idea, keeping_ideas.Keeping) and facts.fate(card) is facts.fate(
        idea.move
    )
    return (is_alike or has_one_job) and replace(idea, move=card).separates


def for_a_tie(
    view: SeatView,
    move: Choice,
    rivals: Sequence[Choice],
    figures: Measured,
    level: Collection[Choice] = (),
) -> list[Claim]:
    """Lists the claims for a move, where no other is clearly worse. None argues against a rival."""
    facts = Facts(view)
    said: list[Claim]
    if isinstance(move, int):
        outbid, rivals = _outbid(facts, move, rivals, figures)
        # A bid that is mostly topped stands only on odd deals, and its rate would mislead.
        bids = sorted(b for b in rivals if isinstance(b, int) and figures[b].stands >= OFTEN_STANDS)
        made = make_rates(facts, [move, *bids[:1]], figures) if rivals else []
        said = [purpose(facts, move), *made, *outbid]
        rivals = sorted(rivals, key=lambda bid: bid not in (PASS, *bids[:1]))
    elif isinstance(move, frozenset):
        said, rivals = _discards(facts, move, rivals, figures)
    elif isinstance(move, Card) and view.table.trump and view.table.phase is Phase.PLAY:
        said, rivals = _cards(facts, move, rivals, figures)
    else:
        said = [purpose(facts, move)]
    unexplained = _one_by_one(view, move, rivals, figures, level)
    for claim in unexplained:
        if isinstance(claim, ties.Undecided) and (idea := _leaning(view, claim, figures)):
            return [claim, ties.Leaning(idea.facts, idea)]
    return [*said, *unexplained]


def _one_by_one(
    view: SeatView,
    move: Choice,
    rivals: Sequence[Choice],
    figures: Measured,
    level: Collection[Choice],
) -> list[Claim]:
    """Accounts for rivals that share no one cause, and owns up to those that have none."""
    causes = {rival: _cause(view, move, rival, figures) for rival in rivals}
    left = [rival for rival, cause in causes.items() if cause is None]
    same = tuple(card for card in left if isinstance(card, Card) and card in level)
    if doubtful := [rival for rival in left if rival not in same]:
        return [ties.Undecided(Facts(view), move, doubtful)]
    if same:
        return [ties.SameResult(Facts(view), same)]
    return [cause for cause in causes.values() if cause][:1]


def _cause(view: SeatView, card: Choice, other: Choice, figures: Measured) -> Claim | None:
    """Finds what the cards themselves show about two that the deals cannot tell apart."""
    facts = facts_for(view, card, other)
    is_card_play = facts.table.phase is Phase.PLAY and facts.table.trump
    if not (isinstance(card, Card) and isinstance(other, Card) and is_card_play):
        return None
    if are_equals(facts, cards := (card, other)):
        return ties.Equals(facts, cards)
    if _is_the_same_but_higher(facts, card, other):
        return ties.LowestOfThem(facts, cards)
    if _only_gives_more(facts, card, other):
        return ties.GivesMoreAway(facts, cards)
    is_near = abs(figures[card].cost - figures[other].cost) < WIDEST_TIE
    return ties.AllWinners(facts, cards) if is_near and _are_winners(facts, cards) else None


def _leaning(view: SeatView, call: ties.Undecided, figures: Measured) -> CardIdea | None:
    """Finds what a card plays for and its nearest rivals do not, though the deals show no gain."""
    for rival in call.rivals[: ties.MOST_NAMED - 1]:
        facts = facts_for(view, call.move, rival)
        ideas = [i for i in ideas_for(facts, call.move, rival, figures) if isinstance(i, CardIdea)]
        if not ideas:
            continue
        # A card that risks more than its rival can only be played to get it home.
        risks_more = facts.weight(ideas[0].move) > facts.weight(ideas[0].other)
        chances = (i for i in ideas if risks_more and isinstance(i, scoring_ideas.TakesAChance))
        certain = (idea for idea in ideas if not idea.is_a_gamble)
        borne_out = idea_for(facts, call.move, rival, figures)
        if isinstance(idea := next(chances, borne_out) or next(certain, None), CardIdea):
            return idea
    return None


ClaimsAndRivals = tuple[list[Claim], Sequence[Choice]]
"""Claims, and the rivals that they do not account for."""


def _outbid(facts: Facts, bid: int, rivals: Sequence[Choice], figures: Measured) -> ClaimsAndRivals:
    """Accounts for the bids that tie because they seldom win the auction."""
    idle = [b for b in (bid, *rivals) if isinstance(b, int) and figures[b].stands <= UNLIKELY]
    if bid not in idle or not idle[1:]:
        return [], rivals
    bids = sorted(each for each in idle if each != PASS)
    return [ties.OutbidAnyway(facts, bid, bids, figures)], [b for b in rivals if b not in idle]


def _takes_the_same(move: Choice, other: Choice, figures: Measured) -> bool:
    """Whether two moves take each point, and make the bid, about equally often."""
    ours, theirs = ((*figures[each].points, figures[each].made) for each in (move, other))
    return all(abs(a - b) <= LEAST_GAP for a, b in zip(ours, theirs, strict=True))


def _discards(
    facts: Facts, thrown: frozenset[Card], rivals: Sequence[Choice], figures: Measured
) -> ClaimsAndRivals:
    """Accounts for sets of discards that tie."""
    idle = [
        other
        for other in rivals
        if isinstance(other, frozenset)
        and len(other) == len(thrown)
        and not any(map(facts.table.is_trump, other ^ thrown))
        and ("game" not in facts.points or _takes_the_same(thrown, other, figures))
    ]
    said = [purpose(facts, thrown)]
    if rivals and len(idle) == len(rivals):
        return [*said, ties.SideCardsAreIdle(facts, [thrown, *idle], figures)], []
    return said, rivals


def are_equals(facts: Facts, cards: Cards) -> bool:
    """Whether the cards score alike, and no card that is out ranks between them."""
    table = facts.table
    on_table = table.trick.cards if table.trick else ()
    out = {*on_table, *facts.cards_out}
    return all(
        table.suit_of(card) is table.suit_of(other)
        and ties.likeness(facts, card) == ties.likeness(facts, other)
        and all(table.beats(c, card) == table.beats(c, other) for c in out)
        for card, other in pairwise(cards)
    )


def _are_settled(facts: Facts, names: set[str], cards: Cards, figures: Measured) -> bool:
    """Whether each of these points all but surely goes one way, whichever card is played."""
    each = zip(facts.rules.points, *(figures[card].points for card in cards), strict=True)
    return all(
        max(rates) <= ties.SETTLED_RATE or min(rates) >= 100 - ties.SETTLED_RATE
        for point, *rates in each
        if point.name in names
    )


def _is_the_same_but_higher(facts: Facts, card: Card, other: Card) -> bool:
    """Whether the other is a higher trump that would score the same, and not go on top either."""
    table = facts.table
    if not (table.is_trump(card) and table.beats(other, card)) or facts.is_on_top(other):
        return False
    return ties.likeness(facts, card) == ties.likeness(facts, other) and not facts.prize(card)


def _only_gives_more(facts: Facts, card: Card, other: Card) -> bool:
    """Whether the trick is lost, and the other card is the dearer one and as good to keep."""
    table = facts.table
    if not facts.is_opponent_winning or facts.may_win(card) or facts.may_win(other):
        return False
    ours, theirs = ((facts.weight(each), facts.toward_game(each)) for each in (card, other))
    prey = (prize.card for prize in facts.prizes_to_catch)
    catches_more = any(table.beats(card, each) and not table.beats(other, each) for each in prey)
    spends_a_trump = table.is_trump(card) and not table.is_trump(other)
    return ours < theirs and not (catches_more or spends_a_trump)


def _are_winners(facts: Facts, cards: Cards) -> bool:
    """Whether each is a trump that takes this trick for the side, and that no opponent beats."""
    is_trump = facts.table.is_trump
    return all(is_trump(c) and facts.is_unbeatable(c) and facts.is_sure(c) for c in cards)


def _cards(
    facts: Facts, card: Card, rivals: Sequence[Choice], figures: Measured
) -> ClaimsAndRivals:
    """Accounts for cards that tie, trying the plainest cause first."""
    table, open_points = facts.table, facts.open_points
    needs_tricks = table.bid_name == "smudge"
    if not (open_points or needs_tricks):
        return [ties.NothingLeft(facts)], []
    cards = (card, *(rival for rival in rivals if isinstance(rival, Card)))
    if rivals and all(_is_the_same_but_higher(facts, card, other) for other in cards[1:]):
        return [ties.Alike(facts, (card,)), ties.LowestOfThem(facts, cards)], []
    if any(abs(figures[c].cost - figures[card].cost) >= WIDEST_TIE for c in cards):
        return [purpose(facts, card)], rivals
    others = [c for c in cards if ties.likeness(facts, c) != ties.likeness(facts, card)]
    if not others:
        if cards[1:] and facts.is_on_top(card) and are_equals(facts, cards):
            return [ties.Alike(facts, (card,)), ties.Equals(facts, cards)], []
        held = [p for p in facts.scoring(card) if p.point.to_holder and p.is_sure]
        return [
            ties.Alike(facts, cards),
            *(asides.HolderScores(facts, p) for p in held[:1]),
        ], []
    said = [purpose(facts, card)]
    if _are_winners(facts, cards):
        return [ties.AllWinners(facts, cards)], []
    differ_in_count = len({ties.likeness(facts, c, counts=False) for c in cards}) == 1
    is_counted_only = differ_in_count and not any(map(table.is_trump, cards))
    if is_counted_only and _are_settled(facts, {"game"}, cards, figures):
        return [ties.GameIsSettled(facts, cards, figures)], []
    if not needs_tricks and _are_settled(facts, open_points, cards, figures):
        return [*said, ties.PointsAreSettled(facts, cards, open_points, figures)], []
    if len(set(map(facts.fate, cards))) == 1 and len(set(map(table.is_trump, cards))) == 1:
        # The cards differ only in what they put into the trick.
        names = names_of(facts.prizes(cards))
        counts = list(map(facts.toward_game, cards))
        names |= {"game"} if len(set(counts)) > 1 else set()
        if _are_settled(facts, names, cards, figures):
            return [*said, ties.PointsAreSettled(facts, cards, names, figures)], []
        is_close = all(_takes_the_same(card, other, figures) for other in others)
        if differ_in_count and is_close and max(counts) - min(counts) <= ties.MOST_CARD_POINTS:
            return [*said, ties.FewCardPoints(facts, (card, *others), figures)], []
    return said, rivals
