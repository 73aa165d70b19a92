"""Writing files, whole or not at all."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.base.errors import BoardpressError, cause
from generator.base.messages import Message, sentences
from generator.disk.overwriting import spare_inputs, spare_work

__all__ = ["spare_inputs", "write"]


def write(files: Mapping[Path, bytes], inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """All are written aside first, so that a full disk leaves every old file as it was."""
    spare_inputs(files, inputs)
    drafts: dict[Path, Path] = {}
    replaced: list[str] = []
    path = None
    try:
        for path in files:
            if path.exists() and not path.is_file():
                raise BoardpressError(Message("output-not-a-file", file=str(path)))
        if not force:
            spare_work(files)
        for number, (path, data) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".boardpress-{os.getpid()}-{number}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
            replaced.append(str(path))
    except OSError as error:
        said = [Message("cannot-write", file=str(path), why=cause(error))]
        if replaced:
            said.append(Message("some-replaced", files=replaced))
        raise BoardpressError(sentences(*said)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
