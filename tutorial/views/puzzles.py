from collections import Counter
from dataclasses import replace

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from play.coach.themes import THEMES
from play.engine import Rules
from play.engine.families import family_of
from play.models import Variant
from play.views.lookup import with_rules
from play.web.fields import NoteField
from play.web.kept_rules import link
from play.web.links import Link
from play.web.reports import file_report, report_page
from play.web.visitor import ensure_player_id, player_id
from tutorial.course.theme_lessons import lesson_link, lesson_on
from tutorial.models import STAFF_NUMBERS, PuzzleReport
from tutorial.puzzles.picking import daily_puzzle, find_puzzle, listings, next_puzzle, themes_served
from tutorial.puzzles.prompts import pose
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.results import attempts_of, player_rating, record_attempt
from tutorial.puzzles.shelves import moved_to, shelf_for
from tutorial.puzzles.skills import due_skills
from tutorial.reviews.mistakes import due_mistakes
from tutorial.views.stage import GameName, RulesNote, Stage, attempt_from

RETIRED = "This puzzle is retired, and unrated: it is a closer call than we first thought."


class ReportForm(forms.Form):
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
    played_under = shelf_for(variant.rules).rules
    context = {
        "variant": variant,
        "other_game": None if played_under == variant.rules else GameName.of(variant, played_under),
        "count": len(every),
        "solved": sum(solved.get(entry.id, False) for entry in every),
        "rating": player_rating(player, family).rating if solved else None,
        "daily": daily,
        "is_daily_solved": solved.get(daily),
        "due": len(due_skills(player)) + due_mistakes(player).count(),
        "themes": [
            (slug, theme, done[slug], sizes[slug]) for slug, theme in THEMES.items() if sizes[slug]
        ],
    }
    return render(request, "tutorial/puzzles.html", context)


def puzzle_address(request: HttpRequest, rules: Rules, theme: str = "", **query: str) -> str:
    return link(request, "puzzle", next_puzzle(player_id(request), theme, rules), **query)


@require_safe
@never_cache
@with_rules
def next_one(request: HttpRequest, variant: Variant) -> HttpResponse:
    """On the theme asked for. With none, a theme that is due comes first."""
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


def _puzzle(request: HttpRequest, number: int) -> tuple[Puzzle, bool]:
    """The puzzle, and whether it is a draft that only staff can see."""
    if puzzle := find_puzzle(number):
        return puzzle, False
    rights = (f"tutorial.{act}_staffpuzzle" for act in ("view", "add", "change"))
    is_staff = number > STAFF_NUMBERS and any(map(request.user.has_perm, rights))
    if is_staff and (puzzle := find_puzzle(number, with_drafts=True)):
        return puzzle, True
    raise Http404


@require_http_methods(["GET", "HEAD", "POST"])
@with_rules
def puzzle_page(request: HttpRequest, variant: Variant, puzzle_id: int) -> HttpResponse:
    puzzle, is_draft = _puzzle(request, puzzle_id)
    if puzzle.is_open and puzzle.exercise.view.table.rules != variant.rules:
        puzzle = moved_to(puzzle, variant.rules) or puzzle
    step, rules = pose(puzzle), puzzle.exercise.view.table.rules
    if puzzle.is_retired:
        step = replace(step, text=f"{RETIRED} {step.text}".strip())
    attempt, rated = attempt_from(request, step), None
    if (attempt.is_done or attempt.is_missed) and not (is_draft or puzzle.is_retired):
        rated = record_attempt(ensure_player_id(request), puzzle, not attempt.is_missed)
    stage = Stage(
        attempt,
        request.get_full_path(),
        Link("Next puzzle", _next_puzzle(request)),
        GameName.of(variant, rules),
        rules_note=RulesNote.against(variant, rules),
        is_puzzle=True,
        rated=rated,
        theme=_lesson_link(puzzle.themes[0], rules) if attempt.is_done and puzzle.themes else None,
    )
    return stage.render(request, "tutorial/puzzle.html", puzzle=puzzle, is_draft=is_draft)


def _next_puzzle(request: HttpRequest) -> str:
    """`?on=` names a theme, or the review of what is due."""
    if (stream := request.GET.get("on", "")) == "review":
        return reverse("review")
    return link(request, "next_puzzle", **({"theme": stream} if stream in THEMES else {}))


def _lesson_link(theme: str, rules: Rules) -> Link | None:
    found = lesson_link(lesson_on(theme, rules), rules)
    return found and found._replace(label=THEMES[theme].title)


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    puzzle, _ = _puzzle(request, puzzle_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if file_report(request, form, PuzzleReport, puzzle=puzzle.id):
        return redirect("puzzle", puzzle.id)
    return report_page(request, "tutorial/report.html", form, {"puzzle": puzzle})
