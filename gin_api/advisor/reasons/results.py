"""What a reason and a note consist of. Their cards are names, so that they are plain data."""

from typing import Annotated, Required, TypeAlias, TypedDict

from gin_api.game.referee.moves import Action
from gin_api.game.replies import CardName, Chance

_Names: TypeAlias = list[CardName]


class Why(TypedDict, total=False):
    """Which of the facts are present depends on `code`."""

    code: Required[Annotated[str, "Which sentence the reason is. Later releases may change codes."]]
    action: Annotated[Action, "This option's action."]
    card: Annotated[CardName, "This option's card."]
    other: Annotated[CardName, "The card of the option that it is compared with."]
    upcard: Annotated[CardName, "The card on offer."]
    discard: Annotated[CardName, "The card that would be thrown after taking it."]
    took: Annotated[_Names, "The next player's pick-ups that go with the riskier card."]
    held_back: Annotated[_Names, "The cards that a knock leaves out of its melds."]
    before: Annotated[int, "My deadwood before the draw."]
    saving: Annotated[int, "How far taking the upcard lowers it."]
    deadwood: Annotated[int, "My deadwood after this option."]
    other_deadwood: Annotated[int, "My deadwood after the other."]
    outs: Annotated[_Names, "This option's outs."]
    other_outs: Annotated[_Names, "The other's outs."]
    gin_outs: Annotated[_Names, "The unseen cards that would give gin after this option."]
    other_gin_outs: Annotated[_Names, "The same after the other."]
    ways: Annotated[int, "How many melds of three the card could still make for me."]
    other_ways: Annotated[int, "The same for the other option's card."]
    danger: Annotated[Chance, "The chance that the next player can meld the card thrown."]
    other_danger: Annotated[Chance, "The same for the other option."]
    warning: Annotated[Chance, "This discard's danger, where it is high but not the cause."]
    risk: Annotated[Chance, "The chance that the knock is undercut."]
    gin_chance: Annotated[Chance, "The chance that I go gin after this option."]
    extra: Annotated[int, "What big gin pays above gin."]
    safe_count: Annotated[int, "The most deadwood against which a gin does not end the game."]
    settlement: Annotated[float, "This option's `expected_settlement`."]
    other_settlement: Annotated[float, "The other's."]
    chance: Annotated[Chance, "This option's chance of winning the game."]
    other_chance: Annotated[Chance, "The other's chance of winning the game."]
    gap: Annotated[float, "The difference between the two options' `cost`."]


class Note(TypedDict, total=False):
    """Which of the facts are present depends on `code`."""

    code: Required[
        Annotated[
            str,
            "`safe_count`, `knock_declined`, `obvious_move`, `dead_pair` or `dead_cards`. "
            "Later releases may change codes.",
        ]
    ]
    text: Required[Annotated[str, "The note, in a sentence or two."]]
    cards: Annotated[_Names, "The dead cards, or the dead pair."]
    count: Annotated[int, "The safe count."]
    deadwood: Annotated[int, "The least that I can hold, or what the knock would be with."]
    action: Annotated[Action, "The obvious move's action."]
    card: Annotated[CardName | None, "The card of the knock, or of the obvious move."]
    cost: Annotated[float, "The obvious move's cost."]
    why: Annotated[Why, "What is against the obvious move."]
