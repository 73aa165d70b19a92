"""The engine's parts: Pyodide, boardpress and its libraries, each as one compressed file."""

import gzip
import io
import re
import zipfile
from collections import ChainMap
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

import generator
from generator.base.messages import built_in
from generator.web.building.fetching import PAGE, Wheel, pinned_wheels, run
from generator.web.photographs import CODE_FINDER

NOT_FOR_THE_BROWSER = (
    "*.pyc",
    "generator/cli/*",
    "generator/web/building/*",
    "generator/web/page/*",
)
MODEL = "generator/scanning/network."
NATIVE = ("*-linux-gnu.so", "*.pyi", "*.c", "*.pyx", "*.dist-info/RECORD")
"""What wheels hold that no browser can use."""
UNUSED_STDLIB = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "wsgiref/*", "xmlrpc/*"),
    *("_pydatetime.py", "_pyio.py", "bdb.py", "doctest.py", "optparse.py", "pdb.py"),
    *("pickletools.py", "pstats.py", "pydoc.py", "trace.py"),
    *("ftplib.py", "http/cookie*", "http/server.py", "imaplib.py", "mailbox.py", "smtplib.py"),
)


class EnginePart(NamedTuple):
    name: str
    data: bytes
    """Compressed here, because not every host would do it."""
    at_start: bool = True
    modules: tuple[str, ...] = ()
    """Importing one of these makes the page load the part."""
    camera: bool = False
    """Only photographs need it."""


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=9, mtime=0)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _archive(files: Mapping[str, bytes]) -> bytes:
    """Compressing it as a whole is a sixth smaller than compressing each file."""
    return compressed(_zipped(files))


def _matches(name: str, patterns: list[str] | tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _contents(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {
            item.filename: archive.read(item) for item in archive.infolist() if not item.is_dir()
        }


def _wheel_contents(workshop: Path, wheel: Wheel) -> dict[str, bytes]:
    start = f"{re.sub('[-.]', '_', wheel.name)}-{wheel.version}-".lower()
    files = (workshop / "wheels").iterdir()
    return _contents(next(path for path in files if path.name.lower().startswith(start)))


def library_files(workshop: Path, wheel: Wheel) -> dict[str, bytes]:
    return {
        name: data
        for name, data in _wheel_contents(workshop, wheel).items()
        if _matches(name, wheel.keep) or not _matches(name, [*wheel.without, *NATIVE])
    }


def _modules(files: Mapping[str, bytes]) -> tuple[str, ...]:
    tops = {name.split("/")[0].removesuffix(".py") for name in files}
    return tuple(sorted(top for top in tops if top.isidentifier()))


def _own_files() -> Iterator[tuple[str, Path]]:
    """In a checkout, rules and templates lie outside the package that they belong to."""
    folders = {"generator": Path(generator.__file__).parent}
    folders |= {f"generator/{name}": built_in(name) for name in ("rules", "templates")}
    for prefix, folder in folders.items():
        for path in folder.rglob("*"):
            name = f"{prefix}/{path.relative_to(folder).as_posix()}"
            if path.is_file() and not _matches(name, NOT_FOR_THE_BROWSER):
                yield name, path


def _bytecode(workshop: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """By the name of its source. Compiling would take half of each worker's start."""
    (workshop / "sources.zip").write_bytes(_zipped(files))
    run("Pyodide", ["node", f"{PAGE}/bytecode.js"], workshop)
    return _contents(workshop / "bytecode.zip")


def engine_parts(workshop: Path) -> list[EnginePart]:
    pyodide = workshop / "node_modules" / "pyodide"
    zxing = workshop / "node_modules" / "zxing-wasm" / "dist" / "reader" / "zxing_reader.wasm"
    own = {name: path.read_bytes() for name, path in _own_files()}
    libraries = [(wheel, library_files(workshop, wheel)) for wheel in pinned_wheels()]
    bytecode = _bytecode(workshop, ChainMap(own, *(files for _, files in libraries)))

    def packed(files: Mapping[str, bytes]) -> bytes:
        sources = {name: data for name, data in files.items() if name not in bytecode}
        return _archive(sources | {f"{name}c": bytecode[name] for name in files.keys() & bytecode})

    stdlib = _contents(pyodide / "python_stdlib.zip")
    stdlib = {name: data for name, data in stdlib.items() if not _matches(name, UNUSED_STDLIB)}
    model = {name: own.pop(name) for name in [*own] if name.startswith(MODEL)}
    return [
        EnginePart("wasm", compressed((pyodide / "pyodide.asm.wasm").read_bytes())),
        EnginePart("stdlib", packed(stdlib)),
        EnginePart("boardpress", packed(own)),
        EnginePart("model", packed(model), False, ("generator.scanning.network",), camera=True),
        EnginePart("zxing", compressed(zxing.read_bytes()), False, (CODE_FINDER,), camera=True),
        *(
            EnginePart(wheel.name, packed(files), wheel.at_start, _modules(files), wheel.camera)
            for wheel, files in libraries
        ),
    ]
