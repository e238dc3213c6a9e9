from itertools import islice

import pytest

from play.engine import PRESETS, score
from play.engine.scoring import card_points
from play.variants.links import write_key
from play.wording.points import point_title
from play.wording.seats import seat_name
from play.wording.sides import column_name, does, side_name
from tests.hands import ALL_RULES, SOME_RULES
from tests.pages import soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import give
from tutorial.course.drills import DRILLS, deal_drill
from tutorial.models import Skill

AT_A_GLANCE = [slug for slug in DRILLS if slug != "read-the-cards"]
"""Card reading has a page before its question, and tests of its own."""
ON_PAGES = ["classic", "call-partner", "thirteen-point", "random-3"]


def the_engines_answer(slug, view):
    table = view.table
    if slug == "legal-cards":
        return tuple(card.code for card in view.legal_cards)
    if slug == "trick-winner":
        return (seat_name(view, table.tricks[-1].winner),)
    result = score(table)
    if slug == "count-game":
        has_game = any(point.name == "game" for point in table.rules.points)
        return (str((card_points(table) if has_game else result.taken)[view.side]),)
    if slug == "game-over":
        is_on = result.winner is None
        return ("Play on" if is_on else does(column_name(view, result.winner), "win", "wins"),)
    assert slug == "score-the-hand", f"Work out the answer to {slug} here."
    columns = range(view.column, view.column + table.rules.columns)
    return (
        *(f"{point_title(table.rules, a.point)}: {side_name(view, a.side)}" for a in result.awards),
        *(str(result.scores[column % table.rules.columns]) for column in columns),
    )


@pytest.mark.parametrize("name", SOME_RULES)
def test_every_drill_under_any_rules(name):
    for slug in AT_A_GLANCE:
        for seed in range(2):
            exercise = deal_drill(slug, ALL_RULES[name], seed).exercise
            expected = the_engines_answer(slug, exercise.view)
            assert exercise.grade(expected).verdict == "right"
            for answer in islice(exercise.answers(), 100):
                reason = exercise.grade(answer).reason
                assert reason
                assert "None" not in reason


@pytest.mark.django_db
@pytest.mark.parametrize("name", sweep(ON_PAGES[:2], ON_PAGES))
@pytest.mark.parametrize("slug", AT_A_GLANCE)
def test_a_drill_goes_on_under_its_rules(client, slug, name):
    rules = ALL_RULES[name]
    key = name if name in PRESETS else write_key(rules)
    address, seen = client.get("/drills/", {"drill": slug, "rules": key}).url, set()
    for _ in range(2):
        exercise = deal_drill(slug, rules, int(address.split("/")[3])).exercise
        page = give(client, soup(client.get(address)), exercise, exercise.solution())
        assert verdict(page) == "right"
        seen.add(address)
        address = page.select_one(".controls a")["href"]
    assert len(seen) == 2
    assert Skill.objects.values_list("tried", "right", "due").get() == (2, 2, None)


@pytest.mark.django_db
def test_a_drill_is_in_the_visitors_own_rules(client):
    client.post("/rules/smear/mine/")
    assert "rules=smear" in client.get("/drills/legal-cards/").url


@pytest.mark.django_db
def test_every_total_is_in_sight_at_a_big_table(client):
    page = soup(client.get("/drills/game-over/3/?rules=cutthroat-5"))
    scores = deal_drill("game-over", ALL_RULES["cutthroat-5"], 3).exercise.view.table.scores
    assert sorted(int(text(b).split()[-1]) for b in page.select(".line .total")) == sorted(scores)


def test_the_game_is_over_in_some_deals_and_not_in_others():
    deals = (deal_drill("game-over", ALL_RULES["classic"], seed) for seed in range(30))
    assert {step.exercise.solution()[0] for step in deals} == {"We win", "They win", "Play on"}


@pytest.mark.django_db
@pytest.mark.parametrize(
    "address", ["no/", "no/1/", f"game-over/{10**20}/", "game-over/?rules=no", "?rules=~1broken"]
)
def test_what_does_not_exist(client, address):
    assert client.get(f"/drills/{address}").status_code == 404


@pytest.mark.django_db
def test_the_last_trick_of_a_hand_is_shown_like_any_other(client):
    steps = ((seed, deal_drill("trick-winner", ALL_RULES["classic"], seed)) for seed in range(99))
    seed = next(seed for seed, step in steps if step.exercise.view.table.is_over)
    page = soup(client.get(f"/drills/trick-winner/{seed}/"))
    assert len(page.select(".trick .laid")) == 4
    assert not page.select(".best")


@pytest.mark.django_db
def test_a_reload_does_not_count_a_deal_again(client):
    right = deal_drill("count-game", ALL_RULES["classic"], 5).exercise.solution()
    for answer in ("999", right, right):
        client.post("/drills/count-game/5/", {"answer": answer})
    assert Skill.objects.values_list("tried", "right").get() == (1, 0)
