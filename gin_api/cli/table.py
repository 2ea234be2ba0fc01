"""A game in the terminal."""

from contextlib import suppress
from pathlib import Path

import click
from rich.panel import Panel
from rich.rule import Rule

from gin_api.advisor import GameStanding, advance_game, advise, review
from gin_api.cli import bodies, screen
from gin_api.cli.saving import save_game
from gin_api.game import Game, InvalidInputError, Move, PlayerView
from gin_api.game.play.moves import DRAWS, KNOCKS, as_move
from gin_api.game.printing import Json, table
from gin_api.web.schemas.game_requests import GameRequest

_PERSON = "South"
_COMPUTERS = {1: ["North"], 2: ["West", "East"], 3: ["West", "North", "East"]}
_SHORT = {"t": "take", "d": "draw", "p": "pass", "k": "knock", "g": "gin", "h": "hint", "q": "quit"}
_DONE = {
    "take": "takes {}",
    "draw_stock": "draws from the stock",
    "pass": "passes",
    "discard": "discards {}",
    "knock": "knocks on {}",
    "gin": "goes gin on {}",
    "big_gin": "goes big gin",
}


def seats(opponents: int, level: str) -> Json:
    """The person plays first."""
    others = _COMPUTERS[opponents]
    computer = dict.fromkeys(others, level)
    return {"players": [_PERSON, *others], "computer": computer, "first_dealer": others[-1]}


def play(body: Json, save: Path | None, as_json: bool) -> None:
    if save and save.exists():
        with save.open("rb") as file:
            body = bodies.from_file(file)
        click.echo("Going on with the saved game, by its own players and rules.", err=True)
    standing = advance_game(**GameRequest().read(body))
    seat = _Pipe() if as_json else _Terminal(standing)
    with suppress(EOFError):
        while True:
            if save:
                save_game(standing.stored(), save)
            seat.show(standing)
            if standing.game.to_play is None:
                return
            standing = _next(standing, seat)


def _next(standing: GameStanding, seat: "_Terminal | _Pipe") -> GameStanding:
    while True:
        try:
            return advance_game(**standing.stored(), move=seat.ask(standing))
        except InvalidInputError as error:
            click.echo(screen.complaint(error), err=True)


class _Pipe:
    """For a program: a reply of `/v1/game` on each line, and a move from each line."""

    def show(self, standing: GameStanding) -> None:
        screen.answer(standing, as_json=True)

    def ask(self, standing: GameStanding) -> Move | None:
        return None if standing.ended else as_move(input())


class _Terminal:
    """For a person."""

    def __init__(self, standing: GameStanding) -> None:
        game = standing.game
        self._names, self._hand = game.players, 0
        who = (f"{x} ({standing.computer.get(x, 'you')})" for x in game.players)
        self._say(f"{', '.join(who)}. The game is to {game.rules.target}. Seed {game.seed}.")

    def _say(self, text: object) -> None:
        screen.console.print(screen.drawn(text, pips=True, names=self._names))

    def show(self, standing: GameStanding) -> None:
        game = standing.game
        if self._hand != (hand := game.deals.index(standing.deal) + 1):
            self._hand = hand
            screen.console.print(Rule(f"Hand {hand}"))
        for player, move in standing.played:
            self._say(f"{player} {_DONE[move.action].format(move.card)}.")
        if standing.deal.to_play:
            self._show_table(standing)
            return
        self._say(f"\n{standing.deal.outcome()}")
        for name in (x for x in game.players if x not in standing.computer):
            self._say(f"\nReview of {name}'s play:\n{review(**game.review_request(name))}")
        self._say(f"\n{game}")

    def _show_table(self, standing: GameStanding) -> None:
        now, view = standing.deal.standing(), standing.deal.view()
        lines: list[tuple[str, object]] = [("Hand", view.analysis().layout)]
        if now.phase == "discard" and (last := standing.deal.record().history[-1:]):
            lines += [("Drawn", last[0].card)] if last[0].unfinished else []
        lines += [("Pile", view.pile[-1] if view.pile else "empty"), ("Stock", view.stock)]
        for name, cards in now.known.items():
            lines += [(f"{name} took", cards)] if cards and name != now.to_play else []
        limit = f"knock with {now.knock_limit} or less" if now.knock_limit else "gin only"
        stakes = f", points times {now.multiplier}" if now.multiplier > 1 else ""
        title = screen.drawn(f"{now.to_play}: {limit}{stakes}", names=self._names)
        body = screen.drawn(table(lines, "<<"), pips=True, names=self._names)
        screen.console.print(Panel(body, title=title, title_align="left", expand=False))

    def ask(self, standing: GameStanding) -> Move | None:
        if standing.ended:
            self._read("Enter for the next hand, or (q)uit")
            return None
        view = standing.game.view()
        while (said := self._read(_prompt(view.legal_moves))) in ("hint", "score", "?", "help", ""):
            self._say(_answer(said, standing.game, view))
        return _best_knock(view) if said in ("knock", "gin") else as_move(said)

    def _read(self, prompt: str) -> str:
        said = screen.console.input(screen.drawn(f"{prompt}: ", pips=True)).strip().lower()
        if _SHORT.get(said, said) in ("quit", "exit"):
            raise EOFError
        return _SHORT.get(said, said)


def _prompt(legal: list[Move]) -> str:
    words = {"take": "(t)ake {}", "draw_stock": "(d)raw", "pass": "(p)ass"}
    words |= {"discard": "A card to discard", "knock": "(k)nock", "gin": "(g)in"}
    said = (words.get(move.action, "big gin").format(move.card) for move in legal)
    return ", ".join([*dict.fromkeys(said), "(h)int, score or (q)uit"])


def _answer(said: str, game: Game, view: PlayerView) -> object:
    if said == "hint":
        return advise(view)
    if said == "score":
        return game
    if view.legal_moves[0].action in DRAWS:
        return "Type one of the words, or its first letter."
    return "Type a card, such as 7h or 10s. knock leaves the least deadwood; or say knock 7h."


def _best_knock(view: PlayerView) -> Move:
    """The knock that leaves the least deadwood. If there is none, the referee says why."""
    knocks = {move.card: move for move in view.legal_moves if move.action in KNOCKS}
    by_deadwood = [discard.card for discard in view.analysis().discards]
    nearest = Move("knock", by_deadwood[0] if by_deadwood else 0)
    return next((knocks[card] for card in (0, *by_deadwood) if card in knocks), nearest)
