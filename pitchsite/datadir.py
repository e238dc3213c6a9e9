"""The one directory that holds what a site keeps."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_dir


def data_dir() -> Path:
    chosen = os.environ.get("PITCH_DATA_DIR") or user_data_dir("pitch-school", appauthor=False)
    return Path(chosen).expanduser().resolve()


def secret_key(directory: Path) -> str:
    """The site's key. The first call makes it, and the directory too."""
    path = directory / "secret_key"
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            _write_key(path)
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {directory}: {error.strerror}. "
            "Set PITCH_DATA_DIR to a directory that you can write to."
        ) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it to have a new key made.")
    return key


def _write_key(path: Path) -> None:
    # Written aside and then moved, so that a crash cannot leave half a key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(48))
    with suppress(FileExistsError):
        Path(draft.name).rename(path)
