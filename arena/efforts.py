"""What one player gains over another who mostly moves alike, and on which kinds of decision.

A match between them drowns their few differences in the luck of the cards. So where they differ,
both moves are played to the end of the hand many times, against the hand that the opponent really
holds, with the stock shuffled again and the actor playing on for both sides.
"""

import argparse
from functools import partial

import numpy as np

from arena.advised import NetworkAlone
from arena.cores import on_all_cores
from arena.intervals import interval
from arena.roster import make_player
from gin_api import PRESETS, Deal, PlayerView
from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.forecast import POINTS, UNIT
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.search.rollout import TO_THE_END
from gin_api.advisor.search.sweeps import play_samples
from gin_api.advisor.table.state import DISCARD, DRAW_STOCK, KNOCK, PASS, TableMove
from gin_api.game.cards.bits import NO_CARD, CardBits
from gin_api.game.cards.card import bits_of
from gin_api.game.play.deal import BaseDeal
from gin_api.library.games import Player
from gin_api.library.matches import play_deal

_RULES = PRESETS["eaai"]
_PLAYOUTS = 100
_KINDS = "draws", "knock or play on", "early discards", "later discards"
_EARLY_STOCK = 24
_ACTIONS = {"draw_stock": DRAW_STOCK, "pass": PASS, "discard": DISCARD}


def _whole_move(player: Player, deal: Deal) -> TableMove:
    """A take comes with the move that the same player would make after it."""
    deal, taken = deal.copy(), deal.view()._seen.taken
    move = deal.push(player(deal.view()))
    if move.action == "take":
        return _whole_move(player, deal)
    action = _ACTIONS.get(move.action, KNOCK)
    return TableMove(action, taken, NO_CARD if action == DRAW_STOCK else bits_of(move.card))


def _played_out(view: PlayerView, theirs: CardBits, move: TableMove, seed: int) -> float:
    """A move's mean result against that hand. One seed gives every move the same stocks."""
    at, deals = Position(view._seen), Deals(np.array([[0, theirs]]), np.array([SOUND]))
    at.table["seed"] = seed
    forecasts, _ = play_samples(at, deals, [at.moves.index(move)], range(_PLAYOUTS), TO_THE_END)
    return UNIT * float(forecasts[0, :, POINTS].mean())


def compare(options: argparse.Namespace, number: int) -> Floats:
    """By kind of decision in one hand: the first seat's gain, its moves that differ, and all."""
    ours, other = make_player(options.player), make_player(options.other)
    totals = np.zeros((3, len(_KINDS)))

    def look_on(table: BaseDeal, _move: object) -> None:
        if table.to_play != "me" or len(table.legal_moves) == 1:
            return
        deal, view = Deal.copy_of(table), table.view()
        one, two = (_whole_move(player, deal) for player in (ours, other))
        knocks = KNOCK in (one.action, two.action)
        kind = 0 if view._seen.drawing else 1 if knocks else 2 + (view.stock < _EARLY_STOCK)
        totals[2, kind] += 1
        if one != two and (kind or one.taken != two.taken):
            theirs, seed = bits_of(deal.hands["opponent"]), number * 100 + view.stock
            gain = _played_out(view, theirs, one, seed) - _played_out(view, theirs, two, seed)
            totals[:2, kind] += gain, 1

    players = [NetworkAlone(), NetworkAlone()]
    play_deal(players, _RULES, f"{options.seed}/{number}", first=number % 2, onlooker=look_on)
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", help="a name from arena.roster")
    parser.add_argument("other")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    options = parser.parse_args()
    hands = np.array(on_all_cores(partial(compare, options), options.hands))
    print(f"{options.player} over {options.other}, {options.hands} hands")
    for kind, rows in zip(("all", *_KINDS), (hands.sum(axis=2).T, *hands.T), strict=True):
        gains, differing, decisions = rows
        gain, share = interval(gains.tolist(), 2, "+"), differing.sum() / decisions.sum()
        print(f"{kind}: {gain} points a hand, from {share:.1%} of {decisions.sum():.0f} moves")


if __name__ == "__main__":
    main()
