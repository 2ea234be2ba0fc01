"""The application factory."""

import re

from flask import Flask
from flask_cors import CORS

from gin_api.web import monitoring, pages, problems, samples, spec
from gin_api.web.compiling import compile_ahead
from gin_api.web.settings import read_settings, usable_cores


def create_app() -> Flask:
    """The whole service, with its kernels compiled."""
    app = Flask("gin_api", static_folder=None)
    app.url_map.merge_slashes = False
    # No view is a coroutine, and each of a route's decorators would ask again.
    app.ensure_sync = lambda func: func  # type: ignore[method-assign]
    document = spec.spec_document(spec.register_api(app))
    pages.register(app, document)
    problems.register(app)
    # flask-cors would take the brackets of an IPv6 address for a pattern.
    if origins := [re.escape(x) + "$" if "[" in x else x for x in read_settings().cors_origins]:
        exposed = ["Retry-After", monitoring.REQUEST_ID_HEADER]
        CORS(app, origins=origins, expose_headers=exposed, max_age=3600)
    compile_ahead(usable_cores())
    samples.add_replies(document, app)
    # Wrapped last, so that the examples are neither logged nor counted.
    app.wsgi_app = monitoring.monitored(app)  # type: ignore[method-assign,assignment]
    return app
