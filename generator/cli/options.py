"""The options that commands share, so that each has one name and one meaning."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from generator.base.messages import ENGLISH
from generator.disk.look import Look as Look
from generator.editions import edition_names
from generator.model.registry import GAMES, default_game
from generator.text.languages.folders import shipped_codes

LOOK, FILES = "Look", "Files and press"

GAME_HELP = f"{' or '.join(GAMES)}. Without it, the edition tells, or it is {default_game()}."
EDITIONS = "; ".join(f"{game.name}: {', '.join(edition_names(key))}" for key, game in GAMES.items())
GameArgument = Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
GameOption = Annotated[str | None, Option("--game", metavar="GAME", help=GAME_HELP)]
EditionOption = Annotated[
    str,
    Option(
        "--edition",
        metavar="NAME|FILE",
        help=f"{EDITIONS}; or a TOML file.",
    ),
]
PaperOption = Annotated[
    str,
    Option(
        "--paper",
        metavar="SIZE",
        help="A0 to A5, Letter, Legal, Tabloid, or a size like 230x300mm.",
    ),
]
OutputOption = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Its suffix picks the format. Without it, a file in output/.",
    ),
]
FolderOption = Annotated[
    Path, Option("--output", "-o", metavar="DIR", help="The folder to write into.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object instead of text.")]
SeedOption = Annotated[
    int, Option("--seed", metavar="N", help="The same seed gives the same result.")
]
WidthOption = Annotated[
    str, Option("--width", metavar="LENGTH", help="Of a figure: 85mm, 8.5cm, 3in.")
]
EncodingOption = Annotated[
    str | None,
    Option(
        "--encoding", metavar="NAME", help="Of text records, if it is not UTF-8, UTF-16 or cp1252."
    ),
]
BellOption = Annotated[
    bool,
    Option(
        "--bell",
        help="Games were stopped by the bell: a plain win in an unfinished one is on time.",
    ),
]
LanguageOption = Annotated[
    str,
    Option(
        "--language",
        metavar="CODE|DIR",
        help=f"{', '.join((ENGLISH.code, *shipped_codes()))}, or a translator's folder.",
    ),
]
NamesOption = Annotated[
    Path | None,
    Option("--names", metavar="FILE", help="A class list, to print tables and names from."),
]
ForceOption = Annotated[
    bool, Option("--force", help="Replace a file even if it may hold someone's work.")
]
CorrectedOption = Annotated[
    Path | None,
    Option(
        "--corrected",
        metavar="FILE|DIR",
        help="Write the games in clean form, with the likeliest repairs, "
        "to a .txt file or a folder.",
    ),
]


def _flag(kind: Any, panel: str, name: str, text: str, metavar: str = "", **more: Any) -> Any:
    option = Option(name, help=text, metavar=metavar or None, rich_help_panel=panel, **more)
    return Annotated[kind, option]


# The flag for each field of a Look, which has the defaults.
LOOK_FLAGS = {
    "theme": _flag(str, LOOK, "--theme", "colour, mono, outline, or a TOML file.", "NAME|FILE"),
    "title": _flag(str, LOOK, "--title", "Your school or class, for every page.", "TEXT"),
    "large_print": _flag(bool, LOOK, "--large-print", "Larger type."),
    "no_names": _flag(bool, LOOK, "--no-names", "Leave the cells' names off."),
    "templates": _flag(Path | None, LOOK, "--templates", "Your own wording.", "DIR"),
    "fonts": _flag(
        list[Path],
        LOOK,
        "--font",
        "A TrueType or OpenType font for characters that the theme's lack.",
        "FILE",
        show_default=False,
    ),
    "language": LanguageOption,
}
FINISH_FLAGS = {
    "press": _flag(bool, FILES, "--press", "PDF/X-1a:2003 in CMYK, with bleed and crop marks."),
    "bleed": _flag(str | None, FILES, "--bleed", "With --press. 3mm unless given.", "LENGTH"),
    "condition": _flag(
        str | None,
        FILES,
        "--condition",
        "With --press: the printing condition. FOGRA39 unless given.",
        "NAME",
    ),
    "dpi": _flag(int, FILES, "--dpi", "For PNG.", "N", min=10, max=4800),
    "live_text": _flag(bool, FILES, "--live-text", "For SVG: editable text instead of outlines."),
}


class Finish(dict[str, Any]):
    """The fields of a Look that only commands for designers offer."""


BUNDLES = {Look: LOOK_FLAGS, Finish: FINISH_FLAGS}


def unbundled(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer needs it, with flags in place of a Look or a Finish."""
    parameters: list[Parameter] = []
    bundles = {}
    for name, parameter in signature(command).parameters.items():
        if parameter.annotation not in (Look, Finish):
            parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))
            continue
        bundles[name] = parameter.annotation
        for field, flag in BUNDLES[parameter.annotation].items():
            usual = getattr(Look, field, False)
            parameters.append(
                Parameter(field, Parameter.KEYWORD_ONLY, default=usual, annotation=flag)
            )

    @wraps(command)
    def flat(**given: Any) -> None:
        for name, bundle in bundles.items():
            fields = {field: given.pop(field) for field in BUNDLES[bundle]}
            if "no_names" in fields:
                fields["cell_names"] = not fields.pop("no_names")
            given[name] = bundle(**fields)
        command(**given)

    flat.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return flat
