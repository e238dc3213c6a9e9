"""The named rules that ship with the engine."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

from play.engine.rules import Rules


class Preset(NamedTuple):
    name: str
    about: str
    rules: Rules


PRESETS = {
    slug: Preset(entry["name"], entry["about"].strip(), Rules().changed(entry["rules"]))
    for slug, entry in tomllib.loads(
        files("play.engine").joinpath("presets.toml").read_text(encoding="utf-8")
    ).items()
}
