from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from play.arena.workers import in_parallel
from play.bots.guide.numbers import GUIDES, ship, shipped
from play.bots.training.guides import fit_guide
from play.engine import PRESETS
from play.engine.errors import quoted
from play.engine.families import MODELS


class Command(BaseCommand):
    help = "Fit the presets' bidding guides to Club's bidding, and keep them."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "slugs", nargs="*", metavar="PRESET", help="all but the model games, if none is given"
        )

    def handle(self, *args: Any, slugs: list[str], **options: Any) -> None:
        if unknown := [slug for slug in slugs if slug not in PRESETS]:
            raise CommandError(f"{quoted(unknown[0])} is not one of: {', '.join(PRESETS)}.")
        # A model game's lessons are written around the numbers that it has.
        slugs = slugs or [slug for slug in PRESETS if slug not in MODELS.values()]
        with in_parallel() as each:
            fitted = each(fit_guide, [PRESETS[slug].rules for slug in slugs])
            guides = shipped() | dict(zip(slugs, tqdm(fitted, total=len(slugs)), strict=True))
        ship({slug: guides[slug] for slug in PRESETS if slug in guides})
        self.stdout.write(f"Wrote {GUIDES}.")
