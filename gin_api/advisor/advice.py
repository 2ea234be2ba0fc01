"""From what a player has seen to advice."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gin_api.advisor.belief.opponent import KNOCK_EARLY, Style, summary
from gin_api.advisor.belief.styles import STYLE_NAMES
from gin_api.advisor.levels import LEVELS, Level, move_of
from gin_api.advisor.memory import Memory, read_memory
from gin_api.advisor.ranking import Ranking
from gin_api.advisor.reasons.notes import notes
from gin_api.advisor.results import Advice, Opponent
from gin_api.advisor.settings import Effort, as_earlier_hands, as_score, read_settings
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.arguments import choice, optional, whole
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits
from gin_api.game.cards.card import CardLike, CardsLike, as_card, as_cards
from gin_api.game.faults import Faults, check_cards, refusal
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.play.earlier import EarlierHand
from gin_api.game.play.history import read_history
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.turns import Turn, as_history
from gin_api.game.play.view import NEXT, View
from gin_api.game.scoring.rules import CLASSIC, Rules, RulesLike, as_rules
from gin_api.game.scoring.showdown import check_multiplier


class _Told(NamedTuple):
    """What a request says of the hand, besides my cards and what I recall."""

    rules: Rules = CLASSIC
    first_upcard: CardBit = NO_CARD
    history: Sequence[Turn] | None = None
    players: int = 2
    multiplier: int = 1


def advise(
    hand: CardsLike | PlayerView,
    rules: RulesLike = CLASSIC,
    *,
    first_upcard: CardLike | None = NO_CARD,
    history: Sequence[Turn | Mapping[str, Any]] | None = None,
    discards: CardsLike | None = None,
    opponent_took: CardsLike | None = None,
    taken: CardLike | None = NO_CARD,
    stock: int | None = None,
    player_count: int = 2,
    multiplier: int = 1,
    score: Mapping[str, int] | None = None,
    opponent_style: Style = "unknown",
    earlier_hands: Sequence[EarlierHand | Mapping[str, Any]] = (),
    level: Level = "expert",
    effort: Effort = "normal",
    seed: int = 0,
    play_for: PlayFor | None = None,
) -> Advice:
    """Rank every legal action: the draws for ten cards, the discards and knocks for eleven.

    Give a view alone, or cards with `first_upcard` and `history`, or cards and from memory
    `discards`, `opponent_took`, `taken` and `stock`. Equal arguments give equal advice.
    """
    memory = Memory.read(discards, opponent_took, taken, stock)
    told = _Told(
        as_rules(rules),
        int(as_card(first_upcard, "first_upcard")),
        optional(history, as_history),
        whole(player_count, "player_count", low=2, high=MOST_PLAYERS),
        whole(multiplier, "multiplier"),
    )
    points, earlier = as_score(score), as_earlier_hands(earlier_hands)
    if isinstance(hand, PlayerView):
        if memory.given() or told not in (_Told(), _Told(hand.rules)):
            detail = "A view has its own rules and history, so give no others with it."
            raise refusal(("hand",), "invalid_value", detail)
        points, earlier = points or hand.score, earlier or hand.earlier_hands
        told = _Told(
            hand.rules, int(hand.first_upcard), hand.history, len(hand.known), hand.multiplier
        )
        hand = hand.hand
    check_cards(("hand",), hand := int(as_cards(hand, "hand")), HAND_SIZE, HAND_SIZE + 1)
    choice(level, LEVELS, "level")
    faults = Faults()
    with faults.under():
        settings = read_settings(
            told.rules, told.players, points, opponent_style, earlier, effort, seed, play_for
        )
    with faults.under():
        view = _view(hand, told, memory)
    faults.raise_any()

    ranking = Ranking(view, settings)
    options = tuple(map(ranking.option, ranking.candidates))
    chosen = move_of(ranking, level)
    return Advice(
        decision="draw" if view.drawing else "discard",
        options=options,
        close=ranking.close,
        opponent=_opponent(ranking, opponent_style, len(earlier), told.rules),
        stock=view.stock,
        pile=tuple(map(as_card, view.pile)),
        warnings=view.warnings,
        choice=next(x for x in options if (x.action, x.card) == (chosen.action, chosen.card)),
        rules=told.rules,
        notes=notes(ranking.candidates, ranking.knocks, options, ranking.view, ranking.stakes),
        play_for=settings.play_for,
    )


def _view(hand: CardBits, told: _Told, memory: Memory) -> View:
    rules, first_upcard, history, players, multiplier = told
    check_multiplier(multiplier)
    hand_rules = rules.for_hand(first_upcard)
    hand_rules = hand_rules._replace(multiplier=hand_rules.multiplier * multiplier)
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


def _opponent(ranking: Ranking, told: Style, earlier_hands: int, rules: Rules) -> Opponent:
    view, belief = ranking.view, ranking.belief
    return Opponent(
        known=as_cards(view.known[NEXT]),
        cards={as_card(card): chance for card, chance in belief.holds(view.unseen).items()},
        expected_deadwood=belief.deadwood,
        knocks_early=min(float(belief.styles[KNOCK_EARLY].sum()), 1.0),
        styles=dict(zip(STYLE_NAMES, belief.styles.tolist(), strict=True)),
        summary=summary(belief.styles, told, earlier_hands, rules),
    )
