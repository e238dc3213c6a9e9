import pytest
from django.core.management import call_command

from tests.pages import soup

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("address", ["/", "/learn/tricks/", "/admin/login/", "/nowhere/"])
def test_every_page_has_a_strict_policy_and_loads_only_from_this_site(client, address):
    response = client.get(address)
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe-" not in response["Content-Security-Policy"]
    tags = soup(response).select('link:not([rel="canonical"]), [src]')  # which is never loaded
    loaded = [tag.get("src") or tag["href"] for tag in tags]
    assert loaded
    assert all(source.startswith("/static/") for source in loaded)


def test_no_migration_is_missing(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_preferences_work_without_javascript(client):
    response = client.post("/preferences/", {"deck": "four", "theme": "<b>", "next": "/learn/"})
    assert response.url == "/learn/"
    html = soup(client.get("/")).html
    assert (html["data-deck"], html["data-theme"]) == ("four", "auto")


def test_large_is_kept_with_the_other_preferences(client):
    assert soup(client.get("/")).html["data-size"] == "normal"
    client.post("/preferences/", {"size": "large"})
    client.post("/preferences/", {"theme": "dark"})
    assert soup(client.get("/")).html["data-size"] == "large"


@pytest.mark.parametrize("elsewhere", ["//example.com/", "https://example.com/", "healthz"])
def test_preferences_return_only_to_this_site(client, elsewhere):
    assert client.post("/preferences/", {"next": elsewhere}).url == "/"
