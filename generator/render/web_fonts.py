"""A theme's fonts inside a web page, cut down to the characters that the page uses."""

import json
import re
from base64 import b64encode

import uharfbuzz

from generator.drawing.fonts import Font
from generator.drawing.theme import Fonts

FAMILY = '"Boardpress Theme"'
FACES = {
    "regular": "font-weight: 400",
    "bold": "font-weight: 700",
    "italic": "font-weight: 400; font-style: italic",
    "display": "font-weight: 900",
}


def _address(font: Font, characters: set[str]) -> str:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({ord(character) for character in characters})
    data = uharfbuzz.subset(font.shaper.face, wanted).blob.data
    return f"data:font/sfnt;base64,{b64encode(data).decode()}"


def with_fonts(html: bytes, fonts: Fonts) -> bytes:
    """A user's style sheet that never names the family is left as it is."""
    page = html.decode()
    if FAMILY not in page:
        return html
    # What a script shows is in the page as JSON, where all but plain ASCII is escaped.
    escapes = "".join(re.findall(r"\\u[0-9a-f]{4}", page))
    characters = set(page + json.loads(f'"{escapes}"'))
    rules = "".join(
        f"@font-face {{ font-family: {FAMILY}; {FACES[face]}; "
        f"src: url({_address(font, characters)}); }}\n"
        for face, font in fonts._asdict().items()
    )
    return page.replace("</style>", f"{rules}</style>", 1).encode()
