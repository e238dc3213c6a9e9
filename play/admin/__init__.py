from play.admin import reports, variants

__all__ = ["reports", "variants"]
