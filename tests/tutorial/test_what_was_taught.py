"""Progress, hints and notes claim only what the learner has been shown."""

from dataclasses import fields
from itertools import permutations

import pytest

from play.engine import PRESETS, Rules
from play.engine.cards import RANK_NAMES
from play.engine.families import MODELS
from play.engine.points import RANKS
from play.facts import Facts
from play.variants.links import write_key
from play.variants.rulebook.contrasts import LOST, what_differs
from play.variants.rulebook.options import OPTIONS
from play.wording.points import point_name
from tests.hands import ALL_RULES
from tests.pages import soup, text
from tutorial.course.carrying_over import changed_steps
from tutorial.course.drills import deal_drill
from tutorial.course.lessons import course, units
from tutorial.models import CheckAnswer, StepDone

TEN_POINT = PRESETS["ten-point"].rules


def label(client, slug, game):
    page = soup(client.get("/learn/", {"rules": game}))
    return text(page.select_one(f'.rows a[href^="/learn/{slug}/"]').select("small")[-1])


def go_through(client, slug, game):
    for number, _ in enumerate(course(PRESETS[game].rules)[slug].steps, 1):
        client.post(f"/learn/{slug}/{number}/?rules={game}", {"do": "solution"})


def take_check(client, game, is_right=True):
    """Answers every question of the first check, and returns the last question's page."""
    for number, (_, step) in enumerate(units(PRESETS[game].rules)["first-game"].questions, 1):
        answer = {"answer": step.exercise.solution()} if is_right else {"do": "solution"}
        page = client.post(f"/checks/first-game/{number}/?rules={game}", answer)
    return soup(page)


@pytest.mark.django_db
def test_a_lesson_whose_rule_differs_is_offered_again_and_the_old_progress_is_kept(client):
    for slug in ("tricks", "trumps"):
        go_through(client, slug, "thirteen-point")
        assert label(client, slug, "ten-point-smear") == "Differs here"
        assert label(client, slug, "ten-point") == "Done"
    assert "1 of" in text(soup(client.get("/learn/tricks/?rules=ten-point-smear")).h1)
    go_through(client, "tricks", "ten-point-smear")
    assert label(client, "tricks", "ten-point-smear") == "Done"
    assert label(client, "tricks", "thirteen-point") == "Done"


@pytest.mark.thorough
@pytest.mark.django_db
def test_a_check_passes_only_the_lessons_that_teach_the_same(client):
    take_check(client, "thirteen-point")
    assert label(client, "trumps", "ten-point-smear") == "Differs here"
    assert label(client, "scoring-cards", "ten-point") == "Differs here"
    assert label(client, "trumps", "ten-point") == "Passed"
    take_check(client, "ten-point-smear", is_right=False)
    assert label(client, "trumps", "ten-point-smear") == "Revisit"
    client.post("/checks/first-game/?rules=ten-point-smear")
    assert label(client, "trumps", "thirteen-point") == "Passed"


@pytest.mark.django_db
def test_only_the_step_that_differs_is_left_to_do(client):
    go_through(client, "bidding", "ten-point")
    key = write_key(TEN_POINT.changed({"all_pass": "stick"}))
    assert "stuck" in text(soup(client.get("/learn/bidding/", {"rules": key})).main)
    client.post(
        soup(client.get("/learn/bidding/", {"rules": key})).main.form["action"], {"do": "solution"}
    )
    assert label(client, "bidding", key) == "Done"


@pytest.mark.django_db
def test_progress_that_was_stored_without_its_rules_counts_in_its_whole_family(client):
    go_through(client, "tricks", "thirteen-point")
    StepDone.objects.update(rules="")
    assert label(client, "tricks", "ten-point") == "Done"


@pytest.mark.django_db
def test_a_retake_with_no_right_answer_claims_nothing(client):
    take_check(client, "classic")
    assert "You know these" in text(soup(client.get("/checks/first-game/")).main)
    client.post("/checks/first-game/")
    last = take_check(client, "classic", is_right=False)
    assert len(last.select(".steps .missed")) == CheckAnswer.objects.count()
    assert not last.select(".steps .done")
    result = soup(client.get("/checks/first-game/"))
    assert text(result.h1).startswith("0 of")
    assert "You know these" not in text(result.main)
    assert "Unit passed" not in text(result.main)
    assert result.select('#revisit a[href^="/learn/tricks/"]')
    go_through(client, "tricks", "classic")
    assert not soup(client.get("/checks/first-game/")).select('a[href^="/learn/tricks/"]')


def test_any_two_games_can_be_compared_lesson_by_lesson():
    games = [ALL_RULES[name] for name in ("thirteen-point", "smear", "random-0", "random-1")]
    for then, now in permutations(games, 2):
        lessons = course(now).values()
        assert any(changed_steps(lesson, write_key(then)) for lesson in lessons)
        assert not any(changed_steps(lesson, write_key(now)) for lesson in lessons)


def strategy_steps():
    lessons = {
        each.slug: each for g in MODELS.values() for each in course(PRESETS[g].rules).values()
    }
    return [s for each in lessons.values() if not each.follows_the_rules for s in each.steps]


@pytest.mark.thorough
def test_a_hint_on_counting_trumps_leads_to_the_answer():
    met = 0
    for step in (step for step in strategy_steps() if step.exercise.kind == "count"):
        view, table = step.exercise.view, step.exercise.view.table
        seen = {*view.cards, *(play.card for play in table.plays)}
        seen |= {*table.face_up} if "face up" in step.hint else set()
        left = [card for card in table.trumps if card not in seen]
        if step.exercise.sum.working.startswith("There are") and "trumps" in step.ask:
            met += bool(table.face_up)
        elif "beat your best" in step.ask:
            left = [card for card in left if table.beats(card, Facts(view).trumps_held[0])]
        else:
            continue
        assert step.exercise.solution() == (str(len(left)),), step.id
    assert met


@pytest.mark.parametrize(
    ("game", "slug"), [("pedro", "catching-a-pedro"), ("ten-point", "catching-the-three")]
)
def test_where_beating_a_card_is_not_enough_a_lesser_card_beats_it_and_is_wrong(game, slug):
    steps = course(PRESETS[game].rules)[slug].steps
    (step,) = (step for step in steps if "just beating" in step.text.lower())
    view = step.exercise.view
    over = [card for card in view.legal_cards if view.table.beats(card, view.table.trick.best.card)]
    assert {step.exercise.grade((card.code,)).verdict for card in over} == {"right", "wrong"}


@pytest.mark.parametrize("slug", ["legal-cards", "trick-winner"])
def test_a_drills_hint_speaks_of_following_suit_only_where_there_is_a_suit_to_follow(slug):
    assert not {"follow", "suit", "led"} & {*deal_drill(slug, TEN_POINT, 0).hint.lower().split()}
    assert "suit" in deal_drill(slug, Rules(), 0).hint


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "worths"), [("ten-point", ["3 pts"]), ("pedro", ["5 pts"] * 2), ("classic", [])]
)
def test_the_points_row_shows_each_worth_above_one(client, game, worths):
    page = soup(client.get(f"/drills/game-over/1/?rules={game}"))
    assert page.select(".tally")
    assert [text(worth) for worth in page.select(".tally .worth")] == worths


@pytest.mark.django_db
def test_the_note_on_a_puzzle_says_that_the_off_ace_is_gone(client):
    page = soup(client.get("/puzzles/next/?rules=eleven-point", follow=True))
    assert "There is no off-ace." in text(page.select_one(".own-rules"))


def test_the_note_has_words_for_every_option_and_for_what_each_list_has_lost():
    assert {field.name for field in fields(Rules)} == {*OPTIONS}
    lists = (f.name for f in fields(Rules) if not isinstance(f.default, str | int))
    assert {*lists} == {*LOST}


def test_the_note_names_each_card_and_point_that_only_one_of_two_games_has():
    for rules, known in permutations(ALL_RULES.values(), 2):
        note = " ".join(what_differs(rules, known)).lower()
        for face in rules.off_cards ^ known.off_cards:
            name = RANK_NAMES[RANKS[face]]
            assert (name if face in rules.off_cards else f"no off-{name}") in note
        for face in rules.removed_ranks ^ known.removed_ranks:
            assert RANK_NAMES[RANKS[face]] in note
        for point in {*known.points} - {*rules.points}:
            names = (point_name(each, point).lower() for each in (known, rules))
            assert any(name in note for name in names)


def test_the_note_gives_the_target_to_someone_who_plays_a_set_number_of_hands():
    assert "The game is to 21." in what_differs(Rules(), Rules(hands=3))
