"""From what a player has seen to ranked options."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from gin_api.advisor.belief import sample_belief
from gin_api.advisor.choices import legal_choices
from gin_api.advisor.dice import roll
from gin_api.advisor.goal import Goal
from gin_api.advisor.history import Turn, read_history
from gin_api.advisor.kinds import Style
from gin_api.advisor.memory import Memory, read_memory
from gin_api.advisor.position import SEATS, Position
from gin_api.advisor.ranking import rank
from gin_api.advisor.reasons import with_reasons
from gin_api.advisor.results import Advice
from gin_api.advisor.simulator import Simulator
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, Card, Cards
from gin_api.game.faults import Faults, check_cards, refusal
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules
from gin_api.game.scoring.rules import CLASSIC, Rules

Effort: TypeAlias = Literal["quick", "normal", "deep"]
HIGHEST_SEED = 2**64


class Work(NamedTuple):
    samples: int  # Of the hidden hands.
    steps: int  # Of the chain, between samples.
    hands: int  # Played out, at most.


WORK: dict[Effort, Work] = {
    "quick": Work(300, 8, 1_000),
    "normal": Work(1_000, 10, 5_500),
    "deep": Work(5_000, 12, 32_000),
}


def advise(
    hand: Cards,
    rules: Rules = CLASSIC,
    *,
    first_upcard: Card = NO_CARD,
    history: Sequence[Turn] | None = None,
    discards: Sequence[Card] | None = None,
    opponent_took: Sequence[Card] | None = None,
    taken: Card = NO_CARD,
    stock: int | None = None,
    player_count: int = 2,
    score: Mapping[str, int] | None = None,
    opponent_style: Style = "unknown",
    effort: Effort = "normal",
    seed: int = 0,
) -> Advice:
    """Rank every legal action: the draws for ten cards, the discards and knocks for eleven.

    Give `first_upcard` and `history`, or from memory `discards`, `opponent_took`, `taken` and
    `stock`. Equal arguments give equal advice.
    """
    check_cards(("hand",), hand, HAND_SIZE, HAND_SIZE + 1)
    if not 2 <= player_count <= MOST_PLAYERS:
        raise refusal(("player_count",), "invalid_value", "A table has two to four players.")
    memory = Memory(discards or (), opponent_took or (), taken, stock)
    faults = Faults()
    with faults.under("score"):
        goal = Goal(rules, player_count, _scores(score, player_count, rules))
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
        position = _position(hand, first_upcard, history, memory, player_count, hand_rules)
    faults.raise_any()
    return _think(position, hand_rules, goal, opponent_style, WORK[effort], seed)


def _position(
    hand: Cards,
    first_upcard: Card,
    history: Sequence[Turn] | None,
    memory: Memory,
    players: int,
    hand_rules: HandRules,
) -> Position:
    recalled = memory.given()
    if history and recalled:
        detail = f"Give history or {recalled[0]}, not both: they are two ways to say the same."
        raise refusal((recalled[0],), "invalid_value", detail)
    # The first upcard with ten cards and nothing else is the opening of a hand.
    in_turns = history is not None or (first_upcard and hand.bit_count() == HAND_SIZE)
    if in_turns and not recalled:
        return read_history(hand, first_upcard, history or (), players, hand_rules)
    return read_memory(hand, first_upcard, memory, players, hand_rules)


def _scores(score: Mapping[str, int] | None, players: int, rules: Rules) -> list[int] | None:
    if score is None:
        return None
    for seat, points in score.items():
        if seat not in SEATS[:players]:
            raise refusal((seat,), "invalid_value", f"There is no {seat} at a table of {players}.")
        if points >= rules.target:
            detail = f"The game is over: {points} has reached the target of {rules.target}."
            raise refusal((seat,), "invalid_value", detail)
    return [score.get(seat, 0) for seat in SEATS[:players]]


def _think(
    position: Position, hand_rules: HandRules, goal: Goal, style: Style, work: Work, seed: int
) -> Advice:
    # Seeded from the cards and not from their spelling or order.
    digest = hashlib.sha256(repr((seed, position.hand, position.pile)).encode()).digest()
    luck = int.from_bytes(digest[:7])
    belief = sample_belief(position, hand_rules, style, work.samples, work.steps, roll(luck, 0))
    simulator = Simulator(position, hand_rules, belief, goal, roll(luck, 1))
    choices = legal_choices(simulator)
    if not choices:
        detail = "The fiftieth card is taken only to knock, and this hand cannot knock."
        raise refusal(("hand",), "impossible_history", detail)
    options, close = rank(simulator, choices, work.hands)
    return Advice(
        decision="draw" if position.drawing else "discard",
        options=with_reasons(options, close, position),
        close=close,
        opponent=belief.opponent,
        stock=position.stock,
        pile=position.pile,
        warnings=position.warnings,
    )
