import pytest
from playwright.sync_api import expect

from play.engine import PRESETS
from play.models import SavedGame
from tests.browser.actions import DOUBLE, LARGE, USUAL, check_layout, deal, overflow, swap, tap
from tests.pages import LEGAL_MOVE
from tests.sweeps import sweep
from tests.tutorial.answering import a_wrong_answer
from tutorial.puzzles.bank import shipped


def revision():
    return SavedGame.objects.get().revision


def test_a_lesson(open_page):
    page = open_page("/")
    page.get_by_role("link", name="Start learning").click()
    page.get_by_role("button", name="I don’t know").click()
    tap(page, '[value="AH"]')
    expect(page.locator('[data-verdict="wrong"]')).to_contain_text("The bidding comes first")
    while not page.locator('[data-verdict="right"]').count():
        tap(page, ".advised")
    page.get_by_role("link", name="Next").click()
    page.get_by_role("link", name="Next lesson: Tricks").click()
    tap(page, '[value="AH"]')
    expect(page.locator('[data-verdict="wrong"]')).to_contain_text("so play a spade")
    for answer in ("KS", "KH", "East"):
        tap(page, f'[value="{answer}"]')
        expect(page.locator('[data-verdict="right"]')).to_be_visible()
        with page.expect_navigation():
            page.get_by_role("link", name="Next").click()
    tap(page, '[value="North"]')
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Deal me a hand").click()
    page.get_by_role("link", name="Back to the lesson").click()
    expect(page.get_by_role("link", name="Next lesson: Trumps")).to_be_visible()


@pytest.mark.parametrize("goal", ["best", "low"])
@pytest.mark.thorough
def test_a_puzzle(open_page, goal):
    puzzle = next(puzzle for puzzle in shipped().values() if puzzle.goal == goal)
    exercise = puzzle.exercise
    (wrong,) = a_wrong_answer(exercise)
    page = open_page(f"/puzzles/{puzzle.id}/", speed="fast", is_hurried=True)
    tap(page, f'[value="{wrong}"]')
    expect(page.locator('[data-verdict="wrong"]')).to_be_visible()
    tap(page, '[name="watch"]')
    expect(page.locator(".felt.open")).to_be_visible()
    tap(page, '[value="retry"]')
    for card in exercise.solution():
        tap(page, f'[value="{card}"]')
    expect(page.locator('[data-verdict="right"]')).to_be_visible()


def test_a_hand_by_keyboard_alone(open_page):
    page = open_page("/play/")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to(".new-game .primary")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(LEGAL_MOVE)
    while not page.locator(".summary").count():
        expect(page.locator(f"{LEGAL_MOVE}:focus")).to_have_count(1)
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowLeft")
        with swap(page):
            page.keyboard.press("Enter")
        expect(page.locator("#announcer")).to_contain_text("You ")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Score:")


LAYOUTS = ["classic", "eleven-2", "eleven-3", "thirteen-point", "smear", "call-partner", "schmier"]
LAYOUTS += ["three-pairs", "ten-point-smear", "cinch", "pedro"]


@pytest.mark.parametrize("slug", sweep(["ten-point-smear"], LAYOUTS))
def test_a_hand_fits_a_small_phone(open_page, slug):
    page = open_page()
    deal(page, slug, practice=True)
    assert overflow(page) == [0, 0]
    check_layout(page)
    tap(page, f'[value="{PRESETS[slug].rules.hand_points}"]')
    while not page.locator("#result").count():
        assert overflow(page) == [0, 0]
        check_layout(page, sweep([DOUBLE], [USUAL, LARGE, DOUBLE]))
        boxes = page.locator("#stage button:visible").evaluate_all(
            "all => all.map(one => [one.offsetWidth, one.offsetHeight, !!one.closest('.hand')])"
        )
        for width, height, is_card in boxes:
            assert width >= (54 if is_card else 44)
            assert height >= (76 if is_card else 44)
        tap(page)
    assert overflow(page) == [0, 0]
    check_layout(page)


@pytest.mark.thorough
def test_bots_cards_land_one_at_a_time_and_a_tap_skips(open_page):
    page = open_page(speed="normal")
    deal(page, practice=True)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.get_by_role("button", name="Pass").click()
    expect(page.locator(".frame .said")).to_have_count(1)
    page.clock.run_for(600)
    expect(page.locator(".frame .said")).to_have_count(2)
    page.locator(".frame").click()
    expect(page.locator(LEGAL_MOVE).first).to_be_visible()
    assert revision() == 1


@pytest.mark.thorough
def test_a_double_click_plays_one_card(open_page):
    page = open_page()
    deal(page)
    tap(page)
    box = page.locator(LEGAL_MOVE).first.bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    with swap(page):
        page.mouse.down(), page.mouse.up()
    sent = []
    page.on("request", lambda request: sent.append(request))
    page.locator(LEGAL_MOVE).first.hover()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    page.reload()
    assert [request for request in sent if request.method == "POST"] == []
    assert revision() == 2


@pytest.mark.parametrize("status", [None, 500])
@pytest.mark.thorough
def test_a_failed_move_shows_a_notice_and_can_be_retried(open_page, status):
    page = open_page()
    deal(page)
    page.route("**/play/**", lambda r: r.fulfill(status=status) if status else r.abort(), times=1)
    page.locator(LEGAL_MOVE).first.click()
    expect(page.get_by_role("alert")).to_contain_text("The site")
    assert revision() == 0
    tap(page, "#trouble button")
    expect(page.locator("#trouble")).to_be_hidden()
    assert revision() == 1


def test_back_reload_and_a_second_tab_all_find_the_game_as_it_is(open_page):
    page = open_page()
    deal(page)
    other = page.context.new_page()
    other.goto(page.url)
    tap(page)
    tap(page)
    hand = page.locator(".hand").inner_html()
    page.get_by_role("link", name="Score sheet").click()
    page.go_back()
    assert page.locator(".hand").inner_html() == hand
    page.reload()
    assert page.locator(".hand").inner_html() == hand
    tap(other)
    expect(other.locator(".status")).to_contain_text("already moved on")
    assert other.locator(".hand").inner_html() == hand


@pytest.mark.thorough
def test_settings_apply_at_once_and_last(open_page):
    page = open_page()
    deal(page)
    tap(page)
    tap(page)
    expect(page.locator(".tally")).to_be_visible()
    page.get_by_role("button", name="Settings").click()
    with page.expect_response("**/preferences/"):
        page.get_by_label("Hide").check()
    expect(page.locator(".tally")).to_be_hidden()
    page.reload()
    expect(page.locator(".tally")).to_be_hidden()
    expect(page.locator(".laid.best, .recap .trump").first).to_be_attached()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Like real cards").check()
    expect(page.locator(".real-cards")).to_be_attached()
    expect(page.locator(".laid.best, .card.trump")).to_have_count(0)


@pytest.mark.thorough
def test_the_table_works_with_javascript_off(open_page):
    page = open_page(java_script_enabled=False)
    deal(page, practice=True)
    while not page.locator("#result").count():
        with page.expect_navigation():
            page.locator(LEGAL_MOVE).first.click()
    page.get_by_role("button", name="Last trick").click()
    expect(page.locator(".recap li")).to_have_count(4)
    expect(page.locator(".recap")).to_be_visible()


@pytest.mark.thorough
def test_a_hint_for_a_call_marks_its_card(open_page):
    page = open_page()
    deal(page, "call-partner", practice=True)
    for control in ('[value="10"]', LEGAL_MOVE, "#keep", "#hint"):
        tap(page, control)
    advised = page.locator(".calling .advised").get_attribute("aria-label")
    assert page.locator(".coach").get_attribute("data-say").startswith(advised)
