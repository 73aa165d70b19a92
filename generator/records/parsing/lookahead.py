"""A sheet's lines, with a view of those to come."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from generator.records.record import Line

LEADING_NUMBER = re.compile(r"^[^\w\n]*+([0-9]{1,6})\b", re.M)


class Lookahead:
    def __init__(self, lines: Iterable[Line]) -> None:
        self._source = iter(lines)
        self._ahead: deque[Line] = deque()

    def __iter__(self) -> Iterator[Line]:
        for line in self._source:
            yield line
            while self._ahead:
                yield self._ahead.popleft()

    def coming(self, count: int) -> list[str]:
        self._ahead.extend(islice(self._source, max(0, count - len(self._ahead))))
        return [text for _, text in islice(self._ahead, count)]

    def below(self) -> str:
        return "".join(self.coming(1))

    def next_written(self) -> str:
        """The next line that has a word in it, if that is near."""
        return next((text for text in self.coming(4) if re.search(r"\w|\?", text)), "")

    def take(self) -> str:
        self.coming(1)
        return self._ahead.popleft()[1]

    def next_number(self, within: int) -> int | None:
        """The first number that begins one of the next lines."""
        found = LEADING_NUMBER.search("\n".join(text[:80] for text in self.coming(within)))
        return int(found[1]) if found else None
