"""How much one request may ask for."""

BODY_BYTES = 2 * 1024 * 1024
BATCH_HANDS = 10_000
SHEET_HANDS = 500
HISTORY_TURNS = 200
NAME_LENGTH = 64

HEADER_SECONDS = 5  # For the request's headers, or for the next request on a connection.
BODY_SECONDS = 10  # For sending the body, and again for taking the reply.
