"""How far the long sweeps go. CI sets PITCH_TESTS=thorough."""

import os

IS_THOROUGH = os.environ.get("PITCH_TESTS") == "thorough"


def sweep(quick, thorough):
    return thorough if IS_THOROUGH else quick
