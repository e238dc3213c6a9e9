"""Arguments that the commands share."""

import argparse
import os
from collections.abc import Callable

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError
from django.http import Http404

from play.engine import PRESETS, PitchError, Rules
from play.engine.errors import quoted
from play.engine.record.values import read_rules
from play.variants.links import MARK, read_key


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 30 and least <= int(digits) <= most):
            wanted = f"a whole number from {least} to {most:,}"
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not {wanted}")
        return int(digits)

    return read


def rules_named(key: str) -> Rules:
    """Finds rules by a slug, a house rules key or a record's Rules line.

    Only a variant that staff have made needs the database.
    """
    key = key.strip()
    if preset := PRESETS.get(key.lower()):
        return preset.rules
    try:
        if key.startswith(MARK):
            return read_key(key)
        if "=" in key or " " in key:
            return read_rules(key)
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pitchsite.settings")
        django.setup()
        from play.variants.lookup import find_variant

        return find_variant(key, with_drafts=True).rules
    except (PitchError, ImproperlyConfigured) as error:
        raise CommandError(error) from None
    except (Http404, DatabaseError):
        shipped = ", ".join(PRESETS)
        raise CommandError(f"No rules are named {quoted(key)}. The presets: {shipped}.") from None
