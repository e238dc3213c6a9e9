"""Reads a family's page, and fits it to one game's rules."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

from play.engine import Rules
from play.engine.families import family_of
from play.playbook.key import big_point_name
from play.playbook.lines import Line, Playbook, Rule
from play.playbook.terms import is_possible

PAGES = Path(__file__).with_name("pages")


@lru_cache(maxsize=64)
def playbook_for(rules: Rules) -> Playbook:
    """Returns the page of these rules' family, less the lines that cannot apply under them."""
    page = tomllib.loads((PAGES / f"{family_of(rules)}.toml").read_text(encoding="utf-8"))
    lines = [_line(entry, big_point_name(rules)) for entry in page["lines"]]
    kept = [line for line in lines if all(is_possible(term, rules) for term in line.rule.terms)]
    return Playbook(tuple(kept), tuple(line for line in lines if line not in kept))


def _line(entry: dict[str, Any], big: str) -> Line:
    terms = entry["rule"]
    conditions, kinds = (tuple(terms.get(name, ())) for name in ("conditions", "kinds"))
    when, play, why = (entry[name].format(big=big) for name in ("when", "play", "why"))
    rule = Rule(terms["part"], conditions, kinds, terms["order"])
    return Line(entry["id"], entry["name"], when, play, why, rule, entry.get("is_start", False))
