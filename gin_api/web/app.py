"""The application factory."""

from flask import Flask
from flask_cors import CORS

from gin_api.web import pages, problems, spec
from gin_api.web.observation import REQUEST_ID_HEADER, Observed
from gin_api.web.settings import read_settings
from gin_api.web.warmup import warm_up


def create_app() -> Flask:
    """The whole service, with its kernels compiled."""
    settings = read_settings()
    app = Flask("gin_api", static_folder=None)
    app.url_map.merge_slashes = False
    pages.register(app, spec.register_api(app))
    problems.register(app)
    if settings.cors_origins:
        origins = list(settings.cors_origins)
        CORS(app, origins=origins, expose_headers=[REQUEST_ID_HEADER], max_age=3600)
    warm_up(app)
    # Wrapped last, so that the warm-up is neither logged nor counted.
    app.wsgi_app = Observed(app)  # type: ignore[method-assign]
    return app
