"""Using the site as a browser with no JavaScript would."""

from bs4 import BeautifulSoup

HTMX = {"HX-Request": "true"}
LEGAL_MOVE = 'button[name="move"]:not([aria-disabled="true"])'


def soup(response):
    page = BeautifulSoup(response.content, "lxml")
    page.address = response.wsgi_request.get_full_path()  # where a form with no action posts
    return page


def text(element):
    return " ".join(element.get_text(" ").split())


def submission(button, **fields):
    """The address and the data that pressing this button sends."""
    form = button.find_parent("form")
    data = {}
    for field in form.select('input[type="hidden"], input[checked], input[type="number"]'):
        data.setdefault(field["name"], []).append(
            field.get("value", "on" * field.has_attr("checked"))
        )
    for field in form.select("select"):
        data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    for field in form.select('textarea, input[type="text"][name]'):
        data[field["name"]] = field.get("value") or field.text.removeprefix("\n")
    if button.get("name"):
        data.setdefault(button["name"], []).append(button.get("value", ""))
    return form.get("action", form.find_parent("[document]").address), data | fields


def press(client, page, selector, headers=None, **fields):
    address, data = submission(page.select_one(selector), **fields)
    response = client.post(address, data, follow=True, headers=headers)
    assert response.status_code == 200
    return soup(response)


def verdict(page):
    found = page.select_one("[data-verdict]")
    return found and found["data-verdict"]
