"""The course in the learner's own game: choosing it, changing it, and what is kept."""

import pytest
from django.test import Client

from play.engine import PRESETS, Rules
from play.engine.families import MODELS
from play.models import SavedGame, Variant
from play.variants.links import write_key
from tests.pages import press, soup, text, verdict
from tests.sweeps import sweep
from tests.tutorial.answering import give
from tutorial.course.changes import what_changes
from tutorial.course.lessons import course, units
from tutorial.models import StepDone

pytestmark = pytest.mark.django_db
TEN_POINT = PRESETS["ten-point"].rules
HOUSE = write_key(TEN_POINT.changed({"target": "52", "min_bid": "4"}))


def game_of(page):
    return page.select_one("[data-rules]")["data-rules"]


def follow(client, page, label):
    link = next(link for link in page.select("a") if text(link).startswith(label))
    base = page.address.partition("?")[0] if link["href"].startswith("?") else ""
    return soup(client.get(base + link["href"], follow=True))


@pytest.mark.parametrize(
    ("clue", "game"),
    [
        ("There are jokers", "ten-point"),
        ("Smear", "smear"),
        ("Everyone plays alone", "cutthroat-3"),
    ],
)
def test_three_taps_from_the_home_page_to_the_first_lesson(client, clue, game):
    page = follow(client, follow(client, soup(client.get("/")), "Start learning"), clue)
    page = press(client, page, ".rows button")
    assert (page.address, game_of(page)) == ("/learn/first-hand/", game)


def found(client, clue, to=""):
    page = soup(client.get("/start/", {"clue": clue, "to": to}))
    return page, [text(name) for name in page.select(".rows strong")]


def test_jokers_to_52_is_offered_ten_point_to_52(client):
    assert "Ten-Point Pitch, to 52" in found(client, "jokers")[1][:3]
    page, names = found(client, "jokers", " 52 ")
    assert names[:4] == [
        "Ten-Point Pitch, to 52",
        "Eleven-Point Pitch, to 52",
        "Thirteen-Point Pitch",
        "Ten-Point Smear",
    ]
    lesson = press(client, page, ".rows button")
    assert game_of(lesson) == write_key(TEN_POINT.changed({"target": "52"}))


@pytest.mark.parametrize(("clue", "to"), [("setback", "15"), ("pedro", "31"), ("pitch", "11")])
def test_any_clue_finds_games_to_any_total(client, clue, to):
    page, names = found(client, clue, to)
    assert len(names) == len(set(names)) > 1
    assert all(f"to {to}" in text(row) for row in page.select(".rows button"))


@pytest.mark.parametrize("to", ["0", "1000", "lots"])
def test_a_total_that_cannot_be_is_refused_and_the_games_stay(client, to):
    page, names = found(client, "jokers", to)
    assert page.select_one(".errors")
    assert names == found(client, "jokers")[1]


def test_just_pitch_finds_every_game_of_that_name(client):
    names = {preset.name for preset in PRESETS.values() if "Pitch" in preset.name}
    assert {"Cutthroat for Three", "Seven-Point Pitch", *names} <= set(found(client, "pitch")[1])


def test_not_knowing_gives_classic_and_so_does_choosing_nothing(client):
    assert game_of(soup(client.get("/learn/tricks/"))) == "classic"
    assert game_of(press(client, soup(client.get("/start/")), "form.clues button")) == "classic"


def test_a_hosts_link_makes_everything_that_tables_game(client):
    page = press(client, soup(client.get("/start/", {"rules": HOUSE})), "main form button")
    assert game_of(page) == HOUSE
    for address in ("/checks/first-game/1/", "/drills/trick-winner/"):
        assert game_of(soup(client.get(address, follow=True))) == HOUSE
    glossary = text(soup(client.get("/glossary/")).main)
    assert "moon" in glossary.lower()
    assert "smudge" not in glossary.lower()
    client.post("/play/")
    assert SavedGame.objects.get().rules.target == 52


@pytest.mark.parametrize(
    "address",
    [
        "/start/",
        "/learn/",
        "/learn/tricks/",
        "/checks/first-game/",
        "/glossary/",
        "/bidding-guide/",
        "/puzzles/next/",
        "/learn/what-changes/",
    ],
)
def test_a_cut_key_gets_the_page_that_says_so(client, address):
    reply = client.get(address, {"rules": HOUSE[:-3]})
    assert reply.status_code == 404
    assert "play/broken_link.html" in [template.name for template in reply.templates]


@pytest.mark.thorough
@pytest.mark.parametrize("game", sweep(["ten-point"], ["ten-point", "call-partner", HOUSE]))
def test_the_whole_course_by_its_own_links(game):
    client, rules = Client(enforce_csrf_checks=True), PRESETS.get(game)
    lessons = course(rules.rules if rules else TEN_POINT.changed({"target": "52", "min_bid": "4"}))
    for slug, lesson in lessons.items():
        address = f"/learn/{slug}/?rules={game}"
        for step in lesson.steps:
            page = soup(client.get(address))
            assert game_of(page) == game or not (rules or lesson.follows_the_rules)
            page = give(client, page, step.exercise, step.exercise.solution())
            assert verdict(page) == "right", (slug, step.id)
            address = page.select_one(".controls a")["href"]
        table = press(client, soup(client.get(address)), ".deal-in button")
        assert table.select_one(f'a[href^="/learn/{slug}/end/"]')
    assert len(soup(client.get(f"/learn/?rules={game}")).select(".badge.done")) == len(lessons)


def test_a_hand_laid_out_trick_by_trick_rings_each_winner(client):
    page = soup(client.get("/learn/made-or-set/1/?rules=ten-point"))
    assert len(page.select(".line .best")) == len(page.select(".line tbody tr")) > 0


def test_a_first_unit_has_what_its_game_has_and_no_more():
    def first_unit(game):
        return {lesson.slug for lesson in units(PRESETS[game].rules)["first-game"].lessons}

    assert first_unit("ten-point") - first_unit("classic") == {
        "extra-trumps",
        "scoring-cards",
        "the-draw",
    }
    assert first_unit("classic") - first_unit("ten-point") == {"counting-points", "trumping-tens"}
    assert "calling-a-partner" in first_unit("call-partner")


def test_strategy_is_offered_only_where_it_holds():
    def strategy(rules):
        return {slug for slug, lesson in course(rules).items() if not lesson.follows_the_rules}

    sizes = {game: len(strategy(PRESETS[game].rules)) for game in MODELS.values()}
    assert sizes.pop("ten-point") >= 10
    assert min(sizes.values()) >= 3
    assert not strategy(TEN_POINT) & strategy(Rules())
    lost = strategy(TEN_POINT) - strategy(TEN_POINT.changed({"slam": "none"}))
    assert lost == {"shooting-the-moon"}
    assert not strategy(Rules().changed({"follow": "strict"}))


def test_a_link_to_another_games_lesson_opens_in_that_game(client):
    assert game_of(soup(client.get("/learn/catching-the-three/", follow=True))) == "ten-point"
    client.post("/rules/ten-point/mine/")
    assert game_of(soup(client.get("/learn/the-jack/2/", follow=True))) == "classic"


def test_a_staff_edit_changes_the_course(client):
    variant = Variant.objects.get(slug="connecticut")
    variant.options |= {"target": "15"}
    variant.save()
    page = soup(client.get("/learn/defending-past-21/1/?rules=connecticut"))
    assert "is played to 15" in text(page.main)


def test_progress_is_kept_by_family_and_a_change_loses_nothing(client):
    def resumes_at():
        return text(soup(client.get("/learn/tricks/")).h1)

    client.post("/learn/tricks/1/", {"do": "solution"})
    offered = soup(client.post("/start/", {"rules": "connecticut"}, follow=True))
    assert offered.select_one('.callout a[href*="what-changes"]')
    assert "2 of" in resumes_at()
    client.post("/start/", {"rules": "ten-point"})
    assert "1 of" in resumes_at()
    client.post("/start/", {"rules": "classic"})
    assert "2 of" in resumes_at()


def test_an_answer_is_graded_under_its_own_pages_rules_after_another_tab_changes_them(client):
    page = soup(client.get("/learn/tricks/1/"))
    client.post("/start/", {"rules": "ten-point"})
    page = press(client, page, 'button[value="KS"]')
    assert (verdict(page), game_of(page)) == ("right", "classic")
    assert StepDone.objects.get().family == "four-point"


def test_what_changes_has_a_step_for_each_difference_with_the_costliest_first():
    def steps(**changes):
        return [step.id for step in what_changes(Rules(), Rules().changed(changes))]

    assert steps() == []
    assert steps(floor="zero", min_bid="3", follow="strict") == ["follow", "lowest-bid", "floor"]


def test_what_changes_from_the_comparison(client):
    compared = soup(client.get("/compare/?a=classic&b=ten-point"))
    address = compared.select_one('a[href*="what-changes"]')["href"]
    for step in what_changes(Rules(), TEN_POINT):
        page = give(client, soup(client.get(address)), step.exercise, step.exercise.solution())
        assert (verdict(page), game_of(page)) == ("right", "ten-point")
        address = page.select_one(".controls a")["href"]
    assert "Two jokers are added" in text(soup(client.get(address)).main)
    assert not StepDone.objects.exists()


def test_a_bidding_hint_links_to_the_guide_of_the_game_being_played(client):
    page = soup(client.post("/play/", {"rules": "smear", "mode": "practice"}, follow=True))
    hinted = press(client, page, '[value="hint"]')
    assert hinted.select_one('.coach a[href="/bidding-guide/?rules=smear"]')


def test_a_step_under_new_rules_lays_out_no_other_lesson_that_is_begun(client):
    client.post("/learn/tricks/1/", {"move": "KS"})
    rules = Rules(target=173)
    assert client.get("/learn/trumps/1/", {"rules": write_key(rules)}).status_code == 200
    first_unit = (lesson for lesson in course(rules).values() if lesson.follows_the_rules)
    assert [lesson.slug for lesson in first_unit if "steps" in vars(lesson)] == ["trumps"]


def test_strategy_is_offered_only_where_the_stages_that_it_rests_on_agree():
    def strategy(**changes):
        lessons = course(TEN_POINT.changed(changes)).values()
        return {lesson.slug for lesson in lessons if not lesson.follows_the_rules}

    assert "jacks-and-jokers" in strategy()
    assert not strategy(joker_rank="bottom")
    assert strategy() - strategy(target="52") == {"shooting-the-moon", "ten-point-by-the-score"}
    assert strategy() - strategy(slam="none") == {"shooting-the-moon"}
