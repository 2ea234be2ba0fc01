"""Keeping a game in a file."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gin_api.game.replies import Json


def save_game(game: Json, save: Path) -> None:
    """The file holds the old game or the new one, whole, whatever stops the writing."""
    target = save.resolve()  # A link stays a link.
    try:
        with TemporaryDirectory(prefix=".gin-api-", dir=target.parent) as folder:
            with (new := Path(folder, "game")).open("w", encoding="utf-8") as file:
                json.dump(game, file)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, new)
            new.replace(target)
    except OSError as error:
        raise OSError(f"{save} could not be written, and is as it was: {error.strerror}.") from None
