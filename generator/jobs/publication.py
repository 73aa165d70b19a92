"""What a job gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import PurePath
from typing import ParamSpec, TypeVar

from generator.base.errors import BoardpressError, gathering_warnings
from generator.base.messages import Alternatives, Message
from generator.jobs.own_files import sealed_files

Files = dict[str, bytes]


@dataclass(frozen=True)
class Publication:
    files: Files
    summary: Message | None = field(default=None, kw_only=True)
    """A few words on what was made, such as the paper and the size of the cells."""
    remark: Message | None = field(default=None, kw_only=True)
    """A sentence for the user to read next."""
    data: dict[str, object] = field(default_factory=dict, kw_only=True)
    """What `--json` prints, for the jobs that have it."""
    warnings: Sequence[Message] = field(default=(), kw_only=True)


Parameters = ParamSpec("Parameters")
Made = TypeVar("Made", bound=Publication)


def with_warnings(job: Callable[Parameters, Made]) -> Callable[Parameters, Made]:
    """Seals the job's files, and puts whatever it warns of into its publication."""

    @wraps(job)
    def run(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Made:
        with gathering_warnings() as warnings:
            made = job(*arguments, **keywords)
        return replace(made, files=sealed_files(made.files), warnings=warnings)

    return run


def is_folder(name: str) -> bool:
    return not name or name.endswith("/")


def output_path(name: str, usual: str, suffixes: Sequence[str]) -> PurePath:
    """In a folder, the usual name with the first suffix."""
    if is_folder(name):
        return PurePath(name, f"{usual}{suffixes[0]}")
    if PurePath(name).suffix.lower() not in suffixes:
        raise BoardpressError(Message("bad-suffix", file=name, suffixes=_one_of(suffixes)))
    return PurePath(name)


def _one_of(suffixes: Sequence[str]) -> Alternatives:
    first, *rest = suffixes
    return Alternatives([first, _one_of(rest)] if rest else [first])


def check_count(option: str, count: int, most: int, least: int = 1) -> None:
    if not least <= count <= most:
        raise BoardpressError(
            Message("bad-count", option=option, count=count, least=least, most=most)
        )
