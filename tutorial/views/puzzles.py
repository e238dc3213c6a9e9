"""The pages that list, pick and ask puzzles."""

from collections import Counter, defaultdict
from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.coach.themes import THEMES
from play.engine import Rules, read_record
from play.engine.families import family_of
from play.models import Variant
from play.playbook import playbook_for
from play.views.lookup import with_rules
from play.web.fields import NoteField
from play.web.links import Link
from play.web.reports import BaseReportForm, file_report, report_page
from play.web.rules_links import link
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.theme_lessons import lesson_link, lesson_on
from tutorial.models import STAFF_NUMBERS, PuzzleReport, Streak
from tutorial.puzzles.picking import (
    LEVELS,
    USUAL_LEVEL,
    daily_puzzle,
    find_puzzle,
    listings,
    next_puzzle,
    themes_listed,
    themes_served,
)
from tutorial.puzzles.prompts import pose, preview
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.results import attempts_of, player_rating, record_attempt
from tutorial.puzzles.selection import moved_to, selection_for
from tutorial.puzzles.skills import due_skills
from tutorial.puzzles.streaks import answer_streak, is_served, streak_of
from tutorial.reviews.mistakes import due_mistakes
from tutorial.today.planning import skill_titles
from tutorial.views.club import club_lists
from tutorial.views.other_games import other_games
from tutorial.views.staff_links import for_a_lesson
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from

RETIRED = "This puzzle is retired, and unrated: it is a closer call than we first thought."
WITHDRAWN = "That puzzle has been withdrawn. It does not count against your streak."


class ReportForm(BaseReportForm):
    EMPTY = "Say what looks wrong. The form was empty, so nothing was sent."

    note = NoteField(label="What looks wrong?")


@require_safe
@never_cache
@with_rules
def puzzle_list(request: HttpRequest, variant: Variant) -> HttpResponse:
    player, every, family = player_id(request), listings(variant.rules), family_of(variant.rules)
    solved = dict(attempts_of(player).filter(family=family.value).values_list("puzzle", "solved"))
    sizes = Counter(theme for entry in every for theme in entry.themes)
    done = Counter(theme for entry in every if solved.get(entry.id) for theme in entry.themes)
    daily = daily_puzzle(timezone.localdate(), variant.rules)
    played_under = selection_for(variant.rules).rules
    book, groups = playbook_for(played_under), defaultdict(list)
    for slug, theme in themes_listed(variant.rules).items():
        heading = "By line of the playbook" if book.line(slug) else "By theme"
        groups[heading].append((slug, theme, done[slug], sizes[slug]))
    context = {
        "variant": variant,
        "other_game": None if played_under == variant.rules else GameName.of(variant, played_under),
        "other_games": [] if solved else other_games(player, variant.rules),
        "count": len(every),
        "solved": sum(solved.get(entry.id, False) for entry in every),
        "rating": player_rating(player, family).rating if solved else None,
        "levels": levels(request),
        "streak": streak_of(player, variant.rules),
        "daily": daily,
        "is_daily_solved": solved.get(daily),
        "due": len(skill_titles().keys() & due_skills(player)) + due_mistakes(player).count(),
        "club_lists": club_lists(player, variant),
        "groups": dict(groups),
    }
    return render(request, "tutorial/puzzles.html", context)


def pick_puzzle(request: HttpRequest, rules: Rules, theme: str) -> int:
    return next_puzzle(player_id(request), theme, rules, _level(request))


def puzzle_address(request: HttpRequest, rules: Rules, theme: str = "", **query: str) -> str:
    return link(request, "puzzle", pick_puzzle(request, rules, theme), **query)


@require_safe
@never_cache
@with_rules
def next_one(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Leads to a puzzle on the theme asked for. With none, a theme that is due comes first."""
    player = player_id(request)
    if theme := request.GET.get("theme"):
        if theme not in THEMES:
            raise Http404
        return redirect(puzzle_address(request, variant.rules, theme, on=theme))
    served = themes_served(variant.rules)
    due = (name for name in due_skills(player) if name in served)
    return redirect(puzzle_address(request, variant.rules, next(due, "")))


@require_safe
@never_cache
@with_rules
def daily(request: HttpRequest, variant: Variant) -> HttpResponse:
    return redirect(link(request, "puzzle", daily_puzzle(timezone.localdate(), variant.rules)))


def _level(request: HttpRequest) -> str:
    return str(request.session.get("puzzle_level", USUAL_LEVEL))


def levels(request: HttpRequest) -> dict[str, bool]:
    """Gives each level of difficulty, and whether it is the one chosen."""
    return {name: name == _level(request) for name in LEVELS}


@require_POST
@with_rules
def choose_level(request: HttpRequest, variant: Variant) -> HttpResponse:
    if (level := request.POST.get("level", "")) in LEVELS:
        request.session["puzzle_level"] = level
    return redirect(link(request, "next_puzzle" if "go" in request.POST else "puzzles"))


def _puzzle(request: HttpRequest, number: int) -> tuple[Puzzle, bool]:
    """Finds the puzzle, and whether it is a draft that only staff can see."""
    if puzzle := find_puzzle(number):
        return puzzle, False
    rights = (f"tutorial.{act}_staffpuzzle" for act in ("view", "add", "change"))
    is_staff = number > STAFF_NUMBERS and any(map(request.user.has_perm, rights))
    if is_staff and (puzzle := find_puzzle(number, with_drafts=True)):
        return puzzle, True
    raise Http404


def served_puzzle(request: HttpRequest, number: int, rules: Rules) -> tuple[Puzzle, bool]:
    """Finds a puzzle as `_puzzle` does, and moves it to the learner's rules where it can."""
    puzzle, is_draft = _puzzle(request, number)
    if puzzle.exercise.view.table.rules != rules:
        puzzle = moved_to(puzzle, rules) or puzzle
    return puzzle, is_draft


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def puzzle_page(request: HttpRequest, variant: Variant, puzzle_id: int) -> HttpResponse:
    if _stream(request) == "streak" and not is_served(puzzle_id):
        messages.info(request, WITHDRAWN)
        return redirect(link(request, "streak"))
    puzzle, is_draft = served_puzzle(request, puzzle_id, variant.rules)
    stage = puzzle_stage(request, variant, puzzle, _stream(request), is_draft)
    streak = streak_of(player_id(request), variant.rules) if _stream(request) == "streak" else None
    if streak:
        stage = replace(stage, onward=_after(request, streak), is_one_try=True)
    page = {"puzzle": puzzle, "is_draft": is_draft, "about": preview(stage.attempt.step)}
    page["report"] = _in_stream(request, "report_puzzle", puzzle.id, _stream(request))
    seat = puzzle.exercise.view.seat
    page["for_a_lesson"] = for_a_lesson(request, lambda: (read_record(puzzle.position), seat))
    page["task"] = f"play {puzzle.goal}" if puzzle.is_open else "best move"
    running = streak if streak and streak.waiting == puzzle.id else None
    return stage.render(request, "tutorial/puzzle.html", streak=running, **page)


def puzzle_stage(
    request: HttpRequest, variant: Variant, puzzle: Puzzle, stream: str, is_draft: bool = False
) -> Stage:
    """Sets a puzzle, and rates a first answer to it. The day's session asks it too."""
    step, rules = pose(puzzle), puzzle.exercise.view.table.rules
    if puzzle.is_retired:
        step = replace(step, text=f"{RETIRED} {step.text}".strip())
    attempt, rated = attempt_from(request, step), None
    is_answered = attempt.is_done or attempt.is_missed
    if is_answered and not (is_draft or puzzle.is_retired):
        player = ensure_player_id(request)
        found = request.POST.getlist("kept") if attempt.is_revealed else attempt.grading.kept
        rated = record_attempt(player, puzzle, not attempt.is_missed, len(found))
        answer_streak(player, variant.rules, puzzle, not attempt.is_missed)
    return Stage(
        attempt,
        request.get_full_path(),
        next_link(request),
        GameName.of(variant, rules),
        rules_note=RulesNote.against(variant, rules),
        is_puzzle=True,
        rated=rated,
        theme=_lesson_link(puzzle, stream, rules) if attempt.is_done else None,
        study=_in_stream(request, "study", puzzle.id, stream),
    )


def _after(request: HttpRequest, streak: Streak) -> Link:
    if streak.is_over:
        return Link("See your streak", link(request, "streak"))
    return Link(
        f"{streak.length} in a row. Next", link(request, "puzzle", streak.waiting, on="streak")
    )


def _stream(request: HttpRequest) -> str:
    """Reads `?on=`, which names a theme, the review of what is due, the streak or today."""
    stream = request.GET.get("on", "")
    return stream if stream in (*THEMES, "review", "streak", "today") else ""


def _in_stream(request: HttpRequest, page: str, number: int, stream: str) -> str:
    """Links to one of a puzzle's pages, and keeps the stream that the player is on."""
    return link(request, page, number, **({"on": stream} if stream else {}))


def next_link(request: HttpRequest) -> Link:
    stream = _stream(request)
    if stream in ("review", "streak", "today"):
        return Link("Back to today" if stream == "today" else "Next puzzle", link(request, stream))
    return Link(
        "Next puzzle", link(request, "next_puzzle", **({"theme": stream} if stream else {}))
    )


def _lesson_link(puzzle: Puzzle, stream: str, rules: Rules) -> Link | None:
    """Links to the lesson on the theme that the player chose, or else on the puzzle's first."""
    if not puzzle.themes:
        return None
    theme = stream if stream in puzzle.themes else puzzle.themes[0]
    found = lesson_link(lesson_on(theme, rules), rules)
    return found and found._replace(label=THEMES[theme].title)


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def report(request: HttpRequest, variant: Variant, puzzle_id: int) -> HttpResponse:
    puzzle, _ = _puzzle(request, puzzle_id)
    back = _in_stream(request, "puzzle", puzzle.id, _stream(request))
    form = ReportForm(request.POST if request.method == "POST" else None)
    if file_report(request, form, PuzzleReport, puzzle=puzzle.id):
        return redirect(back)
    return report_page(request, "tutorial/report.html", form, {"puzzle": puzzle, "back": back})
