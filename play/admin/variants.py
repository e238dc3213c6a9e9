"""The admin's pages on which staff edit variants."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.admin.stale import FreshForm
from play.engine import Rules
from play.models import FormerSlug, Variant
from play.variants.fields import answers_given, cleaned_rules, option_fields, start_from
from play.variants.lookup import DEFAULT, new_draft
from play.variants.rulebook.options import OPTIONS, SECTIONS
from play.variants.rulebook.prose import outline

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Variant]
else:  # Django's own class takes no type argument
    ModelAdmin = admin.ModelAdmin

CLASSIC_IS_EDITED = (
    "Visitors who have chosen no other game now get these rules in their lessons, drills and new "
    "games. A puzzle that does not carry over keeps the usual classic rules, and its page says so."
)

variant_edited = Signal()
"""Sent with the `request`, the `variant` as it was saved, and as it was `before`."""
variant_deleting = Signal()
"""Sent with the `request`, a `variant` that visitors have seen, and the `former_slug` it leaves."""


class VariantForm(FreshForm):
    """Shows the stored options as one field each."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules_before = self.instance.rules
        start_from(self, self.rules_before)

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        former = FormerSlug.objects.filter(slug=slug).first()
        if former and slug != self.instance.slug and former.variant != self.instance:
            owner = f"“{former.variant}”" if former.variant else "A deleted variant"
            raise forms.ValidationError(f"{owner} had this slug, and its old links still use it.")
        return slug

    def clean_text(self) -> str:
        # Browsers send CRLF, which would make an untouched text look edited.
        return str(self.cleaned_data["text"]).replace("\r\n", "\n")

    def clean(self) -> None:
        super().clean()
        if rules := cleaned_rules(self, answers_given(self)):
            self.instance.options = rules.options()

    def changes(self) -> list[str]:
        before = self.rules_before.options()
        options = self.instance.rules.differences(self.rules_before)
        others = (name for name in self.changed_data if name not in OPTIONS)
        return [
            *(name for name in others if self.cleaned_data[name] != self.initial.get(name)),
            *(f"{name} from {before[name]} to {value}" for name, value in options.items()),
        ]


def _retire(slug: str, variant: Variant) -> FormerSlug:
    return FormerSlug.objects.update_or_create(slug=slug, defaults={"variant": variant})[0]


@admin.register(Variant)
class VariantAdmin(ModelAdmin):
    form = type("VariantForm", (VariantForm,), option_fields())
    list_display = ["name", "summary", "is_published", "page"]
    list_filter = ["is_published"]
    actions = ["duplicate", "publish"]
    fieldsets = [
        (None, {"fields": ["name", "slug", "is_published", "text", "position", "version"]})
    ]
    fieldsets += [(title, {"fields": list(options)}) for title, options in SECTIONS.items()]

    def summary(self, variant: Variant) -> str:
        return outline(variant.rules)

    def page(self, variant: Variant) -> SafeString:
        label = "View" if variant.is_published else "Preview"
        return format_html('<a href="{}">{}</a>', variant.get_absolute_url(), label)

    @admin.action(description="Duplicate as drafts", permissions=["add"])
    def duplicate(self, request: HttpRequest, variants: QuerySet[Variant]) -> None:
        for variant in variants:
            draft = new_draft(f"Copy of {variant.name}", variant.options, variant.text)
            self.log_addition(request, draft, f"Duplicated from {variant.name}.")
            self.message_user(request, f"Made the draft “{draft.name}”.")

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, variants: QuerySet[Variant]) -> None:
        for variant in variants.filter(is_published=False):
            variant.is_published = True
            variant.save()
            self.log_change(request, variant, "Published.")
            self.message_user(request, f"Published “{variant.name}”.")

    def save_model(self, request: HttpRequest, obj: Variant, form: Any, change: bool) -> None:
        before = Variant.objects.filter(pk=obj.pk or 0).first()
        super().save_model(request, obj, form, change)
        if before:
            if before.slug != obj.slug:
                _retire(before.slug, obj)
            variant_edited.send(Variant, request=request, variant=obj, before=before)
        if obj.slug == DEFAULT and obj.is_published and obj.rules != Rules():
            self.message_user(request, CLASSIC_IS_EDITED, messages.WARNING)

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: Variant) -> None:
        if obj.published_options is None:  # no visitor has a link to it
            obj.former_slugs.all().delete()
        else:
            last = _retire(obj.slug, obj)
            obj.former_slugs.update(options=obj.published_options, last_slug=obj.slug)
            variant_deleting.send(Variant, request=request, variant=obj, former_slug=last)
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Variant]) -> None:
        for variant in queryset:
            self.delete_model(request, variant)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """Words an edit for the admin's history, with each option's old and new value."""
        changes = form.changes()
        return "Added." if add else f"Changed {'; '.join(changes)}." if changes else "No change."

    # A shipped variant is found by its slug, and would come back at the next start.
    def get_readonly_fields(self, request: HttpRequest, obj: Variant | None = None) -> list[str]:
        return ["slug"] if obj and obj.shipped else []

    def has_delete_permission(self, request: HttpRequest, obj: Variant | None = None) -> bool:
        return not (obj and obj.shipped) and super().has_delete_permission(request, obj)

    def get_fieldsets(self, request: HttpRequest, obj: Variant | None = None) -> Any:
        """Chooses the fields to show. Staff who may only look get no form, so no option fields."""
        may_edit = obj is None or self.has_change_permission(request, obj)
        return self.fieldsets if may_edit else [(None, {"fields": ["name", "summary", "page"]})]
