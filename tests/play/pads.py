"""Keeping score on a pad, through Django's test client."""

import csv

from tests.pages import soup, text

NAMES = {f"name-{seat}": name for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"])}
ALL_FOUR = {"bidder": 0, "bid": 4, "high": 0, "low": 0, "J": 0, "game": 0}
ADD = ".hand-form .primary"


def start(client, rules="classic", **fields):
    return client.post(f"/pad/?rules={rules}", fields).url


def add(client, pad, **hand):
    return soup(client.post(pad, hand, follow=True))


def totals(page):
    return [int(each["data-total"]) for each in page.select("[data-total]")]


def open_hand(client, page, number):
    return soup(client.get(page.select(".score-sheet a")[number - 1]["href"]))


def marked(page):
    return {box["name"]: box["value"] for box in page.select(".choice [checked]")}


def csv_rows(client, pad):
    return list(csv.DictReader(client.get(f"{pad}csv/").content.decode("utf-8-sig").splitlines()))


def dealers(client, pad):
    """Each hand's, and then whose deal it is."""
    upcoming = text(soup(client.get(pad)).select_one(".news strong")).split()[0]
    return [*(row["Dealer"] for row in csv_rows(client, pad) if row["Dealer"]), upcoming]
