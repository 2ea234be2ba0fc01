"""For running the service."""

import os
from dataclasses import dataclass
from typing import Annotated

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from gin_api import __version__
from gin_api.game.replies import Reply
from gin_api.web.routing import json_reply, operations
from gin_api.web.spec_types import spec_type


@dataclass
class Health(Reply):
    status: Annotated[str, "Always `ok`."] = "ok"
    version: Annotated[str, "The release that is running."] = __version__


@operations.get("/health")
@operations.doc(operationId="health")
@operations.response(200, spec_type(Health))
def health() -> Response:
    """Say that the service is up, with its kernels ready"""
    return json_reply(Health())


@operations.get("/metrics")
@operations.doc(operationId="metrics")
@operations.response(200, {"type": "string"}, content_type="text/plain")
def metrics() -> Response:
    """Report request counts and times over all workers, for Prometheus"""
    registry = REGISTRY
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        os.makedirs(folder, 0o700, exist_ok=True)  # It may have been cleaned away.
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
