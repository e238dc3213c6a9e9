"""Refuses to save an admin form over a row that has changed since the form was opened."""

import json
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from django import forms
from django.db.models import Model

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Any]
else:  # Django's own class takes no type argument
    ModelForm = forms.ModelForm

STALE = (
    "Someone has changed this since you opened it, and saving would undo their change. "
    "Nothing was saved. Open it again in another tab, and copy your changes across."
)


def _version(row: Model) -> str:
    fields = (*row._meta.concrete_fields, *row._meta.many_to_many)
    values = [field.value_from_object(row) for field in fields]
    return sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()


class FreshForm(ModelForm):
    version = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["version"] = _version(self.instance)

    def clean(self) -> None:
        super().clean()
        if opened := self.cleaned_data.get("version"):
            # The admin checks and saves in one transaction, so the lock holds until the save.
            rows = type(self.instance)._default_manager.select_for_update()
            if [opened] != [_version(row) for row in rows.filter(pk=self.instance.pk)]:
                raise forms.ValidationError(STALE)
