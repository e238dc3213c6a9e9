import os
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from tests.live import free_port


@pytest.fixture
def data_dir(tmp_path, monkeypatch):
    """An empty site for a command to run on: on PostgreSQL too, if the tests are."""
    monkeypatch.setenv("PITCH_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("DJANGO_SETTINGS_MODULE")
    if not (url := os.environ.get("DATABASE_URL")):
        yield tmp_path / "data"
        return
    name = f"pitch_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        monkeypatch.setenv("DATABASE_URL", urlsplit(url)._replace(path=f"/{name}").geturl())
        yield tmp_path / "data"
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def sqlite_dir(data_dir, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    return data_dir


@pytest.fixture
def port():
    return free_port()
