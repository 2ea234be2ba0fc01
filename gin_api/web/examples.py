"""The example requests, by route and name."""

from pathlib import Path
from typing import Any

import yaml

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = yaml.safe_load(
    Path(__file__).with_suffix(".yaml").read_bytes()
)
