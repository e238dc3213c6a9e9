"""Running `pitch` as a person would."""

import subprocess
import sys
from pathlib import Path

PITCH = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def pitch(*args, stdin="", encoding="utf-8"):
    return subprocess.run(
        [*PITCH, *args], input=stdin, capture_output=True, encoding=encoding, timeout=60
    )
