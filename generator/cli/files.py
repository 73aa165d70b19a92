"""Writing files: never over an input, and never half."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from generator.cli import console
from generator.errors import BoardpressError

DEFAULT_FOLDER = Path("output")

Files = dict[Path, bytes]


def output_path(given: Path | None, name: str, suffixes: Sequence[str]) -> Path:
    """Without a file's name, the first suffix and a name of our own."""
    if given is None or given.is_dir():
        return (given or DEFAULT_FOLDER) / f"{name}{suffixes[0]}"
    if given.suffix.lower() not in suffixes:
        raise BoardpressError(f"{given}: the name must end in {' or '.join(suffixes)}.")
    return given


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
            raise BoardpressError(
                f"{clash}: is also an input, and inputs are never changed. Write to another name."
            )


def write(
    files: Mapping[Path, bytes], inputs: Iterable[Path] = (), *, note: str = "", quiet: bool = False
) -> None:
    """All are written aside first, so that a full disk leaves every old file as it was.

    `quiet` moves the report to standard error, where it cannot spoil JSON.
    """
    spare_inputs(files, inputs)
    drafts: dict[Path, Path] = {}
    path = None
    try:
        for number, (path, data) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise BoardpressError(f"{path}: is a folder or a device. Write to another name.")
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".boardpress-{os.getpid()}-{number}.part")
            drafts[draft] = target
            draft.write_bytes(data)
        for draft, path in drafts.items():
            draft.replace(path)
    except OSError as error:
        why = (
            "a file is in the way of its folder"
            if isinstance(error, FileExistsError)
            else error.strerror
        )
        raise BoardpressError(
            f"{path}: cannot be written ({why}). Close it if it is open, or write somewhere else."
        ) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
    for path in files:
        (console.complain if quiet else console.say)(f"Wrote {path}{f' ({note})' if note else ''}")
        note = ""
