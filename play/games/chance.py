"""Where deals come from. Tests put a seeded generator in its place."""

from random import Random, SystemRandom

rng: Random = SystemRandom()
