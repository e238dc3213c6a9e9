"""The forms on which a visitor finds or describes their table, and sends it in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from django import forms
from django.http import QueryDict

from play.engine import PRESETS, Rules, Unplayable
from play.engine.families import Family, family_of
from play.engine.options import Options
from play.engine.playability import MAX_TARGET
from play.engine.rules import read_option
from play.variants.fields import answers_given, cleaned_rules, option_fields, start_from
from play.variants.links import LONGEST_OWN_NAME, is_fit_name
from play.variants.naming import nearest_preset
from play.variants.rulebook.options import OPTIONS, SECTIONS
from play.variants.rulebook.prose import changed_options
from play.web.fields import NoteField, WholeNumberField
from play.web.reports import BaseReportForm

FIRST_QUESTIONS = {
    Family.FOUR_POINT: ("target", "finish", "dealer_match", "follow"),
    Family.CUTTHROAT: ("players", "target", "dealer_match", "finish"),
    Family.SMEAR: ("target", "joker_tie", "follow", "finish"),
    Family.TEN_POINT: ("target", "min_bid", "joker_tie", "all_pass", "stuck_bid"),
    Family.PEDRO: ("target", "min_bid", "auction", "stock"),
    Family.CALL_PARTNER: ("players", "target", "min_bid", "joker_tie"),
}
"""What most often differs from table to table."""


@dataclass(frozen=True)
class Question:
    field: forms.BoundField
    is_moot: bool
    """Whether the other answers rule it out. It is then hidden, and its answer is ignored."""


@dataclass(frozen=True)
class Fold:
    """More questions, under one heading."""

    title: str
    questions: list[Question]

    @property
    def has_errors(self) -> bool:
        return any(question.field.errors for question in self.questions)


class HouseRulesForm(forms.Form):
    """Starts from a variant's answers, and asks only what can arise given the answers so far."""

    name = forms.CharField(
        label="What do you call your game?",
        help_text="Optional. The name goes in the link, for anyone who has it to see.",
        max_length=LONGEST_OWN_NAME,
        required=False,
    )
    rules: Rules | None = None

    def __init__(self, base: Rules, name: str = "", data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"name": name})
        self.base, self.answers = base, base.options()
        self.fields |= option_fields()
        start_from(self, base)
        for option in OPTIONS.keys() - self.data.keys():  # not asked, so it keeps the base's answer
            self.fields[option].required = False

    def clean_name(self) -> str:
        if not is_fit_name(name := " ".join(self.cleaned_data["name"].split())):
            raise forms.ValidationError("That name has a character that cannot be shown.")
        return name

    def clean(self) -> None:
        super().clean()
        self.answers, usual = self.base.options() | answers_given(self), Rules().options()
        # The answer to a question that does not arise must neither bind nor be refused.
        moot = self.moot()
        for name in moot:
            self.errors.pop(name, None)
        self.rules = cleaned_rules(self, self.answers | {name: usual[name] for name in moot})

    def moot(self) -> list[str]:
        """Lists the options that cannot arise, given the answers so far, playable or not."""
        so_far = Options()
        for name, text in self.answers.items():
            with suppress(Unplayable):
                so_far = replace(so_far, **{name: read_option(name, text)})
        return [name for name, option in OPTIONS.items() if not option.applies(so_far)]

    def _questions(self, names: Iterable[str]) -> list[Question]:
        hidden = set(self.moot()) - self.errors.keys()
        return [Question(self[name], name in hidden) for name in names]

    @cached_property
    def _first(self) -> list[str]:
        """The options to ask first: what usually differs, and then what this table has changed."""
        changed = changed_options(self.base, PRESETS[nearest_preset(self.base)].rules)
        return list(dict.fromkeys([*FIRST_QUESTIONS[family_of(self.base)], *changed]))

    def first_questions(self) -> list[Question]:
        return self._questions(self._first)

    def folds(self) -> list[Fold]:
        folds = (
            Fold(title, self._questions(name for name in options if name not in self._first))
            for title, options in SECTIONS.items()
        )
        return [fold for fold in folds if fold.questions]


class TargetForm(forms.Form):
    """Asks the total that a game is played to, to narrow down a list of games."""

    to = WholeNumberField(
        label="What do you play to?", required=False, min_value=1, max_value=MAX_TARGET
    )


class ReportForm(BaseReportForm):
    EMPTY = "Say where you play, or write a note. The form was empty, so nothing was sent."

    place = forms.CharField(label="Where do you play?", max_length=80, required=False)
    note = NoteField(label="Which rule could we not express? Anything else that we should know?")

    def clean_place(self) -> str:
        return " ".join(self.cleaned_data["place"].split())
