"""The two trained networks, each loaded at its first use."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from gin_api.photo.frames import Array
from gin_api.photo.runtime import onnxruntime

_CROPS_AT_ONCE = 16  # More would outgrow the processor's cache.


@cache
def _session(name: str) -> Any:
    options = onnxruntime().SessionOptions()
    options.intra_op_num_threads = 1  # The other cores have workers of their own.
    options.enable_mem_pattern = False  # It would keep a plan for each size of picture.
    return onnxruntime().InferenceSession(Path(__file__).with_name(f"{name}.onnx"), options)


def _run(name: str, pixels: Array) -> Array:
    try:
        return np.asarray(_session(name).run(None, {"pixels": pixels})[0])
    except Exception as error:  # onnxruntime has no kind of error for a lack of memory.
        if "alloc" in str(error):
            raise MemoryError from error
        raise


def find(view: Array) -> Array:
    return np.asarray(_run("finder", view[None])[0])


def read(crops: Array) -> Array:
    starts = range(0, max(1, len(crops)), _CROPS_AT_ONCE)
    return np.concatenate([_run("reader", crops[k : k + _CROPS_AT_ONCE]) for k in starts])
