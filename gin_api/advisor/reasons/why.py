"""The reason for a move: of two moves' figures, the one that most favours the better."""

from functools import lru_cache
from typing import Any, NamedTuple, cast

from gin_api.advisor.network.forecast import RESULTS, WINS
from gin_api.advisor.network.inputs import ways_to_meld
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.rule_features import big_gin_extra
from gin_api.advisor.reasons.figures import Figures
from gin_api.advisor.reasons.results import Ending, Why
from gin_api.advisor.reasons.words import PAIRED, WORDS
from gin_api.advisor.search.candidates import CLOSE
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import only_gin
from gin_api.advisor.table.chance import exact
from gin_api.game.cards.bits import CardBit, CardBits, each, names_of, value
from gin_api.game.cards.card import bits_of
from gin_api.game.cards.solver import least_loose
from gin_api.game.hand_rules import DEAD_STOCK
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View
from gin_api.game.replies import Json, declared, rounded_chance

# Roughly what one of each is worth in points, for finding the figure that differs most.
A_DEADWOOD, _AN_OUT, _A_GIN_OUT, _A_WAY, _A_FEED, _A_KNOCK = 0.3, 1.0, 4.0, 0.3, 12.0, 16.0
_TELLING = 0.25, 0.15  # A figure explains nothing if it is worth less, or less of the whole gap.
SWAYED = 0.5  # In points: the score has decided if the better move gives up so much.
_LIKELY = 0.2  # A chance that is a cause by itself.
_SLIGHT, _UNSEEN = 0.03, 0.002  # Gaps between chances that nobody would heed, or even see.
_ENDINGS = {"win": RESULTS[:WINS], "lose": RESULTS[WINS:-1]}
_WRITERS = {field.key: field.write for field in declared(Figures)}
_as_chance = rounded_chance(4)
_loose = lru_cache(maxsize=8)(least_loose)  # Each option asks it of the same hand.


def my_ways(card: CardBit, view: View) -> int:
    """How many melds of three it could still make for me."""
    return ways_to_meld(card, view.hand | view.unseen | view.upcard)


def safe_count(view: View, stakes: Stakes) -> int | None:
    if stakes.score is None or view.players > 2:
        return None
    return stakes.rules.safe_count(stakes.score[NEXT], view.hand_rules.multiplier)


def _breaks_meld(move: Figures, view: View) -> bool:
    loose = _loose(view.hand)
    return value(loose) < move.deadwood and not bits_of(move.card) & loose


def written(move: Figures, field: str) -> Any:
    """As the reply has it, so that no figure is given with two values."""
    figure = getattr(move, field)
    return None if figure is None else _WRITERS[field](figure)


def _chance(move: Figures, ending: Ending) -> float:
    chances = cast(dict[str, float], move.outcomes)
    return _as_chance(exact(sum(chances[x] for x in _ENDINGS.get(ending, (ending,)))))


class _Pair(NamedTuple):
    better: Figures
    worse: Figures
    view: View
    stakes: Stakes

    def more(self, field: str) -> float:
        """How much more of it the better move has. It is 0 unless both have that figure."""
        mine, theirs = getattr(self.better, field), getattr(self.worse, field)
        if mine is None or theirs is None:
            return 0
        return len(mine) - len(theirs) if field.endswith("outs") else float(mine - theirs)

    def likelier(self, ending: Ending) -> float:
        return _chance(self.better, ending) - _chance(self.worse, ending)

    def took(self) -> CardBits:
        """Their pick-ups that could still be in a meld with the worse discard."""
        card, known = bits_of(self.worse.card), self.view.known[NEXT]
        theirs = self.view.unseen | known
        ways = ways_to_meld(card, theirs)
        return sum(x for x in each(known) if ways_to_meld(card, theirs ^ x) < ways)


def compare(move: Figures, other: Figures, better: bool, at: Position, stakes: Stakes) -> Why:
    """`other` is `move` itself if there is no other."""
    view = at.view
    pair = _Pair(move, other, view, stakes) if better else _Pair(other, move, view, stakes)
    code, ending = _plain_cause(pair, better, at), None
    if not code:
        code, ending = _by_the_cards(pair) or _by_the_endings(pair)
    (figure, words), rules = WORDS[code], view.hand_rules
    why: Json = {"code": code, "better": better, "ending": ending}
    for name in filter(None, ("action", "card", "deadwood", figure, ending and "chance")):
        why[name], why[PAIRED[name]] = (_fact(x, name, ending, view) for x in (move, other))
    if then := move.then or other.then:
        why |= {"then": then.action, "discard": then.card and str(then.card)}
    why["dies"] = (view.stock <= DEAD_STOCK and not rules.fiftieth_card) or None
    why["took"] = names_of(pair.took()) if "{took}" in words else None
    why["extra"] = big_gin_extra(rules) * rules.multiplier if "{extra}" in words else None
    return cast(Why, {name: fact for name, fact in why.items() if fact is not None})


def _fact(move: Figures, name: str, ending: Ending | None, view: View) -> Any:
    if ending and name == "chance":
        return _chance(move, ending)
    return my_ways(bits_of(move.card), view) if name == "ways" else written(move, name)


def _plain_cause(pair: _Pair, asked_of_better: bool, at: Position) -> str | None:
    """A cause that needs no weighing: the rules, a gin, a tie or the score."""
    better, worse, view, stakes = pair
    if better.goes_gin and (asked_of_better or not worse.goes_gin):
        return "gin"
    if better is worse:
        return "last_card" if view.must_knock else "all_passed"
    if better.outcomes["no_score"] == worse.outcomes["no_score"] == 1 and (
        better.action == worse.action == "discard"
    ):
        return "dead_hand"
    if worse.finish == "discard" and view.upcard & at.observation["just_thrown"]:
        return "goes_round"
    if worse.cost < CLOSE:
        return "level"
    if worse.goes_gin and not better.knocks:
        return "waits_for_big_gin"
    if pair.more("expected_points") > -SWAYED:
        return None
    safe = safe_count(view, stakes)
    both_throw = better.action == worse.action == "discard"
    if safe is not None and both_throw and better.deadwood <= safe < worse.deadwood:
        return "safe_count"
    return _by_the_score(pair)


def _by_the_score(pair: _Pair) -> str | None:
    if pair.stakes.play_for == "game" and pair.more("win_probability") >= _UNSEEN:
        return "for_game"
    return "for_settlement" if pair.more("expected_settlement") >= CLOSE else None


def _by_the_cards(pair: _Pair) -> tuple[str, Ending | None] | None:
    """What a player could see at the table, if that accounts for enough of the gap."""
    better, worse, view, _ = pair
    if worse.knocks and -pair.likelier("lose_undercut") >= _LIKELY and not better.knocks:
        return "undercut", "lose_undercut"
    if worse.knocks and not better.knocks and pair.more("average_win") >= 1:
        aims: tuple[Ending, ...] = "gin", "undercut"
        if pair.likelier(aim := max(aims, key=pair.likelier)) >= _LIKELY:
            return "plays_for", aim
    if better.knocks != worse.knocks:
        return None
    if better.action == worse.action == "discard" and (
        _breaks_meld(worse, view) > _breaks_meld(better, view)
    ):
        return "keeps_meld", None
    if code := view.drawing and _of_the_upcard(pair):
        return code, None
    weights = _of_the_hand(pair) | (_of_the_discards(pair) if better.action == "discard" else {})
    code, least, share = max(weights, key=weights.__getitem__), *_TELLING
    gap = worse.cost / view.hand_rules.multiplier
    return (code, None) if weights[code] >= max(least, share * gap) else None


def _of_the_upcard(pair: _Pair) -> str | None:
    better, _, view, _ = pair
    lower = 0 if only_gin(view.hand_rules) else -pair.more("deadwood")
    kept = (view.hand | view.upcard) ^ bits_of(better.then.card if better.then else None)
    if view.upcard & kept & ~_loose(kept):
        return None if not better.then else "melds_and_lowers" if lower > 0 else "makes_meld"
    return None if better.then else "lowers_only" if lower < 0 else "no_meld"


def _draws_again(view: View) -> bool:
    return view.stock >= DEAD_STOCK + view.players


def _of_the_hand(pair: _Pair) -> dict[str, float]:
    # A draw has no count yet, and a hand that must go gin has no use for a low one.
    counts = pair.better.card and not only_gin(pair.view.hand_rules)
    hopes = _draws_again(pair.view)
    return {
        "lower_count": -A_DEADWOOD * pair.more("deadwood") if counts else 0,
        "more_outs": _AN_OUT * pair.more("outs") * hopes,
        "more_gin_outs": _A_GIN_OUT * pair.more("gin_outs") * hopes,
    }


def _of_the_discards(pair: _Pair) -> dict[str, float]:
    better, worse, view, _ = pair
    ways, other_ways = (my_ways(bits_of(x.card), view) * _draws_again(view) for x in pair[:2])
    fits = (worse.danger or 0) >= _LIKELY and pair.took()
    safety = "holds_back" if fits else "safer" if better.danger else "safe"
    feeding = min(better.danger or 0, worse.danger or 0) * (not only_gin(view.hand_rules))
    return {
        safety: -_A_FEED * (pair.more("danger") + _SLIGHT),
        "gives_knock": -_A_KNOCK * (pair.more("knock_danger") + _SLIGHT),
        "feeds_more": -A_DEADWOOD * feeding * pair.more("feed_value") * (feeding >= _LIKELY),
        "fewer_ways" if ways else "useless": _A_WAY * (other_ways - ways) * (1 if ways else 3),
    }


def _by_the_endings(pair: _Pair) -> tuple[str, Ending | None]:
    """Points are wins less losses, and each is a chance times a size. So one of the four tells."""
    better, worse, _, _ = pair
    win, loss = (
        max(getattr(x, f"average_{what}") or 0 for x in pair[:2]) for what in ("win", "loss")
    )
    wins, losses = pair.likelier("win"), -pair.likelier("lose")
    # Where gin makes most of a gap, it is the plainer thing to say.
    plays_on = not (better.knocks or worse.knocks)
    winning: Ending = "gin" if plays_on and pair.likelier("gin") >= wins * 0.7 else "win"
    losing: Ending = (
        "lose_gin" if plays_on and -pair.likelier("lose_gin") >= losses * 0.7 else "lose"
    )
    weights: dict[tuple[str, Ending | None], float] = {
        ("likelier", winning): win * wins,
        ("likelier", losing): loss * losses,
        ("wins_more", None): pair.more("average_win") * min(_chance(x, "win") for x in pair[:2]),
        ("loses_less", None): -pair.more("average_loss")
        * min(_chance(x, "lose") for x in pair[:2]),
    }
    code, ending = max(weights, key=weights.__getitem__)
    # With a score, the sizes of wins and losses are not the aim.
    if (not ending or weights[code, ending] < CLOSE / 4) and (by_score := _by_the_score(pair)):
        return by_score, None
    return code, ending
