"""The manifest and icons with which a browser puts the page on a home screen."""

import json

from generator.art import art_for, motifs
from generator.drawing.shapes import Box, Page, Path, rectangle
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Files
from generator.render.png import INCH, to_png
from generator.text.wording import site_words

APPLE_ICON, ICONS = 180, (192, 512)
"""Widths in pixels."""
EMBLEM_RADIUS = 0.38
"""In widths of the icon. A launcher may cut away whatever is more than 0.4 from the middle."""


def install_files() -> Files:
    job, say = Job(Options()), site_words()
    colours, emblem = job.style.colours, art_for(job.edition, job.style).emblem()
    ground = Path(rectangle(Box(0, 0, INCH, INCH)), colours.band)
    icon = Page(
        INCH, INCH, [ground, motifs.placed(emblem, INCH / 2, INCH / 2, INCH * EMBLEM_RADIUS)]
    )
    manifest = {
        "name": say("product"),
        "short_name": say("product"),
        "description": say("tagline"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colours.band.hex,
        "background_color": colours.wash.hex,
        "icons": [
            {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
            for n in ICONS
            for purpose in ("any", "maskable")
        ],
    }
    files = {f"icon-{width}.png": to_png(icon, dpi=width) for width in (APPLE_ICON, *ICONS)}
    return files | {"manifest.webmanifest": json.dumps(manifest).encode()}
