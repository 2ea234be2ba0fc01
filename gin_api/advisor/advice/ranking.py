"""From a view to its ranked moves. Advice and reviews both come from here."""

import hashlib
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import cast

from gin_api.advisor.advice.results import Option
from gin_api.advisor.advice.settings import AdviceSettings
from gin_api.advisor.belief.opponent import later_styles
from gin_api.advisor.belief.samples import Belief, sample_belief
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.reasons.figures import Figures, Outcomes
from gin_api.advisor.reasons.notes import on_knocking, on_the_discard, on_the_hand, on_the_table
from gin_api.advisor.reasons.results import Note
from gin_api.advisor.reasons.why import A_DEADWOOD, SWAYED, compare
from gin_api.advisor.search.candidates import CLOSE, Candidate, chief_rival, rank
from gin_api.advisor.search.search import search
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.stakes.spread import averages, only_gin, outcomes
from gin_api.game.cards.card import card_of, cards_of
from gin_api.game.faults import refusal
from gin_api.game.referee.legal import Objection
from gin_api.game.referee.moves import Move
from gin_api.game.referee.view import View
from gin_api.game.scoring.rules import PRESETS

_USUAL_BONUSES = {"knock_bonus": 0, "undercut_bonus": PRESETS["straight"].undercut_bonus}
_stakes = lru_cache(maxsize=32)(Stakes)  # They are the same for every decision of a hand.


class Ranking:
    """The moves of one position, best first."""

    def __init__(self, view: View, settings: AdviceSettings) -> None:
        if only_gin(view.hand_rules):  # A bonus that cannot be earned must not sway anything.
            view = replace(view, hand_rules=view.hand_rules._replace(**_USUAL_BONUSES))
        networks, position = load_networks(), Position(view)
        if not position.moves:
            raise refusal(("hand",), "impossible_history", Objection.NO_KNOCK.words)
        work = settings.work.at(position)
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
        self._most_points = max(self.candidates, key=lambda candidate: candidate.price.points)

    def cost(self, candidate: Candidate) -> float:
        """What a move gives up against the best, on the scale of points."""
        return self.best.price.worth - candidate.price.worth

    @property
    def close(self) -> bool:
        goes_gin = self.best.line.layout and not self.best.deadwood
        return not goes_gin and self.rival is not None and self.cost(self.rival) < CLOSE

    def figures(self, candidate: Candidate) -> Figures:
        line, then, prospects = candidate.line, candidate.then, candidate.prospects
        layout, chances = None if then else line.layout, outcomes(line.spread)
        feed = None if candidate.danger is None else self.belief.feeds[candidate.card]
        win, loss = averages(line.spread, self.view.hand_rules)
        return Figures(
            action=candidate.action,
            card=card_of(candidate.card),
            then=Move(then.action, card_of(then.card)) if then else None,
            deadwood=candidate.deadwood,
            expected_points=line.price.points,
            loss=self._most_points.price.points - line.price.points,
            cost=self.cost(candidate),
            margin=line.margin,
            win_probability=line.price.chance,
            expected_settlement=line.price.settlement,
            outcomes=cast(Outcomes, chances),
            average_win=win,
            average_loss=loss,
            simulations=line.samples,
            danger=candidate.danger,
            knock_danger=feed and feed.knocks,
            feed_value=feed and feed.saving,
            outs=cards_of(0 if layout else prospects.outs),
            gin_outs=cards_of(0 if layout else prospects.gin_outs),
            melds=layout.melds if layout else None,
            deadwood_cards=layout.deadwood_cards if layout else None,
            undercut_risk=chances["lose_undercut"] if layout else None,
        )

    @cached_property
    def _best_figures(self) -> Figures:
        return self.figures(self.best)

    def option(self, candidate: Candidate) -> Option:
        """The best move is set against one that a player might make, and the rest against it."""
        is_best, other = candidate is self.best, self._best_figures
        figures = other if is_best else self.figures(candidate)
        if is_best and len(self.candidates) > 1:
            other = self.figures(self._tempting())
        why = compare(figures, other, is_best, self.position, self.stakes)
        return Option(**vars(figures), why=why)

    def _obvious(self) -> Candidate | None:
        """The discard that leaves the lowest count, if that is lower than the best's."""
        lower = [
            x for x in self.candidates if x.action == "discard" and x.deadwood < self.best.deadwood
        ]
        return (
            None
            if only_gin(self.view.hand_rules)
            else min(lower, key=lambda x: x.deadwood, default=None)
        )

    def _tempting(self) -> Candidate:
        """One as good, one that scores more, knocking or not, shedding more, or the next best."""
        best, *others = self.candidates
        swayed = self._most_points.price.points >= best.price.points + SWAYED
        # Nobody is tempted to break a meld, and people look at their high cards first.
        loose = [x for x in others if x.card & best.prospects.loose]
        loose.sort(key=lambda x: self.cost(x) + A_DEADWOOD * x.deadwood)
        rivals = (
            self.close and self.rival,
            swayed and self._most_points,
            *(x for x in others if bool(x.line.layout) != bool(best.line.layout)),
            self._obvious(),
            chief_rival([best, *loose]),
            self.rival,
            *others,
        )
        found = [rival for rival in rivals if rival]
        return next((x for x in found if self.close or self.cost(x) >= CLOSE), found[0])

    def notes(self, best: Option) -> tuple[Note, ...]:
        obvious = self._obvious()
        return (
            *on_the_table(self.view, self.stakes),
            *on_knocking(self.best, self.knocks),
            *on_the_discard(best, best.why, self.option(obvious).why if obvious else None),
            *on_the_hand(self.view, best.why),
        )
