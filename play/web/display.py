"""Reads the display settings that a browser keeps in its cookie."""

from django.http import HttpRequest

from play.table.help import Help

COOKIE, FORMER_COOKIE = "pitch_preferences", "preferences"
HELP_IN_GAMES = {"all": Help.ALL, "uncounted": ~(Help.POINTS | Help.COUNTS), "real": Help.NONE}


def stored_settings(request: HttpRequest) -> dict[str, str]:
    """Gives the settings by name, as the browser sent them and so unchecked."""
    cookie = request.COOKIES.get(COOKIE) or request.COOKIES.get(FORMER_COOKIE, "")
    pairs = (pair.partition(":") for pair in cookie.split("|"))
    stored = {name: value for name, _, value in pairs}
    if stored.get("tally") == "hide":  # as release 0.2.0 saved that choice
        stored.setdefault("help", "uncounted")
    return stored


def chosen_help(request: HttpRequest) -> Help:
    """Gives the help that the browser's settings ask for in games."""
    return HELP_IN_GAMES.get(stored_settings(request).get("help", ""), Help.ALL)
