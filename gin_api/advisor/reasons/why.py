"""Which fact explains a move: the best is set against one that a player might make instead."""

from functools import lru_cache
from typing import cast

from gin_api.advisor.reasons.facts import (
    FACTS,
    Pair,
    held_back,
    my_ways,
    safe_count,
    their_ways,
    thrown,
)
from gin_api.advisor.reasons.results import Why
from gin_api.advisor.reasons.words import FACTS_OF
from gin_api.advisor.search.candidates import CLOSE, Candidate, are_twins, chief_rival, obvious_move
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import only_gin
from gin_api.advisor.table.state import kills_the_hand
from gin_api.game.cards.bits import NAMES, CardBits, names_of, value
from gin_api.game.cards.solver import completions, least_loose
from gin_api.game.referee.view import View

# Roughly what one of each is worth in points, for finding the fact that differs most.
_A_DEADWOOD, _AN_OUT, _A_GIN_OUT, _A_WAY, _A_FEED = 0.3, 1.0, 4.0, 0.3, 12.0
_TELLING = 0.25  # A fact that is worth less explains nothing.
_THINKABLE = 3.0  # In points: nobody would break a meld at a higher cost.
_SWAYED = 0.1  # In points: the score has decided if the better move gives up so much.
_RISKY = 0.2  # A chance of an undercut that is a cause by itself,
_FITS = 0.25  # of a feed that is put down to a card that they took,
_SLIGHT = 0.03  # of a feed that nobody would notice,
_DANGEROUS = 0.4  # and of a feed that is always mentioned.

_least_loose = lru_cache(maxsize=8)(least_loose)  # Each option asks it of the same hand.

_SAYS_ENOUGH = {"dead_hand", "dead_beats_knock", "misses_gin"}
_SAYS_ENOUGH |= {code for code, facts in FACTS_OF.items() if "danger" in facts}


def explain(
    move: Candidate, ranked: list[Candidate], view: View, stakes: Stakes, against: Candidate | None
) -> Why:
    best = ranked[0]
    is_best = move is best
    pair = Pair(move, (against or _rival(ranked, view)) if is_best else best, view, stakes)
    if (pair.other if is_best else move).price.points > best.price.points + _SWAYED:
        code = _by_the_score(pair) if is_best else "against_score"
    elif view.drawing:
        code = _best_draw(pair) if is_best else _worse_draw(pair)
    elif is_best:
        code = _best_ending(pair)
    else:
        code = _worse_ending(pair)
    facts = {name: FACTS[name](pair) for name in FACTS_OF[code]}
    why = {"code": code} | {name: fact for name, fact in facts.items() if fact is not None}
    danger = round(move.danger or 0, 3)
    if move.action == "knock" and held_back(move):
        why["held_back"] = names_of(held_back(move))
    elif move.action == "discard" and danger >= _DANGEROUS and code not in _SAYS_ENOUGH:
        why |= {"card": NAMES[move.card], "warning": danger}
    return cast(Why, why)


def _kills(move: Candidate, view: View) -> bool:
    return kills_the_hand(move.line.move, view.stock, view.hand_rules)


def _breaks_meld(move: Candidate, view: View) -> bool:
    loose = _least_loose(view.hand)
    return value(loose) < move.prospects.deadwood and not move.card & loose


def _rival(ranked: list[Candidate], view: View) -> Candidate:
    """What a player might do instead: score more, knock or not, shed more, or the next best."""
    best, others = ranked[0], ranked[1:]
    most_points = max(ranked, key=lambda candidate: candidate.price.points)
    if most_points.price.points > best.price.points + _SWAYED:
        return most_points
    knocks = best.line.layout is not None
    other_way = next((x for x in others if (x.line.layout is not None) != knocks), None)
    thinkable = [
        x
        for x in others
        if best.price.worth - x.price.worth < _THINKABLE or not _breaks_meld(x, view)
    ]
    # People look at their high cards first.
    thinkable.sort(key=lambda x: _A_DEADWOOD * x.deadwood - x.price.worth)
    rivals = (
        other_way,
        obvious_move(ranked),
        chief_rival([best, *thinkable]),
        *thinkable,
        *others,
        best,
    )
    return next(rival for rival in rivals if rival)


def _by_the_score(pair: Pair) -> str:
    """For a best move that scores less in this hand than the other."""
    best, other, view, stakes = pair
    if best.price.settlement is not None:
        return "for_settlement"
    safe, playing_on = safe_count(view, stakes), not (best.line.layout or other.line.layout)
    if safe is not None and playing_on and best.deadwood <= safe < other.deadwood:
        return "under_safe_count"
    return "for_game" if FACTS["chance"](pair) > FACTS["other_chance"](pair) else "needs_no_more"


def _melds(view: View) -> bool:
    return bool(view.upcard & completions(view.hand))


def _is_gin(move: Candidate) -> bool:
    return move.line.layout is not None and not move.deadwood


def _best_draw(pair: Pair) -> str:
    move, other, view, _ = pair
    if move is other:
        return "last_card_useless" if view.must_knock else "forced_draw"
    if move.then:
        return _why_take(pair)
    if _is_gin(other):
        return "waits_for_big_gin"
    if other.line.layout:
        return (
            "upcard_knock_poor" if view.must_knock or pair.risk >= _RISKY else "upcard_costs_draw"
        )
    if pair.saving <= 0:
        return "upcard_costs_draw" if _melds(view) else "upcard_useless"
    if (thrown(other).danger or 0) >= _DANGEROUS:
        return "upcard_feeds"
    return "upcard_too_slight" if move.prospects.outs and not _melds(view) else "upcard_costs_draw"


def _why_take(pair: Pair) -> str:
    move, other, view, _ = pair
    if move.line.layout:
        return "take_to_knock" if move.deadwood else "take_for_gin"
    if thrown(move).card == view.upcard:
        return "take_to_wait"
    lowers = move.deadwood < other.deadwood
    if lowers and view.upcard & ~move.prospects.loose:
        return "take_to_meld"
    outs = _more(move.prospects.outs, other.prospects.outs)
    if outs > 0 and outs * _AN_OUT > (other.deadwood - move.deadwood) * _A_DEADWOOD:
        return "take_for_outs"
    return "take_to_lower" if lowers else "take_to_throw"


def _worse_draw(pair: Pair) -> str:
    move, other, view, _ = pair
    if not move.then and other.line.layout:
        return "leaves_knock" if other.deadwood else "leaves_gin"
    if not move.then:
        why_take = _why_take(pair._replace(move=other, other=move))
        return "leaves_help" if why_take in ("take_to_meld", "take_to_lower") else "leaves_better"
    if _is_gin(move):
        return "knock_too_soon"
    if move.line.pointless:
        return "goes_round"
    if move.line.layout and (view.must_knock or pair.risk >= _RISKY):
        return "knock_risky"
    if pair.saving > 0:
        return "gains_too_little"
    return "gains_nothing" if _melds(view) else "wastes_draw"


def _best_ending(pair: Pair) -> str:
    move, other, view, _ = pair
    if move.action in ("gin", "big_gin"):
        return move.action
    if move.action == "knock":
        if other.line.layout:
            return "knock_only" if view.must_knock else "knock_better"
        return "knock_or_dead" if _kills(other, view) else "knock_now"
    if other.line.layout:
        return _why_play_on(pair)
    if _kills(move, view):
        return "dead_hand"
    if _breaks_meld(other, view) and not _breaks_meld(move, view):
        return "keeps_melds"
    return _telling_fact(move, other, pair)[0]


def _why_play_on(pair: Pair) -> str:
    move = pair.move
    if _is_gin(pair.other):
        return "waits_for_big_gin"
    if _kills(move, pair.view):
        return "dead_beats_knock"
    if pair.risk >= _RISKY:
        return "play_on_undercut"
    return "play_on_for_gin" if move.prospects.gin_outs else "play_on_for_more"


def _worse_ending(pair: Pair) -> str:
    move, best, view, _ = pair
    if _is_gin(best) and not _is_gin(move):
        return "misses_gin"
    if move.action == "discard" and _kills(move, view):
        return "dead_hand"
    if are_twins(move, best) and pair.gap < CLOSE:
        return "twin"
    if move.line.layout and best.line.layout:
        return "knock_lesser"
    if move.line.layout:
        return "knock_risky" if pair.risk >= _RISKY or _kills(best, view) else "knock_too_soon"
    if _breaks_meld(move, view) and move.deadwood > best.deadwood:
        return "breaks_meld"
    return "misses_knock" if best.line.layout else _telling_fact(best, move, pair)[1]


def _telling_fact(better: Candidate, worse: Candidate, pair: Pair) -> tuple[str, str]:
    """The codes, for each of two discards, of the fact that most favours the better."""
    view, mine, theirs = pair.view, better.prospects, worse.prospects
    ways, other_ways = my_ways(better.card, view), my_ways(worse.card, view)
    if (worse.danger or 0) >= _FITS and pair.took:
        safety = "holds_back", "feeds"
    else:
        safety = "safer" if their_ways(better.card, view) else "safe_card", "riskier"
    count_matters = not only_gin(view.hand_rules)
    weights = {
        safety: _A_FEED * ((worse.danger or 0) - (better.danger or 0) - _SLIGHT),
        ("sheds_more", "sheds_less"): _A_DEADWOOD
        * (theirs.deadwood - mine.deadwood)
        / (2 - count_matters),
        ("keeps_outs", "loses_outs"): _AN_OUT * _more(mine.outs, theirs.outs),
        ("keeps_gin_outs", "loses_gin_outs"): _A_GIN_OUT * _more(mine.gin_outs, theirs.gin_outs),
        ("fewer_ways" if ways else "dead_card", "more_ways"): _A_WAY
        * (other_ways - ways)
        * (1 if ways else 3),
        ("edges_ahead", "edges_behind"): _TELLING,
    }
    return max(weights, key=weights.__getitem__)


def _more(cards: CardBits, others: CardBits) -> int:
    return cards.bit_count() - others.bit_count()
