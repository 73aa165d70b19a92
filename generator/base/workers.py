"""How long work is shared out. A front end that has processes hands in its own way."""

from collections.abc import Callable, Generator, Sequence
from typing import Protocol, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[int], None]
"""Is told how much is done so far."""


class Workers(Protocol):
    def __call__(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Generator[Result, None, None]:
        """The results in the tasks' order. Closing the generator stops the work."""


def one_by_one(
    work: Callable[[Task], Result], tasks: Sequence[Task]
) -> Generator[Result, None, None]:
    yield from map(work, tasks)


def unwatched(_done: int) -> None:
    """Progress that nobody is shown."""
