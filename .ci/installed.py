"""Opens one page of each kind from an installed wheel."""

import os

import django
from django.core.management import call_command
from django.test import Client

os.environ["DJANGO_SETTINGS_MODULE"] = "pitchsite.settings"
django.setup()
call_command("migrate", verbosity=0)
call_command("collectstatic", verbosity=0, interactive=False)

client = Client(SERVER_NAME="localhost")
for address in ("/", "/learn/tricks/", "/puzzles/1/", "/rules/classic/", "/static/site.css"):
    assert client.get(address).status_code == 200, address
assert 'name="move"' in client.post("/play/", follow=True).text
print("The installed wheel serves the site.")
