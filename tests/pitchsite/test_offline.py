"""What the site gives a browser to keep for when there is no signal."""

import json
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.pages import soup


@pytest.mark.django_db
@pytest.mark.parametrize(
    "address", ["/rules/classic/crib/", "/bidding-guide/", "/playbook/", "/tonight/"]
)
def test_a_page_that_is_kept_has_a_copy_with_no_token(client, address):
    copy = client.get(address, {"rules": "classic", "offline": "yes"})
    assert soup(copy).select_one("script[data-worker]")["data-rules"] == "classic"
    assert "csrf" not in copy.text
    assert not copy.cookies


def test_the_home_screen_icon_opens_the_browser_which_has_the_guests_cookie():
    manifest = Path(finders.find("site.webmanifest")).read_text(encoding="utf-8")
    assert json.loads(manifest)["display"] == "browser"
