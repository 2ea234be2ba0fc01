"""The service, for gunicorn, with lanes that a test can block for as long as it likes."""

import time
from pathlib import Path

from flask import request, request_started

from gin_api.web import limits
from gin_api.web.app import create_app
from gin_api.web.lanes import LANES

limits.WAITING = 20
for lane in LANES.values():
    lane.patience = 0.5
app = create_app()


@request_started.connect_via(app)
def obey(_app):
    if "X-Run-Out" in request.headers:
        raise MemoryError
    if name := request.headers.get("X-Hold-While"):
        Path(name).touch()
        while Path(name).exists():
            time.sleep(0.01)
