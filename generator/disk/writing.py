"""Writing files: never over an input or someone's moves, and never half."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.base.errors import BoardpressError, gathering_warnings
from generator.base.files import File
from generator.base.messages import Message, sentences
from generator.disk.reading import Inputs
from generator.jobs.own_files import holds_moves, may_hold_moves


def _identity(path: Path) -> object:
    """Equal for two names of one file, through links or letter case. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network and FAT drives give every file the number 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())


def spare_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for path in inputs if existing else ():
        if clash := existing.get(_identity(path)):
            raise BoardpressError(Message("output-is-input", file=str(clash)))


def _spare_moves(path: Path, new: bytes) -> None:
    if not may_hold_moves(path.name, new):
        return
    old = Inputs().record(path)
    with gathering_warnings():
        precious = isinstance(old, File) and holds_moves(old, new)
    if precious:
        raise BoardpressError(Message("holds-moves", file=str(path)))


def write(files: Mapping[Path, bytes], inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """All are written aside first, so that a full disk leaves every old file as it was."""
    spare_inputs(files, inputs)
    drafts: dict[Path, Path] = {}
    replaced: list[str] = []
    path = None
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():
                raise BoardpressError(Message("output-not-a-file", file=str(path)))
            if path.exists() and not force:
                _spare_moves(path, data)
        for number, (path, data) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".boardpress-{os.getpid()}-{number}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
            replaced.append(str(path))
    except OSError as error:
        why = Message("file-in-the-way") if isinstance(error, FileExistsError) else error.strerror
        said = [Message("cannot-write", file=str(path), why=why)]
        said += [Message("some-replaced", files=replaced)] if replaced else []
        raise BoardpressError(sentences(*said)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
