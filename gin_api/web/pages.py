"""What a browser fetches: the table page, Swagger UI and the spec."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

import flask_swagger_ui
import segno
import yaml
from flask import Flask, Response, request, send_from_directory

from gin_api.web.admission import SLOW
from gin_api.web.routing import admitted, admitted_body
from gin_api.web.spec import as_yaml

_HERE = Path(__file__).parent
_PAGE = _HERE.parent / "page"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"

_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
)
_PAGE_POLICY = _POLICY + "style-src 'self'; img-src 'self' data: blob:"  # Suits, and a photo.
_QR_BYTES = 2953  # The most that a code holds.
_DOCS_POLICY = _POLICY + "style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def _send(folder: Path, name: str, policy: str) -> Response:
    reply = send_from_directory(folder, name)
    reply.headers["Content-Security-Policy"] = policy
    return reply


def _compressed(reply: Response) -> Response:
    """The page has no build step to shrink it, and its source compresses to a third."""
    reply.vary.add("Accept-Encoding")
    if reply.status_code == 200 and request.accept_encodings["gzip"]:
        reply.direct_passthrough = False
        reply.set_data(gzip.compress(reply.get_data(), mtime=0))
        reply.content_encoding = "gzip"
        reply.set_etag(reply.get_etag()[0] or "", weak=True)
    return reply


@cache
def _service_worker() -> str:
    """It names the page's files and their hash, so that it changes whenever they do."""
    files = sorted(_PAGE.rglob("*.*"))
    release = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
    names = ["./", *(f"static/{file.relative_to(_PAGE).as_posix()}" for file in files)]
    script = (_PAGE / "sw.js").read_text("utf-8")
    return f"const [RELEASE, FILES] = {json.dumps([release, names])};\n{script}"


def register(app: Flask, spec: dict[str, Any]) -> None:
    """`spec` is read when it is first asked for, so it may be added to until then."""
    # The worker waits while it is written, which libyaml does several times as fast.
    spec_text = cache(lambda: as_yaml(spec, getattr(yaml, "CSafeDumper", yaml.SafeDumper)))

    @app.get("/")
    @app.get("/static/<path:name>")
    def table_page(name: str = "index.html") -> Response:
        return _compressed(_send(_PAGE, name, _PAGE_POLICY))

    @app.get("/sw.js")
    def service_worker() -> Response:
        headers = {"Cache-Control": "no-cache"}
        return Response(_service_worker(), mimetype="text/javascript", headers=headers)

    @app.post("/qr")
    @admitted(SLOW, lambda: _QR_BYTES)
    def qr_code() -> Response:
        """For the page's link to a game."""
        return Response(segno.make_qr(admitted_body(), "L").png_data_uri(), mimetype="text/plain")

    @app.get("/docs")
    @app.get("/docs/<name>")
    def docs(name: str = "index.html") -> Response:
        ours = name in ("index.html", "start.js", "phone.css")
        return _send(_HERE / "swagger" if ours else _SWAGGER_UI, name, _DOCS_POLICY)

    @app.get("/docs/")
    def docs_with_slash() -> Response:
        return Response(status=308, headers={"Location": "../docs"})

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        return Response(spec_text(), content_type="application/yaml; charset=utf-8")
