"""The admin's pages on which staff write lessons.

Django checks, saves and logs a lesson. Its form is drawn as a page of the site, with real tables.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.admin.stale import STALE
from play.engine import PitchError
from play.models import Variant
from tutorial.admin import position_pages, step_buttons
from tutorial.admin.drafts import NEW, Draft, forget, whole_number
from tutorial.admin.lesson_forms import (
    LESSON_FIELDS,
    MOST_FORMS,
    STEP_FIELDS,
    LessonForm,
    StepForm,
    StepsFormSet,
    is_refused_outright,
    read_position,
)
from tutorial.admin.links import admin_page
from tutorial.admin.positions import answers_of
from tutorial.admin.step_panel import Row, StepPanel
from tutorial.authoring.staff_check import advice_on, worked_out
from tutorial.course.staff_lessons import home_of, staff_step
from tutorial.exercises.staff_tasks import TASKS
from tutorial.exercises.steps import MOST_STEPS
from tutorial.models import StaffLesson, StaffStep
from tutorial.views.staff_links import may_write_lessons

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    StackedInline = admin.StackedInline[Any, Any]
else:  # Django's own classes take no type arguments
    ModelAdmin = admin.ModelAdmin
    StackedInline = admin.StackedInline

SAVED_WITH_ADVICE = "Saved. There is advice on its words below, which you may ignore."


class StepInline(StackedInline):
    model, form, formset = StaffStep, StepForm, StepsFormSet
    fields = ["version", *STEP_FIELDS, "answers"]
    readonly_fields = ["answers"]
    max_num, extra = MOST_STEPS, 0

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = self.has_change_permission(request, obj) or self.has_add_permission(request, obj)
        return self.fields[0 if may_edit else 1 :]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        limits = {"validate_max": True, "absolute_max": MOST_FORMS}
        return super().get_formset(request, obj, **limits, **kwargs)

    def answers(self, row: StaffStep) -> str:
        stored = StaffStep.objects.filter(pk=row.pk or 0).first()  # `row` may hold a refused edit
        return answers_of(staff_step(stored).exercise) if stored else "Save to see them."


@admin.register(StaffLesson)
class StaffLessonAdmin(ModelAdmin):
    form, inlines = LessonForm, [StepInline]
    list_display = ["title", "variant", "is_published", "standing", "preview"]
    list_filter = ["is_published", ("variant", admin.RelatedOnlyFieldListFilter)]
    list_select_related = ["variant", "former_slug"]

    def get_urls(self) -> list[URLPattern]:
        tap = self.admin_site.admin_view(position_pages.tap_page)
        take = self.admin_site.admin_view(position_pages.take_page)
        return [
            path("<int:key>/tap/<int:index>/", tap, name="tutorial_stafflesson_tap"),
            path("take/", take, name="tutorial_stafflesson_take"),
            *super().get_urls(),
        ]

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = self.get_object(request, object_id) if object_id else None
        if request.method != "POST" or not may_write_lessons(request) or (object_id and not row):
            return super().changeform_view(request, object_id, *args, **kwargs)
        draft = Draft.as_sent(request, row.pk if row else NEW)
        if "do" in request.POST:
            return step_buttons.press(request, draft)
        if is_refused_outright(request.POST):
            return super().changeform_view(request, object_id, *args, **kwargs)
        # Django saves in a transaction, and grading inside it would hold up every player.
        _work_ahead(draft)
        with transaction.atomic():
            if twin := _saved_already(draft):
                return self._after_saving(request, twin, draft.key)
            return super().changeform_view(request, object_id, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not may_write_lessons(request):
            return super().render_change_form(request, context, *args, **kwargs)
        row, steps = context["original"], context["inline_admin_formsets"][0].formset
        errors, step_errors = context["adminform"].form.errors, [f.errors for f in steps.forms]
        key = row.pk if row else NEW
        saved = StaffLesson.objects.filter(pk=key).first()  # `row` may hold a refused edit
        if request.method == "POST":
            draft = Draft.as_sent(request, key)
            draft.keep(request)
            if any(STALE in each.get("__all__", ()) for each in (errors, *step_errors)):
                forget(request, key)  # so that another tab shows what the other person saved
        else:
            draft = Draft.latest(request, saved)
        form, by_index = LessonForm(initial=draft.lesson), dict(enumerate(step_errors))
        page = {
            "draft": draft,
            "saved": saved,
            "standing": self.standing(saved) if saved else "",
            "is_refused": request.method == "POST",
            "is_unsaved": not draft.is_same_as(Draft.as_saved(saved)),
            "errors": [*errors.get("__all__", ()), *steps.non_form_errors()],
            "form": form,
            "rows": {name: Row(form[name], errors.get(name, ())) for name in LESSON_FIELDS},
            "panels": [
                StepPanel(draft, index, place, by_index.get(index, {}))
                for place, index in enumerate(draft.order, 1)
            ],
        }
        return render(request, "admin/lesson/form.html", page)

    def response_add(self, request: HttpRequest, obj: Any, *args: Any) -> HttpResponse:
        return self._after_saving(request, obj, NEW)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return self._after_saving(request, obj, obj.pk)

    def _after_saving(self, request: HttpRequest, lesson: StaffLesson, key: int) -> HttpResponse:
        forget(request, key)
        steps = list(map(staff_step, lesson.steps.all()))
        if "_try" in request.POST and steps:
            return redirect(lesson)
        messages.success(request, SAVED_WITH_ADVICE if any(map(advice_on, steps)) else "Saved.")
        return redirect(admin_page(lesson))

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["standing", "preview"] if obj else []

    def view_on_site(self, lesson: StaffLesson) -> str:
        return lesson.get_absolute_url()

    @admin.display(description="standing")
    def standing(self, lesson: StaffLesson) -> str:
        if lesson.variant is None and lesson.former_slug:
            return "Its variant is deleted, but its members keep it. Choose another to edit it."
        if lesson.variant is None:
            return "Its variant is gone, so it is in no course. Choose another."
        if lesson.variant.rules != lesson.rules:
            behind = "It still uses the variant's earlier rules. Save it to check it again."
            return f"{_who_sees(lesson)} {behind}"
        return _who_sees(lesson)

    def preview(self, lesson: StaffLesson) -> SafeString:
        return format_html('<a href="{}">Take the lesson</a>', lesson.get_absolute_url())


def _who_sees(lesson: StaffLesson) -> str:
    if not home_of(lesson):
        return f"Nobody but staff can see it yet, because {lesson.variant} is still a draft."
    if not lesson.is_published:
        return "Nobody but staff can see it yet, because it is not published."
    return f"It is in the course for {lesson.variant}."


def _work_ahead(draft: Draft) -> None:
    for step in draft.steps:
        if draft.variant and step["task"] in TASKS and not step["DELETE"]:
            with suppress(PitchError):  # the form will say what is wrong
                worked_out(step["task"], read_position(draft.variant.rules, step["position"])[0])


def _saved_already(draft: Draft) -> StaffLesson | None:
    """Finds the lesson that a form would save, as it is when the form is sent twice."""
    # A new lesson has no row to lock, so a second save waits on its variant's.
    key = whole_number(draft.lesson["variant"])
    if not (variant := Variant.objects.select_for_update().filter(pk=key).first()):
        return None
    rows = StaffLesson.objects.filter(variant=variant, title=draft.lesson["title"].strip())
    for row in rows.filter(pk=draft.key) if draft.key else rows:
        if row.rules == variant.rules and draft.is_same_as(Draft.as_saved(row)):
            return row
    return None
