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
from gin_api.web.examples import shown
from gin_api.web.routing import admitted, gin, json_reply
from gin_api.web.spec_types import spec_type


@gin.post("/v1/analyze")
@gin.doc(operationId="analyze")
@admitted(CHEAP)
@gin.arguments(AnalyzeRequest(), examples=shown("/v1/analyze"))
@gin.response(200, spec_type(analysis.Analysis))
def analyze(request: Json) -> Response:
    """Find a hand's melds and deadwood, and whether it may knock"""
    return json_reply(analysis.analyze(**request))


@gin.post("/v1/analyze/batch")
@gin.doc(operationId="analyze_batch")
@admitted(BULK)
@gin.arguments(BatchRequest(), examples=shown("/v1/analyze/batch"))
@gin.response(200, spec_type(BatchAnalysis))
def analyze_batch(request: Json) -> Response:
    """Analyze many hands

    One bad hand does not fail the others.
    """
    return json_reply(analyze_many(**request))


@gin.post("/v1/score/hand")
@gin.doc(operationId="score_hand")
@admitted(CHEAP)
@gin.arguments(ScoreHandRequest(), examples=shown("/v1/score/hand"))
@gin.response(200, spec_type(HandScore))
def score_hand(request: Json) -> Response:
    """Score a knock: layoffs, the winner and the points"""
    return json_reply(showdown.score_hand(**request))


@gin.post("/v1/score/game")
@gin.doc(operationId="score_game")
@admitted(CHEAP)
@gin.arguments(ScoreGameRequest(), examples=shown("/v1/score/game"))
@gin.response(200, spec_type(Sheet))
def score_game(request: Json) -> Response:
    """Add up the score sheet of a game

    Send every hand so far. To undo or correct one, send the changed list.
    """
    return json_reply(scorepad.score_game(**request))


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
