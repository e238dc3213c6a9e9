"""What a puzzle can ask for."""

AT_THE_TABLE = "best"


GOALS = {
    AT_THE_TABLE: "Find the best move, with only your own cards showing",
    "low": "Open hand: take Low",
    "jack": "Open hand: take the jack",
    "game": "Open hand: win Game",
    "make": "Open hand: make the bid",
    "set": "Open hand: set the bid",
}
