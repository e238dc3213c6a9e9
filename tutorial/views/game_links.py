"""Makes the links from a game's pages to this app. `play.web.links.GameLinks` describes each."""

from django.urls import reverse

from play.engine import Rules, Table
from play.engine.families import family_of
from play.models import SavedGame, Seat, Variant
from play.variants.links import key_for
from play.web.links import ClubList, Costs, Link
from tutorial.course.lessons import CLASSIC, course
from tutorial.course.theme_lessons import lesson_link, lesson_on
from tutorial.models import CheckAnswer, DailySession, StepDone
from tutorial.standing.judging import costs_in, judge_game
from tutorial.views import club


def origin(saved: SavedGame) -> Link | None:
    if following := onward(saved):
        return following._replace(label="Today's practice")
    if saved.lesson:
        # One of classic's lessons may deal its hands under the rules of another table.
        query = {"rules": key_for(saved.rules if saved.lesson in course(saved.rules) else CLASSIC)}
        return Link("Back to the lesson", reverse("lesson_end", args=[saved.lesson], query=query))
    if saved.puzzle:
        query = {"rules": key_for(saved.rules)}
        return Link("Back to the puzzle", reverse("study", args=[saved.puzzle], query=query))
    if saved.retry_of:
        return Link("Back to the review", reverse("hand_review", args=[saved.retry_of]))
    return None


def review(saved: SavedGame, hand: int | None = None, at: int | None = None) -> str:
    query = {name: number for name, number in (("hand", hand), ("at", at)) if number}
    return reverse("review_game", args=[saved.id], query=query)


def costs(seat: Seat) -> dict[int, Costs | None]:
    judge_game(seat.game_id, seat.player_id)
    return {
        hand.number: None
        if hand.cost is None
        else Costs(hand.cost, {each.turn: (each.cost, each.is_clear) for each in hand.partings})
        for hand in costs_in([seat.game_id])
    }


def judging(saved: SavedGame) -> str:
    return reverse("judge_hands", args=[saved.id])


def lesson(theme: str, rules: Rules) -> str:
    found = lesson_link(lesson_on(theme, rules), rules)
    return found.address if found else ""


def onward(saved: SavedGame) -> Link | None:
    session = DailySession.objects.filter(game=saved).first() if saved.is_practice else None
    return Link("Finish", session.get_absolute_url()) if session else None


def progress(rules: Rules) -> str:
    return reverse("progress", query={"family": family_of(rules).value})


def has_begun(player_id: int) -> bool:
    return any(each.objects.filter(player=player_id).exists() for each in (StepDone, CheckAnswer))


def guide(rules: Rules) -> str:
    return reverse("guide", query={"rules": key_for(rules)})


def start(key: str) -> str:
    return reverse("start", query={"rules": key})


def what_changes(old_key: str, new_key: str) -> str:
    return reverse("changes", query={"from": old_key, "rules": new_key})


def analyze(auction: Table) -> str:
    rules = auction.rules
    query = {"rules": key_for(rules), "dealer": rules.seat_names[auction.dealer]}
    query |= {f"total-{column}": str(total) for column, total in enumerate(auction.scores)}
    return reverse("analyze", query=query | {"bids": " ".join(map(rules.bid_name, auction.bids))})


def tonight(key: str) -> str:
    return reverse("tonight", query={"rules": key})


def club_lists(player_id: int | None, variant: Variant) -> list[ClubList]:
    return club.club_lists(player_id, variant)


def reading(key: str) -> list[Link]:
    pages = {"course": "Lessons", "guide": "Bidding guide", "playbook": "Playbook"}
    return [Link(label, reverse(name, query={"rules": key})) for name, label in pages.items()]


def beside_new_game() -> list[Link]:
    return [Link("Your games", reverse("history")), Link("Analyze a real hand", reverse("analyze"))]
