"""From what a player has seen to advice."""

from collections.abc import Mapping, Sequence
from typing import Any

from gin_api.advisor.advice.levels import move_of
from gin_api.advisor.advice.ranking import Ranking
from gin_api.advisor.advice.results import Advice, Opponent
from gin_api.advisor.advice.settings import advice_settings
from gin_api.advisor.belief.opponent import KNOCK_EARLY, habit
from gin_api.advisor.choices import Effort, Level, PlayFor, Style
from gin_api.advisor.network.styles import STYLE_NAMES
from gin_api.advisor.table.chance import exact
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits
from gin_api.game.cards.card import CARDS, Card, Cards, bits_of, cards_in_order, cards_of
from gin_api.game.faults import Faults, refusal
from gin_api.game.hand_rules import HandRules
from gin_api.game.play.player_view import PlayerView
from gin_api.game.records.earlier import EarlierHand, game_so_far
from gin_api.game.records.history import read_history
from gin_api.game.records.memory import Memory, read_memory
from gin_api.game.records.turns import Turn
from gin_api.game.referee.moves import DRAWS, Move
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View
from gin_api.game.scoring.rules import CLASSIC, Rules


def advise(
    hand: Cards,
    rules: Rules = CLASSIC,
    first_upcard: Card | None = None,
    history: Sequence[Turn] | None = None,
    discards: Sequence[Card] = (),
    opponent_took: Sequence[Card] = (),
    taken: Card | None = None,
    stock: int | None = None,
    player_count: int = 2,
    multiplier: int = 1,
    score: Mapping[str, int] | None = None,
    opponent_style: Style = "unknown",
    earlier_hands: Sequence[EarlierHand] = (),
    level: Level = "expert",
    effort: Effort = "normal",
    seed: int = 0,
    play_for: PlayFor | None = None,
) -> Advice:
    memory = Memory(
        [*map(bits_of, discards)], [*map(bits_of, opponent_took)], bits_of(taken), stock
    )
    faults = Faults()
    with faults.under():
        settings = advice_settings(
            rules, player_count, score, opponent_style, earlier_hands, effort, seed, play_for
        )
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
        hand_rules = hand_rules._replace(multiplier=hand_rules.multiplier * multiplier)
        view = _view(hand.bits, bits_of(first_upcard), history, memory, player_count, hand_rules)
    faults.raise_any()

    ranking = Ranking(view, settings)
    options = tuple(map(ranking.option, ranking.candidates))
    chosen = move_of(ranking, level)
    return Advice(
        decision="draw" if view.drawing else "discard",
        best=options[0],
        choice=next(
            x for x, move in zip(options, ranking.candidates, strict=True) if move is chosen
        ),
        options=options,
        close=ranking.close,
        play_for=settings.play_for,
        notes=ranking.notes(options[0]),
        opponent=_opponent(ranking, opponent_style, len(earlier_hands)),
        stock=view.stock,
        pile=cards_in_order(view.pile),
        knock_limit=hand_rules.knock_limit,
        warnings_why=view.warnings,
        rules=rules,
    )


def advise_view(view: PlayerView, **settings: Any) -> Advice:
    so_far = game_so_far(view.score, view.earlier_hands)
    return advise(**view.advice_request(), **so_far | settings)


def choose_move(view: PlayerView, **settings: Any) -> Move:
    """The move of a computer player."""
    first, *others = view.legal_moves
    if not others and first.action in DRAWS:
        return first
    return advise_view(view, **settings).choice.move


def _view(
    hand: CardBits,
    first_upcard: CardBit,
    history: Sequence[Turn] | None,
    memory: Memory,
    players: int,
    hand_rules: HandRules,
) -> View:
    recalled = memory.given()
    if history and recalled:
        detail = f"Give history or {recalled[0]}, not both: they are two ways to say the same."
        raise refusal((recalled[0],), "invalid_value", detail)
    # With nothing else said, this is the opening of a hand.
    opens = first_upcard if hand.bit_count() == HAND_SIZE else hand_rules.eleven_cards
    if (history is not None or opens) and not recalled:
        return read_history(hand, first_upcard, history or (), players, hand_rules)
    upcard = NO_CARD if hand_rules.eleven_cards else first_upcard
    return read_memory(hand, upcard, memory, players, hand_rules)


def _opponent(ranking: Ranking, told: Style, hands: int) -> Opponent:
    view, belief = ranking.view, ranking.belief
    return Opponent(
        known=cards_of(view.known[NEXT]),
        cards={CARDS[card]: chance for card, chance in belief.holds(view.unseen).items()},
        expected_deadwood=belief.deadwood,
        knocks_early=exact(float(belief.styles[KNOCK_EARLY].sum())),
        styles=dict(zip(STYLE_NAMES, belief.styles.tolist(), strict=True)),
        summary_why={"code": habit(belief.styles, told, hands, view.hand_rules), "hands": hands},
    )
