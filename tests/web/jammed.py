"""The service, for gunicorn, with classes of work that a test can block for as long as it likes."""

import time
from pathlib import Path

from flask import has_request_context, request

from gin_api.advisor.review import reviewing
from gin_api.photo import reading
from gin_api.web import admission, routing
from gin_api.web.app import create_app

for work in (admission.CHEAP, admission.BULK, admission.SLOW, admission.LONG, admission.PHOTOS):
    work.patience = 0.5


def obeying(function, header):
    """`function`, but first it makes the file that `header` names, and waits for it to go."""

    def held(*arguments, **options):
        if has_request_context() and "X-Run-Out" in request.headers:
            raise MemoryError
        if has_request_context() and (name := request.headers.get(header)):
            Path(name).touch()
            while Path(name).exists():
                time.sleep(0.01)
        return function(*arguments, **options)

    return held


routing.read_json = obeying(routing.read_json, "X-Hold-While")
reading.read_photo = obeying(reading.read_photo, "X-Hold-While")
reviewing.Ranking = obeying(reviewing.Ranking, "X-Hold-Each-Decision")
app = create_app()
