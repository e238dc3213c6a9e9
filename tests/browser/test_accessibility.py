import pytest

from tests.browser.actions import check, deal, swap, tap
from tests.hands import RECORD
from tests.pages import LEGAL_MOVE
from tests.pitchsite.visits import PASSWORD
from tests.sweeps import sweep
from tutorial.puzzles.bank import shipped

SCREENS = [("light", 360, 560), ("dark", 1280, 800)]
PAGES = [
    "/",
    "/learn/",
    "/learn/first-hand/",
    "/learn/trumps/2/",
    "/learn/counting-points/2/",
    "/learn/bidding/4/",
    "/learn/corners/6/",
    "/learn/first-hand/read/",
    "/learn/the-jack/read/",
    "/tonight/",
    "/puzzles/",
    "/puzzles/40/",
    "/puzzles/40/report/",
    "/learn/the-jack/end/",
    "/checks/bidding/",
    "/today/",
    "/deals/",
    "/deals/daily/",
    "/drills/",
    "/drills/score-the-hand/1/?rules=call-partner",
    "/bidding-guide/",
    "/analyze/",
    "/play/",
    "/pad/",
    "/puzzles/streak/",
    "/rules/",
    "/rules/schmier/",
    "/rules/schmier/crib/",
    "/rules/schmier/change/",
    "/rules/schmier/send/",
    "/rules/~1broken/",
    "/start/?clue=jokers&to=52",
    "/compare/?b=smear",
    "/glossary/",
    "/about/",
    "/account/",
    "/account/sign-in/",
    "/account/reset/",
    "/nowhere/",
]


@pytest.fixture(params=sweep(SCREENS[:1], SCREENS), ids=lambda screen: screen[0])
def page(open_page, request):
    scheme, width, height = request.param
    return open_page(color_scheme=scheme, viewport={"width": width, "height": height})


def test_axe_finds_no_violation_in_pages(page):
    for address in PAGES[:: sweep(6, 1)]:
        page.goto(address)
        check(page)


@pytest.mark.thorough
def test_axe_finds_no_violation_in_exercises(page):
    page.goto("/learn/trumps/5/")
    for control in ('[value="4D"]', 'button[value="hint"]', 'button[value="solution"]'):
        tap(page, control)
        check(page)

    page.goto("/learn/drawing-trumps/1/")
    page.get_by_role("button", name="Tricks").click()
    check(page)
    puzzle = next(puzzle for puzzle in shipped().values() if not puzzle.is_open)
    page.goto(f"/puzzles/{puzzle.id}/")
    moves = puzzle.working["tempting"], f"{puzzle.working['tempting']} 0", "retry"
    for value in (*moves, puzzle.working["right"][0]):
        tap(page, f'button[value="{value}"]')
        check(page)
    page.goto("/progress/")
    check(page)


@pytest.mark.thorough
def test_axe_finds_no_violation_in_a_game(page):
    deal(page, "call-partner", practice=True)
    check(page)
    for control in ('[value="10"]', LEGAL_MOVE, "#keep", LEGAL_MOVE, LEGAL_MOVE):
        tap(page, control)
        check(page)
    while not page.locator(".summary").count():
        tap(page)
    check(page)
    for name in ("Last trick", "Settings"):
        page.get_by_role("button", name=name).click()
        check(page)
        page.keyboard.press("Escape")
    page.get_by_role("link", name="Score sheet").click()
    check(page)
    page.goto("/history/")
    check(page)
    page.locator(".rows a").click()
    page.wait_for_selector("#review:not([hx-get])")
    check(page)


@pytest.mark.thorough
def test_axe_finds_no_violation_in_reviews(page):
    page.goto("/analyze/")
    page.get_by_label("Hand record").fill(RECORD)
    page.get_by_role("button", name="Analyze").click()
    tap(page, ".decisions button")
    check(page)
    page.goto("/analyze/?rules=classic")
    with swap(page):
        page.select_option("#dealer", "East")
    for control in (
        *(f"#tap-{card}" for card in ["AH", "KH", "7H", "9S", "5C", "4D"]),
        "[name=review]",
    ):
        tap(page, control)
    check(page)
    deal(page)
    tap(page, "#hint")
    check(page)


@pytest.mark.thorough
def test_axe_finds_no_violation_in_accounts(page):
    page.goto("/account/sign-up/")
    for password in ("password", PASSWORD):
        for name, typed in {
            "username": "Ada",
            "password1": password,
            "password2": password,
        }.items():
            page.fill(f"[name={name}]", typed)
        page.get_by_role("button", name="Make my account").click()
        page.wait_for_selector(".errors, .messages")
        check(page)
    for name in ("password", "email", "delete"):
        page.goto(f"/account/{name}/")
        check(page)


@pytest.mark.thorough
def test_axe_finds_no_violation_in_the_admin(open_page, admin_user):
    page = open_page(
        "/account/sign-in/?next=/admin/", viewport={"width": 1280, "height": 800}, bypass_csp=True
    )
    page.fill("[name=username]", admin_user.username)
    page.fill("[name=password]", "password")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/admin/")
    others = ["", "play/variant/", "tutorial/staffpuzzle/add/", "tutorial/puzzlereport/"]
    others.append("tutorial/stafflesson/add/")
    for address in ("play/variant/add/", *sweep([], others)):
        page.goto(f"/admin/{address}")
        check(page)


@pytest.mark.thorough
def test_a_card_in_a_verdict_keeps_its_own_color(open_page):
    page = open_page("/analyze/")
    page.get_by_label("Hand record").fill(RECORD)
    page.get_by_role("button", name="Analyze").click()
    tap(page, ".decisions button:has(.chip)")
    in_verdict, in_list = (
        page.locator(f"{place} .chip").evaluate("chip => getComputedStyle(chip).color")
        for place in (".verdict", ".decisions [aria-current]")
    )
    assert in_verdict == in_list
