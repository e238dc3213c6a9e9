"""The tasks that staff choose from, each with the question that it asks unless they word one."""

TASKS = {
    "Judged by the coach": {
        "best move": "Find the best move.",
        "pick by-the-guide": "What does the bidding guide bid?",
    },
    "Play a card": {
        "pick legal": "Play any card that you may.",
        "pick take-trick": "Take this trick.",
        "pick most-points": "Win the most card points.",
        "pick least-risk": "Risk the fewest card points.",
        "pick guard-points": "Play a card that gives no point away.",
        "pick longest-trump": "Make your longest suit trump.",
        "pick sure-high": "Name a suit in which you are sure of High.",
        "pick best-call": "Call the best card that you lack.",
    },
    "Bid": {
        "pick cheapest-bid": "Make the lowest bid that you may.",
        "pick top-bid": "Make the highest bid.",
        "pick only-if-sure": "Bid only what you are sure to make.",
    },
    "Mark cards": {
        "select legal": "Mark every card that you may play.",
        "select winners": "Mark every card that would put you ahead in this trick.",
        "select trumps": "Mark your trumps.",
        "select discards": "Keep just your trumps: mark the cards to throw away.",
        "select scoring": "Mark the cards that score.",
        "select game-cards": "Mark the cards that count for Game.",
    },
    "Give a number": {
        "count trick-points": "How many card points are in this trick?",
        "count trick-score": "How many points does this trick score?",
        "count sure-points": "How many points are you sure of?",
        "count trumps-out": "How many trumps have you not seen?",
        "count points-taken": "How many points did your side take?",
        "count our-total": "What is your new total?",
    },
    "Choose an answer": {
        "choose trick-winner": "Who takes this trick?",
        "choose bidder": "Who has won the bid?",
        "choose high": "Who scores High?",
        "choose low": "Who scores Low?",
        "choose jack": "Who scores Jack?",
        "choose game": "Who scores Game?",
        "choose made-or-set": "Is the bid made or set?",
        "choose game-winner": "Who has won the game?",
        "score hand": "Score this hand.",
    },
    "Play an open hand": {
        "play low": "Take Low.",
        "play jack": "Take the jack.",
        "play three": "Take the three.",
        "play five": "Take the five.",
        "play game": "Win Game.",
        "play make": "Make your bid.",
        "play set": "Set them.",
    },
}
QUESTIONS = {task: question for tasks in TASKS.values() for task, question in tasks.items()}
