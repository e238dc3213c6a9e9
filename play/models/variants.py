"""Rows that hold a set of rules."""

from functools import lru_cache
from typing import Any

from django.db import models
from django.urls import reverse

from play.engine import Rules


class WithRules(models.Model):
    options = models.JSONField(default=dict, editable=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return _rules(tuple(self.options.items()))


@lru_cache(maxsize=256)
def _rules(options: tuple[tuple[str, str], ...]) -> Rules:
    """Builds rules from stored options.

    They are cached, so that checking the rules and ranking their trumps is done once.
    """
    return Rules().changed(dict(options))


class VariantQuerySet(models.QuerySet["Variant"]):
    def published(self) -> "VariantQuerySet":
        return self.filter(is_published=True)


class Variant(WithRules):
    name = models.CharField(max_length=60)
    slug = models.SlugField(unique=True, help_text="The last part of the page's address.")
    text = models.TextField(
        blank=True, max_length=20_000, help_text="Markdown, shown above the generated rules."
    )
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower is listed first.")
    is_published = models.BooleanField(
        "published", default=False, help_text="Only staff can see and play a draft."
    )
    # The fields as last shipped, which tells a staff edit from an outdated copy.
    shipped = models.JSONField(default=dict, editable=False)
    # What its links and players' marks lead to once it is withdrawn. Null if never published.
    published_options = models.JSONField(null=True, editable=False)

    objects = VariantQuerySet.as_manager()
    is_house = False
    """Whether these are a visitor's own rules, which live in a link and have no row."""
    own_name = ""
    """What the visitor calls them, if anything."""
    is_stand_in = False
    """Whether these are the house rules that a withdrawn or deleted variant lives on as."""

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.is_published:
            self.published_options = self.options
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("variant", args=[self.slug])

    @property
    def published_rules(self) -> Rules | None:
        """Gives the rules as visitors last saw them, or None if they never have."""
        options = self.published_options
        return None if options is None else _rules(tuple(options.items()))


class FormerSlug(WithRules):
    """Where old links and players' marks lead: to the variant, or once it is gone, to its rules."""

    slug = models.SlugField(unique=True)
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, related_name="former_slugs")
    # The slug that the variant had when it was deleted, by which all of its slugs lead to one game.
    last_slug = models.SlugField(blank=True, db_index=False)

    def __str__(self) -> str:
        return self.slug
