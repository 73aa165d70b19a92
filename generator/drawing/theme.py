"""Themes: inks, fonts and line weights, from a TOML file."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Literal, NamedTuple

from generator.base.errors import BoardpressError, unknown
from generator.base.files import File
from generator.base.messages import Message, built_in
from generator.base.settings import Settings, built_in_table, merged, mistake, read_versioned_table
from generator.base.validation import Validated, validate
from generator.drawing.brand import BRAND, brand_palette
from generator.drawing.fonts import Font, fira_folder, font_from
from generator.drawing.shapes import POINT, Ink, SpotColour

THEMES = ("colour", "mono", "outline")
MOST_INK = 280
THINNEST, THICKEST = 0.25, 6.0
SPOT_NAME = re.compile(r"(?!(?i:all|none|cyan|magenta|yellow|black)$)\w[\w .+&-]{0,59}", re.ASCII)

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


@dataclass(frozen=True)
class _InkTable(Validated):
    rgb: str = ""
    cmyk: list[float] = field(default_factory=list)
    spot: str = ""
    of: str = ""
    tint: float = 100


@dataclass(frozen=True)
class _ThemeFile(Validated):
    format: int = 1
    extends: str = THEMES[0]
    shading: Shading = "fill"
    brand: dict[str, _InkTable] = field(default_factory=dict)
    colours: dict[str, _InkTable] = field(default_factory=dict)
    fonts: dict[str, str] = field(default_factory=dict)
    lines: dict[str, float] = field(default_factory=dict)
    games: dict[str, dict[str, _InkTable]] = field(default_factory=dict)


def theme_path(name: str) -> Path:
    return built_in("templates") / "themes" / f"{name}.toml"


def built_in_theme(name: str) -> str | None:
    """The built-in theme of that name, in any letter case and either spelling."""
    name = {"color": "colour"}.get(name.lower(), name.lower())
    return name if name in THEMES else None


def load_theme(theme: str | File, game: str) -> Theme:
    """A built-in theme by name, or a user's file, with its colours for this game."""
    if isinstance(theme, str):
        if name := built_in_theme(theme):
            return _theme(name, _built_in(name, game), {})
        raise BoardpressError(Message("or-a-file", problem=unknown("theme", theme, THEMES)))
    own = read_versioned_table(theme)
    validate(_ThemeFile, own, theme.name)
    base = own.get("extends", THEMES[0])
    if base not in THEMES:
        raise mistake(theme.name, ["extends"], unknown("theme", base, THEMES))
    _check_values(own, theme.name)
    # Colours are not merged key by key, since a tint replaces the whole of a colour.
    table = merged(_built_in(base, game), own | {"colours": {}})
    fonts = {role: _own_font(theme, role, name) for role, name in own.get("fonts", {}).items()}
    plain = _theme(PurePath(theme.name).stem, table, fonts)
    return plain._replace(colours=_own_colours(plain.colours, own, game, theme.name))


def _own_colours(usual: Colours, own: Settings, game: str, path: str) -> Colours:
    brand = {name: _ink(written) for name, written in own.get("brand", {}).items()}
    inks: dict[str, Ink] = usual._asdict()
    if brand:
        inks |= brand_palette(brand["main"], brand["second"], usual.text, usual.paper)
    written = own.get("colours", {}) | own.get("games", {}).get(game, {})
    tints = {role: ink for role, ink in written.items() if "of" in ink}
    inks |= {role: _ink(ink) for role, ink in written.items() if role not in tints}
    solids = brand | {role: ink for role, ink in inks.items() if role not in tints}
    for role, tint in tints.items():
        if tint["of"] not in solids:
            raise mistake(path, ["colours", role, "of"], unknown("key", tint["of"], list(solids)))
        inks[role] = solids[tint["of"]].tinted(tint["tint"])
    return Colours(**inks)


def _built_in(name: str, game: str) -> Settings:
    table = _for_game(built_in_table(theme_path(name)), game)
    return merged(_built_in(table["extends"], game), table) if "extends" in table else table


def _for_game(table: Settings, game: str) -> Settings:
    return merged(table, {"colours": table.get("games", {}).get(game, {})})


def _own_font(theme: File, role: str, name: str) -> Font:
    """A file beside the theme, or else a face of Fira Sans."""
    fira = {path.name: path for path in fira_folder().iterdir()}
    try:
        source = theme.beside.get(name) or fira.get(name)
        if source is None:
            raise BoardpressError(Message("font-not-found", file=name))
        font = font_from(source)
        font.check()
    except BoardpressError as error:
        raise mistake(theme.name, ["fonts", role], error.message) from None
    return font


def _check_values(table: Settings, path: str) -> None:
    games = [
        folder.name for folder in built_in("rules").iterdir() if (folder / "standard.toml").exists()
    ]
    palettes: dict[tuple[str, ...], Settings] = {("colours",): table.get("colours", {})}
    palettes |= {("games", game): inks for game, inks in table.get("games", {}).items()}
    allowed = {("fonts",): Fonts._fields, ("lines",): Lines._fields, ("games",): tuple(games)}
    for keys, names in (allowed | dict.fromkeys(palettes, Colours._fields)).items():
        for name in palettes[keys] if keys in palettes else table.get(keys[0], {}):
            if name not in names:
                raise mistake(path, [*keys, name], unknown("key", name, names))
    brand = table.get("brand", {})
    if brand and (set(brand) != set(BRAND) or any("of" in ink for ink in brand.values())):
        raise mistake(path, ["brand"], Message("brand-needs-two"))
    spots: dict[str, list[float]] = {}
    for keys, inks in (palettes | {("brand",): brand}).items():
        for name, ink in inks.items():
            _check_ink(ink, path, *keys, name)
            if "spot" in ink and spots.setdefault(ink["spot"], ink["cmyk"]) != ink["cmyk"]:
                raise mistake(path, [*keys, name], Message("spot-differs", name=ink["spot"]))
    for name, weight in table.get("lines", {}).items():
        if not THINNEST <= weight <= THICKEST:
            raise mistake(
                path,
                ["lines", name],
                Message("bad-line-weight", least=THINNEST, most=f"{THICKEST:g}"),
            )


def _check_ink(ink: Settings, path: str, *keys: str) -> None:
    if set(ink) not in ({"rgb", "cmyk"}, {"rgb", "cmyk", "spot"}, {"of", "tint"}):
        raise mistake(path, list(keys), Message("bad-ink"))
    if "of" in ink:
        if not 0 <= ink["tint"] <= 100:
            raise mistake(path, [*keys, "tint"], Message("bad-tint"))
        return
    if "spot" in ink and not SPOT_NAME.fullmatch(ink["spot"]):
        raise mistake(path, [*keys, "spot"], Message("bad-spot"))
    if not re.fullmatch("#[0-9a-fA-F]{6}", ink["rgb"]):
        raise mistake(path, [*keys, "rgb"], Message("bad-rgb"))
    cmyk = ink["cmyk"]
    if len(cmyk) != 4 or not all(0 <= part <= 100 for part in cmyk) or sum(cmyk) > MOST_INK:
        cure = Message("bad-cmyk", most=MOST_INK)
        raise mistake(path, [*keys, "cmyk"], cure)


def _ink(written: Settings) -> Ink:
    red, green, blue = bytes.fromhex(written["rgb"][1:])
    cmyk = tuple(written["cmyk"])
    return Ink(
        (red, green, blue), cmyk, SpotColour(written["spot"], cmyk) if "spot" in written else None
    )


def _theme(name: str, table: Settings, own_fonts: dict[str, Font]) -> Theme:
    fonts = {
        role: own_fonts.get(role) or font_from(fira_folder() / file)
        for role, file in table["fonts"].items()
    }
    return Theme(
        name,
        table["shading"],
        Colours(**{role: _ink(written) for role, written in table["colours"].items()}),
        Fonts(**fonts),
        Lines(**{role: weight * POINT for role, weight in table["lines"].items()}),
    )
