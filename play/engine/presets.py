"""The named rules that ship with the engine."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

from play.engine.rules import Rules


class Preset(NamedTuple):
    name: str
    about: str
    rules: Rules
    varies: tuple[str, ...]
    """The options on which the sources are silent or disagree, so that the value is our choice."""


def _options(text: str) -> dict[str, str]:
    return dict(pair.rstrip("*").split("=") for pair in text.split())


_ENTRIES = tomllib.loads(files("play.engine").joinpath("presets.toml").read_text(encoding="utf-8"))
PRESETS = {
    slug: Preset(
        entry["name"],
        entry["about"].strip(),
        Rules().changed(_options(entry["rules"])),
        tuple(pair.partition("=")[0] for pair in entry["rules"].split() if pair.endswith("*")),
    )
    for slug, entry in _ENTRIES.items()
}
ALSO_PLAYED = {slug: list(map(_options, entry.get("also", []))) for slug, entry in _ENTRIES.items()}
"""For each preset, the changes that other tables of the same game make."""
