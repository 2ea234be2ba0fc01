"""The least that a Flask JSON service can do, as a yardstick."""

from flask import Flask, Response, jsonify, request

app = Flask(__name__)


@app.post("/v1/analyze")
def echo() -> Response:
    return jsonify(request.get_json())


@app.get("/health")
def health() -> str:
    return "ok"
