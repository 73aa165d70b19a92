"""The site as named bytes: a folder that works offline after one visit, or one file."""

import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path, PurePath
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from generator.jobs.publication import Files
from generator.jobs.seals import is_unchanged, seal_of, sealed
from generator.web.building.bundling import bundles
from generator.web.building.engine import EnginePart, compressed, engine_parts
from generator.web.building.fetching import SOURCE, fetch_packages, fetch_wheels, find_npm
from generator.web.building.installing import install_files
from generator.web.building.licences import licences
from generator.web.catalogue import Catalogue, PartAddress, catalogue

HASH_LENGTH = 10
ASSET_PATTERN = f"assets/*-{'[0-9a-f]' * HASH_LENGTH}.*"
"""The files whose names change with their contents, so that no cache can serve an old one."""


class Materials(NamedTuple):
    bundles: dict[str, str]
    parts: list[EnginePart]
    catalogue: Catalogue


def gather(workshop: Path) -> Materials:
    find_npm()
    with ThreadPoolExecutor() as pool:
        fetches = [pool.submit(fetch, workshop) for fetch in (fetch_packages, fetch_wheels)]
        known = catalogue()
        for fetch in fetches:
            fetch.result()
    return prepare(workshop, known)


def prepare(workshop: Path, known: Catalogue) -> Materials:
    """From a workshop into which everything has been fetched."""
    code = bundles(workshop)
    parts = [
        EnginePart("worker", compressed(code["worker.js"].encode())),
        EnginePart("licences", compressed(licences(workshop).encode()), at_start=False),
        *engine_parts(workshop),
    ]
    return Materials(code, parts, known)


def _digest(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _asset_name(name: str, data: bytes) -> str:
    path = PurePath(name)
    return f"assets/{path.stem}-{sha256(data).hexdigest()[:HASH_LENGTH]}{path.suffix}"


def _page(materials: Materials, addresses: dict[str, str], **slots: object) -> bytes:
    parts: dict[str, PartAddress] = {
        part.name: {
            "address": addresses[part.name],
            "size": len(part.data),
            "digest": _digest(part.data),
            "at_start": part.at_start,
            "camera": part.camera,
            "modules": part.modules,
        }
        for part in materials.parts
    }
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    template = environment.from_string((SOURCE / "index.html.j2").read_text("utf-8"))
    page = template.render(catalogue={**materials.catalogue, "parts": parts}, **slots).encode()
    return sealed("index.html", page)


def is_own_page(page: bytes) -> bool:
    """Whether a build may replace it. Release 1.1 did not seal its page."""
    if seal_of(page):
        return is_unchanged(page)
    return b'<script type="application/json" id="catalogue">' in page and b"boardpress" in page


def as_folder(materials: Materials) -> Files:
    """The service worker comes last, so that it never names a file that is not there yet."""
    contents = {f"{part.name}.bin": part.data for part in materials.parts}
    contents |= {name: materials.bundles[name].encode() for name in ("page.js", "style.css")}
    names = {name: _asset_name(name, data) for name, data in contents.items()}
    files = {names[name]: data for name, data in contents.items()} | install_files()
    files["index.html"] = _page(
        materials,
        {part.name: names[f"{part.name}.bin"] for part in materials.parts},
        inline=None,
        script=names["page.js"],
        style=names["style.css"],
    )
    digests = json.dumps({name: _digest(data) for name, data in files.items()})
    release = sha256(digests.encode()).hexdigest()[:16]
    preamble = f'const FILES = {digests};\nconst RELEASE = "{release}";\n'
    return files | {"offline.js": (preamble + materials.bundles["offline.js"]).encode()}


def as_one_file(materials: Materials) -> bytes:
    script, style = materials.bundles["page.js"], materials.bundles["style.css"]
    inline = {
        "script_digest": _digest(script.encode()),
        "style_digest": _digest(style.encode()),
        "parts": {part.name: b64encode(part.data).decode() for part in materials.parts},
    }
    addresses = {part.name: f"#part-{part.name}" for part in materials.parts}
    return _page(materials, addresses, inline=inline, script=script, style=style)
