"""The admin's pages on which staff write puzzles."""

from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.admin.stale import FreshForm
from play.coach.themes import THEMES
from play.engine import PitchError, read_record
from play.models import Variant
from play.variants.naming import house_name
from tutorial.admin.positions import answers_of, as_stored, under
from tutorial.exercises.goals import GOALS
from tutorial.models import PuzzleAttempt, PuzzleReport, StaffPuzzle
from tutorial.puzzles.picking import staff_puzzle
from tutorial.puzzles.puzzle import Puzzle, make_puzzle

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:  # Django's own class takes no type argument
    ModelAdmin = admin.ModelAdmin


def link_to(number: int, label: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("puzzle", args=[number]), label)


@lru_cache(maxsize=8)
def graded(record: str, goal: str) -> Puzzle | str:
    """Makes the puzzle, or returns why it is refused."""
    try:
        return make_puzzle(record, goal)
    except PitchError as error:
        return str(error)


def _position(typed: str, variant: Variant | None) -> str:
    return under(variant.rules, as_stored(typed)) if variant else as_stored(typed)


class StaffPuzzleForm(FreshForm):
    variant = forms.ModelChoiceField(
        Variant.objects.all(),
        required=False,
        empty_label="As the record's Rules line says, or else classic",
        help_text="Its rules are copied into the record, so editing it never changes the puzzle.",
    )

    class Meta:
        widgets = {"note": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if record := self.fields.get("record"):
            tapping = format_html('<a href="{}">Or tap the cards in.</a>', reverse("analyze"))
            record.help_text = format_html("{} {}", record.help_text, tapping)

    def clean(self) -> None:
        super().clean()
        saved, data = self.instance, self.cleaned_data
        try:
            data["record"] = _position(data.get("record", ""), data.get("variant"))
        except PitchError as error:
            raise forms.ValidationError({"record": str(error)}) from None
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
        sent = request.POST
        may_edit = self.has_add_permission(request) or self.has_change_permission(request)
        if may_edit and sent.get("record") and (goal := sent.get("goal", "")) in GOALS:
            with suppress(PitchError, ValueError):  # the form will say what is wrong
                variant = Variant.objects.filter(pk=sent.get("variant") or 0).first()
                graded(_position(sent.get("record", ""), variant), goal)
        return super().changeform_view(request, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["preview", "its_rules", "its_themes", "estimate", "answers"] if obj else []

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = not obj or self.has_change_permission(request, obj)
        typed = ["title", "record", "goal", "note", "is_published"]
        form = ["version", "variant", *typed] if may_edit else typed
        return [*form, *self.get_readonly_fields(request, obj)]

    @admin.display(description="rules")
    def its_rules(self, saved: StaffPuzzle) -> str:
        stored = StaffPuzzle.objects.get(pk=saved.pk)
        return house_name(read_record(stored.record).table.rules)

    @admin.display(description="themes")
    def its_themes(self, saved: StaffPuzzle) -> str:
        return ", ".join(THEMES[theme].title for theme in saved.themes)

    def preview(self, saved: StaffPuzzle) -> SafeString:
        return link_to(saved.number, "Try it")

    def answers(self, saved: StaffPuzzle) -> SafeString:
        stored = StaffPuzzle.objects.get(pk=saved.pk)  # `saved` may hold a refused edit
        return answers_of(staff_puzzle(stored).exercise)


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
