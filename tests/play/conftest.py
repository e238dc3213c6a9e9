from datetime import datetime, timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def wait(monkeypatch):
    """Puts the site's clock forward by some seconds."""

    class Clock(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.ahead

    def wait(seconds):
        Clock.ahead += timedelta(seconds=seconds)

    monkeypatch.setattr(timezone, "datetime", Clock)
    return wait
