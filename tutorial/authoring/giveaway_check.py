"""Tries to pass a step from the table's marks alone, as a learner who knows no Pitch might.

It reads only what is drawn, and never what the task declares, so it finds a wrong declaration.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from play.engine import Phase, PitchError
from play.table.board import Board
from play.table.pieces import Face, MoveButton
from play.wording.seats import brief
from tutorial.exercises.attempts import Attempt
from tutorial.exercises.base import Answer
from tutorial.exercises.kinds.choose import Choose
from tutorial.exercises.steps import Step

Cribs = dict[str, list[Answer]]
"""By each way of answering without thought, every answer that it might lead to."""


def giveaway_faults(step: Step) -> Iterator[str]:
    """Lists the ways in which the table answers a step, and the help that its words promise."""
    for way in ways_to_crib(step):
        yield f"It can be passed by {way}. Its task must leave that help off."
    yield from promise_faults(step)


def ways_to_crib(step: Step) -> Iterator[str]:
    """Lists the ways of answering from the table's marks that cannot go wrong."""
    find_cribs = CRIBS.get(step.exercise.kind)
    for way, answers in find_cribs(step, Attempt(step).board).items() if find_cribs else ():
        if answers and all(_is_right(step, answer) for answer in answers):
            yield way


def promise_faults(step: Step) -> Iterator[str]:
    """Lists the words before the answer that point at help which is off."""
    board = Attempt(step).board
    is_drawn = {
        "gold": board.marks_trumps,
        "sorted": board.marks_trumps,
        "gray": board.grays,
        "glows": board.shows.get("winning"),
    }
    for word, is_there in is_drawn.items():
        if not is_there and re.search(rf"\b{word}\b", f"{step.text} {step.ask}", re.IGNORECASE):
            yield f'It says "{word}" before the answer, while the table leaves that help off.'


def _is_right(step: Step, answer: Answer) -> bool:
    try:
        return step.exercise.grade(answer).verdict != "wrong"
    except PitchError:
        return False


def _codes(faces: Iterable[Face]) -> Answer:
    return tuple(face.card.code for face in faces)


def _marking(step: Step, board: Board) -> Cribs:
    gold = [face for face in board.faces if face.is_trump]
    plain = [face for face in board.faces if not face.is_trump]
    listed = [face for face in board.faces if face.card.points and board.shows.get("legend")]
    in_row = [standing.face.card for standing in board.tally if standing.face and board.has_tally]
    return {
        "ticking what is gold": [_codes(gold)],
        "ticking what is not gold": [_codes(plain)] if gold else [],
        "ticking the ranks in the legend": [_codes(listed)],
        "ticking the cards in the points row": [_codes(f for f in board.faces if f.card in in_row)],
    }


def _pressed(buttons: Iterable[MoveButton]) -> list[Answer]:
    return [(button.value,) for button in buttons]


def _tapping(step: Step, board: Board) -> Cribs:
    buttons = board.callable_cards or board.calls or board.hand
    own = board.own_calls if board.callable_cards else ()
    gray = [b for b in buttons if not b.is_offered or (b.face and b.face.card in own)]
    bright = [button for button in buttons if button not in gray]
    gold = [button for button in buttons if button.face and button.face.is_trump]
    cribs = {
        "tapping whatever is not gray": _pressed(bright) if gray else [],
        "tapping whatever is gold": _pressed(gold),
    }
    if board.callable_cards and gray:
        cribs["tapping the first card that is not gray"] = _pressed(bright[:1])
    if board.is_auction and re.search(r"\b(lowest|least|cheap)", step.ask):
        # Where the bids are many, the gray ones are left out.
        bids = _pressed(button for button in bright if button.value != "pass")
        is_narrowed = len(bright) < len(board.table.rules.bids)
        cribs["tapping the first bid that is not gray"] = bids[:1] if is_narrowed else []
    return cribs


def _judging(step: Step, board: Board) -> Cribs:
    """Tries only the gray, since the best move is a gold card or a low bid only by chance."""
    cribs = {} if board.is_auction else _tapping(step, board)
    return {way: answers for way, answers in cribs.items() if "gray" in way}


def _choosing(step: Step, board: Board) -> Cribs:
    assert isinstance(step.exercise, Choose)
    labels, ask = step.exercise.options, step.ask.lower()

    def named(names: Iterable[str]) -> list[Answer]:
        return [(label,) for name in names for label in labels if brief(label) == brief(name)]

    laid = [spot.laid for spot in board.spots if spot.laid]
    row = board.tally if board.has_tally else []
    cribs = {
        "picking what glows": named(card.who for card in laid if card.is_best),
        "reading the points row": named(s.side for s in row if s.title.lower() in ask),
    }
    if "trick" in ask:
        gold = [card.who for card in laid if card.face.is_trump]
        cribs["picking whoever played a gold card"] = named(gold)
    plates = {"bid": "is_bidder", "partner": "is_partner", "lead": "has_turn"}
    for word, mark in plates.items():
        if re.search(rf"\bwho\b[^.]*\b{word}[^.]*\?", ask):
            marked = (seat.name for seat in board.seats if getattr(seat, mark))
            cribs[f"picking the name that is marked for the {word}"] = named(marked)
    return cribs


def _counting(step: Step, board: Board) -> Cribs:
    cribs: Cribs = {}
    gold = sum(face.is_trump for face in board.faces)
    if gold and board.table.phase is Phase.DISCARD:
        cribs["counting what is not gold"] = [(str(len(board.faces) - gold),)]
        cribs["counting what is gold"] = [(str(board.table.rules.hand_size - gold),)]
    if board.has_tally and "points" in step.ask and board.table.tricks:
        ours = [standing for standing in board.tally if standing.is_ours and standing.side]
        cribs["counting our points in the row"] = [(str(len(ours)),)]
        for lead in (standing.lead for standing in board.tally if standing.lead):
            for place, count in zip(("first", "second"), lead.split("–"), strict=True):
                cribs[f"copying the {place} count for Game"] = [(count,)]
    return cribs


def _scoring(step: Step, board: Board) -> Cribs:
    row = board.tally if board.has_tally else []
    copied = tuple(f"{standing.title}: {standing.side or 'Nobody'}" for standing in row)
    return {"copying the points row": [copied]}


CRIBS: dict[str, Callable[[Step, Board], Cribs]] = {
    "select": _marking,
    "pick": _tapping,
    "best": _judging,
    "choose": _choosing,
    "count": _counting,
    "score": _scoring,
}
