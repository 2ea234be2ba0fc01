"""Example requests for each route. `/docs` shows them, and every start answers them."""

from gin_api.web.examples import advice, play, scoring

EXAMPLES = scoring.EXAMPLES | play.EXAMPLES | advice.EXAMPLES
