import re

from play.engine import PRESETS
from play.engine.families import MODELS
from play.engine.points import POINT_TITLES
from play.variants.links import write_key
from tests.sweeps import sweep

LONGEST = PRESETS["call-partner"].rules.changed(
    {
        "points": ",".join(f"{name}/h" for name in POINT_TITLES if name != "game") + ",game",
        "removed_ranks": "none",
        "off_cards": "A,J,5,3",
        "deal": "8",
        "kitty": "3",
        "discard": "choice",
        "stock": "bidder",
        "slam": "smudge",
    }
)


def test_every_crib_sheet_prints_on_one_page(open_page):
    page = open_page()
    for key in (*sweep(["classic", "thirteen-point"], PRESETS), write_key(LONGEST)):
        page.goto(f"/rules/{key}/crib/")
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, key


def test_the_bidding_guide_prints_on_one_page(open_page):
    page = open_page()
    for key in ("classic", "cinch", "thirteen-point"):
        page.goto(f"/bidding-guide/?rules={key}")
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, key


def test_each_playbook_prints_on_one_page(open_page):
    page = open_page()
    for key in sweep(["thirteen-point"], [*MODELS.values(), "cinch", "thirteen-point"]):
        page.goto(f"/playbook/?rules={key}")
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, key


def test_the_page_for_tonight_prints_on_one_page(open_page):
    page = open_page("/")
    for key in (*sweep(["thirteen-point"], PRESETS), write_key(LONGEST)):
        page.goto(f"/tonight/?rules={key}")
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, key
