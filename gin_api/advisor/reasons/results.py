"""What a reason and a note consist of. Their cards are names, so that they are plain data."""

from typing import Annotated, Literal, Required, TypeAlias, TypedDict

from gin_api.game.referee.moves import Action
from gin_api.game.replies import CardName, Chance

Ending: TypeAlias = Literal["win", "lose", "gin", "undercut", "lose_gin", "lose_undercut"]
_Names: TypeAlias = list[CardName]
_Code: TypeAlias = Annotated[str, "Which sentence it is. Later releases may change codes."]
_OWN, _OTHER = "This option's field of that name.", "The other option's."


class Why(TypedDict, total=False):
    """This option, set against another. Which of the facts are present depends on `code`."""

    code: Required[_Code]
    better: Annotated[bool, "Whether this option is the better of the two."]
    action: Annotated[Action, _OWN]
    other_action: Annotated[Action, _OTHER]
    card: Annotated[CardName, _OWN]
    other: Annotated[CardName, "The other option's card."]
    then: Annotated[Action, "If either option is `take`, what follows it."]
    discard: Annotated[CardName, "The card that is then thrown."]
    dies: Annotated[bool, "Present if a discard would end the hand with no score."]
    deadwood: Annotated[int, _OWN]
    other_deadwood: Annotated[int, _OTHER]
    outs: Annotated[_Names, _OWN]
    other_outs: Annotated[_Names, _OTHER]
    gin_outs: Annotated[_Names, _OWN]
    other_gin_outs: Annotated[_Names, _OTHER]
    danger: Annotated[Chance, _OWN]
    other_danger: Annotated[Chance, _OTHER]
    knock_danger: Annotated[Chance, _OWN]
    other_knock_danger: Annotated[Chance, _OTHER]
    feed_value: Annotated[float, _OWN]
    other_feed_value: Annotated[float, _OTHER]
    average_win: Annotated[float, _OWN]
    other_average_win: Annotated[float, _OTHER]
    average_loss: Annotated[float, _OWN]
    other_average_loss: Annotated[float, _OTHER]
    win_probability: Annotated[Chance, _OWN]
    other_win_probability: Annotated[Chance, _OTHER]
    expected_settlement: Annotated[float, _OWN]
    other_expected_settlement: Annotated[float, _OTHER]
    ending: Annotated[Ending, "One of `outcomes`, or all the wins, or all the losses."]
    chance: Annotated[Chance, "This option's chance of that ending."]
    other_chance: Annotated[Chance, _OTHER]
    ways: Annotated[int, "How many melds of three this option's card could still make for me."]
    other_ways: Annotated[int, _OTHER]
    took: Annotated[_Names, "The next player's pick-ups that go with the worse discard."]
    extra: Annotated[int, "What big gin pays above gin."]


class Note(TypedDict, total=False):
    """Which of the facts are present depends on `code`."""

    code: Required[_Code]
    text: Required[Annotated[str, "The note, in a sentence or two."]]
    cards: Annotated[_Names, "The cards that it is about."]
    count: Annotated[int, "The safe count."]
    deadwood: Annotated[int, "The least that I can hold, or what the knock would be with."]
    card: Annotated[CardName | None, "The card that the move in question throws."]
    upcard: Annotated[CardName | None, "The card that I would first have to take."]
    danger: Annotated[Chance, "The best move's `danger`."]
    why: Annotated[Why, "What is against the obvious move."]


class Learnt(TypedDict):
    code: Annotated[str, "`gin_only`, `told_gin`, `told_early`, `unclear`, or the likely habit."]
    hands: Annotated[int, "How many earlier hands it goes by."]
