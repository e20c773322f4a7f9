"""Keys from a .env file."""

import io
import os
from pathlib import Path

from dotenv import dotenv_values

from negotiation.files.documents import read_text


def load_dotenv() -> None:
    """Set the variables that the environment lacks or has left empty, from the working folder's file."""
    if not (path := Path(".env")).is_file():
        return
    values = dotenv_values(stream=io.StringIO(read_text(path)))
    os.environ.update({name: value for name, value in values.items() if value and not os.environ.get(name)})
