"""Cards from a photograph."""

import io

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from gin_api import photo
from gin_api.game.faults import refusal
from gin_api.photo.limits import BYTES
from gin_api.web import limits, problems
from gin_api.web.admission import PHOTOS
from gin_api.web.routing import gin, json_reply
from gin_api.web.schemas.photo import DOCUMENTATION, Photo, PhotoQuery

_FORM = "multipart/form-data"
# werkzeug's own stream would be a temporary file, and nothing of a picture may reach the disk.
_FORMS = FormDataParser(lambda **_: io.BytesIO(), max_form_parts=20)  # type: ignore[arg-type]


@gin.post("/v1/photo")
@gin.doc(operationId="read_photo", **DOCUMENTATION)
@gin.response(200, Photo)
def read_photo() -> Response:
    """Read the cards in a photograph

    It reads the rank and pip in the cards' corners, so cards may overlap as in a fan. Nothing of
    the picture is stored or logged.
    """
    options = PhotoQuery().read_query(request.args)

    def answer(body: bytes) -> Response:
        data = _from_form(body) if request.mimetype == _FORM else body
        if len(data) > BYTES:
            raise RequestEntityTooLarge(problems.TOO_LARGE.format(BYTES))
        return json_reply(photo.read_photo(data, **options).to_dict())

    most_bytes = BYTES + (limits.FORM_BYTES if request.mimetype == _FORM else 0)
    return PHOTOS.admit(answer, most_bytes)  # type: ignore[return-value]


def _from_form(body: bytes) -> bytes:
    _, fields, files = _FORMS.parse(io.BytesIO(body), _FORM, len(body), request.mimetype_params)
    if len(files.getlist("photo")) != 1:
        detail = "The form must be whole, and have one file in its field photo."
        raise refusal(("photo",), "missing_field", detail)
    if fields or len(files) > 1:
        detail = "The form takes only photo. Put count, exclude and hands in the address."
        raise refusal((), "unknown_field", detail)
    return files["photo"].stream.read()
