"""What several test files need."""

import io
from pathlib import Path
from random import Random

import pypdfium2

from generator.base.files import File
from generator.base.workers import one_by_one
from generator.disk.reading import Inputs
from generator.editions import edition_names, load_edition
from generator.model.game import Side
from generator.model.registry import GAMES
from generator.records.parsing.detection import EditionDetector
from generator.records.reading import read_records
from generator.records.repair.judging import judged

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
EDITIONS = [(game, name) for game in GAMES for name in edition_names(game)]
MM = 72 / 25.4


def verdicts(text, name="game.txt", repair=True):
    data = text if isinstance(text, bytes) else text.encode()
    records = enumerate(read_records(File(name, data), EditionDetector()))
    return list(judged(records, repair=repair, workers=one_by_one))


def verdict(text, name="game.txt", **options):
    (only,) = verdicts(text, name, **options)
    return only


def rules_of(found):
    return [finding.rule for finding in found.findings]


def rows(moves, width=2):
    starts = range(0, len(moves), width)
    return "".join(f"{n}. {' '.join(moves[at : at + width])}\n" for n, at in enumerate(starts, 1))


def example_moves(name="whole-game"):
    return verdict((EXAMPLES / f"{name}.txt").read_bytes()).moves


def random_play(edition, seed, length):
    """Each state with its legal moves, and the one that was chosen."""
    game, chance = edition.game, Random(seed)
    state = game.start(Side(seed % 2))
    for _ in range(length):
        if not (moves := list(game.moves(state))):
            return
        move = chance.choice(moves)
        yield state, moves, move
        state = game.play(state, move)


def edition_file(folder, game, text):
    path = folder / "house.toml"
    path.write_text(f'game = "{game}"\n{text}\n', encoding="utf-8")
    return Inputs().file(path)


def house_edition(folder, game, options):
    return load_edition(None, edition_file(folder, game, f"[options]\n{options}"))


def images(pdf, dpi=72, **options):
    document = pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes())
    return [page.render(scale=dpi / 72, **options).to_pil().convert("RGB") for page in document]


def page_texts(pdf):
    document = pypdfium2.PdfDocument(io.BytesIO(Path(pdf).read_bytes()))
    # pdfium gives U+FFFE for a hyphen at the end of a line.
    texts = (page.get_textpage().get_text_range().replace("\ufffe", "") for page in document)
    return [" ".join(text.split()) for text in texts]


def page_sizes(pdf):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [tuple(round(side / MM, 1) for side in page.get_size()) for page in document]


def ink_margin(image, dpi):
    """The least distance from any ink to the paper's edge, in millimetres."""
    left, top, right, bottom = image.convert("L").point(lambda grey: grey < 250).getbbox()
    return min(left, top, image.width - right, image.height - bottom) * 25.4 / dpi
