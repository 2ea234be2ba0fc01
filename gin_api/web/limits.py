"""How much one request may ask for."""

BODY_BYTES = 2 * 1024 * 1024
BATCH_HANDS = 10_000
SHEET_HANDS = 500
NAME_LENGTH = 64

HEADER_SECONDS = 5  # For the request's headers, or for the next request on a connection.
BODY_SECONDS = 10  # For sending the body, and again for taking the reply.

# A body is measured before it is parsed, since an empty list swells from 3 bytes to 64.
BODY_DEPTH = 64
BODY_CONTAINERS = 150_000  # Lists and objects. A full batch of card objects has 120,000.

# What one worker takes on.
CONNECTIONS = 4096
WAITING = 1024  # In each lane.
SMALL_BYTES = 16 * 1024  # A body or a reply up to this size is never short of room.
HELD_BODY_BYTES = 32 * 1024 * 1024
HELD_REPLY_BYTES = 32 * 1024 * 1024
RETRY_SECONDS = 1
