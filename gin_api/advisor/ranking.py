"""From a view to its ranked moves. Advice and reviews both come from here."""

import hashlib
from dataclasses import replace

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.belief.samples import Belief, sample_belief
from gin_api.advisor.candidates import Candidate, chief_rival, rank
from gin_api.advisor.network.forecast import CHANCES, RESULTS
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.position import Position
from gin_api.advisor.reasons.why import explain
from gin_api.advisor.reasons.words import sentence
from gin_api.advisor.results import Option
from gin_api.advisor.search.corrections import Work
from gin_api.advisor.search.race import GameRace
from gin_api.advisor.search.search import search
from gin_api.advisor.settings import Settings
from gin_api.advisor.table.state import KNOCK
from gin_api.game.cards.card import as_card, as_cards
from gin_api.game.faults import refusal
from gin_api.game.hand_rules import HandRules
from gin_api.game.play.legal import Objection
from gin_api.game.play.moves import Move
from gin_api.game.play.view import View
from gin_api.game.scoring.rules import PRESETS

_LEAST_FOR_A_KNOCK = Work(samples=128, first_look=16, finalists=2, rounds=0)
_CLOSE = 0.5  # In points.
_ANY_RESULT = np.ones(len(RESULTS))
_GIN_OR_NOTHING = np.array([result in ("gin", "lose_gin", "no_score") for result in RESULTS])
_USUAL_BONUSES = {"knock_bonus": 0, "undercut_bonus": PRESETS["straight"].undercut_bonus}


def _only_gin(hand_rules: HandRules) -> bool:
    return not (hand_rules.knock_limit and hand_rules.most_loose)


class Ranking:
    """The moves of one position, best first."""

    def __init__(self, view: View, settings: Settings) -> None:
        if _only_gin(view.hand_rules):  # A bonus that cannot be earned must not sway anything.
            view = replace(view, hand_rules=view.hand_rules._replace(**_USUAL_BONUSES))
        networks, position, work = load_networks(), Position(view), settings.work
        if not position.moves:
            raise refusal(("hand",), "impossible_history", Objection.NO_KNOCK.words)
        if any(move.action == KNOCK for move in position.moves):
            work = max(work, _LEAST_FOR_A_KNOCK)
        # Seeded by what taking the upcard does not change, so that both requests agree.
        digest = hashlib.sha256(repr((settings.seed, view.unseen)).encode()).digest()
        self.view, self.seed = view, int.from_bytes(digest[:7])
        self.belief: Belief = sample_belief(
            networks.reader, position, settings.prior, work.samples, self.seed
        )
        position.table["seed"] = self.seed
        score, styles = settings.score, self.belief.styles
        race = GameRace(settings.rules, score, styles) if score else None
        lines, self.stakes = search(position, self.belief, race, work)
        self.position, self.candidates = position, rank(position, self.belief, lines)
        self.best, self.rival = self.candidates[0], chief_rival(self.candidates)
        self._most_points = max(candidate.line.points for candidate in self.candidates)

    def behind(self, candidate: Candidate) -> float:
        """How far a move is behind the best: in points, or with a score in their equivalent."""
        return (self.best.line.worth - candidate.line.worth) / self.stakes.per_point

    @property
    def close(self) -> bool:
        goes_gin = self.best.line.layout and not self.best.deadwood
        return not goes_gin and self.rival is not None and self.behind(self.rival) < _CLOSE

    def option(self, candidate: Candidate, against: Candidate | None = None) -> Option:
        """The best move's reason compares it with `against`, or else with its chief rival."""
        line, then = candidate.line, candidate.then
        layout = None if then else line.layout
        per_point = self.stakes.per_point if self.stakes.race else None
        compared = [self.best, against] if against else self.candidates
        why = explain(candidate, compared, self.view, per_point)
        chances = np.maximum(line.forecast[CHANCES : CHANCES + len(RESULTS)], 0) * self._possible
        chances = chances if chances.any() else self._possible
        outcomes = dict(zip(RESULTS, (chances / chances.sum()).tolist(), strict=True))
        return Option(
            action=candidate.action,
            card=as_card(candidate.card),
            deadwood=candidate.deadwood,
            outs=as_cards(0 if layout else candidate.prospects.outs),
            layout=layout,
            danger=candidate.danger,
            undercut_risk=outcomes["lose_undercut"] if layout else None,
            expected_points=line.points,
            margin=line.margin,
            win_probability=line.worth if self.stakes.race else None,
            simulations=line.samples,
            reason=sentence(why),
            loss=self._most_points - line.points,
            outcomes=outcomes,
            then=Move(then.action, as_card(then.card)) if then else None,
            why=why,
        )

    @property
    def _possible(self) -> Floats:
        return _GIN_OR_NOTHING if _only_gin(self.view.hand_rules) else _ANY_RESULT
