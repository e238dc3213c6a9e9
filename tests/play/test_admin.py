from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission

from play.engine import PRESETS, Rules
from play.models import RulesReport, SavedGame, Variant
from play.variants.shipped import sync_variants
from tests.pages import soup, submission, text
from tutorial.course.drills import DRILLS

pytestmark = pytest.mark.django_db
VARIANTS = "/admin/play/variant/"
MIGRATIONS = Path(__file__).parents[2] / "play/migrations"


def address(slug, page="change"):
    return f"{VARIANTS}{Variant.objects.get(slug=slug).pk}/{page}/"


def save(admin_client, where, **changes):
    _, data = submission(soup(admin_client.get(where)).select_one('[name="_save"]'), **changes)
    return admin_client.post(where, data)


def act(admin_client, action, rows, where=VARIANTS, **more):
    data = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return admin_client.post(where, data)


@pytest.mark.parametrize("slug", ["classic", "thirteen-point", "call-partner"])
def test_saving_an_untouched_form_changes_nothing(admin_client, slug):
    assert save(admin_client, address(slug)).status_code == 302
    variant = Variant.objects.get(slug=slug)
    assert (variant.rules, variant.text) == (PRESETS[slug].rules, PRESETS[slug].about)
    assert "No change." in text(soup(admin_client.get(address(slug, "history"))))


def test_a_staff_edit_reaches_the_page_new_games_and_the_history(admin_client, client):
    ten = {"points-4": "10", "points-4-value": "2", "points-4-to": "h"}
    save(admin_client, address("classic"), name="Ours", text="**Hi**", target=15, **ten)
    page = soup(client.get("/rules/classic/"))
    assert (text(page.h1), text(page.select_one(".prose strong"))) == ("Ours", "Hi")
    assert "The game is to 15." in text(page)
    client.post("/play/")
    edited = {"target": "15", "points": "high,low,J,game,10:2/h"}
    assert SavedGame.objects.get().rules == Rules().changed(edited)
    assert "target from 21 to 15" in text(soup(admin_client.get(address("classic", "history"))))


def test_staff_can_add_a_variant(admin_client):
    save(admin_client, f"{VARIANTS}add/", name="Mine", slug="mine")
    assert Variant.objects.get(slug="mine").rules == Rules()


def test_duplicate_preview_and_publish(admin_client, client):
    for _ in range(2):
        act(admin_client, "duplicate", Variant.objects.filter(slug="smear"))
    draft = Variant.objects.get(slug="copy-of-smear-2")
    assert draft.rules == PRESETS["smear"].rules
    assert "This is a draft" in text(soup(admin_client.get(draft.get_absolute_url())))
    assert admin_client.post("/play/", {"rules": draft.slug}).status_code == 302
    for page in ("", "crib/", "change/"):
        assert client.get(draft.get_absolute_url() + page).status_code == 404
    assert client.get(f"/compare/?a={draft.slug}").status_code == 404
    assert client.post("/play/", {"rules": draft.slug}).status_code == 200
    assert "Copy of" not in client.get("/rules/").text + client.get("/play/").text

    act(admin_client, "publish", [draft])
    assert "Copy of Smear" in client.get("/rules/").text
    history = text(soup(admin_client.get(address(draft.slug, "history"))))
    assert "Duplicated from Smear." in history
    assert "Published." in history


@pytest.mark.parametrize(
    ("changes", "field", "reason"),
    [
        ({"players": 3}, "sides", "Two equal teams"),
        ({"points-4": "offJ"}, "points", "The off-jack scores, but"),
        ({"points-0-value": "x"}, "points", "whole number"),
    ],
)
def test_unplayable_rules_are_refused_beside_the_field(admin_client, changes, field, reason):
    page = soup(save(admin_client, address("classic"), text="Kept", **changes))
    assert reason in text(page.select_one(f".field-{field} .errorlist"))
    _, kept = submission(page.select_one('[name="_save"]'))
    assert kept["text"] == "Kept"
    assert all(str(value) in kept[name] for name, value in changes.items())
    assert Variant.objects.get(slug="classic").rules == Rules()


def test_staff_text_cannot_add_markup_or_load_anything(admin_client, client):
    nasty = "<script>x</script> [a](javascript:x) ![b](https://example.com/b.png)"
    save(admin_client, address("classic"), name="<u>x</u>", text=nasty)
    for where in ("/rules/", "/rules/classic/", "/rules/classic/crib/", "/compare/", "/play/"):
        main = soup(client.get(where)).main
        assert not main.select('script, img, u, [href^="javascript"]')
        assert "<u>x</u>" in text(main)


def test_an_upgrade_adds_presets_and_updates_only_what_staff_left_alone(admin_client, monkeypatch):
    save(
        admin_client,
        address("classic"),
        name="Ours",
        text=PRESETS["classic"].about.replace("\n", "\r\n"),
    )
    Variant.objects.filter(slug="smear").update(is_published=False)
    monkeypatch.setitem(PRESETS, "classic", PRESETS["classic"]._replace(name="New", about="New"))
    monkeypatch.setitem(PRESETS, "added", PRESETS["classic"])
    sync_variants()
    variant = Variant.objects.get(slug="classic")
    assert (variant.name, variant.text) == ("Ours", "New")
    assert set(Variant.objects.published().values_list("slug", flat=True)) == PRESETS.keys() - {
        "smear"
    }


def test_a_stale_form_does_not_undo_anothers_edit(admin_client):
    where = address("smear")
    _, stale = submission(soup(admin_client.get(where)).select_one('[name="_save"]'), text="Mine")
    save(admin_client, where, target=15)
    for _ in range(2):
        page = soup(admin_client.post(where, stale))
        assert "Someone has changed this" in text(page.select_one(".errorlist"))
        _, stale = submission(page.select_one('[name="_save"]'))
        assert stale["text"] == "Mine"
    assert Variant.objects.get(slug="smear").rules.target == 15


@pytest.fixture
def ely(admin_client, client):
    """A staff variant that the visitor has marked."""
    save(admin_client, f"{VARIANTS}add/", name="Ely", slug="ely", target=15, is_published="on")
    client.post("/rules/ely/mine/")


def target_of_a_new_game(client, **fields):
    client.post("/play/", fields)
    return SavedGame.objects.latest("created").rules.target


def test_a_changed_slug_keeps_its_links_and_marks(admin_client, client, ely):
    save(admin_client, address("ely"), slug="ely-mn")
    save(admin_client, address("ely-mn"), slug="ely-minnesota", target=16)
    for slug in ("ely", "ely-mn", "ely-minnesota"):
        page = soup(client.get(f"/rules/{slug}/"))
        assert (text(page.h1), "These are your rules" in text(page)) == ("Ely", True)
    assert target_of_a_new_game(client) == 16
    assert "had this slug" in save(admin_client, f"{VARIANTS}add/", name="B", slug="ely").text
    client.post("/rules/ely-minnesota/mine/", {"forget": ""})
    assert target_of_a_new_game(client) == 21


@pytest.mark.parametrize("is_from_the_list", [False, True])
def test_a_deleted_variants_links_and_marks_keep_its_rules(
    admin_client, client, ely, is_from_the_list
):
    save(admin_client, address("ely"), slug="ely-mn", target=16)
    if is_from_the_list:
        act(admin_client, "delete_selected", Variant.objects.filter(name="Ely"), post="yes")
    else:
        admin_client.post(address("ely-mn", "delete"), {"post": "yes"})
    assert Variant.objects.count() == len(PRESETS)
    for slug in ("ely", "ely-mn"):
        assert "The game is to 16." in client.get(f"/rules/{slug}/").text
    assert target_of_a_new_game(client) == 16


def delete(admin_client, slug):
    admin_client.post(address(slug, "delete"), {"post": "yes"})


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_withdrawn_variant_leads_to_its_last_published_rules(
    admin_client, client, ely, is_deleted
):
    save(admin_client, address("ely"), slug="ely-mn", target=16)
    save(admin_client, address("ely-mn"), is_published="", target=17)
    save(admin_client, address("ely-mn"), slug="ely-next", name="Ely secret", target=18)
    assert "The game is to 18." in admin_client.get("/rules/ely/").text
    if is_deleted:
        delete(admin_client, "ely-next")
    for slug in ("ely", "ely-mn", "ely-next"):
        page = text(soup(client.get(f"/rules/{slug}/")))
        assert "The game is to 16." in page
        assert "These are your rules" in page
        assert "secret" not in page
    for link in ("/rules/ely/crib/", "/learn/?rules=ely", "/start/?rules=ely", "/compare/?a=ely"):
        assert client.get(link).status_code == 200
    assert "Ely" not in text(soup(client.get("/rules/")))
    assert target_of_a_new_game(client) == target_of_a_new_game(client, rules="ely-mn") == 16


def test_a_drafts_edits_reach_its_players_when_it_is_published_again(admin_client, client, ely):
    save(admin_client, address("ely"), is_published="", target=17)
    act(admin_client, "publish", Variant.objects.filter(slug="ely"))
    assert target_of_a_new_game(client) == 17
    save(admin_client, address("ely"), is_published="", target=18)
    assert target_of_a_new_game(client) == 17


def test_a_mark_on_a_draft_keeps_the_rules_that_were_marked(admin_client):
    save(admin_client, f"{VARIANTS}add/", name="Ely", slug="ely", target=15)
    admin_client.post("/rules/ely/mine/")
    save(admin_client, address("ely"), target=16)
    assert target_of_a_new_game(admin_client) == 15


def test_no_variant_takes_a_deleted_ones_slug(admin_client, client, ely):
    save(admin_client, address("ely"), slug="ely-mn")
    delete(admin_client, "ely-mn")
    save(admin_client, f"{VARIANTS}add/", name="Other", slug="other")
    for where, slug in ((f"{VARIANTS}add/", "ely"), (address("other"), "ely-mn")):
        refused = save(admin_client, where, name="New", slug=slug, is_published="on")
        assert "A deleted variant had this slug" in refused.text
    assert target_of_a_new_game(client) == 15


def test_a_variant_may_go_back_to_its_own_slug(admin_client, ely):
    save(admin_client, address("ely"), slug="ely-mn")
    assert save(admin_client, address("ely-mn"), slug="ely").status_code == 302


def test_a_deleted_draft_that_nobody_saw_leaves_nothing(admin_client, client):
    save(admin_client, f"{VARIANTS}add/", name="Ely", slug="ely", target=15)
    save(admin_client, address("ely"), slug="ely-mn")
    delete(admin_client, "ely-mn")
    assert [client.get(f"/rules/{slug}/").status_code for slug in ("ely", "ely-mn")] == [404, 404]
    assert save(admin_client, f"{VARIANTS}add/", name="New", slug="ely").status_code == 302


def test_an_upgrade_tells_withdrawn_variants_from_drafts(admin_client, client, ely):
    for slug in ("logged", "unseen"):
        save(admin_client, f"{VARIANTS}add/", name=slug, slug=slug, target=15)
    for is_published in ("on", ""):
        save(admin_client, address("logged"), is_published=is_published)
    save(admin_client, address("ely"), slug="ely-mn")
    Variant.objects.filter(slug__in=["ely-mn", "smear"]).update(is_published=False)
    Variant.objects.update(published_options=None)
    (name,) = MIGRATIONS.glob("*_keep_published_options.py")
    import_module(f"play.migrations.{name.stem}").keep_published_options(apps, None)
    never_published = Variant.objects.filter(published_options__isnull=True)
    assert [variant.slug for variant in never_published] == ["unseen"]
    assert target_of_a_new_game(client) == 15


def test_the_notice_on_saving_classic_is_true(admin_client, client):
    save(admin_client, address("classic"), target=11, follow="strict")
    notice = text(soup(admin_client.get(VARIANTS)).select_one(".messagelist .warning"))
    assert "these rules in their lessons, drills and new games" in notice
    edited = Rules(target=11, follow="strict")
    for link in ("/learn/tricks/1/", "/drills/legal-cards/"):
        table = client.get(link, follow=True).context["attempt"].step.exercise.view.table
        assert table.rules == edited
    assert target_of_a_new_game(client) == 11


def test_links_to_classic_outlive_its_withdrawal(admin_client, client):
    drill = client.get(f"/drills/{next(iter(DRILLS))}/").url
    save(admin_client, address("classic"), is_published="", target=15)
    assert "rules=classic" in drill
    assert client.get(drill).status_code == 200
    assert "The game is to 21." in client.get("/rules/classic/").text
    assert "Classic Pitch" not in client.get("/rules/").text
    for link in ("/", "/learn/tricks/1/", "/play/", "/analyze/", "/puzzles/", "/start/"):
        assert client.get(link).status_code == 200


def test_a_lessons_drill_outlives_its_preset(admin_client, client):
    save(admin_client, address("ten-point"), is_published="")
    assert client.get("/drills/legal-cards/?rules=ten-point", follow=True).status_code == 200


def test_a_new_game_by_an_old_slug_is_not_called_unknown(admin_client, client, ely):
    save(admin_client, address("ely"), slug="ely-mn")
    assert not client.get("/play/?rules=ely").context["is_unknown"]
    assert client.get("/play/?rules=nowhere").context["is_unknown"]


def test_an_edited_classic_is_told_apart_from_the_original(admin_client, client):
    save(admin_client, address("classic"), target=11)
    for slug in ("classic", "eleven"):
        page = soup(client.get(f"/rules/{slug}/"))
        link = page.find("a", string="classic as it is usually played")
        assert "The game is to 11." in text(link.find_next("ul"))
    assert "The game is to 21." in client.get(link["href"]).text


def test_a_shipped_variant_cannot_be_deleted(admin_client):
    act(admin_client, "delete_selected", Variant.objects.all(), post="yes")
    assert Variant.objects.count() == len(PRESETS)


def test_staff_who_may_only_look(client, django_user_model):
    user = django_user_model.objects.create(username="looker", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_variant"))
    client.force_login(user)
    assert "4 players" in text(soup(client.get(address("classic"))))


def test_a_report_stays_text_and_becomes_one_draft(admin_client, client):
    client.post("/rules/smear/send/", {"place": "<u>Ely</u>", "note": "<u>[a](b)</u>"})
    report, where = RulesReport.objects.get(), "/admin/play/rulesreport/"
    for page in (
        soup(admin_client.get(where)),
        soup(admin_client.get(f"{where}{report.pk}/change/")),
    ):
        assert "<u>Ely</u>" in text(page)
        assert not page.select("u")
    for _ in range(2):
        response = act(admin_client, "make_drafts", [report], where)
    draft = Variant.objects.get(is_published=False)
    assert (draft.rules, draft.text) == (PRESETS["smear"].rules, "")
    assert response.url == address(draft.slug)
