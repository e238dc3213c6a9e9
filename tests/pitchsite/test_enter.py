"""Enter in a field presses its form's first button, which must be the right one."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from tests.pages import LEGAL_MOVE, press, soup, text
from tests.play.friends import Party
from tutorial.course.drills import DRILLS

pytestmark = pytest.mark.django_db
TEMPLATES = Path(__file__).parents[2] / "templates"
FIELDS = "select, input:not([type=hidden], [type=submit], [disabled])"
BUTTONS = "button:not([type=button]), input[type=submit]"
SIX = "AH KH 7H 9S 5C 4D"
PAGES = [
    "/analyze/",
    f"/analyze/?dealer=East&taps={SIX}",
    "/compare/",
    "/deals/",
    "/deals/daily/",
    "/drills/",
    *(f"/drills/{drill}/1/" for drill in DRILLS),
    "/learn/what-changes/?rules=eleven",
    "/play/",
    "/rules/classic/",
    "/rules/classic/change/",
    "/rules/classic/send/",
    "/start/?clue=jokers",
    "/today/",
    "/account/sign-in/",
    "/account/sign-up/",
]
RIGHT_BUTTONS = {
    ("/analyze/", "Update"),
    ("/drills/", "Update"),
    ("/drills/*/", "Check"),
    ("/play/*/", "keep"),
    ("/admin/*/", "Save"),
    ("/admin/*/", "Change password"),
}
"""What Enter presses, where a form has fields and a choice of buttons."""


def pressed_by_enter(page):
    """The label of each default button that has a rival."""

    def form_of(control):
        if control.has_attr("form"):
            return page.find("form", id=control["form"]) if control["form"] else None
        return control.find_parent("form")

    for form in page.select("form"):
        fields, buttons = (
            [control for control in page.select(kind) if form_of(control) is form]
            for kind in (FIELDS, BUTTONS)
        )
        if fields and buttons[1:]:
            yield text(buttons[0]) or buttons[0]["value"]


def site_pages(client):
    yield from (client.get(address) for address in PAGES)
    yield client.post("/analyze/", {"record": "junk"})
    yield client.post("/analyze/", {"record": SIX}, follow=True)
    yield Client(enforce_csrf_checks=True).post("/account/sign-in/", {"password": "stale"})

    drill = "/drills/score-the-hand/1/"
    yield client.post(drill, {"do": "hint"})
    yield client.post(drill, {"do": "solution"})

    party = Party(friends=2, seated=1)
    yield Client().get(party.invitation)
    for person in party.people:
        yield from (person.get(party.address), person.get(f"{party.address}seats/"))

    page = soup(client.post("/play/", {"rules": "draw", "level": 1}, follow=True))
    while not page.select("#keep"):
        page = press(client, page, LEGAL_MOVE)
    yield client.get(page.address)


def admin_pages(client, user):
    yield client.get(reverse("admin:auth_user_password_change", args=[user.pk]))
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield from (client.get(reverse(f"{name}_{page}")) for page in ("changelist", "add"))
        if row := model._default_manager.first():
            yield client.get(reverse(f"{name}_change", args=[row.pk]))


def test_enter_presses_the_right_button_of_every_form(client, admin_client, admin_user):
    found, met = set(), set()
    for response in [*site_pages(client), *admin_pages(admin_client, admin_user)]:
        kind = re.sub(r"(?<=.)/.+", "/*/", response.wsgi_request.path)
        found |= {(kind, label) for label in pressed_by_enter(soup(response))}
        met |= {template.name for template in response.templates}
    assert found == RIGHT_BUTTONS

    draws_a_field = re.compile(
        r'<select|<input(?![^>]*type="hidden")|\.tag }}|{{ (form\.\w+|field) }}|"field\.html"'
    )
    with_fields = {  # the pad has tests of its own
        path.relative_to(TEMPLATES).as_posix()
        for path in TEMPLATES.rglob("*.html")
        if draws_a_field.search(path.read_text(encoding="utf-8")) and path.parent.name != "pad"
    }
    assert with_fields - met == set(), "Add a page that shows each of these."


def test_a_button_counts_wherever_its_form_attribute_puts_it():
    markup = '<button form="a">Delete</button><form id="a"><input><button>Save</button></form>'
    assert list(pressed_by_enter(BeautifulSoup(markup, "html.parser"))) == ["Delete"]
