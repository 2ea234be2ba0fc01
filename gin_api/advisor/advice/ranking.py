"""From a view to its ranked moves. Advice and reviews both come from here."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from typing import cast

from gin_api.advisor.advice.results import Option, Outcomes
from gin_api.advisor.advice.settings import AdviceSettings
from gin_api.advisor.belief.opponent import later_styles
from gin_api.advisor.belief.samples import Belief, sample_belief
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.reasons.why import explain
from gin_api.advisor.reasons.words import sentence
from gin_api.advisor.search.candidates import CLOSE, Candidate, chief_rival, rank
from gin_api.advisor.search.corrections import Work
from gin_api.advisor.search.search import search
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import only_gin, outcomes
from gin_api.advisor.table.state import KNOCK
from gin_api.game.cards.card import card_of, cards_of
from gin_api.game.faults import refusal
from gin_api.game.referee.legal import Objection
from gin_api.game.referee.moves import Move
from gin_api.game.referee.view import View
from gin_api.game.scoring.rules import PRESETS

_LEAST_FOR_A_KNOCK = Work(samples=128, first_look=16, finalists=2, rounds=0)
_USUAL_BONUSES = {"knock_bonus": 0, "undercut_bonus": PRESETS["straight"].undercut_bonus}
_stakes = lru_cache(maxsize=32)(Stakes)  # They are the same for every decision of a hand.


class Ranking:
    """The moves of one position, best first."""

    def __init__(self, view: View, settings: AdviceSettings) -> None:
        if only_gin(view.hand_rules):  # A bonus that cannot be earned must not sway anything.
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
        styles = tuple(later_styles(settings.prior).tolist())
        self.stakes = _stakes(
            settings.rules, view.hand_rules, settings.score, settings.play_for, styles
        )
        lines = search(position, self.belief, self.stakes, work)
        self.position = position
        self.candidates, self.knocks = rank(position, self.belief, lines)
        self.best, self.rival = self.candidates[0], chief_rival(self.candidates)
        self._most_points = max(candidate.price.points for candidate in self.candidates)

    def cost(self, candidate: Candidate) -> float:
        """What a move gives up against the best, on the scale of points."""
        return self.best.price.worth - candidate.price.worth

    @property
    def close(self) -> bool:
        goes_gin = self.best.line.layout and not self.best.deadwood
        return not goes_gin and self.rival is not None and self.cost(self.rival) < CLOSE

    def option(self, candidate: Candidate, against: Candidate | None = None) -> Option:
        """The best move's reason compares it with `against`, or else with a likely rival."""
        line, then = candidate.line, candidate.then
        layout, chances = None if then else line.layout, outcomes(line.spread)
        why = explain(candidate, self.candidates, self.view, self.stakes, against)
        return Option(
            action=candidate.action,
            card=card_of(candidate.card),
            deadwood=candidate.deadwood,
            outs=cards_of(0 if layout else candidate.prospects.outs),
            melds=layout.melds if layout else None,
            deadwood_cards=layout.deadwood_cards if layout else None,
            danger=candidate.danger,
            undercut_risk=chances["lose_undercut"] if layout else None,
            expected_points=line.price.points,
            margin=line.margin,
            win_probability=line.price.chance,
            simulations=line.samples,
            reason=sentence(why),
            loss=self._most_points - line.price.points,
            outcomes=cast(Outcomes, chances),
            then=Move(then.action, card_of(then.card)) if then else None,
            why=why,
            cost=self.cost(candidate),
            expected_settlement=line.price.settlement,
        )
