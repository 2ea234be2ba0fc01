"""The advisor as a player."""

from dataclasses import asdict, dataclass
from typing import get_args

from gin_api.advisor.advice import advise
from gin_api.advisor.levels import LEVELS, Level
from gin_api.advisor.settings import WORK, Effort
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.arguments import choice, optional, whole, wrong
from gin_api.game.play.moves import DRAWS, Move
from gin_api.game.play.player_view import PlayerView


@dataclass(frozen=True, slots=True)
class Advisor:
    """A player who makes the `choice` of advice at this level. Call it with a view."""

    level: Level = "expert"
    effort: Effort = "normal"
    seed: int = 0
    play_for: PlayFor | None = None

    def __post_init__(self) -> None:
        choice(self.level, LEVELS, "level")
        choice(self.effort, WORK, "effort")
        whole(self.seed, "seed")
        optional(self.play_for, choice, get_args(PlayFor), "play_for")

    def __call__(self, view: PlayerView) -> Move:
        if not isinstance(view, PlayerView):
            raise wrong("what Deal.view() gives", view, ("view",))
        first, *others = view.legal_moves
        if not others and first.action in DRAWS:
            return first
        return advise(view, **asdict(self)).choice.move
