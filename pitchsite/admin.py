"""Django's admin for users, held to the site's rules for names and stale forms."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth import forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest

from pitchsite.accounts.deleting import erase
from pitchsite.accounts.forms import OneName
from play.admin.stale import FreshForm

if TYPE_CHECKING:
    BaseAdmin = auth.UserAdmin[User]
else:  # Django's own class takes no type argument
    BaseAdmin = auth.UserAdmin


class AddForm(OneName, forms.AdminUserCreationForm):  # type: ignore[type-arg]
    pass


class ChangeForm(OneName, FreshForm, forms.UserChangeForm):  # type: ignore[type-arg]
    pass


admin.site.unregister(User)


@admin.register(User)
class UserAdmin(BaseAdmin):
    form, add_form = ChangeForm, AddForm

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        erase(obj.pk, None)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        may_edit = obj and self.has_change_permission(request, obj)
        version = [(None, {"fields": ["version"], "classes": ["hidden"]})] if may_edit else []
        return [*super().get_fieldsets(request, obj), *version]
