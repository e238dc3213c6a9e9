"""The card-reading drill in a browser: the tricks are played, and then they are gone."""

from play.engine import Rules
from tests.browser.actions import check, tap
from tutorial.course.drills import deal_drill

ADDRESS = "/drills/read-the-cards/1/?level=1"


def test_the_question_follows_the_tricks_and_nothing_of_them_is_left(open_page):
    page = open_page(ADDRESS, speed="fast")
    check(page)
    page.get_by_role("button", name="Play the tricks").click()
    page.locator(".frame .laid").first.wait_for()
    assert not page.locator(".line").is_visible()
    page.locator("[name=answer]").first.wait_for()
    markup = page.content()
    plays = deal_drill("read-the-cards", Rules(), 1).exercise.view.table.plays
    assert plays
    assert [card for _, card in plays if card.name in markup.lower()] == []
    check(page)


def test_with_the_speed_off_the_tricks_wait_to_be_read(open_page):
    page = open_page(ADDRESS)
    tap(page, '[value="play"]')
    assert page.locator(".line tbody tr:visible").count() == 2
    check(page)
    tap(page, '[value="ask"]')
    assert page.locator("[name=answer]").count()
    assert not page.locator(".line").count()
