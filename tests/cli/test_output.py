"""output/ is what `boardpress build` makes. Bytes change with libraries, so content is compared."""

import re

import openpyxl
import pytest
from PIL import Image, ImageChops
from support import ROOT, images, page_texts

OUTPUT = ROOT / "output"


def looks_alike(ours, theirs):
    difference = ImageChops.difference(ours.convert("L"), theirs.convert("L"))
    return ours.size == theirs.size and difference.reduce(2).getextrema()[1] < 48


def same_content(fresh, kept):
    if fresh.suffix == ".pdf":
        pages = zip(images(fresh, 40), images(kept, 40), strict=False)
        return page_texts(fresh) == page_texts(kept) and all(looks_alike(*pair) for pair in pages)
    if fresh.suffix == ".png":
        return looks_alike(Image.open(fresh), Image.open(kept))
    if fresh.suffix == ".xlsx":
        return (
            len({tuple(openpyxl.load_workbook(path).active.values) for path in (fresh, kept)}) == 1
        )
    wanted = r'(?:aria-label|fill|transform)="[^"]*"' if fresh.suffix == ".svg" else ".+"
    return (
        len({tuple(sorted(re.findall(wanted, path.read_text("utf-8")))) for path in (fresh, kept)})
        == 1
    )


@pytest.mark.slow
def test_output_is_not_stale(boardpress, tmp_path):
    boardpress("build", "-o", "fresh")
    files = (path for path in sorted((tmp_path / "fresh").rglob("*")) if path.is_file())
    fresh = {path.relative_to(tmp_path / "fresh").as_posix(): path for path in files}
    stale = [
        name
        for name, path in fresh.items()
        if not (OUTPUT / name).exists() or not same_content(path, OUTPUT / name)
    ]
    assert stale == [], "run `boardpress build`"
    sizes = {path.name: path.stat().st_size for path in fresh.values()}
    of_the_unit = sum(size for name, size in sizes.items() if name.startswith("unit-"))
    assert sum(sizes.values()) - of_the_unit < 8_000_000
    assert of_the_unit < 5_000_000
    linked = set(re.findall(r"\]\((.*?)\)", (OUTPUT / "README.md").read_text("utf-8")))
    assert linked == fresh.keys() - {"README.md"}


def test_the_same_call_gives_the_same_bytes(boardpress, tmp_path):
    for name in ("one.pdf", "two.pdf"):
        boardpress("pack", "hive-queen", "--students", 2, "-o", name)
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()
