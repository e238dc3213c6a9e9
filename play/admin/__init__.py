"""The admin's pages for variants and reports."""

from play.admin import reports, variants

__all__ = ["reports", "variants"]
