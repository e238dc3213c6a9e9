import pytest

from play.engine import PRESETS, Rules
from play.engine.rules import CHOICES
from play.models import SavedGame, Variant
from play.options import OPTIONS
from play.shipped import sync_variants
from tests.pages import soup, text

pytestmark = pytest.mark.django_db


def edit(admin_client, slug, **changes):
    variant = Variant.objects.get(slug=slug)
    data = {"name": variant.name, "text": variant.text, "position": 0, **variant.options}
    return admin_client.post(f"/admin/play/variant/{variant.pk}/change/", data | changes)


def test_the_list_links_to_every_preset(client):
    links = [link["href"] for link in soup(client.get("/rules/")).select(".rows a")]
    assert links == [f"/rules/{slug}/" for slug in PRESETS]


def test_every_option_and_value_has_its_words():
    assert OPTIONS.keys() == Rules().options().keys()
    assert {name: set(OPTIONS[name].answers) for name in CHOICES} == {
        name: set(values) for name, values in CHOICES.items()
    }


def test_a_staff_edit_reaches_the_page_and_new_games(admin_client, client):
    response = edit(admin_client, "classic", name="Ours", text="**Hi**", target=15, follow="strict")
    assert response.status_code == 302
    page = soup(client.get("/rules/classic/"))
    assert (text(page.h1), text(page.select_one(".prose strong"))) == ("Ours", "Hi")
    assert "The game is to 15." in text(page)
    assert "Follow suit if you can." in text(page)
    client.post("/play/")
    assert SavedGame.objects.get().rules == Rules(target=15, follow="strict")


def test_staff_can_add_a_variant(admin_client):
    form = soup(admin_client.get("/admin/play/variant/add/"))
    data = {field["name"]: field["value"] for field in form.select("input[checked], [type=number]")}
    admin_client.post("/admin/play/variant/add/", data | {"name": "Mine", "slug": "mine"})
    assert Variant.objects.get(slug="mine").rules == Rules()


def test_unplayable_rules_are_refused_beside_the_field(admin_client):
    page = soup(edit(admin_client, "classic", players=3, text="Kept"))
    assert "Two equal teams" in text(page.select_one(".field-sides .errorlist"))
    assert text(page.select_one("textarea")) == "Kept"
    assert Variant.objects.get(slug="classic").rules == Rules()


def test_staff_text_cannot_add_markup_or_load_anything(admin_client, client):
    nasty = "<script>x</script> [a](javascript:x) ![b](https://example.com/b.png)"
    edit(admin_client, "classic", name="<i>x</i>", text=nasty)
    for address in ("/rules/", "/rules/classic/", "/play/"):
        main = soup(client.get(address)).main
        assert not main.select('script, img, i, [href^="javascript"]')
        assert "<i>x</i>" in text(main)


def test_an_upgrade_updates_only_what_staff_left_alone(admin_client, monkeypatch):
    typed = PRESETS["classic"].about.replace("\n", "\r\n")
    edit(admin_client, "classic", name="Ours", text=typed)
    monkeypatch.setitem(PRESETS, "classic", PRESETS["classic"]._replace(name="New", about="New"))
    sync_variants()
    variant = Variant.objects.get(slug="classic")
    assert (variant.name, variant.text) == ("Ours", "New")


def test_a_shipped_variant_cannot_be_deleted(admin_client):
    chosen = Variant.objects.values_list("pk", flat=True)
    data = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
    admin_client.post("/admin/play/variant/", data)
    assert Variant.objects.count() == len(PRESETS)
