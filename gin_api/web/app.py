"""The application factory."""

from flask import Flask

from gin_api.web import pages, problems, samples, spec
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
    document = spec.spec_document(spec.register_api(app))
    pages.register(app, document)
    problems.register(app)
    cors.register(app)
    samples.add_replies(document, app, warm_up(app))
    # Wrapped last, so that the warm-up is neither queued, logged nor counted.
    app.wsgi_app = Admission(app.wsgi_app, LANE_OF, cors)  # type: ignore[method-assign]
    app.wsgi_app = Observed(app, list(LANE_OF))  # type: ignore[method-assign]
    return app
