"""Runs inside Pyodide while the site is built, since only that Python can write its bytecode."""

import marshal
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import generator

HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""Of a file that is never compared with its source (PEP 552). It has no date, so builds repeat."""


def _import_everything() -> None:
    for found in walk_packages(generator.__path__, "generator."):
        # Some modules need what only the terminal has.
        with suppress(ImportError):
            import_module(found.name)


def _compiled(spec: Any) -> bytes:
    """Python's own modules lose their docstrings. Libraries check users' files with `assert`."""
    if spec.name.partition(".")[0] not in sys.stdlib_module_names:
        return marshal.dumps(spec.loader.get_code(spec.name))
    source = spec.loader.get_data(spec.origin)
    return marshal.dumps(compile(source, spec.origin, "exec", dont_inherit=True, optimize=2))


def write(target: str) -> None:
    """An archive of the modules that boardpress imports, each under its source's name."""
    _import_everything()
    specs: list[Any] = [getattr(module, "__spec__", None) for module in [*sys.modules.values()]]
    sources = {spec.origin: spec for spec in specs if spec and str(spec.origin).endswith(".py")}
    with zipfile.ZipFile(target, "w") as archive:
        for origin, spec in sources.items():
            root = next(folder for folder in sys.path if Path(origin).is_relative_to(folder))
            archive.writestr(str(Path(origin).relative_to(root)), HEADER + _compiled(spec))
