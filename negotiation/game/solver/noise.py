"""HiGHS, the solver inside SciPy, prints a debugging line that no option turns off. It would corrupt `--json`."""

import ctypes
import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_NOISE = re.compile(rb"HighsMipSolverData::.*\n")
_C = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)
_LOCK = threading.Lock()
_STDOUT = 1


@contextmanager
def without_solver_noise() -> Iterator[None]:
    """Hold back standard output, then pass on all but the noise, so that nothing another thread prints is lost."""
    if sys.__stdout__ is None:
        yield
        return
    with _LOCK, tempfile.TemporaryFile() as held, os.fdopen(os.dup(_STDOUT), "wb") as real:
        try:
            os.dup2(held.fileno(), _STDOUT)
            yield
        finally:
            _C.fflush(None)
            os.dup2(real.fileno(), _STDOUT)
            held.seek(0)
            real.write(_NOISE.sub(b"", held.read()))
