"""How much one request may ask for, and one worker take on."""

BODY_BYTES = 2 * 1024 * 1024
# Counted before parsing, since an empty list swells from 3 bytes to 64. A batch may need 120,000.
BODY_CONTAINERS = 150_000
FORM_BYTES = 16 * 1024  # What a form may add to its photo.
BATCH_HANDS = 10_000
SHEET_HANDS = 500
NAME_LENGTH = 64

HEADER_SECONDS = 5  # For the request's headers, or for the next request on a connection.
BODY_SECONDS = 10  # For sending the body, and again for taking the reply.
PHOTO_SECONDS = 30  # For sending a photo, which may come from a phone.

CONNECTIONS = 4096
SMALL_BYTES = 16 * 1024  # A body up to this size is never short of memory.
PIECE_BYTES = 64 * 1024  # The rest of a larger one is read, and counted, in pieces.
HELD_BODY_BYTES = 32 * 1024 * 1024  # In each class of work.
WAITING_LOG_RECORDS = 5_000
