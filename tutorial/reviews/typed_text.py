"""What was typed in the record box, carried in an address so that Back and reload show it again."""

from urllib.parse import urlencode

from django.core import signing
from django.http import QueryDict

LONGEST_ADDRESS = 3000
"""Proxies allow about 4 KB for all the headers of a redirect."""
SALT = "typed record"


def carrying(address: str, typed: str) -> str | None:
    """Adds the text to an address that has a query. Returns None if that is too long."""
    if typed:
        address += "&" + urlencode({"typed": signing.dumps(typed, salt=SALT, compress=True)})
    return address if len(address) <= LONGEST_ADDRESS else None


def carried(query: QueryDict) -> str:
    """Reads the text that an address carries, if it has any."""
    try:
        return str(signing.loads(query.get("typed", ""), salt=SALT))
    except signing.BadSignature:
        return ""
