"""Whether a draw's value is the mean of the advice after each card that could come."""

import argparse
from functools import partial

from arena.advised import NetworkAlone
from arena.cores import on_all_cores
from arena.intervals import interval
from gin_api import PRESETS, Turn, advise
from gin_api.game.play.deal import BaseDeal
from gin_api.game.records.history import AdviceRequest
from gin_api.library.matches import play_deal

_STOCKS = (3, 3), (4, 4), (5, 6), (7, 10), (11, 18), (19, 31)


def _gap(asked: AdviceRequest) -> float:
    advice, total, weight = advise(**asked), 0.0, 0.0
    history = [*asked["history"], Turn("me", "stock")]
    for card, held in advice.opponent.cards.items():
        after = advise(**{**asked, "hand": asked["hand"] | card, "history": history})
        total, weight = total + (1 - held) * after.best.expected_points, weight + 1 - held
    drawn = next(option for option in advice.options if option.action == "draw_stock")
    return drawn.expected_points - total / weight


def gaps(seed: str, number: int) -> list[float]:
    """For each range of stocks, at one draw of the first hand that gets there."""
    found: dict[tuple[int, int], list[AdviceRequest]] = {}

    def look_on(deal: BaseDeal, _move: object) -> None:
        view = deal.view()
        if any(move.action == "draw_stock" for move in view.legal_moves):
            stocks = next(x for x in _STOCKS if view.stock <= x[1])
            hand.setdefault(stocks, []).append(view.advice_request())

    tries = 0
    while len(found) < len(_STOCKS):
        hand: dict[tuple[int, int], list[AdviceRequest]] = {}
        players = [NetworkAlone(), NetworkAlone()]
        play_deal(players, PRESETS["eaai"], f"{seed}/{number}/{tries}", onlooker=look_on)
        found, tries = hand | found, tries + 1
    return [_gap(found[x][number % len(found[x])]) for x in _STOCKS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="for each range of stocks")
    parser.add_argument("--seed", default="tune", help="the docs report on `report`")
    options = parser.parse_args()
    rows = on_all_cores(partial(gaps, options.seed), options.positions)
    for (least, most), column in zip(_STOCKS, zip(*rows, strict=True), strict=True):
        size, bias = interval([*map(abs, column)], 2), interval(column, 2, "+")
        print(f"stock {least} to {most}: off by {size}, and too high by {bias}")


if __name__ == "__main__":
    main()
