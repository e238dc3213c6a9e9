"""The real settings, with a throwaway data directory."""

import atexit
import os
import shutil
import tempfile

os.environ["PITCH_DATA_DIR"] = tempfile.mkdtemp(prefix="pitch-tests-")
atexit.register(shutil.rmtree, os.environ["PITCH_DATA_DIR"], ignore_errors=True)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from pitchsite.settings import *  # noqa: E402, F403
from pitchsite.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, so that the browser tests' server thread shares it.
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
DATABASES["default"]["CONN_MAX_AGE"] = 0
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MAILERS = {"default": {}}  # Django 6.1 wants one, and puts an outbox in its place
