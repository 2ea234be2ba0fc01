"""The spec, as a client generator reads it."""

import importlib
import subprocess
import sys

import pytest

from tests.live import ROOT


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    files = {
        f"image/{x}": "application/octet-stream" for x in ("jpeg", "png", "heic", "avif", "webp")
    }
    (config := folder / "config.yaml").write_text(
        f"post_hooks: []\ncontent_type_overrides: {files}"
    )
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path", ROOT / "openapi.yaml", "--config", config, "--meta", "none"]
    subprocess.run([*command, "--output-path", folder / "generated"], check=True)
    return folder


def test_no_model_has_a_made_up_name(folder):
    names = [file.stem for file in (folder / "generated/models").glob("*.py")]
    assert "game_request" in names
    assert [name for name in names if "_type_" in name] == []


def test_a_generated_client_plays_a_game(folder, server, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    modules = ("", ".models", ".api.gin.play_game", ".api.gin.review")
    package, models, game, review = (importlib.import_module(f"generated{x}") for x in modules)
    computer = models.Computers()
    computer["South"] = models.Level.BEGINNER
    body = models.GameRequest(players=["North", "South"], computer=computer, seed=7)
    body.rules = models.HouseRules(target=40)
    with package.Client(server, httpx_args={"trust_env": False}) as client:
        while True:
            body.hint = True
            reply = game.sync_detailed(client=client, body=body, x_request_id="game-1")
            assert (reply.status_code, reply.headers["X-Request-ID"]) == (200, "game-1")
            table, body = reply.parsed, reply.parsed.game
            if table.sheet.finished:
                break
            body.move = table.hint and table.hint.best
        summary = review.sync(client=client, body=table.ended.review_requests["North"]).summary
    assert summary.level == models.Level.EXPERT
    assert table.sheet.games[0].scores[table.sheet.games[0].winner].points >= 40
