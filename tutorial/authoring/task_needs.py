"""What each staff task needs of the rules and of a position, if its verdicts are to be true.

A need says what is lacking, in words for a teacher, or else gives nothing. A task's needs are
tried in order, so each may count on those before it. They are asked when a step is written, and
never when one is shown, so that a stored step always opens.
"""

from collections.abc import Callable
from functools import partial

from play.coach.turns import hides_exchange
from play.engine import PASS, Phase, Record, Rules
from play.engine.discarding import discard_moves
from play.engine.points import POINT_TITLES
from play.facts import Facts, named_point, worth_to_capture
from tutorial.exercises.base import view_of
from tutorial.exercises.sure_points import is_all_that_is_sure

Lack = str | None
Need = Callable[[Record], Lack]
RulesNeed = Callable[[Rules], Lack]

# ---------- Of the rules ----------


def _scores(name: str, rules: Rules) -> Lack:
    if all(point.name != name for point in rules.points):
        return f"{POINT_TITLES[name]} is not a point in this game."
    return None


def _is_won_in_play(name: str, rules: Rules) -> Lack:
    if any(point.name == name and point.to_holder for point in rules.points):
        return f"In this game {POINT_TITLES[name]} stays with its holder, so it cannot be taken."
    if name == "joker1" and rules.jokers_look_alike:
        return "In this game the jokers look alike."
    return _scores(name, rules)


def _has_a_call(rules: Rules) -> Lack:
    return None if rules.sides == "called" else "Nobody calls a partner in this game."


def _has_no_call(rules: Rules) -> Lack:
    if rules.sides == "called":
        return "In this game a called partner's card can add to what is sure."
    return None


def _may_keep_just_trumps(rules: Rules) -> Lack:
    if not rules.has_exchange:
        return "Nobody discards in this game."
    if rules.discard == "excess":
        return f"In this game everyone keeps {rules.hand_size} cards, trumps or not."
    return None


def _has_cards_to_capture(rules: Rules) -> Lack:
    named = [point for point in rules.points if point.name not in ("high", "low", "game")]
    if not named or any(point.to_holder for point in named):
        return "This game needs trumps such as the jack, which score for whoever wins them."
    return _jokers_score_alike(rules)


def _jokers_score_alike(rules: Rules) -> Lack:
    worths = [point.value for point in rules.points if point.name.startswith("joker")]
    is_even = not worths or worths == [worths[0]] * rules.jokers
    if rules.jokers_look_alike and not is_even:
        return "In this game the jokers look alike, but do not score alike."
    return None


_has_game = partial(_scores, "game")
RULES_NEEDS: dict[str, RulesNeed] = {
    "pick only-if-sure": _has_no_call,
    "pick sure-high": partial(_scores, "high"),
    "pick best-call": _has_a_call,
    "pick most-points": _has_game,
    "pick least-risk": _has_game,
    "pick guard-points": _has_cards_to_capture,
    "select discards": _may_keep_just_trumps,
    "select scoring": _jokers_score_alike,
    "select game-cards": _has_game,
    "count trick-points": _has_game,
    "count trick-score": _has_cards_to_capture,
    "count sure-points": _has_no_call,
    "choose high": partial(_scores, "high"),
    "choose low": partial(_scores, "low"),
    "choose jack": partial(_scores, "J"),
    "choose game": _has_game,
    "play low": partial(_is_won_in_play, "low"),
    "play jack": partial(_is_won_in_play, "J"),
    "play three": partial(_is_won_in_play, "3"),
    "play five": partial(_is_won_in_play, "5"),
    "play off-jack": partial(_is_won_in_play, "offJ"),
    "play big-joker": partial(_is_won_in_play, "joker1"),
    "play ten": partial(_is_won_in_play, "10"),
    "play off-five": partial(_is_won_in_play, "off5"),
    "play game": _has_game,
}

# ---------- Of the moment in the hand ----------


def _cards(record: Record) -> Lack:
    view, table = view_of(record), record.table
    if table.is_over:
        return "This hand is over. The position must stop while South still has cards."
    if not view.cards:
        return "The position must give South's cards."
    if len(view.cards) != (held := table.cards_held(view.seat)):
        return f"South holds {held} cards here, and the position names {len(view.cards)}."
    return None


def _turn(doing: str, phases: tuple[Phase, ...], record: Record) -> Lack:
    if record.table.phase not in phases or not view_of(record).is_my_turn:
        return f"The position must stop at South's turn to {doing}."
    return _cards(record)


_to_bid = partial(_turn, "bid", (Phase.AUCTION,))
_to_call = partial(_turn, "call a card", (Phase.CALL,))
_to_discard = partial(_turn, "discard", (Phase.DISCARD,))
_to_move = partial(
    _turn, "bid, name trump, call or play", (Phase.AUCTION, Phase.TRUMP, Phase.CALL, Phase.PLAY)
)


def _to_play(record: Record) -> Lack:
    if lack := _turn("play a card", (Phase.PLAY,), record):
        return lack
    return None if view_of(record).legal_cards else "South has no trump left to play."


def _to_choose_trump(record: Record) -> Lack:
    phases = () if record.table.trump else (Phase.TRUMP, Phase.PLAY)
    return _turn("choose trump, after winning the bidding", phases, record)


def _may_yet_choose_trump(record: Record) -> Lack:
    if record.table.phase is Phase.AUCTION:
        return _cards(record)
    return _to_choose_trump(record) and "The position must stop before South chooses trump."


def _trump(record: Record) -> Lack:
    return None if record.table.trump else "The position must go on until trump is chosen."


def _sides_known(record: Record) -> Lack:
    if record.table.rules.sides == "called" and not record.table.tricks:
        return "The sides are not known until the first trick is over."
    return None


def _trick_under_way(record: Record) -> Lack:
    return None if record.table.trick else "Another player must have led to this trick."


def _whole_trick(record: Record) -> Lack:
    if record.table.trick or not record.table.tricks:
        return "The position must stop just as a trick ends."
    return None


def _bidding_just_over(record: Record) -> Lack:
    table = record.table
    if table.is_thrown_in:
        return "Everyone passed, so nobody has won the bid."
    if table.phase is Phase.AUCTION or table.trump:
        return "The position must stop just as the bidding ends."
    return None


def _played_out(record: Record) -> Lack:
    if record.table.is_thrown_in:
        return "Everyone passed, so this hand was not played."
    return None if record.table.is_over else "The hand must be played to its end."


def _every_hand(record: Record) -> Lack:
    if record.full_hand is None:
        return "It needs every player's cards. Have one dealt, or take one from a game's review."
    return None


def _exchange_told(record: Record) -> Lack:
    return "The coach needs the discards and the draw." if hides_exchange(record) else None


# ---------- Of the cards ----------


def _may_pass(record: Record) -> Lack:
    return None if PASS in view_of(record).legal_moves else "South is stuck, and may not pass."


def _easy_to_count(record: Record) -> Lack:
    if not is_all_that_is_sure(view_of(record)):
        return "South has so many good trumps that no simple count says what is sure."
    return None


def _call_is_open(record: Record) -> Lack:
    view = view_of(record)
    lacked = next((card for card in view.table.trumps if card not in view.cards), None)
    if lacked not in view.unseen or lacked not in view.legal_cards:
        return "The highest trump that South lacks is out of play, or cannot be called."
    return None


def _south_must_win_it(record: Record) -> Lack:
    facts = Facts(view := view_of(record))
    if any(facts.is_sure(card) and not facts.is_on_top(card) for card in view.legal_cards):
        return "South's partner has this trick already."
    if not any(map(facts.is_sure, view.legal_cards)):
        return "None of South's cards is sure to take this trick."
    return None


def _last_to_play(record: Record) -> Lack:
    return (
        "South must be the last to play to the trick." if Facts(view_of(record)).to_play else None
    )


def _trick_is_lost(record: Record) -> Lack:
    facts = Facts(view := view_of(record))
    if any(map(facts.may_win, view.legal_cards)):
        return "The trick must be lost, whichever card South plays."
    return None


def _a_card_costs_nothing(record: Record) -> Lack:
    """Whether the cards with no point of their own are also of no use for Low or for Game."""
    facts, table = Facts(view := view_of(record)), record.table
    spare = [card for card in view.legal_cards if not worth_to_capture(table, card)]
    low = facts.points.get("low")
    for card in spare:
        if low and not low.to_holder and table.is_trump(card) and facts.is_low(card) is not False:
            return f"The {card} may give Low away, and this task looks only at other points."
        if card.points and "game" in facts.points:
            return f"The {card} may give Game away, and this task looks only at other points."
    return None if spare else "Every card that South may play gives a point away."


def _trumps_may_be_kept_alone(record: Record) -> Lack:
    view = view_of(record)
    plain = [card for card in view.cards if not view.table.is_trump(card)]
    for move in discard_moves(view.table, plain):
        if refusal := view.refusal(move):
            return f"South may not keep just the trumps here. {refusal}"
        view = view.after(move)
    return None


def _high_and_low_are_known(record: Record) -> Lack:
    facts = Facts(view_of(record))
    for name, is_it in (("high", facts.is_high), ("low", facts.is_low)):
        for card in facts.trumps_held if name in facts.points else ():
            if is_it(card) is None and not named_point(record.table, card):
                return f"South cannot tell yet whether the {card} is {POINT_TITLES[name]}."
    return None


_SCORED, _OPEN = (_played_out,), (_to_play, _sides_known, _every_hand)
NEEDS: dict[str, tuple[Need, ...]] = {
    "best move": (_to_move, _exchange_told),
    "pick by-the-guide": (_to_bid,),
    "pick cheapest-bid": (_to_bid,),
    "pick top-bid": (_to_bid,),
    "pick only-if-sure": (_to_bid, _may_pass, _easy_to_count),
    "pick longest-trump": (_to_choose_trump,),
    "pick sure-high": (_to_choose_trump,),
    "pick best-call": (_to_call, _call_is_open),
    "pick legal": (_to_play,),
    "pick take-trick": (_to_play, _sides_known, _south_must_win_it),
    "pick most-points": (_to_play, _sides_known, _trick_under_way, _last_to_play),
    "pick least-risk": (_to_play, _sides_known),
    "pick guard-points": (_to_play, _sides_known, _trick_is_lost, _a_card_costs_nothing),
    "select legal": (_to_play,),
    "select winners": (_to_play, _trick_under_way),
    "select trumps": (_cards, _trump),
    "select discards": (_to_discard, _trumps_may_be_kept_alone),
    "select scoring": (_cards, _trump, _high_and_low_are_known),
    "select game-cards": (_cards,),
    "count trick-points": (_whole_trick,),
    "count trick-score": (_whole_trick,),
    "count sure-points": (_may_yet_choose_trump, _easy_to_count),
    "count trumps-out": (_cards, _trump),
    "count points-taken": _SCORED,
    "count our-total": _SCORED,
    "choose trick-winner": (_whole_trick,),
    "choose bidder": (_bidding_just_over,),
    "choose high": _SCORED,
    "choose low": _SCORED,
    "choose jack": _SCORED,
    "choose game": _SCORED,
    "choose made-or-set": _SCORED,
    "choose game-winner": _SCORED,
    "score hand": _SCORED,
    "play low": _OPEN,
    "play jack": _OPEN,
    "play three": _OPEN,
    "play five": _OPEN,
    "play off-jack": _OPEN,
    "play big-joker": _OPEN,
    "play ten": _OPEN,
    "play off-five": _OPEN,
    "play game": _OPEN,
    "play make": _OPEN,
    "play set": _OPEN,
}


def lacking_in_rules(task: str, rules: Rules) -> Lack:
    """Says why a game can have no position for a task."""
    return RULES_NEEDS[task](rules) if task in RULES_NEEDS else None


def lacking(task: str, record: Record) -> Lack:
    """Says the first thing that a task needs and a position lacks."""
    lacks = (need(record) for need in NEEDS[task])
    return lacking_in_rules(task, record.table.rules) or next(filter(None, lacks), None)
