"""The zip of XML parts that Word, Excel and OpenDocument files are.

They are read here, and not by a library, because what counts is what a person sees: no library
without native code tells hidden, struck-out and error values from the rest.
"""

import io
import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message


def _local(name: str) -> str:
    return name.rpartition("}")[2]


class Package:
    """Tags and attributes lose their namespaces, which differ from form to form."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(data))
        self.names = set(self._zip.namelist())
        if sum(member.file_size for member in self._zip.infolist()) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise BoardpressError(Message("unpacks-too-large", most=most))

    def events(self, name: str) -> Iterator[tuple[str, Element]]:
        """Each element as it starts and as it ends."""
        with self._zip.open(name) as part:
            for event, element in iterparse(part, ("start", "end")):
                if event == "start":
                    element.tag = _local(element.tag)
                    element.attrib = {_local(key): value for key, value in element.items()}
                yield event, element

    def tree(self, name: str | None) -> Element:
        """A part that is not there is empty."""
        root = Element("missing")
        for _, root in self.events(name) if name in self.names and name else ():  # noqa: B007
            pass
        return root

    def links(self, name: str) -> dict[str, str]:
        """The parts that a part refers to: by their identifiers, and by their kinds."""
        folder, base = posixpath.split(name)
        links = {}
        for link in self.tree(posixpath.join(folder, "_rels", f"{base}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            links[link.get("Id", "")] = links[link.get("Type", "").rpartition("/")[2]] = target
        return links


def is_on(element: Element | None) -> bool:
    """Whether a switch such as `<strike/>` is there, and not turned off."""
    return element is not None and element.get("val") not in ("0", "false", "off")
