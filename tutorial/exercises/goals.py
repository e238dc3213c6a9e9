"""What a puzzle can ask for."""

AT_THE_TABLE, PLAN = "best", "plan"


GOALS = {
    AT_THE_TABLE: "Find the best move, with only your own cards showing",
    PLAN: "Find two or three best moves in a row, with only your own cards showing",
    "low": "Open hand: take Low",
    "jack": "Open hand: take the jack",
    "off-jack": "Open hand: take the off-jack",
    "big-joker": "Open hand: take the big joker",
    "ten": "Open hand: take the ten of trumps",
    "three": "Open hand: take the three",
    "five": "Open hand: take the five",
    "off-five": "Open hand: take the off-five",
    "game": "Open hand: win Game",
    "make": "Open hand: make the bid",
    "set": "Open hand: set the bid",
}
