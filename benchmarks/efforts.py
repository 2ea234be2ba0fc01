"""What more effort gains, with far less noise than whole hands have.

The advisor plays the baseline and the gin hunter. Where another effort would have moved otherwise,
both moves are played out on the opponent's real cards, over many shuffles of the stock. The play
from there on is the simulator's, so this judges the sampling and not the models.
"""

import argparse
from typing import get_args

import numpy as np

from arena.advised import Advised
from arena.cores import on_all_cores
from arena.intervals import interval
from arena.opponents import Baseline, GinHunter
from arena.sparring import opponent_in, spar
from gin_api.advisor import rollout
from gin_api.advisor.advice import Effort
from gin_api.advisor.belief import Belief
from gin_api.advisor.goal import Goal
from gin_api.advisor.history import read_history
from gin_api.advisor.kinds import KINDS
from gin_api.advisor.results import Advice, Option
from gin_api.advisor.simulator import Line, Simulator

_SHUFFLES = 2_000
_KIND_OF = {Baseline: "least deadwood", GinHunter: "gin hunter"}
_DRAWS = {"take": rollout.TAKE, "draw_stock": rollout.DRAW_STOCK, "pass": rollout.PASS}


def _line(option: Option) -> Line:
    if option.action in _DRAWS:
        return Line(_DRAWS[option.action])
    ending = rollout.KNOCK if option.layout else rollout.THROW
    return Line(rollout.HAVE_DRAWN, ending, option.card, option.layout)


class _Compared(Advised):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = list(KINDS).index(kind)
        self.points = np.zeros(len(get_args(Effort)))

    def ask(self, effort: Effort) -> Advice:
        each = {other: Advised.ask(self, other) for other in get_args(Effort)}
        lines = [_line(advice.best) for advice in each.values()]
        if len(set(lines)) > 1:
            deal, goal = self.deal, Goal(self.deal.rules, 2, None)
            history = deal.history(self.seat)
            position = read_history(self.hand, deal.first_upcard, history, 2, self.hand_rules)
            hands = np.array([[self.hand], [deal.hands[deal.after(self.seat)]]])
            truth = Belief(hands, np.full_like(hands, self.kind), each[effort].opponent, {})
            simulator = Simulator(position, self.hand_rules, truth, goal, self.luck.getrandbits(60))
            self.points += goal.net_points(*simulator.play(lines, 0, _SHUFFLES)).mean(axis=1)
        return each[effort]


def _gains(hand: int) -> list[float]:
    compared = _Compared(_KIND_OF[opponent_in(hand)])
    spar(compared, "efforts", hand)
    return list(np.diff(compared.points))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600)
    hands = parser.parse_args().hands
    gains = on_all_cores(_gains, hands)
    steps = ("normal over quick", "deep over normal")
    for step, values in zip(steps, zip(*gains, strict=True), strict=True):
        print(f"{step}: {interval(values, 2, '+')} points a hand, in {hands} hands")


if __name__ == "__main__":
    main()
