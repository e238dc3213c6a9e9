from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from play.engine import Rules, Unplayable
from play.models import Variant
from play.options import OPTIONS, SECTIONS, Option, outline

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Variant]
    ModelAdmin = admin.ModelAdmin[Variant]
else:  # Django's own classes take no type argument
    ModelForm = forms.ModelForm
    ModelAdmin = admin.ModelAdmin


def _field(option: Option) -> forms.Field:
    if option.answers:
        return forms.ChoiceField(
            label=option.question, choices=option.answers, widget=forms.RadioSelect
        )
    return forms.IntegerField(label=option.question)


class VariantForm(ModelForm):
    """Shows the stored options as one field each."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update(self.instance.rules.options())

    def clean_text(self) -> str:
        # Browsers send CRLF, which would make an untouched text look edited.
        return str(self.cleaned_data["text"]).replace("\r\n", "\n")

    def clean(self) -> None:
        super().clean()
        if OPTIONS.keys() <= self.cleaned_data.keys():
            try:
                rules = Rules().changed({name: str(self.cleaned_data[name]) for name in OPTIONS})
            except Unplayable as error:
                self.add_error(error.option, str(error))
            else:
                self.instance.options = rules.options()


@admin.register(Variant)
class VariantAdmin(ModelAdmin):
    form = type("VariantForm", (VariantForm,), {k: _field(v) for k, v in OPTIONS.items()})
    list_display = ["name", "slug", "summary"]
    fieldsets = [
        (None, {"fields": ["name", "slug", "text", "position"]}),
    ]
    fieldsets += [(title, {"fields": list(options)}) for title, options in SECTIONS.items()]

    def summary(self, variant: Variant) -> str:
        return outline(variant.rules)

    # A shipped variant is found by its slug, and would come back at the next start.
    def get_readonly_fields(self, request: HttpRequest, obj: Variant | None = None) -> list[str]:
        return ["slug"] if obj and obj.shipped else []

    def has_delete_permission(self, request: HttpRequest, obj: Variant | None = None) -> bool:
        return not (obj and obj.shipped) and super().has_delete_permission(request, obj)
