"""The forms that check and save a staff lesson and its steps."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django import forms

from play.admin.stale import FreshForm
from play.engine import PitchError, Record, Rules
from play.models import Variant
from tutorial.admin.positions import as_stored, under
from tutorial.authoring.staff_check import worked_out
from tutorial.course.staff_lessons import read_step_record
from tutorial.exercises.base import ContentError
from tutorial.exercises.staff_tasks import QUESTIONS
from tutorial.exercises.steps import MOST_STEPS
from tutorial.models import StaffLesson, StaffStep

if TYPE_CHECKING:
    InlineFormSet = forms.BaseInlineFormSet[Any, Any, Any]
else:  # Django's own class takes no type arguments
    InlineFormSet = forms.BaseInlineFormSet

LESSON_FIELDS = ["title", "variant", "summary", "position", "is_published"]
STEP_FIELDS = ["number", "position", "task", *StaffStep.WORDS]
MOST_FORMS = 2 * MOST_STEPS
"""Some may be marked for removal."""
LONGEST_POSITION = 4000
NUL = "\0"
TOO_MANY_STEPS = f"A lesson has at most {MOST_STEPS} steps."
NOT_CHECKED = "The steps were not checked: there are too many, or the form has a null character."


def is_refused_outright(sent: Mapping[str, Any]) -> bool:
    """Whether a form has a NUL or too many steps, so that no step of it is worth working out."""
    total = sent.get("steps-TOTAL_FORMS", "")
    if total not in map(str, range(MOST_FORMS + 1)):
        return True
    kept = sum(f"steps-{index}-DELETE" not in sent for index in range(int(total)))
    return kept > MOST_STEPS or any(NUL in str(sent[name]) for name in sent)


def read_position(rules: Rules, typed: str) -> tuple[str, Record]:
    """Reads a step's position under its lesson's rules. Returns the text to store, and the hand."""
    if len(typed) > LONGEST_POSITION:
        raise ContentError(f"A position has at most {LONGEST_POSITION:,} characters.")
    if NUL in typed:  # the record's reader would pass over it, but PostgreSQL would not
        raise ContentError("Null characters are not allowed.")
    text = under(rules, as_stored(typed))
    return text, read_step_record(text)


class LessonForm(FreshForm):
    variant = forms.ModelChoiceField(
        Variant.objects.all(),
        label="Game",
        empty_label="Choose a game",
        error_messages={"required": "Choose the game that this lesson is for."},
    )

    class Meta:
        model, fields = StaffLesson, LESSON_FIELDS
        labels = {"position": "Place in the course"}

    def clean(self) -> None:
        super().clean()
        if variant := self.cleaned_data.get("variant"):
            self.instance.options = variant.rules.options()


class StepForm(FreshForm):
    number = forms.IntegerField(min_value=0, max_value=32767, initial=1, widget=forms.HiddenInput)
    position = forms.CharField(
        label="The position as text",
        help_text="The buttons fill this in. You may also type or paste a hand record.",
        widget=forms.Textarea({"rows": 7, "spellcheck": "false", "autocapitalize": "off"}),
        error_messages={"required": "This step needs a position. Use one of these buttons."},
    )
    task = forms.ChoiceField(
        choices=[("", "Choose a task"), *QUESTIONS.items()],
        error_messages={"required": "Choose what the learner is to do."},
    )

    class Meta:
        model, fields = StaffStep, STEP_FIELDS
        widgets = {"text": forms.Textarea({"rows": 3})}
        labels = {"text": "Teaching"}
        help_texts = {
            "text": "Shown before the question. **Bold** and other Markdown work, and K♥ is "
            "drawn as a card.",
            "ask": "Leave it empty for the task's own. Yours must ask the same thing.",
            "hint": "Offered after a wrong answer. Leave it empty for the task's own.",
            "then": "Shown with the right answer. It takes Markdown too.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.task_before, self.record_before = self.instance.task, self.instance.record

    def clean_position(self) -> str:
        return as_stored(self.cleaned_data["position"])

    def clean(self) -> None:
        super().clean()
        data, row = self.cleaned_data, self.instance
        if "position" not in data or data.get("DELETE") or not data["lesson"].options:
            return
        try:
            row.record, _ = read_position(data["lesson"].rules, data["position"])
        except PitchError as error:
            raise forms.ValidationError({"position": str(error)}) from None
        # A step that an earlier release accepted must not stop its lesson from being withdrawn.
        is_as_saved = (data.get("task"), row.record) == (self.task_before, self.record_before)
        if self.errors or is_as_saved or is_refused_outright(self.data):
            return
        if isinstance(working := worked_out(data["task"], row.record), str):
            raise forms.ValidationError({"task": working})
        row.working = working

    def has_changed(self) -> bool:
        """Whether the step must be saved, as even an untouched one must if its rules are new."""
        if not self.instance.pk:  # a new step comes with its number
            return any(name != "number" for name in self.changed_data)
        return super().has_changed() or self.instance.record != self.record_before


class StepsFormSet(InlineFormSet):
    default_error_messages = {"too_many_forms": TOO_MANY_STEPS}

    def clean(self) -> None:
        super().clean()
        kept = [
            form
            for form in self.forms
            if (form.instance.pk or form.has_changed()) and form not in self.deleted_forms
        ]
        if self.instance.is_published and not (kept or any(self.errors)):
            raise forms.ValidationError("A lesson needs a step before it is published.")
        # No step was checked, so none may be saved, even if no field has a fault of its own.
        if is_refused_outright(self.data) and not any(self.errors):
            raise forms.ValidationError(NOT_CHECKED)
