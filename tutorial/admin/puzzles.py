"""The admin's pages on which staff write puzzles."""

from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.admin.stale import FreshForm
from play.coach.themes import THEMES
from play.engine import PitchError, read_record
from play.variants.naming import house_name
from tutorial.admin.links import admin_page
from tutorial.admin.positions import answers_of, as_stored, under
from tutorial.models import PuzzleAttempt, PuzzleReport, StaffPuzzle
from tutorial.puzzles.picking import current_themes, staff_puzzle
from tutorial.puzzles.puzzle import Puzzle, make_puzzle

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:  # Django's own class takes no type argument
    ModelAdmin = admin.ModelAdmin

TYPED = ["variant", "title", "record", "goal", "note", "is_published"]
SAVED_ALREADY = (
    'This position is saved already, as <a href="{}">{}</a>. Nothing more was saved. '
    "Open that puzzle to change its title or its note, or to publish it."
)


def link_to(number: int, label: str) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse("puzzle", args=[number]), label)


@lru_cache(maxsize=8)
def graded(record: str, goal: str) -> Puzzle | str:
    """Makes the puzzle, or returns why it is refused."""
    try:
        return make_puzzle(record, goal)
    except PitchError as error:
        return str(error)


def _position(typed: dict[str, Any], saved: StaffPuzzle) -> str:
    """Gives the record to store. An untouched one keeps its rules, though its variant is edited."""
    record, variant = as_stored(typed["record"]), typed["variant"]
    is_untouched = (record, variant) == (saved.record, saved.variant)
    return under(variant.rules, record) if variant and not is_untouched else record


def _twin(typed: dict[str, Any]) -> StaffPuzzle | None:
    """Finds the stored puzzle that asks the same, in the same game."""
    same = {name: typed[name] for name in ("record", "goal", "variant")}
    return StaffPuzzle.objects.filter(**same).order_by("pk").first()


def _is_stored_as(saved: StaffPuzzle, typed: dict[str, Any]) -> bool:
    return all(getattr(saved, name) == typed[name] for name in TYPED)


def _wait_for_other_saves() -> None:
    """Takes a lock until the admin's transaction ends, so that a second save sees the first.

    A new puzzle has no row to lock, so it takes the row that stands for the model.
    """
    model = ContentType.objects.get_for_model(StaffPuzzle)
    ContentType.objects.select_for_update(no_key=True).get(pk=model.pk)


def _grade_ahead(sent: QueryDict, saved: StaffPuzzle) -> None:
    """Grades the position if the form will need that. The form itself says what is wrong."""
    fields = forms.modelform_factory(StaffPuzzle, fields=TYPED)(sent)
    if fields.is_valid():
        with suppress(PitchError):
            typed = fields.cleaned_data | {"record": _position(fields.cleaned_data, saved)}
            is_new = (typed["record"], typed["goal"]) != (saved.record, saved.goal)
            if is_new and not _twin(typed):
                graded(typed["record"], typed["goal"])


class StaffPuzzleForm(FreshForm):
    class Meta:
        widgets = {"note": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if record := self.fields.get("record"):
            tapping = format_html('<a href="{}">Or tap the cards in.</a>', reverse("analyze"))
            record.help_text = format_html("{} {}", record.help_text, tapping)
        if isinstance(variant := self.fields.get("variant"), forms.ModelChoiceField):
            variant.empty_label = "As the record's Rules line says, or else classic"

    def clean(self) -> None:
        if self.errors:
            return
        saved, typed = self.instance, self.cleaned_data
        try:
            typed["record"] = _position(typed, saved)
        except PitchError as error:
            raise forms.ValidationError({"record": str(error)}) from None
        _wait_for_other_saves()
        twin = _twin(typed)
        if twin and saved.pk in (None, twin.pk) and _is_stored_as(twin, typed):
            self.instance = twin  # the form was sent twice, so it saves the same row again
            return
        super().clean()
        if (saved.record, saved.goal) == (typed["record"], typed["goal"]):
            return
        if twin:
            raise forms.ValidationError(format_html(SAVED_ALREADY, admin_page(twin), twin))
        self._grade(saved, typed)

    def _grade(self, saved: StaffPuzzle, typed: dict[str, Any]) -> None:
        if saved.pk and PuzzleAttempt.objects.filter(puzzle=saved.number).exists():
            raise forms.ValidationError(
                "Players have tried this puzzle, and its link must keep its meaning. "
                "Unpublish it, and add the changed one as a new puzzle."
            )
        puzzle = graded(typed["record"], typed["goal"])
        if isinstance(puzzle, str):
            raise forms.ValidationError({"record": puzzle})
        saved.themes, saved.estimate, saved.working = puzzle.themes, puzzle.rating, puzzle.working


@admin.register(StaffPuzzle)
class StaffPuzzleAdmin(ModelAdmin):
    form = StaffPuzzleForm
    list_display = ["__str__", "variant", "goal", "its_themes", "is_published", "preview"]
    list_filter = ["is_published", "goal"]
    list_select_related = ["variant"]

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        # Django saves in a transaction, and grading inside it would hold up every player.
        may_edit = self.has_add_permission(request) or self.has_change_permission(request)
        if may_edit and request.method == "POST":
            saved = self.get_object(request, object_id) if object_id else None
            _grade_ahead(request.POST, saved or StaffPuzzle())
        return super().changeform_view(request, object_id, *args, **kwargs)

    def log_addition(self, request: HttpRequest, obj: StaffPuzzle, message: Any) -> Any:
        """Logs a new puzzle once, though its form is sent twice."""
        model = ContentType.objects.get_for_model(obj)
        logged = LogEntry.objects.filter(content_type=model, object_id=str(obj.pk)).first()
        return logged or super().log_addition(request, obj, message)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["preview", "its_rules", "its_themes", "estimate", "answers"] if obj else []

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = not obj or self.has_change_permission(request, obj)
        form = ["version", *TYPED] if may_edit else TYPED
        return [*form, *self.get_readonly_fields(request, obj)]

    @admin.display(description="rules")
    def its_rules(self, saved: StaffPuzzle) -> str:
        stored = StaffPuzzle.objects.get(pk=saved.pk)
        return house_name(read_record(stored.record).table.rules)

    @admin.display(description="themes")
    def its_themes(self, saved: StaffPuzzle) -> str:
        return ", ".join(THEMES[theme].title for theme in current_themes(saved.themes))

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
