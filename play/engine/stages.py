"""The stages of a hand, by which each rule option says what it can change."""

from enum import StrEnum


class RuleStage(StrEnum):
    """One part of how a hand goes. Two rule sets agree on it unless one of its options differs."""

    DEAL = "deal"
    """Which cards each seat is dealt."""
    AUCTION = "auction"
    """Who may bid which number, and what happens if nobody bids."""
    SLAM = "slam"
    """Whether there is a smudge or a moon, and what it pays."""
    TRUMP = "trump"
    """How and when the bidder chooses trump."""
    EXCHANGE = "exchange"
    """Which cards change hands between the auction and the play."""
    PLAY = "play"
    """Who plays with whom, which cards may be played, and how they rank."""
    TIES = "ties"
    """Which of two jokers wins, and who gets Game when it is tied."""
    POINTS = "points"
    """Which points a hand has, and who takes each."""
    SCORING = "scoring"
    """What the points and the bid do to the totals."""
    END = "end"
    """When the game ends, and who has won it."""
