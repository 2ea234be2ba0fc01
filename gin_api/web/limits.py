"""How long a request may take to arrive, and how much one worker takes on."""

FORM_BYTES = 16 * 1024  # What a form may add to its photo.

HEADER_SECONDS = 5  # For the request's headers, or for the next request on a connection.
BODY_SECONDS = 10  # For sending the body, and again for taking the reply.
PHOTO_SECONDS = 60  # For sending a photo, which may come from a phone.

CONNECTIONS = 4096
SMALL_BYTES = 16 * 1024  # A body up to this size is never short of memory.
PIECE_BYTES = 64 * 1024  # The rest of a larger one is read, and counted, in pieces.
HELD_BODY_BYTES = 32 * 1024 * 1024  # In each class of work,
HELD_PHOTO_BYTES = 96 * 1024 * 1024  # but for photos.
WAITING_LOG_RECORDS = 5_000
