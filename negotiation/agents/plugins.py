"""Find a user's class or function by its target, `module:name`, and give a target to one that came as itself."""

import importlib
import inspect
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from negotiation.agents.fingerprints import fingerprint, is_bound
from negotiation.agents.sources import files_digest
from negotiation.errors import BadInput, unknown

_TARGET = re.compile(r"(?P<module>[^\W\d]\w*(?:\.[^\W\d]\w*)*):(?P<name>[^\W\d]\w*)")
_HELD: dict[str, object] = {}
"""What this process was given and no module has a name for, such as closures. Their targets end in #fingerprint."""


def is_target(name: str) -> bool:
    return _TARGET.fullmatch(name) is not None


def is_local(target: str) -> bool:
    """Whether it lives in one Python process, from which no other can import it."""
    return target.startswith("__main__:") or "#" in target


def name_of(code: Any) -> str:
    code = code.func if isinstance(code, partial) else code
    return str(getattr(code, "__name__", type(code).__name__)).strip("<>")


def target_of(code: Any, taken: Mapping[str, object]) -> str:
    """`taken` is by target. Two objects that look alike may still differ, so they never share one in a run."""
    module = getattr(code, "__module__", None)
    if is_bound(code) and (module == "__main__" or hasattr(sys.modules[str(module)], "__file__")):
        return f"{module}:{code.__qualname__}"
    target = f"{name_of(code)}#{fingerprint(code)[:8]}"
    while taken.get(target, code) != code:
        target += "+"
    _HELD[target] = code
    return target


def find(target: str) -> Any:
    """Import it from the working folder or the installed packages, unless it is local."""
    module_name, _, name = target.partition(":")
    if is_local(target):
        if (local := _HELD.get(target) or getattr(sys.modules["__main__"], name, None)) is None:
            raise BadInput(
                f"{target} was defined in a notebook, a script or a function, so it cannot be imported here. To go "
                "on, define it again in Python as it was, and there repeat the call that began the run."
            )
        return local
    module = _imported(module_name, target)
    if (found := getattr(module, name, None)) is None:
        raise unknown(f"class or function in {module_name}", name, dict(inspect.getmembers(module, _is_code)))
    return found


def source_digest(target: str) -> str:
    """Changes when the code does."""
    return fingerprint(find(target)) if is_local(target) else files_digest(modules_of(target))


def modules_of(target: str) -> list[str]:
    """Those that define it: of a class and its parents, or of a function and where it is named."""
    found = find(target)
    if inspect.isclass(found):
        return [parent.__module__ for parent in found.__mro__]
    return [target.partition(":")[0].removesuffix(".py"), getattr(found, "__module__", "")]


def load_class(target: str, base: type, args: Mapping[str, object] | None = None) -> Any:
    """`args` are for its constructor, beside those that `base` takes."""
    found = find(target)
    if not (inspect.isclass(found) and issubclass(found, base)):
        raise BadInput(f"{target} must be a subclass of negotiation.{base.__name__}.")
    if missing := getattr(found, "__abstractmethods__", None):
        raise BadInput(f"{target} must implement {', '.join(sorted(missing))}().")
    try:
        inspect.signature(found).bind(*inspect.signature(base).parameters, **args or {})
    except TypeError as error:
        more = "" if args is None else ", and those under `args` in its settings"
        raise BadInput(f"{target}.__init__ must take the same arguments as {base.__name__}'s{more}: {error}.") from None
    return found


def load_function(target: str, args: Mapping[str, object]) -> Callable[..., Any]:
    found: Callable[..., Any] = find(target)
    if not callable(found) or inspect.isclass(found):
        raise BadInput(f"{target} must be a function from chat messages to text, or a subclass of negotiation.Agent.")
    try:
        inspect.signature(found).bind("messages", **args)
    except TypeError as error:
        raise BadInput(f"{target} must take the chat's messages, and then only its `args`: {error}.") from None
    except ValueError:
        pass  # Compiled code may not tell its signature.
    return found


def takes(code: Callable[..., Any], keyword: str) -> bool:
    try:
        inspect.signature(code).bind_partial(**{keyword: None})
    except (TypeError, ValueError):
        return False
    return True


def _is_code(member: object) -> bool:
    return inspect.isclass(member) or inspect.isfunction(member)


def _imported(module_name: str, target: str) -> object:
    here = str(Path.cwd())
    sys.path.insert(0, here)
    importlib.invalidate_caches()
    try:
        # Only results go to stdout.
        with redirect_stdout(sys.stderr):
            return importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        is_absent = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        advice = f". Run this in the folder that holds {module_name}, or install it." if is_absent else ""
        raise BadInput(f"Cannot import {target}: {type(error).__name__}: {error}{advice}") from None
    finally:
        # Last on the path from now on, so that no other file of the user's can stand in for a library.
        sys.path.remove(here)
        sys.path += [] if here in sys.path else [here]
