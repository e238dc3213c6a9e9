import pytest
from django.contrib import messages
from django.http import HttpResponse

from pitchsite.cookies import MessageCookie


@pytest.mark.parametrize("address", ["/", "/glossary/", "/rules/classic/crib/", "/learn/tricks/1/"])
def test_every_layout_shows_a_message_once(client, db, rf, address):
    response = HttpResponse()
    storage = MessageCookie(rf.get("/"))
    storage.add(messages.ERROR, "Not <b>sent</b>.")
    storage.update(response)
    client.cookies.update(response.cookies)
    assert '<li class="error">Not &lt;b&gt;sent&lt;/b&gt;.</li>' in client.get(address).text
    assert 'class="messages"' not in client.get(address).text
