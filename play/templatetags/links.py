from typing import Any

from django import template

from play.web import kept_rules

register = template.Library()


@register.simple_tag(takes_context=True)
def link(context: template.Context, name: str, *args: Any, **query: Any) -> str:
    """As `url`, but it keeps the page's `?rules=`, and a keyword goes into the query."""
    return kept_rules.link(context.get("request"), name, *args, **query)
