"""The browser code as one script for each thread, and one style sheet."""

import io
import shutil
from base64 import b64encode
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from generator.documents.viewer import scripts
from generator.drawing.fonts import fira_folder
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import shipped
from generator.web.building.fetching import PAGE, SOURCE, run

ENTRIES = ("page.tsx", "worker.ts", "offline.ts", "style.css")
BROWSERS = "chrome112,firefox121,safari16.4"
WEIGHTS = {400: "FiraSans-Regular.ttf", 600: "FiraSans-SemiBold.ttf", 900: "FiraSans-Black.ttf"}
LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027), 0x2190, 0x2192, 0x2212]
"""Latin, to which the languages add theirs. The browser has its own fonts for any other letter."""


def bundles(workshop: Path) -> dict[str, str]:
    """By name, such as `page.js`."""
    # The two folders keep their places, since one imports from the other.
    shutil.copytree(SOURCE, workshop / PAGE, dirs_exist_ok=True)
    viewer = Path(scripts.__file__).parent
    shutil.copytree(viewer, workshop / "documents" / "viewer", dirs_exist_ok=True)
    esbuild = shutil.which("esbuild", path=workshop / "node_modules" / ".bin")
    assert esbuild
    flags = ["--bundle", "--minify", "--charset=utf8", "--log-level=error", f"--target={BROWSERS}"]
    flags += ["--jsx=automatic", "--jsx-import-source=preact", "--external:node:*", "--external:ws"]
    flags += ["--define:import.meta.url=location.href", "--outdir=bundles"]
    run("esbuild", [esbuild, *flags, *(f"{PAGE}/{entry}" for entry in ENTRIES)], workshop)
    made = {path.name: path.read_text("utf-8") for path in (workshop / "bundles").iterdir()}
    faces = "".join(_font_face(weight, file) for weight, file in WEIGHTS.items())
    return made | {"style.css": faces + made["style.css"]}


def _font_face(weight: int, file: str) -> str:
    font, buffer = TTFont(fira_folder() / file, recalcTimestamp=False), io.BytesIO()
    texts = (text for code in shipped_codes() for text in shipped(code).language.texts.values())
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    subsetter.populate(unicodes=LETTERS, text="".join(text + text.upper() for text in texts))
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(buffer)
    source = f"url(data:font/woff;base64,{b64encode(buffer.getvalue()).decode()})"
    return f'@font-face{{font-family:"Fira Sans";font-weight:{weight};src:{source}}}'
