"""Answering through a page's own controls."""

from tests.pages import press

CHECK = ".controls button"


def give(client, page, exercise, answer):
    if exercise.is_move or exercise.kind in ("choose", "discard"):
        for value in answer:
            page = press(client, page, f'button[value="{value}"]')
        return page
    if exercise.kind == "score":
        awarded, answer = answer[: len(exercise.points)], answer[len(exercise.points) :]
        named = {page.select_one(f'[value="{value}"]')["name"]: value for value in awarded}
        page = press(client, page, CHECK, **named)
    return press(client, page, CHECK, answer=answer) if answer else page


def a_wrong_answer(exercise):
    return next(a for a in exercise.answers() if exercise.grade(a).verdict == "wrong")
