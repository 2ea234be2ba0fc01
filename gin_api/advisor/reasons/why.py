"""Which fact explains a move: the best is set against its chief rival, and the rest against it."""

from collections.abc import Callable
from string import Formatter
from typing import Any, NamedTuple

from gin_api.advisor.candidates import Candidate, are_twins, chief_rival
from gin_api.advisor.network.forecast import BY_GIN, BY_UNDERCUT, CHANCES, WINS
from gin_api.advisor.network.inputs import related_to
from gin_api.advisor.reasons.words import WORDS
from gin_api.advisor.results import Why
from gin_api.advisor.table.state import kills_the_hand
from gin_api.game.cards.bits import NAMES, CardBits, card_names, each
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.solver import completions, least_deadwood
from gin_api.game.play.view import NEXT, View

# Roughly what one of each is worth in points, for finding the fact that differs most.
_A_DEADWOOD, _AN_OUT, _A_GIN_OUT, _A_PARTNER, _A_FEED = 0.35, 1.2, 4.0, 0.15, 12.0
_TELLING = 0.25  # A fact that is worth less explains nothing.
_SAME = 0.5  # Twins that are further apart than this are not much the same.
_RISKY = 0.2  # A chance of an undercut that is a cause by itself,
_FITS = 0.25  # of a feed that is put down to a card that they took,
_DANGEROUS = 0.4  # and of a feed that is always mentioned.


class _Pair(NamedTuple):
    """The move to explain, and the one that it is set against."""

    move: Candidate
    other: Candidate
    view: View
    per_point: float

    @property
    def take(self) -> Candidate:
        return self.move if self.move.then else self.other

    @property
    def knock(self) -> Candidate:
        return self.move if self.move.line.layout else self.other

    @property
    def took(self) -> CardBits:
        """Their pick-ups that go with the riskier of the two cards."""
        riskier = max(self.move, self.other, key=lambda candidate: candidate.danger or 0)
        return related_to(riskier.card) & self.view.known[NEXT]


def _risk(knock: Candidate) -> float:
    return float(knock.line.forecast[CHANCES + WINS + BY_UNDERCUT])


def _saving(view: View) -> int:
    """The most that taking the upcard can lower my deadwood."""
    drawn = view.hand | view.upcard
    return least_deadwood(view.hand) - min(least_deadwood(drawn ^ card) for card in each(view.hand))


def _thrown(move: Candidate) -> Candidate:
    return move.then or move


_FACTS: dict[str, Callable[[_Pair], Any]] = {
    "card": lambda pair: NAMES[pair.move.card],
    "other": lambda pair: NAMES[pair.other.card],
    "upcard": lambda pair: NAMES[pair.view.upcard],
    "discard": lambda pair: NAMES[_thrown(pair.take).card],
    "took": lambda pair: card_names(pair.took),
    "before": lambda pair: least_deadwood(pair.view.hand),
    "saving": lambda pair: _saving(pair.view),
    "deadwood": lambda pair: pair.move.deadwood,
    "other_deadwood": lambda pair: pair.other.deadwood,
    "outs": lambda pair: card_names(pair.move.prospects.outs),
    "other_outs": lambda pair: card_names(pair.other.prospects.outs),
    "gin_outs": lambda pair: card_names(pair.move.prospects.gin_outs),
    "other_gin_outs": lambda pair: card_names(pair.other.prospects.gin_outs),
    "danger": lambda pair: round(
        (_thrown(pair.take) if pair.view.drawing else pair.move).danger or 0, 3
    ),
    "other_danger": lambda pair: round(pair.other.danger or 0, 3),
    "risk": lambda pair: round(_risk(pair.knock), 3),
    "gin_chance": lambda pair: round(
        min(max(pair.move.line.forecast[CHANCES + BY_GIN].item(), 0), 1), 3
    ),
    "chance": lambda pair: round(pair.move.line.worth, 4),
    "other_chance": lambda pair: round(pair.other.line.worth, 4),
    "gap": lambda pair: round(
        abs(pair.move.line.worth - pair.other.line.worth) / pair.per_point, 2
    ),
}
FACTS_OF = {
    code: [name for _, name, _, _ in Formatter().parse(words) if name]
    for code, words in WORDS.items()
}

_SAYS_ENOUGH = {
    "dead_hand",
    "dead_beats_knock",
    "misses_gin",
    *(c for c in WORDS if "danger" in FACTS_OF[c]),
}


def explain(move: Candidate, ranked: list[Candidate], view: View, per_point: float | None) -> Why:
    """`per_point` is what a point does for my chance of the game, if that ranks the moves."""
    best = ranked[0]
    if view.drawing:
        pair = _Pair(move, ranked[-1] if move is best else best, view, per_point or 1)
        code = _best_draw(pair) if move is best else _worse_draw(pair)
    elif move is best:
        pair = _Pair(move, _rival(ranked), view, per_point or 1)
        code = _best_ending(pair, for_game=per_point is not None)
    else:
        pair = _Pair(move, best, view, per_point or 1)
        code = _worse_ending(pair)
    why = {"code": code} | {name: _FACTS[name](pair) for name in FACTS_OF[code]}
    shown, danger = move.line.layout, round(move.danger or 0, 3)
    if move.action == "knock" and shown:
        if held_back := layable(shown.deadwood_cards, shown.runs, shown.sets):
            why["held_back"] = card_names(held_back)
    elif move.action == "discard" and danger >= _DANGEROUS and code not in _SAYS_ENOUGH:
        why |= {"card": NAMES[move.card], "warning": danger}
    return why


def _kills(move: Candidate, view: View) -> bool:
    return kills_the_hand(move.line.move, view.stock, view.hand_rules)


def _rival(ranked: list[Candidate]) -> Candidate:
    """Where there is a choice between knocking and playing on, that is what needs explaining."""
    knocks = ranked[0].line.layout is not None
    other_way = (other for other in ranked if (other.line.layout is not None) != knocks)
    return next(other_way, None) or chief_rival(ranked) or ranked[-1]


def _melds(view: View) -> bool:
    return bool(view.upcard & completions(view.hand))


def _best_draw(pair: _Pair) -> str:
    move, other, view, _ = pair
    if move is other:
        return "last_card_useless" if view.must_knock else "forced_draw"
    lowers = pair.take.deadwood < least_deadwood(view.hand)
    if move.then:
        if move.line.layout:
            return "take_to_knock" if move.deadwood else "take_for_gin"
        if lowers and view.upcard & ~move.prospects.loose:
            return "take_to_meld"
        outs = move.prospects.outs.bit_count() - other.prospects.outs.bit_count()
        if outs > 0 and outs * _AN_OUT > (other.deadwood - move.deadwood) * _A_DEADWOOD:
            return "take_for_outs"
        return "take_to_lower" if lowers else "take_to_throw"
    if other.line.layout and (view.must_knock or _risk(other) >= _RISKY):
        return "upcard_knock_poor"
    if _saving(view) <= 0:
        return "upcard_clashes" if _melds(view) else "upcard_useless"
    if not other.line.layout and (_thrown(other).danger or 0) >= _DANGEROUS:
        return "upcard_feeds"
    return "upcard_too_slight" if move.prospects.outs else "upcard_costs_draw"


def _worse_draw(pair: _Pair) -> str:
    move, other, view, _ = pair
    lowers = pair.take.deadwood < least_deadwood(view.hand)
    if not move.then and other.line.layout:
        return "leaves_knock" if other.deadwood else "leaves_gin"
    if not move.then:
        return "leaves_help" if lowers else "leaves_better"
    if move.line.layout and (view.must_knock or _risk(move) >= _RISKY):
        return "knock_risky"
    if _saving(view) > 0:
        return "gains_too_little"
    return "gains_nothing" if _melds(view) else "wastes_draw"


def _best_ending(pair: _Pair, *, for_game: bool) -> str:
    move, other, view, _ = pair
    if move.action in ("gin", "big_gin"):
        return move.action
    if move.action == "knock":
        if other.line.layout:
            return "knock_only" if view.must_knock else "knock_better"
        if _kills(other, view):
            return "knock_or_dead"
        return "knock_for_game" if for_game else "knock_now"
    if other.line.layout:
        if _kills(move, view):
            return "dead_beats_knock"
        if _risk(other) >= _RISKY:
            return "play_on_undercut"
        return "play_on_for_gin" if move.prospects.gin_outs else "play_on_for_more"
    return "dead_hand" if _kills(move, view) else _telling_fact(move, other, pair)[0]


def _worse_ending(pair: _Pair) -> str:
    move, best, view, _ = pair
    if move.action == "big_gin":
        return "big_gin_pays_less"
    if best.action in ("gin", "big_gin") and move.action != best.action:
        return "misses_big_gin" if move.action == "gin" else "misses_gin"
    if move.action == "discard" and _kills(move, view):
        return "dead_hand"
    if are_twins(move, best) and best.line.worth - move.line.worth < _SAME * pair.per_point:
        return "twin"
    if move.line.layout and best.line.layout:
        return "knock_higher" if move.deadwood > best.deadwood else "knock_lesser"
    if move.line.layout:
        return "knock_risky" if _risk(move) >= _RISKY or _kills(best, view) else "knock_too_soon"
    return "misses_knock" if best.line.layout else _telling_fact(best, move, pair)[1]


def _telling_fact(better: Candidate, worse: Candidate, pair: _Pair) -> tuple[str, str]:
    """The codes, for each of two discards, of the fact that most favours the better."""
    mine, theirs = better.prospects, worse.prospects
    if theirs.loose.bit_count() > mine.loose.bit_count() + 1 and theirs.deadwood > mine.deadwood:
        return "keeps_melds", "breaks_meld"
    feeds = (worse.danger or 0) >= _FITS and pair.took
    safety = ("holds_back", "feeds") if feeds else ("safer", "riskier")
    weights = {
        safety: _A_FEED * ((worse.danger or 0) - (better.danger or 0)),
        ("sheds_more", "sheds_less"): _A_DEADWOOD * (theirs.deadwood - mine.deadwood),
        ("keeps_outs", "loses_outs"): _AN_OUT * _more(mine.outs, theirs.outs),
        ("keeps_gin_outs", "loses_gin_outs"): _A_GIN_OUT * _more(mine.gin_outs, theirs.gin_outs),
        ("keeps_partners", "loses_partners"): _A_PARTNER * _more(mine.partners, theirs.partners),
        ("edges_ahead", "edges_behind"): _TELLING,
    }
    return max(weights, key=weights.__getitem__)


def _more(cards: CardBits, others: CardBits) -> int:
    return cards.bit_count() - others.bit_count()
