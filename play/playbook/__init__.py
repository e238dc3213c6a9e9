"""One page of rules of thumb for playing the cards, for each family of games.

The page that a learner reads and the bots that measure it use the same lines.
"""

from play.playbook.lines import Line, Pick, Playbook
from play.playbook.loading import playbook_for

__all__ = ["Line", "Pick", "Playbook", "playbook_for"]
