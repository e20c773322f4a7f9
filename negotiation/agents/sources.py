"""The files behind a user's class or function, by which a run can tell that its code has changed."""

import ast
import hashlib
import sys
import warnings
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

_NOT_THE_USERS = {"negotiation", "negotiation_analysis", *sys.stdlib_module_names}
_AS_LOADED: dict[Path, tuple[object, bytes]] = {}
"""Each file as it was first read, with its module's `__spec__`, which a reload replaces."""


def source_files(modules: Iterable[str]) -> dict[str, Path]:
    """By module: the files of these, and all that they import from their own folders."""
    files: dict[str, Path] = {}
    for name in modules:
        if name.partition(".")[0] not in _NOT_THE_USERS and (file := _file_of(name)):
            _add(name, file, files)
    return files


def files_digest(modules: Iterable[str]) -> str:
    content = b"".join(_content(name, file) for name, file in source_files(modules).items())
    return hashlib.sha256(content).hexdigest()[:16]


def is_library(module: str) -> bool:
    file = _file_of(module)
    return module.partition(".")[0] in _NOT_THE_USERS or file is None or is_installed(file)


def is_installed(file: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.parts)


def _content(module: str, file: Path) -> bytes:
    """A module that was edited and not reloaded still plays its old code, which must not pass for the new."""
    now, spec = file.read_bytes().replace(b"\r\n", b"\n"), getattr(sys.modules.get(module), "__spec__", None)
    if spec is None or _AS_LOADED.get(file, (None,))[0] is not spec:
        _AS_LOADED[file] = spec, now
    if (loaded := _AS_LOADED[file][1]) == now:
        return now
    warnings.warn(f"{file} has changed since it was imported. Reload it, or its old code plays.", stacklevel=1)
    return loaded + now


def _file_of(module: str) -> Path | None:
    file = getattr(sys.modules.get(module), "__file__", None)
    return Path(file) if file else None


def _add(name: str, file: Path, files: dict[str, Path]) -> None:
    if name in files:
        return
    files[name] = file
    if is_installed(file) or file.suffix != ".py":
        return
    package = name if file.stem == "__init__" else name.rpartition(".")[0]
    root = file.parents[_depth(package)]
    # The text is searched, since which modules are loaded depends on what has run so far.
    for imported in _imports(file, package):
        path = root.joinpath(*imported.split("."))
        for found in (path.with_suffix(".py"), path / "__init__.py"):
            if imported.partition(".")[0] not in _NOT_THE_USERS and found.is_file():
                _add(imported, found, files)


def _depth(package: str) -> int:
    return len(package.split(".")) if package else 0


def _imports(file: Path, package: str) -> Iterator[str]:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= _depth(package):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
