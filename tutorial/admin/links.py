"""The addresses of the admin's own pages."""

from django.db.models import Model
from django.urls import reverse


def admin_page(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
