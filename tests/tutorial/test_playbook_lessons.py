"""The lessons, the puzzles and the pages that teach the playbook."""

from collections import Counter

import pytest

from play.bots import club
from play.coach.themes import THEMES
from play.engine import PASS, PRESETS, read_card, read_record
from play.playbook import playbook_for
from tutorial.authoring.line_check import agreement_faults, line_faults
from tutorial.authoring.variety import EXCEPTIONS, FOR_A_LINE, Quotas
from tutorial.course.guide_sheet import GuideSheet
from tutorial.course.lessons import CLASSIC, Lesson, course, read_content
from tutorial.course.theme_lessons import lesson_on
from tutorial.puzzles.bank import GAMES, in_rotation
from tutorial.puzzles.estimates import of_a_decision
from tutorial.puzzles.playbook_lines import LineUse, line_use

FEED = playbook_for(CLASSIC).line("feed-partner")
LAST_TO_PLAY = "Dealer: South\nSouth: QS TD 7H 5D 3D 3S\nBids: 3 pass pass pass\nPlay: 8C QC 2D"


@pytest.mark.parametrize("game", GAMES)
def test_each_line_leads_to_the_lesson_that_gives_its_words(game):
    rules = PRESETS[game].rules
    for line in playbook_for(rules).lines:
        lesson = course(rules)[lesson_on(line.id, rules)]
        assert any(line.play in step.text and line.why in step.why for step in lesson.steps)
        assert THEMES[line.id].title == line.name


def feeding(change):
    data = read_content("lessons/feeding-partner")
    change(data)
    lesson = Lesson("feeding-partner", data, CLASSIC)
    return "\n".join([*line_faults([lesson], [FEED]), *agreement_faults(lesson)])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda data: data.update(teaches=[]), "Exactly one lesson must have"),
        (lambda data: data["step"][0].update(text="Feed."), "must give the line's words"),
        (lambda data: data["step"][0].update(why="Good."), "must have {line_why}"),
        (lambda data: data.update(step=data["step"][:1]), "No later step practices"),
        (lambda data: data.update(check=[]), "No question of its check"),
        (lambda data: data["step"][7].update(text="Play."), "It is an exception to"),
        (lambda data: data["step"][7].update(text="{line_name} {line}"), "card is wrong here"),
    ],
)
def test_the_content_check_holds_a_lesson_to_its_line(change, fault):
    assert fault not in feeding(lambda data: None)
    assert fault in feeding(change)


@pytest.mark.parametrize("game", GAMES)
def test_each_line_has_its_puzzles(game):
    sizes = Counter(theme for puzzle in in_rotation(game) for theme in puzzle.themes)
    lines = playbook_for(PRESETS[game].rules).lines
    short = {line.id: sizes[line.id] for line in lines if sizes[line.id] < 15}
    assert short == {}


def test_an_exception_is_rated_harder():
    view, ten, queen = read_record(LAST_TO_PLAY).view(2), read_card("TD"), read_card("QS")
    assert line_use(view, [queen]) == LineUse("feed-partner", holds=True)
    assert line_use(view, [ten]) == LineUse("feed-partner", holds=False)
    assert of_a_decision(view, {ten: 1}) >= of_a_decision(view, {queen: 1}) + 400


def test_the_miner_seeks_a_line_until_it_has_enough_that_follow_it():
    quotas, held, broken = Quotas(0, 0, ["a"]), LineUse("a", True), LineUse("a", False)
    quotas.lines.update({broken: 40, held: FOR_A_LINE - EXCEPTIONS - 1})
    assert (quotas.lacks(held), quotas.lacks(broken)) == (True, False)
    quotas.lines[held] += 1
    assert not quotas.lacks(held)
    assert not quotas.is_short("a")
    assert not quotas.is_short("a-line-that-is-not-aimed-at")


def test_the_puzzles_page_lists_the_lines_and_hides_a_thin_theme(client, db):
    page = client.get("/puzzles/?rules=ten-point").text
    assert 0 < sum("how-high" in puzzle.themes for puzzle in in_rotation("ten-point")) < 10
    assert "How high" not in page
    assert all(line.name in page for line in playbook_for(PRESETS["ten-point"].rules).lines)


@pytest.mark.parametrize("address", ["/learn/", "/bidding-guide/", "/learn/feeding-partner/end/"])
def test_the_playbook_is_linked(client, db, address):
    assert 'href="/playbook/' in client.get(address).text


def test_feedback_is_about_the_steps_idea(client, db):
    page = client.post("/learn/reading-the-table/5/", {"move": "6S"}).text
    assert "your queen stays to catch the jack" in page
    assert "catch a ten" not in page


def test_the_guide_in_three_lines():
    assert GuideSheet(CLASSIC).in_short == [
        "Add up your best suit: ace 10, king 8, jack 6, queen 5, any other 3.",
        "If nobody has bid, say 2 with 10, 3 with 14, or 4 with 22 and the jack.",
        "To go one over an opponent, say 3 with 14, or 4 with 19 and the jack. Otherwise pass.",
    ]


def passing_step(rules):
    return next((step for step in course(rules)["bidding"].steps if step.id == "pass"), None)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_unit_passes_only_a_hand_that_the_coach_passes(game):
    if step := passing_step(PRESETS[game].rules):
        assert step.exercise.solution() == ("pass",)
        assert club.choose_turn(step.exercise.view) == (PASS,)
    else:
        assert game == "smear"  # where almost any hand is worth a bid


def test_the_first_unit_does_not_ask_for_an_ace():
    data = read_content("lessons/bidding")
    (entry,) = (step for step in data["step"] if step["id"] == "pass")
    entry["position"] = "Dealer: East\nSouth: KS JS 9S 3S 8D 4C"
    step = next(step for step in Lesson("bidding", data, CLASSIC).steps if step.id == "pass")
    assert club.choose_turn(step.exercise.view) != (PASS,)
    assert step.exercise.grade(("pass",)).verdict == "wrong"
