"""The commands, as they are typed."""

import io
import json
import os
import resource
import subprocess
import sys

import pytest

from gin_api.cli import screen
from gin_api.cli.main import main
from gin_api.web.examples import EXAMPLES
from tests.live import GIN_API
from tests.records import game_of

HAND, OTHER = "4H 5H 6H 9C 9D 9S JS QS KS 3C", "7H 8H 3H AC AD AS KC QC 2D 5S"
COMMANDS = {"/v1/analyze": "analyze", "/v1/score/hand": "score", "/v1/score/game": "score"}
COMMANDS |= {"/v1/advice": "advise"}


@pytest.fixture
def run(client, monkeypatch, capsys):
    """`client` compiles the advisor first, which would otherwise say so on standard error."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["gin-api", *map(str, arguments)])
        stdin = io.TextIOWrapper(io.BytesIO(typed.encode())) if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", stdin)
        try:
            main()
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


def test_a_hand_is_read_in_one_argument_or_in_many(run):
    printed = "[4H 5H 6H] [9C 9D 9S] [JS QS KS] 3C (3 deadwood)\nYou may knock.\n"
    assert run("analyze", HAND) == run("analyze", *HAND.lower().split()) == (0, printed, "")
    assert "cannot knock" in run("analyze", HAND, "--rules", '{"knock_limit": 2}')[1]


@pytest.mark.parametrize(
    ("arguments", "route", "body"),
    [
        (["analyze", HAND, "--rules", "oklahoma", "--first-upcard", "2d"], "analyze", {"hand": HAND, "rules": "oklahoma", "first_upcard": "2D"}),
        (["score", HAND, OTHER], "score/hand", {"knocker": {"hand": HAND}, "defenders": [{"hand": OTHER}]}),
        (["score", 3, 27, 2, "--multiplier", 2], "score/hand", {"knocker": {"deadwood": 3}, "defenders": [{"deadwood": 27}, {"deadwood": 2}], "multiplier": 2}),
        (["advise", HAND, "--discards", "2C 7H", "--score", 40, 90], "advice", {"hand": HAND, "discards": "2C 7H", "score": {"me": 40, "opponent": 90}}),
    ],
)  # fmt: skip
def test_json_is_the_reply_of_the_route(run, ask, arguments, route, body):
    assert json.loads(run(*arguments, "--json")[1]) == ask(route, **body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_body_can_come_from_a_file(run, client, tmp_path, encoding):
    file = tmp_path / "body.json"
    for route, command in (COMMANDS | {"/v1/review": "review"}).items():
        body = next(iter(EXAMPLES[route].values()))
        file.write_text(json.dumps(body, indent=1), encoding, newline="\r\n")
        source = [file] if command == "review" else ["--file", file]
        assert json.loads(run(command, *source, "--json")[1]) == client.post(route, json=body).json


@pytest.mark.parametrize(
    ("arguments", "typed", "said"),
    [
        (["analyze"], "", "hand is required"),
        (["analyze", "4X\x1b[2J\x9b\nAS"], "", "is not a card"),
        (["analyze", HAND, "--rules", "{x"], "", "--rules is not JSON"),
        (["analyze", HAND, "--rules", "okla"], "", "oklahoma"),
        (["analyze", HAND, "--colour"], "", "No such option"),
        (["analyze", "--file", "-"], "[]", "JSON object"),
        (["analyze", "--file", "-"], " " * 2**22, "over 2,097,152 bytes"),
        (["score", *HAND.split()], "", "each in quotes"),
        (["score", 30, 2], "", "over the limit"),
        (["score", "9" * 5000, 2], "", "too long"),
        (["advise", "AS"], "", "10 or 11"),
        (["review", "-"], "", "it is empty"),
        (["review", "no such file"], "", "No such file"),
        (["play", "--level", "pro"], "", "beginner"),
        (["play", "--save", "/no/such/folder"], "", "/no/such/folder"),
        (["deal"], "", "No such command"),
    ],
    ids=range(16),
)
def test_bad_input_is_one_line_and_a_failure(run, arguments, typed, said):
    status, _, error = run(*arguments, typed=typed)
    assert (status, error[:9], error[-1]) == (2, "gin-api: ", "\n")
    assert said in error
    assert error[:-1].isprintable()


def test_a_name_stays_text(run):
    names = ["[red]:cat:", "\u202eJD"]
    sheet = {"players": names, "hands": [{"winner": names[0], "points": 9}]}
    printed = run("score", "--file", "-", typed=json.dumps(sheet))[1]
    assert "[red]:cat:" in printed
    assert r"\u202eJD" in printed


def test_suits_are_in_colour_and_a_player_is_not_a_card():
    drawn = screen.drawn("JD takes TH, and has 2C.", pips=True, names=["JD"])
    coloured = {drawn.plain[x.start : x.end]: x.style for x in drawn.spans}
    assert coloured == {"10♥": "bold red", "2♣": "bold green"}


@pytest.mark.parametrize("arguments", [["analyze", HAND], ["score", HAND, OTHER]])
def test_analyze_and_score_never_load_the_advisor_and_print_in_any_encoding(arguments):
    settings = os.environ | {"PYTHONVERBOSE": "1", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([GIN_API, *arguments], env=settings, capture_output=True, text=True)
    assert (done.returncode, "[4H 5H 6H]" in done.stdout) == (0, True)
    assert "import 'gin_api.game'" in done.stderr
    assert "numpy" not in done.stderr


class Person(io.TextIOBase):
    """Looks at the saved game, knocks if it can, and otherwise leaves the least deadwood."""

    def __init__(self, save):
        self.save = save

    def readline(self):
        game = game_of(json.loads(self.save.read_text()))
        if game.to_play != "South" or (
            game.moves and not game.deal.record().history and not self.waited
        ):
            self.waited = True
            return "\n"
        self.waited &= not game.deal.record().history
        actions = [move.action for move in game.legal_moves]
        if {"knock", "gin", "big_gin"} & {*actions}:
            return "k\n"
        if "discard" in actions:
            return f"{game.view().analysis().discards[0].card}\n".lower()
        return f"{actions[-1][0].upper()}\n"

    waited = False


@pytest.mark.parametrize("opponents", [1, 3])
def test_a_game_is_played_to_its_end_with_a_review_of_each_hand(run, tmp_path, opponents):
    save = tmp_path / "game.json"
    options = ["--seed", 3, "--level", "beginner", "--rules", '{"target": 50}', "--save", save]
    status, printed, error = run("play", *options, "--opponents", opponents, typed=Person(save))
    game = game_of(json.loads(save.read_text()))
    assert (status, error, game.to_play) == (0, "", None)
    assert f"Winner: {game.sheet().games[0].winner}." in printed
    assert printed.count("Review of South's play") == len(game.deals)


def test_a_game_with_no_target_is_ended_by_a_word_and_stays_ended(run, tmp_path):
    options = ["--seed", 7, "--rules", '{"target": null}', "--save", tmp_path / "game.json"]
    for typed in ("t\nend\n", ""):
        status, printed, _ = run("play", *options, typed=typed)
        assert (status, "has no target" in printed, printed.endswith("A draw.\n")) == (
            0,
            True,
            True,
        )


def test_a_sheet_is_settled_at_a_stake(run):
    sheet = {"players": ["North", "South"], "hands": [{"winner": "North", "points": 33}]}
    printed = run("score", "--file", "-", "--stake", "0.1", "--ended", typed=json.dumps(sheet))[1]
    assert printed.endswith("South pays North 53 points, which is 5.30.\n")


def test_a_slip_is_explained_and_a_saved_game_goes_on(run, tmp_path):
    save = tmp_path / "game.json"
    status, printed, error = run("play", "--seed", 7, "--save", save, typed="h\nt\nk\n8s\nzz\nq\n")
    assert (status, "Take 8♠" in printed, len(error.splitlines())) == (0, True, 3)
    assert "just taken" in error
    printed, error = run("play", "--save", save, typed="queen of hearts\n")[1:]
    assert ("South discards Q♥." in printed, "saved game" in error) == (True, True)


def test_a_save_that_cannot_be_written_leaves_the_last_one(run, tmp_path):
    run("play", "--seed", 7, "--save", save := tmp_path / "game.json")
    before = save.read_bytes()
    done = subprocess.run(
        [GIN_API, "play", "--save", save],
        input="t\n",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
    )
    assert (save.read_bytes(), [*tmp_path.iterdir()]) == (before, [save])
    assert (done.returncode, "game.json could not be written" in done.stderr) == (2, True)


def test_ctrl_c_in_the_middle_of_a_save_leaves_the_last_one(run, tmp_path, monkeypatch):
    run("play", "--seed", 7, "--save", save := tmp_path / "game.json", typed="t\n")
    before = save.read_bytes()

    def interrupted(_game, file):
        file.write('{"players"')
        raise KeyboardInterrupt

    monkeypatch.setattr(json, "dump", interrupted)
    assert run("play", "--save", save)[0] == 130
    assert (save.read_bytes(), [*tmp_path.iterdir()]) == (before, [save])


def test_a_save_keeps_its_link_and_who_may_read_it(run, tmp_path):
    (link := tmp_path / "link.json").symlink_to(save := tmp_path / "game.json")
    run("play", "--seed", 7, "--save", link)
    save.chmod(0o600)
    run("play", "--save", link, typed="t\n")
    assert (link.is_symlink(), save.stat().st_mode & 0o777) == (True, 0o600)
    assert json.loads(save.read_text())["moves"] == [{"action": "take", "card": "8S"}]


def test_a_file_that_is_no_game_is_left_alone(run, tmp_path):
    (save := tmp_path / "notes.txt").write_text("milk")
    assert (run("play", "--save", save)[0], save.read_text()) == (2, "milk")


@pytest.mark.parametrize(
    "typed", ["take", '"take"', '{"action": "take", "card": "8S"}', ' {"action": "TAKE"}\r']
)
def test_a_program_can_play_through_a_pipe(run, ask, typed):
    _, printed, error = run("play", "--seed", 7, "--json", typed=f"{{take\n{typed}\n")
    first, second = map(json.loads, printed.splitlines())
    assert second == ask("game", **first["game"], move=first["legal"][0])
    assert error.startswith("The move is not JSON")


def test_undo_takes_back_my_last_move_and_the_computers_answer(run, tmp_path):
    save = tmp_path / "game.json"
    assert "no move to take back" in run("play", "--seed", 7, "--save", save, typed="u\nt\nqh\n")[2]
    run("play", "--save", save, typed="u\n")
    assert json.loads(save.read_text())["moves"] == [{"action": "take", "card": "8S"}]


def test_only_enter_deals_the_next_hand_and_a_saved_game_is_reviewed(run, ask, tmp_path):
    save = tmp_path / "game.json"
    printed = run("play", "--seed", 16, "--save", save, typed="t\nk\nh\nscore\n")[1]
    assert ("No hand is in play" in printed, "Hand 2" in printed) == (True, False)
    reply = ask("review/game", game=json.loads(save.read_text()), effort="quick")
    assert json.loads(run("review", save, "--effort", "quick", "--json")[1]) == reply
    assert "South +" in run("review", save)[1]


def test_two_people_who_share_a_terminal_each_see_their_own_hand(run, tmp_path):
    game = {"players": ["North", "South"], "first_dealer": "South", "seed": 7, "moves": []}
    (save := tmp_path / "game.json").write_text(json.dumps(game))
    status, printed, error = run("play", "--save", save, typed="t\nqh\nd\n")
    assert (status, len(error.splitlines()), "South draws" in printed) == (0, 1, True)


def test_a_bot_in_a_file_plays_a_match(run, tmp_path, monkeypatch):
    (tmp_path / "last_bot.py").write_text("def play(view): return view.legal_moves[-1]")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    options = "--hands", 4, "--level", "beginner", "--effort", "quick", "--seed", "monday"
    assert run("match", "last_bot.py:play", *options)[1].endswith("a hand, over 4 hands.\n")
    for name in ("last_bot", "last_bot:paly", "no_bot:play", "a b"):
        status, _, error = run("match", name)
        assert (status, len(error.splitlines())) == (2, 1)


def test_wide_names_line_up(run):
    sheet = {"players": ["東京太郎", "South"], "hands": [{"winner": "東京太郎", "points": 33}]}
    lines = run("score", "--file", "-", typed=json.dumps(sheet))[1].splitlines()[:2]
    assert len({len(line) + 4 * line.count("東京太郎") for line in lines}) == 1


@pytest.mark.parametrize("command", ["play", "review -"])
def test_a_closed_standard_input_gives_one_line(command):
    done = subprocess.run(f"{GIN_API} {command} <&-", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
