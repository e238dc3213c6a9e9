"""The day's session and the progress page, on a phone."""

import pytest
from django.utils import timezone

from tests.browser.actions import check
from tests.tutorial.standing.rows import add_hands
from tutorial.models import PracticeDay

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.thorough]
GLANCE = ("[data-level]", '[href="#leaks"]', ".glance")


def first_answer(page):
    page.goto("/drills/trick-winner/1/")
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.locator("[name=answer]").first.click()


def test_a_day_is_the_browsers_own(open_page):
    # These clocks are a whole day apart, so at any hour at least one is not on UTC's date.
    days = []
    for zone in ("Pacific/Honolulu", "Pacific/Kiritimati"):
        page = open_page("/", timezone_id=zone)
        first_answer(page)
        days.append(PracticeDay.objects.latest("pk").day)
        assert str(days[-1]) == page.evaluate("new Date().toLocaleDateString('sv')")
    assert (days[1] - days[0]).days == 1
    assert days[0] <= timezone.now().date() <= days[1]


def test_the_first_screen_has_the_button_and_the_figures(open_page):
    def is_in_sight(selector):
        box = page.locator(selector).bounding_box()
        return box["y"] + box["height"] <= 560

    page = open_page("/")
    first_answer(page)
    add_hands(PracticeDay.objects.get().player_id, 40)
    for address, parts in (("/", [".gold"]), ("/today/", [".gold"]), ("/progress/", GLANCE)):
        page.goto(address)
        assert all(map(is_in_sight, parts)), address
        check(page)
