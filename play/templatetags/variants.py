"""Template filters for lists of variants."""

from django import template

from play.variants.grouping import by_family, to_other_totals

register = template.Library()
register.filter(by_family)
register.filter(to_other_totals)
