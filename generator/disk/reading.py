"""Opening the files that a job needs, and remembering them so that no output replaces one."""

from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from generator.base import limits
from generator.base.errors import BoardpressError, cause
from generator.base.files import File, Folder, Unopened
from generator.base.messages import ENGLISH, Language, Message
from generator.text.languages.folders import TEXTS, shipped_codes
from generator.text.languages.loading import load_language

Name = str | PathLike[str]


class Inputs:
    def __init__(self) -> None:
        self.paths: list[Path] = []

    def file(self, name: Name, most: int = limits.SETTINGS_BYTES) -> File:
        """Of a file that is too large, only enough is read for its user to refuse it."""
        path = Path(name)
        self.paths.append(path)
        try:
            with path.open("rb") as stream:
                return File(str(path), stream.read(most + 1))
        except OSError as error:
            why = cause(error)
            raise BoardpressError(Message("cannot-read", file=str(path), why=why)) from None

    def font(self, name: Name) -> File:
        if not Path(name).is_file():
            raise BoardpressError(Message("font-not-found", file=str(name)))
        return self.file(name, limits.FONT_BYTES)

    def class_list(self, name: Name) -> File:
        return self.file(name, limits.CLASS_LIST_BYTES)

    def edition(self, name: Name) -> str | File:
        """A built-in edition's name stays as it is."""
        if isinstance(name, str):
            is_path = name.lower().endswith(".toml") or "/" in name or "\\" in name
            if not is_path:
                return name
        return self.file(name)

    def theme(self, name: Name) -> str | File:
        """A built-in theme's name stays as it is."""
        from generator.drawing.theme import built_in_theme

        path = Path(name)
        if built_in_theme(str(path)) or not (path.suffix.lower() == ".toml" or path.is_file()):
            return str(path)
        return self.file(path)._replace(beside=_Folder(self, path.parent, limits.FONT_BYTES))

    def language(self, name: Name) -> Language:
        """By its code, or from a translator's folder."""
        if isinstance(name, str) and (
            name in (ENGLISH.code, *shipped_codes()) or not Path(name, TEXTS).is_file()
        ):
            return load_language(name)
        return load_language(self.file(Path(name, TEXTS)))

    def templates(self, name: Name) -> Folder:
        if not Path(name).is_dir():
            raise BoardpressError(Message("not-a-folder", file=str(name)))
        self.paths += Path(name).rglob("*")
        return _Folder(self, Path(name), limits.SETTINGS_BYTES)

    def record(self, path: Path) -> File | Unopened:
        self.paths.append(path)
        try:
            if path.stat().st_size > limits.RECORD_BYTES:
                return _too_large(str(path))
            with path.open("rb") as stream:
                return record_from(stream, str(path))
        except OSError as error:
            return Unopened(str(path), Message("cannot-open", why=cause(error)))


def record_from(stream: BinaryIO, name: str) -> File | Unopened:
    data = stream.read(limits.RECORD_BYTES + 1)
    return _too_large(name) if len(data) > limits.RECORD_BYTES else File(name, data)


def _too_large(name: str) -> Unopened:
    return Unopened(name, Message("too-large", most=limits.RECORD_BYTES // limits.MEGABYTE))


class _Folder(Mapping[str, File]):
    """Opens each file only when it is asked for."""

    def __init__(self, inputs: Inputs, path: Path, most: int) -> None:
        self._inputs, self._path, self._most = inputs, path, most

    def __getitem__(self, name: str) -> File:
        if not (self._path / name).is_file():
            raise KeyError(name)
        return self._inputs.file(self._path / name, self._most)

    def __iter__(self) -> Iterator[str]:
        files = (path for path in sorted(self._path.rglob("*")) if path.is_file())
        return (path.relative_to(self._path).as_posix() for path in files)

    def __len__(self) -> int:
        return sum(1 for _ in self)
