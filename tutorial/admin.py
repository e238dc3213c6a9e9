import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from play.admin.stale import FreshForm
from play.coach.themes import THEMES
from play.engine import PRESETS, PitchError
from play.engine.record.writer import write_rules
from play.variants.lookup import find_variant
from tutorial.exercises.goals import GOALS
from tutorial.models import PuzzleAttempt, PuzzleReport, StaffPuzzle
from tutorial.puzzles.picking import staff_puzzle
from tutorial.puzzles.puzzle import Puzzle, make_puzzle

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:  # Django's own class takes no type argument
    ModelAdmin = admin.ModelAdmin


RULES_KEY = re.compile(
    r"^([ \t]*(?:rules|variant)[ \t]*:[ \t]*)([~\w-]+)(?=[ \t]*(?:$|#|\w+ ?=))", re.I | re.M
)


def link_to(number: int, label: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("puzzle", args=[number]), label)


def as_stored(record: str) -> str:
    return RULES_KEY.sub(_spelled_out, record.replace("\r\n", "\n").strip())


def _spelled_out(line: re.Match[str]) -> str:
    """A staff variant as its options, so that a later edit of it cannot change the puzzle."""
    label, key = line.groups()
    if key in PRESETS:
        return line[0]
    try:
        return label + write_rules(find_variant(key, with_drafts=True).rules)
    except (Http404, PitchError):  # the record's reader may know it, or will say what is wrong
        return line[0]


@lru_cache(maxsize=8)
def graded(record: str, goal: str) -> Puzzle | str:
    """The puzzle, or why it is refused."""
    try:
        return make_puzzle(record, goal)
    except PitchError as error:
        return str(error)


class StaffPuzzleForm(FreshForm):
    def clean_record(self) -> str:
        return as_stored(self.cleaned_data["record"])

    def clean(self) -> None:
        super().clean()
        saved, data = self.instance, self.cleaned_data
        if self.errors or (saved.record, saved.goal) == (data["record"], data["goal"]):
            return
        if saved.pk and PuzzleAttempt.objects.filter(puzzle=saved.number).exists():
            raise forms.ValidationError(
                "Players have tried this puzzle, and its link must keep its meaning. "
                "Unpublish it, and add the changed one as a new puzzle."
            )
        puzzle = graded(data["record"], data["goal"])
        if isinstance(puzzle, str):
            raise forms.ValidationError({"record": puzzle})
        saved.themes, saved.estimate, saved.working = puzzle.themes, puzzle.rating, puzzle.working


@admin.register(StaffPuzzle)
class StaffPuzzleAdmin(ModelAdmin):
    form = StaffPuzzleForm
    list_display = ["__str__", "goal", "its_themes", "is_published", "preview"]
    list_filter = ["is_published", "goal"]

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django saves in a transaction, and grading inside it would hold up every player.
        record, goal = as_stored(request.POST.get("record", "")), request.POST.get("goal", "")
        may_edit = self.has_add_permission(request) or self.has_change_permission(request)
        if may_edit and record and goal in GOALS:
            graded(record, goal)
        return super().changeform_view(request, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["preview", "its_themes", "estimate", "answers"] if obj else []

    @admin.display(description="themes")
    def its_themes(self, saved: StaffPuzzle) -> str:
        return ", ".join(THEMES[theme].title for theme in saved.themes)

    def preview(self, saved: StaffPuzzle) -> SafeString:
        return link_to(saved.number, "Try it")

    def answers(self, saved: StaffPuzzle) -> SafeString:
        stored = StaffPuzzle.objects.get(pk=saved.pk)  # `saved` may hold a refused edit
        exercise = staff_puzzle(stored).exercise
        outcomes = ((answer, exercise.grade(answer)) for answer in exercise.answers())
        rows = ((" ".join(given), o.verdict or "goes on", o.reason) for given, o in outcomes)
        return format_html_join("", "<b>{}</b>: {}. {}<br>", rows)


@admin.register(PuzzleReport)
class PuzzleReportAdmin(ModelAdmin):
    list_display = ["__str__", "note", "created", "page"]
    fields = ["page", "note", "created"]

    def page(self, report: PuzzleReport) -> SafeString:
        return link_to(report.puzzle, "Open the puzzle")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
