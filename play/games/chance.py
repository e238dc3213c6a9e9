"""Holds the random generator for deals. Tests put a seeded one in its place."""

from random import Random, SystemRandom

rng: Random = SystemRandom()
