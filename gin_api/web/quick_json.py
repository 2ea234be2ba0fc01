"""A faster way to parse a large body, for when it has nothing that needs explaining."""

from typing import Any

import orjson


def parse_if_plain(data: bytes) -> Any:
    """The value of UTF-8 JSON in which no key is repeated, or else None."""
    try:
        value = orjson.loads(data)
        # A repeated key is lost, and its colon with it. An escaped colon could hide that.
        whole = orjson.dumps(value).count(b":") == data.count(b":") and rb"\u003" not in data
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return None
    return value if whole else None
