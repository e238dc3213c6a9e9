"""The admin's pages on which staff write lessons."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.admin.stale import FreshForm
from play.engine import PitchError
from play.models import Variant
from tutorial.admin.positions import answers_of, as_stored, under
from tutorial.authoring.content_check import MOST_STEPS
from tutorial.authoring.staff_check import worked_out
from tutorial.course.staff_lessons import staff_step
from tutorial.exercises.staff_tasks import QUESTIONS, TASKS
from tutorial.models import StaffLesson, StaffStep

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    StackedInline = admin.StackedInline[Any, Any]
    InlineFormSet = forms.BaseInlineFormSet[Any, Any, Any]
else:  # Django's own classes take no type arguments
    ModelAdmin = admin.ModelAdmin
    StackedInline = admin.StackedInline
    InlineFormSet = forms.BaseInlineFormSet


class LessonForm(FreshForm):
    def clean(self) -> None:
        super().clean()
        if variant := self.cleaned_data.get("variant"):
            self.instance.options = variant.rules.options()


class StepForm(FreshForm):
    task = forms.ChoiceField(choices=[("", "---------"), *TASKS.items()])

    class Meta:
        widgets = {
            "text": forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
            "position": forms.Textarea({"rows": 7, "class": "vLargeTextField record"}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.record_before = self.instance.record

    def clean_position(self) -> str:
        return as_stored(self.cleaned_data["position"])

    def clean(self) -> None:
        super().clean()
        data, row = self.cleaned_data, self.instance
        if self.errors or not data["lesson"].options:
            return
        for name in ("task", *StaffStep.WORDS):
            setattr(row, name, data[name])
        try:
            row.record = under(data["lesson"].rules, data["position"])
        except PitchError as error:
            raise forms.ValidationError({"position": str(error)}) from None
        if faults := faults_by_field(row):
            raise forms.ValidationError(dict(faults))

    def has_changed(self) -> bool:
        """Whether the step must be saved, as even an untouched one must if its rules are new."""
        return super().has_changed() or self.instance.record != self.record_before


class StepsFormSet(InlineFormSet):
    def clean(self) -> None:
        super().clean()
        kept = [
            form
            for form in self.forms
            if (form.instance.pk or form.has_changed()) and form not in self.deleted_forms
        ]
        if self.instance.is_published and not (kept or any(self.errors)):
            raise forms.ValidationError("A lesson needs a step before it is published.")


class StepInline(StackedInline):
    model, form, formset = StaffStep, StepForm, StepsFormSet
    fields = ["version", "number", "text", "position", "task", "ask", "hint", "then", "answers"]
    readonly_fields = ["answers"]
    max_num = MOST_STEPS

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 0 if obj else 1

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = self.has_change_permission(request, obj) or self.has_add_permission(request, obj)
        return self.fields[0 if may_edit else 1 :]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        return super().get_formset(request, obj, validate_max=True, **kwargs)

    def answers(self, row: StaffStep) -> str:
        stored = StaffStep.objects.filter(pk=row.pk or 0).first()  # `row` may hold a refused edit
        return answers_of(staff_step(stored).exercise) if stored else "Save to see them."


@admin.register(StaffLesson)
class StaffLessonAdmin(ModelAdmin):
    form, inlines = LessonForm, [StepInline]
    list_display = ["title", "variant", "is_published", "standing", "preview"]
    list_filter = ["is_published", ("variant", admin.RelatedOnlyFieldListFilter)]
    list_select_related = ["variant"]
    save_on_top = True

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django saves in a transaction, and grading inside it would hold up every player.
        if self.has_add_permission(request) or self.has_change_permission(request):
            _work_ahead(request)
        return super().changeform_view(request, *args, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["standing", "preview"] if obj else []

    def view_on_site(self, lesson: StaffLesson) -> str:
        return lesson.get_absolute_url()

    @admin.display(description="checked")
    def standing(self, lesson: StaffLesson) -> str:
        if lesson.variant is None and lesson.former_slug:
            return "Its variant is deleted, but its members keep it. Choose another to edit it."
        if lesson.variant is None:
            return "Its variant is gone, so it is in no course. Choose another."
        if lesson.variant.rules != lesson.rules:
            return (
                "Under the variant's earlier rules, which it still uses. Save it to check it again."
            )
        return "Under the variant's rules."

    def preview(self, lesson: StaffLesson) -> SafeString:
        return format_html('<a href="{}">Take the lesson</a>', lesson.get_absolute_url())


def _work_ahead(request: HttpRequest) -> None:
    with suppress(KeyError, ValueError, Variant.DoesNotExist):
        rules = Variant.objects.get(pk=request.POST["variant"]).rules
        for number in range(2 * MOST_STEPS):  # some may be marked for deletion
            task, typed = (
                request.POST.get(f"steps-{number}-{n}", "") for n in ("task", "position")
            )
            with suppress(PitchError):
                if task in QUESTIONS:
                    worked_out(task, under(rules, as_stored(typed)))
