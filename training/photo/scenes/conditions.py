"""What can make a table hard to read."""

from enum import Enum

from .chance import Chance


class Condition(Enum):
    """Each with its name, and the share of training scenes that have it."""

    FINGERS = "fingers", 0.2
    GLARE = "glare", 0.22
    LAMPLIGHT = "lamplight", 0.3
    SHADOW = "shadows", 0.35
    BLUR = "blur", 0.27
    STEEP = "a steep angle", 0.2
    TIGHT_FAN = "tight fans", 0.25
    JUMBO = "jumbo indices", 0.16
    FOUR_COLOURS = "a four-colour deck", 0.07
    JOKERS = "jokers", 0.15
    BACKS = "card backs and the stock", 0.25
    SCORE_PAD = "a score pad and chips", 0.3
    GREY = "no colour", 0.07
    MIRRORED = "a mirror image", 0.07

    def __init__(self, label: str, share: float) -> None:
        self.label = label
        self.share = share


def any_conditions(chance: Chance) -> frozenset[Condition]:
    return frozenset(condition for condition in Condition if chance.odds(condition.share))
