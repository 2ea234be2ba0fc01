"""The application factory."""

from flask import Flask

from gin_api.web import pages, problems, spec
from gin_api.web.admission import Admission
from gin_api.web.cors import Cors
from gin_api.web.observation import Observed
from gin_api.web.routing import LANE_OF
from gin_api.web.settings import read_settings
from gin_api.web.warmup import warm_up


def create_app() -> Flask:
    """The whole service, with its kernels compiled."""
    cors = Cors(read_settings().cors_origins)
    app = Flask("gin_api", static_folder=None)
    app.url_map.merge_slashes = False
    pages.register(app, spec.register_api(app))
    problems.register(app)
    cors.register(app)
    warm_up(app)
    # Wrapped last, so that the warm-up is neither queued, logged nor counted.
    app.wsgi_app = Admission(app.wsgi_app, LANE_OF, cors)  # type: ignore[method-assign]
    app.wsgi_app = Observed(app, list(LANE_OF))  # type: ignore[method-assign]
    return app
