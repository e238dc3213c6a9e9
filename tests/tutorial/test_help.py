"""A step can always be answered from what is on the screen."""

import pytest

from tests.pages import press, soup, text
from tests.tutorial.answering import CHECK, a_wrong_answer, give
from tutorial.course.lessons import course, units
from tutorial.puzzles.bank import shipped

pytestmark = pytest.mark.django_db


def helps(page):
    return [text(button) for button in page.select("button.help")]


def test_a_notice_offers_the_lessons_text_again(client):
    page = press(client, soup(client.get("/learn/the-draw-and-the-off-jack/1/")), CHECK)
    assert page.select_one(".feedback .reread")["href"] == "#teaching"
    assert "takes a few extra cards" in text(page.select_one("dialog#teaching"))
    assert "Hearts are trump" in text(page.select_one(".ask"))


def test_a_notice_in_a_check_offers_its_text_but_no_hint(client):
    asked = [step.id for _, step in units()["other-tables"].questions]
    page = soup(client.get(f"/checks/other-tables/{asked.index('trumps') + 1}/"))
    page = press(client, page, CHECK)
    assert "plays the off-jack" in text(page.select_one("#teaching"))
    assert not helps(page)
    assert not press(client, page, CHECK, answer="4C").select(".help, .reread")


def test_help_stays_after_try_again_and_an_illegal_card(client):
    puzzle = next(
        puzzle
        for puzzle in shipped().values()
        if 0 < len((view := puzzle.exercise.view).legal_cards) < len(view.cards)
    )
    for address, exercise in {
        "/learn/trumping-tens/2/": course()["trumping-tens"].steps[1].exercise,
        "/learn/bringing-low-home/1/": course()["bringing-low-home"].steps[0].exercise,
        f"/puzzles/{puzzle.id}/": puzzle.exercise,
    }.items():
        page = soup(client.get(address))
        assert helps(page) == []
        page = give(client, page, exercise, a_wrong_answer(exercise))
        page = press(client, page, '[value="retry"]')
        assert helps(page) == ["Hint"]
        view = exercise.view
        illegal = next(f"#card-{card.code}" for card in view.cards if card not in view.legal_cards)
        page = press(client, page, illegal)
        assert helps(page) == ["Hint"]
        page = press(client, page, "button.help")
        assert helps(page) == ["Show solution"]
        assert helps(press(client, page, illegal)) == ["Hint", "Show solution"]


def test_a_refusal_points_to_no_card(client):
    page = press(client, soup(client.get("/learn/trumping-tens/2/")), '[value="KC"]')
    assert "Spades were led and you can follow, so play a spade." in text(page)
    assert not page.select(".feedback .chip")


def test_the_replay_of_a_bid_shows_trump_and_the_winning_card(client):
    page = press(client, soup(client.get("/learn/counting-a-hand/6/")), '[value="pass"]')
    page = press(client, page, '[name="watch"]')
    while not page.select(".laid"):
        page = press(client, page, '.primary[name="watch"]')
    assert "are trump" in text(page.select_one(".trump-suit"))
    winner = page.select_one(".laid.best")["aria-label"].split(":")[0]
    assert text(page.select_one(".feedback")).startswith(f"{winner} take")
