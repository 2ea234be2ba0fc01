"""For running the service."""

from flask import Response, current_app
from prometheus_client import CONTENT_TYPE_LATEST

from gin_api import __version__
from gin_api.web.routing import json_reply, operations
from gin_api.web.schemas import replies


@operations.get("/health")
@operations.doc(operationId="health")
@operations.response(200, replies.Health)
def health() -> Response:
    """Say that the service is up, with its kernels ready"""
    return json_reply({"status": "ok", "version": __version__})


@operations.get("/metrics")
@operations.doc(operationId="metrics")
@operations.response(200, {"type": "string"}, content_type="text/plain")
def metrics() -> Response:
    """Report request counts and times over all workers, for Prometheus"""
    return Response(current_app.extensions["metrics"].text(), content_type=CONTENT_TYPE_LATEST)
