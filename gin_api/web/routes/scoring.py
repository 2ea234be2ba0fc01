"""Melds, scores and the rules."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from gin_api.advisor.choices import TAUGHT
from gin_api.game import analysis
from gin_api.game.replies import Json, Reply
from gin_api.game.scoring import scorepad, showdown
from gin_api.game.scoring.results import HandScore
from gin_api.game.scoring.rules import DEFAULT_PRESET, PRESETS, Rules
from gin_api.game.scoring.sheet import Sheet
from gin_api.library import picture
from gin_api.requests.batch import BatchRequest
from gin_api.requests.games import HIGHEST_TARGET
from gin_api.requests.hands import AnalyzeRequest, PictureQuery, ScoreHandRequest
from gin_api.requests.sheets import ScoreGameRequest
from gin_api.web.admission import BULK, CHEAP, SLOW
from gin_api.web.batch import BatchAnalysis, analyze_many
from gin_api.web.routing import admitted, gin, json_reply, posted
from gin_api.web.spec_types import spec_type


@posted("/v1/analyze", CHEAP, AnalyzeRequest())
def analyze(request: Json) -> analysis.Analysis:
    """Find a hand's melds and deadwood, and whether it may knock"""
    return analysis.analyze(**request)


@posted("/v1/analyze/batch", BULK, BatchRequest())
def analyze_batch(request: Json) -> BatchAnalysis:
    """Analyze many hands

    One bad hand does not fail the others.
    """
    return analyze_many(**request)


@posted("/v1/score/hand", CHEAP, ScoreHandRequest())
def score_hand(request: Json) -> HandScore:
    """Score a knock: layoffs, the winner and the points"""
    return showdown.score_hand(**request)


@posted("/v1/score/game", CHEAP, ScoreGameRequest())
def score_game(request: Json) -> Sheet:
    """Add up the score sheet of a game

    Send every hand so far. To undo or correct one, send the changed list.
    """
    return scorepad.score_game(**request)


@dataclass
class Presets(Reply):
    default: Annotated[str, "The preset that applies when a request has no `rules`."]
    presets: Annotated[dict[str, Rules], "Every preset, by name."]
    advisor_needs: Annotated[
        dict[str, str | int], "The value that a rule must have for advice, reviews and computers."
    ]
    highest_game_target: Annotated[int, "The highest `target` that `/v1/game` starts a game with."]


@gin.get("/v1/rules")
@gin.doc(operationId="list_rules")
@gin.response(200, spec_type(Presets))
def list_rules() -> Response:
    """List the presets, each with every rule"""
    return json_reply(Presets(DEFAULT_PRESET, dict(PRESETS), TAUGHT, HIGHEST_TARGET))


@gin.get("/v1/hand.png")
@gin.doc(operationId="hand_picture")
@gin.arguments(PictureQuery(), location="query")
@admitted(SLOW)
@gin.response(200, {"type": "string", "format": "binary"}, content_type="image/png")
def hand_picture(query: Json) -> Response:
    """Draw a hand in its best melds, with the count

    The same address gives the same picture, so it may be cached.
    """
    headers = {"Cache-Control": "public, max-age=604800"}
    return Response(picture.drawn(**query), mimetype="image/png", headers=headers)
