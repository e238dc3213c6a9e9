"""The lesson that teaches each of the coach's themes."""

from play.engine import Rules

THEME_LESSONS = {
    "bid-or-pass": "counting-a-hand",
    "how-high": "four-and-smudge",
    "dealers-seat": "the-dealers-seat",
    "bid-by-the-score": "bidding-by-the-score",
    "name-trump": "naming-trump",
    "opening-lead": "naming-trump",
    "draw-trumps": "drawing-trumps",
    "hold-back": "setting-the-bidder",
    "save-low": "bringing-low-home",
    "catch-low": "bringing-low-home",
    "save-the-jack": "the-jack",
    "catch-the-jack": "the-jack",
    "trump-the-ten": "trumping-tens",
    "guard-the-ten": "trumping-tens",
    "win-game": "winning-game",
    "feed-partner": "feeding-partner",
    "make-the-bid": "drawing-trumps",
    "set-the-bidder": "setting-the-bidder",
}


def lesson_on(theme: str, rules: Rules) -> str:
    """The slug of the lesson that comes nearest. Empty where the coach has no case to make."""
    if not theme:
        return ""
    if theme in THEME_LESSONS:
        return THEME_LESSONS[theme]
    if rules.follow == "trump_only" or rules.jokers:
        return "ten-point"
    if rules.has_exchange or rules.off_cards:
        return "the-draw-and-the-off-jack"
    return "reading-the-table"
