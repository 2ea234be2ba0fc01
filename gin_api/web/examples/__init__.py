"""Example requests for each route. `/docs` shows them, and every start answers them."""

from gin_api.web.examples import advice, play, scoring

EXAMPLES = scoring.EXAMPLES | play.EXAMPLES | advice.EXAMPLES


def shown(path: str) -> dict[str, object]:
    """As the spec has them."""
    return {name: {"value": body} for name, body in EXAMPLES[path].items()}
