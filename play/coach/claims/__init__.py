"""The things that the coach can say. Each is data about a position, and words itself.

The sentences of every hint, warning and review are in this package.
"""
