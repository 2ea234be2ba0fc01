"""A game in the terminal."""

import sys
from contextlib import suppress
from pathlib import Path

import click
from rich.panel import Panel
from rich.rule import Rule

from gin_api import Game, GameStanding, InvalidInputError, Move, advance_game, review
from gin_api.cli import bodies, screen
from gin_api.cli.saving import save_game
from gin_api.game.printing import table
from gin_api.game.referee.moves import DRAWS, KNOCKS
from gin_api.game.replies import Json
from gin_api.library.arguments import MoveLike
from gin_api.library.stored_game import advance, replayed
from gin_api.requests.games import GameRequest, StoredGame

_PERSON = "South"
_END, _UNDO = "end", "undo"  # Either may be said in place of a move.
_COMPUTERS = {1: ["North"], 2: ["West", "East"], 3: ["West", "North", "East"]}
_SHORT = {"t": "take", "d": "draw", "p": "pass", "k": "knock", "g": "gin", "h": "hint", "q": "quit"}
_SHORT |= {"u": "undo", "exit": "quit"}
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
    if sys.__stdin__ is None:
        raise click.UsageError("Standard input is closed, so no move can be read.")
    if save and save.exists():
        with save.open("rb") as file:
            body = bodies.from_file(file)
        click.echo("Going on with the saved game, by its own players and rules.", err=True)
    standing = advance(**GameRequest().load(body))
    seat = _Pipe() if as_json else _Terminal(standing)
    with suppress(EOFError):
        while True:
            if save:
                save_game(standing.game, save)
            seat.show(standing)
            if standing.sheet.finished:
                return
            standing = _next(standing, seat)


def _next(standing: GameStanding, seat: "_Terminal | _Pipe") -> GameStanding:
    while True:
        try:
            move = seat.ask(standing)
            if move == _END:
                return advance_game(**standing.game, ended=True)
            if move == _UNDO:
                return advance_game(**_undone(standing.game))
            return advance_game(**standing.game, move=move)
        except (InvalidInputError, click.UsageError) as error:
            click.echo(screen.complaint(error), err=True)


def _undone(stored: Json) -> Json:
    """The game as it was before a person's last move."""
    game, last = Game(**{x: stored[x] for x in ("players", "rules", "seed", "first_dealer")}), None
    for place, move in enumerate(stored["moves"]):
        last = last if game.to_play in stored["computer"] else place
        game.push(move)
    if last is None:
        raise click.UsageError("There is no move to take back.")
    return stored | {"moves": stored["moves"][:last]}


class _Pipe:
    """For a program: a reply of `/v1/game` on each line, and a move from each line."""

    def show(self, standing: GameStanding) -> None:
        screen.answer(standing, as_json=True)

    def ask(self, standing: GameStanding) -> MoveLike | None:
        if standing.ended or standing.viewer != standing.to_play:
            return None
        line = input().strip()
        data = line.encode(errors="replace")
        return bodies.from_json(data, "The move") if line.startswith(("{", '"')) else line


class _Terminal:
    """For a person."""

    def __init__(self, standing: GameStanding) -> None:
        game = standing.game
        self._names, self._hand = game["players"], 0
        who = ", ".join(f"{x} ({game['computer'].get(x, 'you')})" for x in self._names)
        goal = f"is to {target}" if (target := standing.rules.target) else "has no target"
        self._say(f"{who}. The game {goal}. Seed {game['seed']}.")

    def _say(self, text: object) -> None:
        screen.console.print(screen.drawn(text, pips=True, names=self._names))

    def show(self, standing: GameStanding) -> None:
        if self._hand != (hand := len(standing.sheet.lines) + bool(standing.to_play)):
            self._hand = hand
            screen.console.print(Rule(f"Hand {hand}"))
        for move in standing.played:
            self._say(f"{move.player} {_DONE[move.action].format(move.card)}.")
        if standing.to_play:
            self._show_table(_for_the_mover(standing))
            return
        if outcome := standing.deal.outcome():
            self._say(f"\n{outcome}")
        for name in self._names if standing.ended else ():
            if name not in standing.game["computer"]:
                asked = replayed(**StoredGame().load(standing.game))[0].review_request(name)
                self._say(f"\nReview of {name}'s play:\n{_review(asked)}")
        self._say(f"\n{standing.sheet}")

    def _show_table(self, now: GameStanding) -> None:
        lines: list[tuple[str, object]] = [("Hand", now.hand and now.hand.layout)]
        lines += [("Drawn", x.card) for x in now.deal.record().history[-1:] if x.unfinished]
        lines += [("Pile", now.pile[-1] if now.pile else "empty"), ("Stock", now.stock)]
        for name, cards in now.known.items():
            lines += [(f"{name} took", cards)] if cards and name != now.to_play else []
        limit = f"knock with {now.knock_limit} or less" if now.knock_limit else "gin only"
        stakes = f", points times {now.multiplier}" if now.multiplier > 1 else ""
        title = screen.drawn(f"{now.to_play}: {limit}{stakes}", names=self._names)
        body = screen.drawn(table(lines, "<<"), pips=True, names=self._names)
        screen.console.print(Panel(body, title=title, title_align="left", expand=False))

    def ask(self, standing: GameStanding) -> MoveLike | None:
        if standing.ended:
            prompt = "Enter for the next hand, (u)ndo, end to settle up, or (q)uit"
            while (said := self._read(prompt)) not in ("", _END, _UNDO):
                self._say(standing.sheet if said == "score" else "No hand is in play.")
            return said or None
        standing = _for_the_mover(standing)
        while (said := self._read(_prompt(standing.legal))) in ("hint", "score", "?", "help", ""):
            self._say(_answer(said, standing))
        return _best_knock(standing) if said in ("knock", "gin") else said

    def _read(self, prompt: str) -> str:
        said = screen.console.input(screen.drawn(f"{prompt}: ", pips=True)).strip().lower()
        if _SHORT.get(said, said) == "quit":
            raise EOFError
        return _SHORT.get(said, said)


def _for_the_mover(standing: GameStanding) -> GameStanding:
    """Several people may share the terminal."""
    return standing if standing.viewer == standing.to_play else advance_game(**standing.game)


def _review(asked: Json) -> object:
    try:
        return review(asked)
    except InvalidInputError as error:  # Two people may play with aces that it was not taught.
        return error


def _prompt(legal: list[Move]) -> str:
    words = {"take": "(t)ake {}", "draw_stock": "(d)raw", "pass": "(p)ass"}
    words |= {"discard": "A card to discard", "knock": "(k)nock", "gin": "(g)in"}
    said = (words.get(move.action, "big gin").format(move.card) for move in legal)
    return ", ".join([*dict.fromkeys(said), "(h)int, (u)ndo, score or (q)uit"])


def _answer(said: str, standing: GameStanding) -> object:
    if said == "hint":
        return advance_game(**standing.game, hint=True).hint
    if said == "score":
        return standing.sheet
    if standing.legal[0].action in DRAWS:
        return "Type one of the words, or its first letter."
    return "Type a card, such as 7h or 10s. knock leaves the least deadwood; or say knock 7h."


def _best_knock(standing: GameStanding) -> Move:
    """The knock that leaves the least deadwood. If there is none, the referee says why."""
    knocks = {move.card: move for move in standing.legal if move.action in KNOCKS}
    by_deadwood = [discard.card for discard in standing.hand.discards] if standing.hand else []
    nearest = Move("knock", by_deadwood[0] if by_deadwood else None)
    return next((knocks[card] for card in (None, *by_deadwood) if card in knocks), nearest)
