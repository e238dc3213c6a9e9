"""A fast second copy of the rules, which plays thousands of hands in step with NumPy.

A property test holds it equal to the engine.
"""
