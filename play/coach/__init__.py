"""Judges a decision on what its seat could see, and says why. It knows nothing of the web."""
