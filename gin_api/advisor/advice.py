"""From what a player has seen to advice."""

from collections.abc import Mapping, Sequence

from gin_api.advisor.belief.opponent import KNOCK_EARLY, EarlierHand, Style, summary
from gin_api.advisor.belief.styles import STYLE_NAMES
from gin_api.advisor.levels import Level, choice
from gin_api.advisor.memory import Memory, read_memory
from gin_api.advisor.ranking import Ranking
from gin_api.advisor.results import Advice, Opponent
from gin_api.advisor.settings import Effort, check_choice, read_settings
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits
from gin_api.game.faults import Faults, check_cards, refusal
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules
from gin_api.game.play.history import read_history
from gin_api.game.play.turns import Turn
from gin_api.game.play.view import NEXT, View
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.showdown import check_multiplier


def advise(
    hand: CardBits,
    rules: Rules = CLASSIC,
    *,
    first_upcard: CardBit = NO_CARD,
    history: Sequence[Turn] | None = None,
    discards: Sequence[CardBit] | None = None,
    opponent_took: Sequence[CardBit] | None = None,
    taken: CardBit = NO_CARD,
    stock: int | None = None,
    player_count: int = 2,
    multiplier: int = 1,
    score: Mapping[str, int] | None = None,
    opponent_style: Style = "unknown",
    earlier_hands: Sequence[EarlierHand] = (),
    level: Level = "expert",
    effort: Effort = "normal",
    seed: int = 0,
) -> Advice:
    """Rank every legal action: the draws for ten cards, the discards and knocks for eleven.

    Give `first_upcard` and `history`, or from memory `discards`, `opponent_took`, `taken` and
    `stock`. Equal arguments give equal advice.
    """
    check_cards(("hand",), hand, HAND_SIZE, HAND_SIZE + 1)
    check_choice(("level",), level, Level)
    if not 2 <= player_count <= MOST_PLAYERS:
        raise refusal(("player_count",), "invalid_value", "A table has two to four players.")
    memory = Memory(discards or (), opponent_took or (), taken, stock)
    faults = Faults()
    with faults.under():
        settings = read_settings(
            rules, player_count, score, opponent_style, earlier_hands, effort, seed
        )
    with faults.under():
        check_multiplier(multiplier)
        hand_rules = rules.for_hand(first_upcard)
        hand_rules = hand_rules._replace(multiplier=hand_rules.multiplier * multiplier)
        view = _view(hand, first_upcard, history, memory, player_count, hand_rules)
    faults.raise_any()

    ranking = Ranking(view, settings)
    options = tuple(map(ranking.option, ranking.candidates))
    chosen = choice(ranking, level)
    return Advice(
        decision="draw" if view.drawing else "discard",
        options=options,
        close=ranking.close,
        opponent=_opponent(ranking, opponent_style, len(earlier_hands), rules),
        stock=view.stock,
        pile=view.pile,
        warnings=view.warnings,
        choice=next(x for x in options if (x.action, x.card) == (chosen.action, chosen.card)),
    )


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


def _opponent(ranking: Ranking, told: Style, earlier_hands: int, rules: Rules) -> Opponent:
    view, belief = ranking.view, ranking.belief
    return Opponent(
        known=view.known[NEXT],
        cards=belief.holds(view.unseen),
        expected_deadwood=belief.deadwood,
        knocks_early=min(float(belief.styles[KNOCK_EARLY].sum()), 1.0),
        styles=dict(zip(STYLE_NAMES, belief.styles.tolist(), strict=True)),
        summary=summary(belief.styles, told, earlier_hands, rules),
    )
