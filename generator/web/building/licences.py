"""The licences of everything in the site, as one text."""

import json
import re
from collections.abc import Iterator, Mapping
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path

from generator.base.files import decoded
from generator.web.building.engine import library_files
from generator.web.building.fetching import SOURCE, pinned_wheels

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|ofl|README_hyph", re.I)


def _section(title: str, texts: list[str]) -> str:
    return "\n\n".join([f"{title}\n{'=' * len(title)}", *dict.fromkeys(texts)])


def _sections(workshop: Path) -> Iterator[str]:
    own = distribution("boardpress")
    texts = [
        own.read_text(f"licenses/{name}") or "" for name in own.metadata.get_all("License-File", [])
    ]
    yield _section(f"boardpress {own.version} ({own.metadata['License-Expression']})", texts)
    # Pyodide's npm package holds no licence, and the others there are not packages of their own.
    yield (SOURCE / "credits.txt").read_text("utf-8")
    for name in json.loads((SOURCE / "package.json").read_bytes())["dependencies"]:
        folder = workshop / "node_modules" / name
        about = json.loads((folder / "package.json").read_bytes())
        texts = [p.read_text("utf-8") for p in folder.iterdir() if LICENCE_FILE.match(p.name)]
        yield _section(f"{name} {about['version']} ({about['license']})", texts)
    for wheel in pinned_wheels():
        files = library_files(workshop, wheel)
        texts = [
            decoded(data).text
            for name, data in files.items()
            if LICENCE_FILE.search(name) and not name.endswith(".py")
        ]
        yield _section(f"{wheel.name} {wheel.version}", texts or [_licence_named_in(files)])


def _licence_named_in(files: Mapping[str, bytes]) -> str:
    metadata = message_from_bytes(next(files[name] for name in files if name.endswith("/METADATA")))
    return metadata["License-Expression"] or metadata["License"] or ""


def licences(workshop: Path) -> str:
    return "\n\n\n".join(_sections(workshop)) + "\n"
