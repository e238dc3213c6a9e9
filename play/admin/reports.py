"""The admin's pages for what visitors have sent in."""

from typing import TYPE_CHECKING

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from play.engine import Rules
from play.models import RulesReport, Variant
from play.variants.lookup import house_variant, new_draft
from play.variants.rulebook.prose import differences, outline

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[RulesReport]
else:
    ModelAdmin = admin.ModelAdmin


@admin.register(RulesReport)
class RulesReportAdmin(ModelAdmin):
    list_display = ["__str__", "summary", "created", "draft"]
    fields = ["name", "place", "note", "created", "summary", "differs_from_classic", "draft"]
    actions = ["make_drafts"]

    def summary(self, report: RulesReport) -> SafeString:
        page = house_variant(report.rules, report.name).get_absolute_url()
        return format_html('<a href="{}">{}</a>', page, outline(report.rules))

    @admin.display(description="unlike classic")
    def differs_from_classic(self, report: RulesReport) -> SafeString:
        return format_html_join(
            "", "{}<br>", ((said,) for said in differences(report.rules, Rules()))
        )

    @admin.action(description="Turn into draft variants", permissions=["draft"])
    def make_drafts(self, request: HttpRequest, reports: QuerySet[RulesReport]) -> HttpResponse:
        """Makes a draft variant of each report's rules.

        The note is not copied: it is plain text, and a variant's text is Markdown.
        """
        drafts = []
        for report in reports:
            if report.draft is None:
                name = report.name or f"{report.place or 'House'} Pitch"
                report.draft = new_draft(name, report.options)
                report.save(update_fields=["draft"])
                history = self.admin_site.get_model_admin(Variant)
                history.log_addition(request, report.draft, "Made from a visitor's report.")
            drafts.append(report.draft)
        self.message_user(request, "Check the name and the rules before you publish.")
        if len(drafts) == 1:
            return redirect("admin:play_variant_change", drafts[0].pk)
        return redirect("admin:play_variant_changelist")

    def has_draft_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("play.add_variant")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: RulesReport | None = None) -> bool:
        return False
