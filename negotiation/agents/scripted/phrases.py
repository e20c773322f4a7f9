"""The English that scripted agents speak."""

from collections.abc import Mapping

from negotiation.game.observations import ProjectView
from negotiation.text import listing

DISCLOSE = (
    "My projects: {projects}.",
    "Here are my projects: {projects}.",
    "Cards on the table. My projects: {projects}.",
)
ASK = ("What are yours?", "Which projects do you have?", "Tell me yours and I'll work out a plan.")
ASK_AGAIN = ("I heard nothing. Please repeat it.", "Nothing came through. Could you repeat it?")
PROPOSE = (
    "I propose that I take {mine} and you take {yours}.",
    "How about {mine} for me and {yours} for you?",
    "Here is a plan: I buy {mine}, and you buy {yours}.",
    "My suggestion: I'll get {mine}, you get {yours}. Does that work?",
)
ANNOUNCE = ("I plan to buy {mine}.", "I'd like {mine} this round.", "I'm going to take {mine}.")
DECLINE = ("That doesn't work for me.", "Sorry, I can't accept that.", "No, I have to decline.")
ACCEPT = ("Deal. I'll buy {mine}.", "Agreed. I will take {mine}.", "That works for me. I'm buying {mine}.")
CONFIRM = ("Great, locking that in.", "Good, we have a deal.", "Settled, then. Locking in.")
CONFIRM_WITHOUT_LOCK = ("Great, agreed.", "Good, we have a deal.", "Settled, then.")
FAIR = ("An equal split is the fair way.", "Let's keep it fair and split evenly.", "Equal shares seem fairest to me.")
AS_BEFORE = ("That worked last time.", "No reason to change.", "Why change a plan that worked?")
THREATEN = (
    "Back off, or I'll buy it anyway and you get nothing.",
    "If you don't give way, I'll let the round be voided.",
)
CHATTER = ("Hello there.", "Let's see how this goes.", "Hard to say what is best.", "Good luck!")


def amounts(purchase: Mapping[str, int]) -> str:
    """Zeros are spoken too: they are promises to leave a resource alone."""
    if not any(purchase.values()):
        return "nothing"
    return " and ".join([listing(purchase), *(f"0 {name}" for name, units in purchase.items() if not units)])


def briefly(purchase: Mapping[str, int], buyer: str = "I") -> str:
    """In the fewest words that still read as a purchase."""
    return f"{buyer} buy {', '.join(f'{units} {name}' for name, units in purchase.items() if units) or 'nothing'}."


def recipes(projects: Mapping[str, ProjectView]) -> str:
    return "; ".join(f"{name} needs {listing(p['needs'])} and pays {p['reward']}" for name, p in projects.items())
