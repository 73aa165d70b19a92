"""Writing files: never over an input, and never half."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.errors import BoardpressError
from generator.messages import Message


def _identity(path: Path) -> tuple[int, int] | None:
    """Equal for two names of one file, through links or letter case."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def spare_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for path in inputs if existing else ():
        if clash := existing.get(_identity(path) or (0, 0)):
            raise BoardpressError(Message("output-is-input", file=str(clash)))


def write(files: Mapping[Path, bytes], inputs: Iterable[Path] = ()) -> None:
    """All are written aside first, so that a full disk leaves every old file as it was."""
    spare_inputs(files, inputs)
    drafts: dict[Path, Path] = {}
    path = None
    try:
        for number, (path, data) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise BoardpressError(Message("output-not-a-file", file=str(path)))
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".boardpress-{os.getpid()}-{number}.part")
            drafts[draft] = target
            draft.write_bytes(data)
        for draft, path in drafts.items():
            draft.replace(path)
    except OSError as error:
        why = Message("file-in-the-way") if isinstance(error, FileExistsError) else error.strerror
        raise BoardpressError(Message("cannot-write", file=str(path), why=why)) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
