"""Load a user's class, named as `module:Class`."""

import importlib
import inspect
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from negotiation.errors import BadInput, unknown

_TARGET = re.compile(r"(?P<module>[^\W\d]\w*(?:\.[^\W\d]\w*)*):(?P<name>[^\W\d]\w*)")


def is_target(name: str) -> bool:
    return _TARGET.fullmatch(name) is not None


def load_class(target: str, base: type) -> Any:
    """Import the class from the working folder or the installed packages."""
    module_name, _, name = target.partition(":")
    here = str(Path.cwd())
    sys.path.insert(0, here)
    importlib.invalidate_caches()
    try:
        # Only results go to stdout.
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise BadInput(f"Cannot import {target}: {type(error).__name__}: {error}") from None
    finally:
        # Last on the path from now on, so that no other file of the user's can stand in for a library.
        sys.path.remove(here)
        sys.path += [] if here in sys.path else [here]
    found: Any = getattr(module, name, None)
    if found is None:
        raise unknown(f"class in {module_name}", name, [key for key, _ in inspect.getmembers(module, inspect.isclass)])
    if not (inspect.isclass(found) and issubclass(found, base)):
        raise BadInput(f"{target} must be a subclass of negotiation.{base.__name__}.")
    if missing := getattr(found, "__abstractmethods__", None):
        raise BadInput(f"{target} must implement {', '.join(sorted(missing))}().")
    try:
        inspect.signature(found).bind(*inspect.signature(base).parameters)
    except TypeError as error:
        raise BadInput(f"{target}.__init__ must take the same arguments as {base.__name__}'s: {error}.") from None
    return found
