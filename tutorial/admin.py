from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from play.coach.themes import THEMES
from play.engine import PitchError
from tutorial.exercises.goals import GOALS
from tutorial.models import PuzzleAttempt, PuzzleReport, StaffPuzzle
from tutorial.puzzles.picking import staff_puzzle
from tutorial.puzzles.puzzle import Puzzle, make_puzzle

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[StaffPuzzle]
    ModelAdmin = admin.ModelAdmin[Any]
else:  # Django's own classes take no type argument
    ModelForm = forms.ModelForm
    ModelAdmin = admin.ModelAdmin


def link_to(number: int, label: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("puzzle", args=[number]), label)


def as_stored(record: str) -> str:
    return record.replace("\r\n", "\n").strip()


@lru_cache(maxsize=8)
def graded(record: str, goal: str) -> Puzzle | str:
    """The puzzle, or why it is refused."""
    try:
        return make_puzzle(record, goal)
    except PitchError as error:
        return str(error)


class StaffPuzzleForm(ModelForm):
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
