"""The rule options as form fields, shared by the admin and the visitors' form."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from play.engine import Rules, Unplayable
from play.engine.errors import quoted
from play.engine.notation import tidy
from play.engine.points import OFF_RANKS, POINT_TITLES, RANKS
from play.engine.rules import WORDS_OR_NUMBER
from play.variants.rulebook.options import NUMBER, OPTIONS
from play.web.fields import WholeNumberField

Row = tuple[str, str, str]
"""A point's name, its value and its receiver, as typed."""
LEAST_ROWS, SPARE_ROWS = 10, 3
JOKER_TITLES = {"joker1": "Big/1st joker", "joker2": "Little/2nd joker"}


class PointsWidget(forms.Widget):
    """A row for each point, and a few blank ones to add to."""

    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Row]:
        rows = (
            (
                data.get(f"{name}-{n}", ""),
                data.get(f"{name}-{n}-value", ""),
                data.get(f"{name}-{n}-to", ""),
            )
            for n in range(len(POINT_TITLES))
        )
        return [row for row in rows if row[0]]

    def id_for_label(self, id_: str) -> str:
        return ""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        blanks = [("", "1", "")] * max(SPARE_ROWS, LEAST_ROWS - len(value))
        rows = [*value, *blanks][: len(POINT_TITLES)]
        context = {"name": name, "rows": rows, "titles": POINT_TITLES | JOKER_TITLES}
        return render_to_string("play/points_widget.html", context)


class PointsField(forms.Field):
    widget = PointsWidget

    def clean(self, value: list[Row]) -> list[str]:
        points = []
        for name, worth, receiver in value:
            number = tidy(worth) or "1"
            if name not in POINT_TITLES or not number.removeprefix("-").isdecimal():
                raise forms.ValidationError(
                    f"Choose a point and a whole number, not {quoted(worth)}."
                )
            points.append(f"{name}:{number}{'/h' if receiver else ''}")
        return points


class WordOrNumberWidget(forms.MultiWidget):
    """A radio button for each word, and one that goes with a box for a number."""

    def __init__(self, words: Mapping[str, str]) -> None:
        box = forms.NumberInput({"aria-label": words[NUMBER].rstrip(":")})
        super().__init__({"": forms.RadioSelect(choices=list(words.items())), NUMBER: box})

    def decompress(self, value: Any) -> list[Any]:
        return [NUMBER, value] if str(value).isdecimal() else [value, ""]


class WordOrNumberField(forms.Field):
    def __init__(self, words: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(widget=WordOrNumberWidget(words), **kwargs)

    def to_python(self, value: Any) -> str:
        word, typed = (tidy(part or "") for part in value)
        first_word, first_number = self.widget.decompress(self.initial)
        if word != NUMBER and typed not in ("", first_number):  # typing chooses the number's button
            if word not in ("", first_word):
                raise forms.ValidationError("Choose the number's button, or clear its box.")
            return typed
        if word == NUMBER and not typed:
            raise forms.ValidationError("Type the number.")
        return typed if word == NUMBER else word


def _field(name: str) -> forms.Field:
    option = OPTIONS[name]
    words: dict[str, Any] = {"label": option.question, "help_text": option.help, "label_suffix": ""}
    ranks = {
        "removed_ranks": {face: face for face in reversed(RANKS)},
        "off_cards": {face: POINT_TITLES[f"off{face}"] for face in OFF_RANKS},
    }
    if name in ranks:
        boxes = forms.CheckboxSelectMultiple({"class": "inline"})
        return forms.MultipleChoiceField(choices=ranks[name], widget=boxes, required=False, **words)
    if name == "points":
        return PointsField(**words)
    if name in WORDS_OR_NUMBER:
        return WordOrNumberField(option.labels, **words)
    if callable(option.answers):
        return WholeNumberField(**words)
    choices = {value: answer.sentence for value, answer in option.answers.items()}
    return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **words)


def option_fields() -> dict[str, forms.Field]:
    return {name: _field(name) for name in OPTIONS}


def start_from(form: forms.BaseForm, rules: Rules) -> None:
    """Gives a form's option fields these rules' answers to start with."""
    values = rules.options() | {
        "removed_ranks": sorted(rules.removed_ranks),
        "off_cards": sorted(rules.off_cards),
        "points": [(p.name, str(p.value), "h" if p.to_holder else "") for p in rules.points],
    }
    for name, value in values.items():
        form.fields[name].initial = value


def answers_given(form: forms.BaseForm) -> dict[str, str]:
    """Collects a form's answers as `Rules.changed` reads them, less any that were not given."""
    values = {name: form.cleaned_data.get(name) for name in OPTIONS}
    return {
        name: ",".join(value) if isinstance(value, list) else str(value)
        for name, value in values.items()
        if value not in (None, "")
    }


def cleaned_rules(form: forms.BaseForm, answers: dict[str, str]) -> Rules | None:
    """Returns the form's rules or, if they cannot be played, tells the field that is to blame."""
    if OPTIONS.keys() & form.errors.keys():
        return None
    try:
        return Rules().changed(answers)
    except Unplayable as error:
        form.add_error(error.option, str(error))
        return None
