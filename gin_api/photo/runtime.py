"""onnxruntime, which runs the networks. It has no wheel for some systems, so it may be missing."""

import os
from importlib import import_module
from types import ModuleType


class PhotosUnavailableError(ImportError):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Photos cannot be read here, because onnxruntime could not be loaded ({cause}). "
            "Run `pip install onnxruntime` beside gin-api, if it has a release for this system."
        )


def onnxruntime() -> ModuleType:
    # Or it would report its use to its makers, and keep an id for this machine on the disk.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        return import_module("onnxruntime")
    except ImportError as error:
        raise PhotosUnavailableError(error) from None
