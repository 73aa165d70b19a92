"""The engine's parts: Pyodide, boardpress and its libraries, each as one compressed file."""

import gzip
import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import generator
from generator.messages import built_in
from generator.web.building.fetching import Wheel, pinned_wheels
from generator.web.photographs import CODE_FINDER

NOT_FOR_THE_BROWSER = ("*.pyc", "generator/cli/*", "generator/web/building/*", "*/site/*.ts*")
MODEL = "generator/scanning/network."
NATIVE = ("*-linux-gnu.so", "*.pyi", "*.c", "*.pyx")
"""What wheels hold that no browser can use."""


class Part(NamedTuple):
    name: str
    data: bytes
    """Compressed here, because not every host would do it."""
    at_start: bool = True
    modules: tuple[str, ...] = ()
    """Importing one of these makes the page load the part."""
    camera: bool = False
    """Only photographs need it, so nothing fetches it before the first one."""


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def _archive(files: Mapping[str, bytes]) -> bytes:
    """Compressing it as a whole is a sixth smaller than compressing each file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return compressed(buffer.getvalue())


def _matches(name: str, patterns: list[str] | tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _contents(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {
            item.filename: archive.read(item) for item in archive.infolist() if not item.is_dir()
        }


def wheel_contents(workshop: Path, wheel: Wheel) -> dict[str, bytes]:
    start = f"{re.sub('[-.]', '_', wheel.name)}-{wheel.version}-".lower()
    files = (workshop / "wheels").iterdir()
    return _contents(next(path for path in files if path.name.lower().startswith(start)))


def _library(workshop: Path, wheel: Wheel) -> Part:
    files = {
        name: data
        for name, data in wheel_contents(workshop, wheel).items()
        if _matches(name, wheel.keep) or not _matches(name, [*wheel.without, *NATIVE])
    }
    tops = {name.split("/")[0].removesuffix(".py") for name in files}
    modules = tuple(sorted(top for top in tops if top.isidentifier()))
    return Part(wheel.name, _archive(files), wheel.at_start, modules, wheel.camera)


def _own_files() -> Iterator[tuple[str, Path]]:
    """In a checkout, rules and templates lie outside the package that they belong to."""
    folders = {"generator": Path(generator.__file__).parent}
    folders |= {f"generator/{name}": built_in(name) for name in ("rules", "templates")}
    for prefix, folder in folders.items():
        for path in folder.rglob("*"):
            name = f"{prefix}/{path.relative_to(folder).as_posix()}"
            if path.is_file() and not _matches(name, NOT_FOR_THE_BROWSER):
                yield name, path


def engine_parts(workshop: Path) -> list[Part]:
    pyodide = workshop / "node_modules" / "pyodide"
    zxing = workshop / "node_modules" / "zxing-wasm" / "dist" / "reader" / "zxing_reader.wasm"
    own = {name: path.read_bytes() for name, path in _own_files()}
    model = {name: own.pop(name) for name in [*own] if name.startswith(MODEL)}
    return [
        Part("wasm", compressed((pyodide / "pyodide.asm.wasm").read_bytes())),
        Part("stdlib", _archive(_contents(pyodide / "python_stdlib.zip"))),
        Part("boardpress", _archive(own)),
        Part("model", _archive(model), False, ("generator.scanning.network",), camera=True),
        Part("zxing", compressed(zxing.read_bytes()), False, (CODE_FINDER,), camera=True),
        *(_library(workshop, wheel) for wheel in pinned_wheels()),
    ]
