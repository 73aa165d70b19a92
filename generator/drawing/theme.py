"""Themes: inks, fonts and line weights, from a TOML file."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from generator.drawing.fonts import Font, fira_folder, font_at
from generator.drawing.shapes import POINT, Ink
from generator.errors import BoardpressError, unknown
from generator.settings import (
    Table,
    built_in,
    check_shape,
    merged,
    mistake,
    read_own_table,
    read_table,
)

THEMES = ("colour", "mono", "outline")
MOST_INK = 280
THINNEST, THICKEST = 0.25, 6.0

Shading = Literal["fill", "dots", "none"]


class Colours(NamedTuple):
    """templates/themes/colour.toml says what each is for."""

    paper: Ink
    text: Ink
    quiet: Ink
    band: Ink
    on_band: Ink
    accent: Ink
    wash: Ink
    pattern: Ink
    rule: Ink
    light: Ink
    dark: Ink
    grid: Ink
    gold: Ink
    earth: Ink
    black: Ink
    white: Ink
    move: Ink
    wrong: Ink


class Fonts(NamedTuple):
    regular: Font
    bold: Font
    italic: Font
    display: Font


class Lines(NamedTuple):
    """In millimetres, although theme files give points."""

    fine: float
    cell: float
    ring: float


class Theme(NamedTuple):
    name: str
    shading: Shading
    colours: Colours
    fonts: Fonts
    lines: Lines


class _InkTable(NamedTuple):
    rgb: str
    cmyk: list[float]


class _ThemeFile(NamedTuple):
    format: int = 1
    extends: str = THEMES[0]
    shading: Shading = "fill"
    colours: dict[str, _InkTable] = {}
    fonts: dict[str, str] = {}
    lines: dict[str, float] = {}
    games: dict[str, dict[str, _InkTable]] = {}


def theme_path(name: str) -> Path:
    return built_in("templates") / "themes" / f"{name}.toml"


def load_theme(theme: str | Path, game: str) -> Theme:
    """A built-in theme by name, or a user's file, with its colours for this game."""
    name = {"color": "colour"}.get(str(theme).lower(), str(theme).lower())
    if name in THEMES:
        return _theme(name, _built_in(name, game))
    path = Path(theme)
    if not name.endswith(".toml") and not path.is_file():
        raise BoardpressError(f"{unknown('theme', str(theme), THEMES)} Or give a .toml file.")
    own = read_own_table(path)
    check_shape(_ThemeFile, own, path)
    base = own.get("extends", THEMES[0])
    if base not in THEMES:
        raise mistake(path, ["extends"], unknown("theme", base, THEMES))
    _check_values(own, path)
    return _theme(path.stem, merged(_built_in(base, game), _for_game(own, game, path)))


def _built_in(name: str, game: str) -> Table:
    table = _for_game(read_table(theme_path(name)), game, theme_path(name))
    return merged(_built_in(table["extends"], game), table) if "extends" in table else table


def _for_game(table: Table, game: str, path: Path) -> Table:
    fonts = {role: _font_path(name, path) for role, name in table.get("fonts", {}).items()}
    return merged(table, {"colours": table.get("games", {}).get(game, {}), "fonts": fonts})


def _font_path(name: str, theme: Path) -> Path:
    beside, fira = theme.parent / name, fira_folder() / name
    return fira if fira.is_file() and not beside.is_file() else beside


def _check_values(table: Table, path: Path) -> None:
    games = [folder.name for folder in built_in("rules").iterdir() if any(folder.glob("*.toml"))]
    palettes: dict[tuple[str, ...], Table] = {("colours",): table.get("colours", {})}
    palettes |= {("games", game): inks for game, inks in table.get("games", {}).items()}
    allowed = {("fonts",): Fonts._fields, ("lines",): Lines._fields, ("games",): tuple(games)}
    for keys, names in (allowed | dict.fromkeys(palettes, Colours._fields)).items():
        for name in palettes[keys] if keys in palettes else table.get(keys[0], {}):
            if name not in names:
                raise mistake(path, [*keys, name], unknown("key", name, names))
    for keys, inks in palettes.items():
        for name, ink in inks.items():
            _check_ink(ink, path, *keys, name)
    for name, weight in table.get("lines", {}).items():
        if not THINNEST <= weight <= THICKEST:
            raise mistake(path, ["lines", name], f"Use {THINNEST} to {THICKEST:g} points.")
    for role, name in table.get("fonts", {}).items():
        try:
            font_at(_font_path(name, path)).check()
        except BoardpressError as error:
            raise mistake(path, ["fonts", role], str(error)) from None


def _check_ink(ink: Table, path: Path, *keys: str) -> None:
    if not re.fullmatch("#[0-9a-fA-F]{6}", ink["rgb"]):
        raise mistake(path, [*keys, "rgb"], 'Write six hex digits, such as "#1f2a56".')
    cmyk = ink["cmyk"]
    if len(cmyk) != 4 or not all(0 <= part <= 100 for part in cmyk) or sum(cmyk) > MOST_INK:
        cure = f"Write four percentages from 0 to 100, which add up to {MOST_INK} at most."
        raise mistake(path, [*keys, "cmyk"], cure)


def _theme(name: str, table: Table) -> Theme:
    def ink(written: Table) -> Ink:
        red, green, blue = bytes.fromhex(written["rgb"][1:])
        return Ink((red, green, blue), tuple(written["cmyk"]))

    return Theme(
        name,
        table["shading"],
        Colours(**{role: ink(written) for role, written in table["colours"].items()}),
        Fonts(**{role: font_at(path) for role, path in table["fonts"].items()}),
        Lines(**{role: weight * POINT for role, weight in table["lines"].items()}),
    )
