"""The tasks that staff choose from, and the words that go with each unless they write their own."""

from typing import NamedTuple


class StaffTask(NamedTuple):
    question: str
    about: str
    """For the teacher: what makes an answer right."""
    hint: str = ""
    """Empty where the exercise works a hint out from the position."""


OPEN_HAND = "With every card face up, against perfect play."
GROUPS = {
    "Judged by the coach": {
        "best move": StaffTask(
            "Find the best move.", "The bid, suit, call or card that the coach values most."
        ),
        "pick by-the-guide": StaffTask(
            "What does the bidding guide bid?",
            "The bid or pass that the guide's count leads to.",
            "Count your best suit as the bidding guide does.",
        ),
    },
    "Bid": {
        "pick cheapest-bid": StaffTask(
            "Make the lowest bid that you may.",
            "The least that takes the bidding. A pass is wrong.",
            "Look at the bid that stands, and at who is dealing.",
        ),
        "pick top-bid": StaffTask(
            "Make the highest bid.",
            "The top bid of these rules, whatever the cards are.",
            "It is the last button.",
        ),
        "pick only-if-sure": StaffTask(
            "Bid only what you are sure to make. Pass only if no bid is sure.",
            "Any bid that the hand makes however the cards lie, or a pass if there is none.",
            "Count only the points that nobody can take from you.",
        ),
    },
    "Name trump, or call a partner": {
        "pick longest-trump": StaffTask(
            "Choose the suit that gives you the most trumps.",
            "The longest suit, with any off card or joker that would join it.",
            "Count the trumps that you would have in each suit.",
        ),
        "pick sure-high": StaffTask(
            "Choose a trump suit in which you are sure of High.",
            "Any suit whose top trump the learner holds.",
            "Which card can no other trump beat?",
        ),
        "pick best-call": StaffTask(
            "Call the highest trump that you lack.",
            "The highest trump that is not in the learner's own hand.",
            "Go down from the top trump until you come to one that you do not hold.",
        ),
    },
    "Play a card": {
        "pick legal": StaffTask(
            "Play any card that you may.",
            "Any card that the rules allow.",
            "Look at what is trump, and at what was led.",
        ),
        "pick take-trick": StaffTask(
            "Take this trick.",
            "Any card that nobody on the other side can beat.",
            "Which of your cards can no opponent beat?",
        ),
        "pick most-points": StaffTask(
            "Win the most card points.",
            "Playing last, the card that brings their side the most toward Game.",
            "Whose trick will it be, and what does each of your cards add to it?",
        ),
        "pick least-risk": StaffTask(
            "Risk the fewest of your own card points.",
            "The card that counts least toward Game, or one that is sure to come home.",
            "A card is safe if it counts nothing, or if the trick is sure to be yours.",
        ),
        "pick guard-points": StaffTask(
            "Play a card that gives no point away.",
            "On a trick that is lost, any card that scores nothing.",
            "This trick is lost. Which of your cards would score for them?",
        ),
    },
    "Mark cards": {
        "select legal": StaffTask(
            "Mark every card that you may play.",
            "All the cards that the rules allow.",
            "Look at what is trump, and at what was led.",
        ),
        "select winners": StaffTask(
            "Mark every card that would put you ahead in this trick.",
            "All the cards that may be played, and that beat the best one so far.",
            "Find the best card in the trick so far. Which of yours beat it?",
        ),
        "select trumps": StaffTask(
            "Mark your trumps.",
            "All the trumps in the hand, with any off card or joker.",
            "Look at what is trump, and then at each card in turn.",
        ),
        "select discards": StaffTask(
            "Keep just your trumps: mark the cards to throw away.",
            "All the cards that are not trumps, at the learner's turn to discard.",
            "Find your trumps first, and mark the rest.",
        ),
        "select scoring": StaffTask(
            "Mark the cards that score by themselves.",
            "High, Low and each trump with a point of its own, such as the jack.",
            "Only trumps score by themselves. Go through the points of this game.",
        ),
        "select game-cards": StaffTask(
            "Mark the cards that count for Game.",
            "All the tens, aces, kings, queens and jacks.",
            "Every suit counts, and so does one card that has no picture or letter.",
        ),
    },
    "Give a number": {
        "count trick-points": StaffTask(
            "How many card points are in this trick?",
            "What the trick that has just ended counts toward Game.",
            "A ten counts 10, an ace 4, a king 3, a queen 2 and a jack 1.",
        ),
        "count trick-score": StaffTask(
            "Leaving out High and Low, what do the trumps in this trick score?",
            "The points on cards such as the jack, in the trick that has just ended.",
            "Go through the trumps in the trick. Which have a point of their own?",
        ),
        "count sure-points": StaffTask(
            "If you choose trump, how many points are you sure of?",
            "The points that the best suit takes however the cards lie.",
            "Count only the points that nobody can take from you.",
        ),
        "count trumps-out": StaffTask(
            "How many trumps have you not seen?",
            "All the trumps, less those that the learner holds or has seen go.",
            "Start from all the trumps, and take off each that you have seen.",
        ),
        "count points-taken": StaffTask(
            "How many points did your side take?",
            "The points that they took in a finished hand, whatever was bid.",
            "Go through the points one at a time.",
        ),
        "count our-total": StaffTask(
            "What is your new total?",
            "Their total on the score sheet after a finished hand.",
            "First see who bid, and whether the bid is made.",
        ),
    },
    "Choose an answer": {
        "choose trick-winner": StaffTask(
            "Who takes this trick?",
            "The winner of the trick that has just ended.",
            "The highest trump wins. With no trump, the highest card of the suit led does.",
        ),
        "choose bidder": StaffTask(
            "Who has won the bid?",
            "The bidder, just as the bidding ends.",
            "Look for the highest bid.",
        ),
        "choose high": StaffTask(
            "Who scores High?", "In a finished hand.", "Find the highest trump that was played."
        ),
        "choose low": StaffTask(
            "Who scores Low?", "In a finished hand.", "Find the lowest trump that was played."
        ),
        "choose jack": StaffTask(
            "Who scores Jack?",
            "In a finished hand. It may be nobody.",
            "Look for the jack of trumps.",
        ),
        "choose game": StaffTask(
            "Who scores Game?",
            "In a finished hand. It may be nobody.",
            "Add up the card points that each side has won.",
        ),
        "choose made-or-set": StaffTask(
            "Is the bid made or set?",
            "Whether the bidders took enough, in a finished hand.",
            "Add up the bidder's points, and compare them with the bid.",
        ),
        "choose game-winner": StaffTask(
            "Who has won the game?",
            "After a finished hand. It may be that play goes on.",
            "Work out the new totals, and then think how this game is won.",
        ),
        "score hand": StaffTask(
            "Score this hand.",
            "Who gets each point of a finished hand, and then the new totals.",
            "Take one point at a time. Then see whether the bid is made.",
        ),
    },
    "Play an open hand": {
        "play low": StaffTask("Take Low.", OPEN_HAND),
        "play jack": StaffTask("Take the jack.", OPEN_HAND),
        "play three": StaffTask("Take the three.", OPEN_HAND),
        "play five": StaffTask("Take the five.", OPEN_HAND),
        "play off-jack": StaffTask("Take the off-jack.", OPEN_HAND),
        "play big-joker": StaffTask("Take the big joker.", OPEN_HAND),
        "play ten": StaffTask("Take the ten.", OPEN_HAND),
        "play off-five": StaffTask("Take the off-five.", OPEN_HAND),
        "play game": StaffTask("Win Game.", OPEN_HAND),
        "play make": StaffTask("Make your bid.", OPEN_HAND),
        "play set": StaffTask("Set them.", OPEN_HAND),
    },
}
TASKS = {name: task for tasks in GROUPS.values() for name, task in tasks.items()}
QUESTIONS = {name: task.question for name, task in TASKS.items()}
