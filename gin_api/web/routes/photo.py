"""Cards from a photograph."""

import io

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from gin_api.game.faults import refusal
from gin_api.game.replies import Json
from gin_api.photo import reading
from gin_api.photo.limits import BYTES, IN_WORDS
from gin_api.requests.photo import PhotoQuery
from gin_api.web import limits, problems
from gin_api.web.admission import PHOTOS
from gin_api.web.routing import admitted, admitted_body, gin, json_reply
from gin_api.web.spec_types import spec_type

_FORM = "multipart/form-data"
# werkzeug's own stream would be a temporary file, and nothing of a picture may reach the disk.
_FORMS = FormDataParser(lambda **_: io.BytesIO(), max_form_parts=20)  # type: ignore[arg-type]
_FILE = {"type": "string", "format": "binary"}
_BODY = {
    "description": (
        f"A JPEG, PNG, HEIC, AVIF or WebP of up to {BYTES // 2**20} MiB, by itself or as a form's "
        f"file. {IN_WORDS}"
    ),
    "required": True,
    "content": {
        _FORM: {
            "schema": {"type": "object", "properties": {"photo": _FILE}, "required": ["photo"]}
        },
        "application/octet-stream": {"schema": _FILE},
        **{f"image/{x}": {"schema": _FILE} for x in ("jpeg", "png", "heic", "avif", "webp")},
    },
}


@gin.post("/v1/photo")
@gin.doc(operationId="read_photo", requestBody=_BODY)
@gin.arguments(PhotoQuery(), location="query")
@admitted(PHOTOS, lambda: BYTES + (limits.FORM_BYTES if request.mimetype == _FORM else 0))
@gin.response(200, spec_type(reading.Photo))
def read_photo(options: Json) -> Response:
    """Read the cards in a photograph

    It reads the rank and pip in the cards' corners, so cards may overlap as in a fan. Nothing of
    the picture is stored or logged.
    """
    data = _from_form(admitted_body()) if request.mimetype == _FORM else admitted_body()
    if len(data) > BYTES:
        raise RequestEntityTooLarge(problems.TOO_LARGE.format(BYTES))
    return json_reply(reading.read_photo(data, **options))


def _from_form(body: bytes) -> bytes:
    _, fields, files = _FORMS.parse(io.BytesIO(body), _FORM, len(body), request.mimetype_params)
    if len(files.getlist("photo")) != 1:
        detail = "The form must be whole, and have one file in its field photo."
        raise refusal(("photo",), "missing_field", detail)
    if fields or len(files) > 1:
        detail = "The form takes only photo. Put any options in the address."
        raise refusal((), "unknown_field", detail)
    return files["photo"].stream.read()
