"""The commands and their arguments.

Each imports what it needs as it runs. So help is quick, `analyze` and `score` never load the
advisor, and the server can set up numpy before it is imported.
"""

import io
import os
import sys
from pathlib import Path
from typing import Any, BinaryIO

import click

import gin_api

_LEVELS = "beginner, casual, club or expert"

_cards = click.argument("hand", nargs=-1, metavar="CARDS")
_rules = click.option(
    "--rules", metavar="RULES", help="A preset, such as oklahoma, or house rules as JSON."
)
_upcard = click.option("--first-upcard", metavar="CARD", help="The card turned up at the deal.")
_taken = click.option("--taken", metavar="CARD", help="The card just taken from the pile.")
_effort = click.option("--effort", metavar="EFFORT", help="quick, normal or deep.")
_play_for = click.option(
    "--play-for", metavar="STAKES", help="points, or with a score game or settlement."
)
_file = click.option(
    "--file", type=click.File("rb"), help="The route's body as JSON. - is standard input."
)
_seed = click.option("--seed", help="A number or text. The same seed deals the same cards.")
_json = click.option("--json", "as_json", is_flag=True, help="Print the route's reply.")


@click.group(
    "gin-api", invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(gin_api.__version__, message="%(version)s")
@click.option("--table", is_flag=True, help="Serve phones on this network, and show a QR code.")
@click.pass_context
def commands(context: click.Context, table: bool) -> None:
    """Gin Rummy melds, scores and advice. The commands need no server.

    With no command, serve gin-api over HTTP. The settings come from the environment:

    \b
      HOST             the address to listen on (127.0.0.1)
      PORT             the port (8000)
      WEB_CONCURRENCY  worker processes (one for each core that the process may use)
      CORS_ORIGINS     origins whose pages may call the API, or * (none)
    """
    if context.invoked_subcommand is None:
        from gin_api.web.server import serve

        if table:
            from gin_api.cli.network import announce
            from gin_api.web.settings import read_settings

            os.environ["HOST"] = os.environ.get("HOST") or "0.0.0.0"
            announce(read_settings().port)
        serve()


@commands.command()
@_cards
@_rules
@_upcard
@_taken
@_file
@_json
def analyze(hand: tuple[str, ...], file: BinaryIO | None, as_json: bool, **fields: Any) -> None:
    """Find a hand's melds and deadwood.

    For example: gin-api analyze 4H 5H 6H 9C 9D 9S JS QS KS 3C
    """
    from gin_api.cli import bodies, screen
    from gin_api.game import analysis
    from gin_api.requests.hands import AnalyzeRequest

    body = bodies.merged(file, hand=" ".join(hand) or None, **fields)
    screen.answer(analysis.analyze(**AnalyzeRequest().load(body)), as_json)


@commands.command()
@click.argument("sides", nargs=-1, metavar="KNOCKER DEFENDER...")
@_rules
@_upcard
@click.option("--multiplier", type=int, help="For a hand doubled by agreement.")
@click.option("--stake", type=float, help="For a sheet, the money for one point, such as 0.05.")
@click.option("--ended", is_flag=True, default=None, help="Settle a sheet where it stands.")
@_file
@_json
def score(sides: tuple[str, ...], file: BinaryIO | None, as_json: bool, **fields: Any) -> None:
    """Score a knock, or add up a game's sheet from --file.

    Give each player's cards in quotes, or their count, with the knocker first. For example:

    \b
      gin-api score "4H 5H 6H 9C 9D 9S JS QS KS 3C" "7H 8H 3H AC AD AS KC QC 2D 5S"
      gin-api score 3 27
    """
    from gin_api.cli import bodies, screen
    from gin_api.game.scoring import scorepad, showdown
    from gin_api.requests.hands import ScoreHandRequest
    from gin_api.requests.sheets import ScoreGameRequest

    body = bodies.merged(file, **bodies.knock(sides), **fields)
    if "players" in body or "hands" in body:
        screen.answer(scorepad.score_game(**ScoreGameRequest().load(body)), as_json)
    else:
        screen.answer(showdown.score_hand(**ScoreHandRequest().load(body)), as_json)


@commands.command()
@_cards
@click.option("--discards", metavar="CARDS", help="The pile, with its top last.")
@click.option("--opponent-took", metavar="CARDS", help="What they took from the pile.")
@click.option("--stock", type=int, help="The cards left, if the pile is not all given.")
@click.option("--score", type=(int, int), metavar="MINE THEIRS", help="To play for the game.")
@_play_for
@_taken
@_rules
@_upcard
@_effort
@_file
@_json
def advise(hand: tuple[str, ...], file: BinaryIO | None, as_json: bool, **fields: Any) -> None:
    """Advise the draw for ten cards, or the discard for eleven.

    For example: gin-api advise 4H 5H 6H 9C 9D 9S JS QS 3C KD --discards "2C 8D KS"
    """
    from gin_api.advisor.advice import advising
    from gin_api.cli import bodies, screen
    from gin_api.requests.advice import AdviceRequest

    if points := fields["score"]:
        fields["score"] = {"me": points[0], "opponent": points[1]}
    body = bodies.merged(file, hand=" ".join(hand) or None, **fields)
    screen.answer(advising.advise(**AdviceRequest().load(body)), as_json)


@commands.command()
@click.argument("file", type=click.File("rb"))
@click.option("--player", metavar="WHO", help="Whose moves: a name in a game, or a seat in a hand.")
@_play_for
@_rules
@_effort
@_json
def review(file: BinaryIO, as_json: bool, **fields: Any) -> None:
    """Review a played hand, or a whole game.

    FILE is a game that play --save wrote, or JSON for either route. - is standard input.
    """
    from gin_api.advisor.review import reviewing
    from gin_api.cli import bodies, screen
    from gin_api.library.game_review import review_game
    from gin_api.requests.advice import ReviewRequest
    from gin_api.requests.games import GameReviewRequest

    body = bodies.from_file(file)
    body = ({"game": body} if "players" in body else body) | bodies.merged(None, **fields)
    if "game" in body:
        screen.answer(review_game(**GameReviewRequest().load(body), track=screen.progress), as_json)
    else:
        screen.answer(reviewing.review(**ReviewRequest().load(body)), as_json)


@commands.command()
@click.argument("player", metavar="MODULE:PLAYER")
@click.option("--level", default="expert", metavar="LEVEL", show_default=True, help=f"{_LEVELS}.")
@click.option("--hands", type=int, help="How many to play: 1,000 by default.")
@_seed
@_rules
@_effort
@_json
def match(player: str, level: Any, effort: Any, as_json: bool, **fields: Any) -> None:
    """Pit your program against the computer, on deals that are played from both seats.

    PLAYER is a function from a view to a move. For example: gin-api match mybot:play
    """
    from gin_api.cli import bodies, screen
    from gin_api.library.matches import play_match
    from gin_api.requests.games import MatchRequest

    asked = MatchRequest().load(bodies.merged(None, **fields))
    players = bodies.player(player), gin_api.Advisor(level, effort or "normal")
    screen.answer(play_match(players, **asked, track=screen.progress), as_json)


@commands.command()
@click.argument("file", type=click.File("rb"))
@click.option("--count", type=int, help="How many cards to expect.")
@click.option("--exclude", metavar="CARDS", help="Cards that cannot be there.")
@click.option("--hands", type=int, help="Divide the cards into this many hands, by where they lie.")
@click.option("--deck", help="english, french, german, dutch or russian. The letters usually tell.")
@_json
def photo(file: BinaryIO, as_json: bool, **options: Any) -> None:
    """Read the cards in a photograph.

    FILE is a JPEG, PNG, HEIC, AVIF or WebP. - is standard input.
    """
    from gin_api.cli import screen

    screen.answer(gin_api.read_photo(file, **options), as_json)


@commands.command()
@click.option("--level", default="club", metavar="LEVEL", show_default=True, help=f"{_LEVELS}.")
@click.option("--opponents", type=click.IntRange(1, 3), default=1, help="How many computers play.")
@_seed
@click.option(
    "--save",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Keep the game in this file, and go on with it if it is there.",
)
@_rules
@_json
def play(level: str, opponents: int, save: Path | None, as_json: bool, **fields: Any) -> None:
    """Play a game against the computer."""
    from gin_api.cli import bodies, table

    table.play(bodies.merged(None, **table.seats(opponents, level), **fields), save, as_json)


def main() -> None:
    """As click's own, except that anything wrong with the input is one line."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # A closed one reads as empty.
    try:
        commands.main(standalone_mode=False)
    except click.Abort:
        sys.exit(130)  # What a shell gives for Ctrl-C.
    except (
        click.ClickException,
        OSError,
        UnicodeError,
        ImportError,
        gin_api.InvalidInputError,
    ) as error:
        from gin_api.cli.screen import complaint

        click.echo(f"gin-api: {complaint(error)}", err=True)
        sys.exit(2)
