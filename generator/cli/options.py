"""The options that commands share, so that each has one name and one meaning."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Argument, Option

from generator.base.messages import ENGLISH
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
    bool, Option("--force", help="Replace a file even if it holds someone's moves.")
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


class Look(NamedTuple):
    theme: Annotated[
        str,
        Option(
            "--theme",
            metavar="NAME|FILE",
            help="colour, mono, outline, or a TOML file.",
            rich_help_panel=LOOK,
        ),
    ] = "colour"
    title: Annotated[
        str,
        Option(
            "--title",
            metavar="TEXT",
            help="Your school or class, for every page.",
            rich_help_panel=LOOK,
        ),
    ] = ""
    large_print: Annotated[
        bool, Option("--large-print", help="Larger type.", rich_help_panel=LOOK)
    ] = False
    no_names: Annotated[
        bool, Option("--no-names", help="Leave the cells' names off.", rich_help_panel=LOOK)
    ] = False
    templates: Annotated[
        Path | None,
        Option(
            "--templates",
            metavar="DIR",
            help="Your own wording.",
            rich_help_panel=LOOK,
        ),
    ] = None
    font: Annotated[
        list[Path] | None,
        Option(
            "--font",
            metavar="FILE",
            help="A TrueType or OpenType font for characters that the theme's lack.",
            rich_help_panel=LOOK,
        ),
    ] = None
    language: LanguageOption = ENGLISH.code


class Finish(NamedTuple):
    press: Annotated[
        bool,
        Option(
            "--press",
            help="PDF/X-1a:2003 in CMYK, with bleed and crop marks.",
            rich_help_panel=FILES,
        ),
    ] = False
    bleed: Annotated[
        str | None,
        Option(
            "--bleed",
            metavar="LENGTH",
            help="With --press. 3mm unless given.",
            rich_help_panel=FILES,
        ),
    ] = None
    condition: Annotated[
        str | None,
        Option(
            "--condition",
            metavar="NAME",
            help="With --press: the printing condition. FOGRA39 unless given.",
            rich_help_panel=FILES,
        ),
    ] = None
    dpi: Annotated[
        int, Option("--dpi", metavar="N", min=10, max=4800, help="For PNG.", rich_help_panel=FILES)
    ] = 300
    live_text: Annotated[
        bool,
        Option(
            "--live-text", help="For SVG: editable text instead of outlines.", rich_help_panel=FILES
        ),
    ] = False


def unbundled(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer needs it, with each field of a Look or Finish as an option."""
    parameters: list[inspect.Parameter] = []
    bundles = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if parameter.annotation in (Look, Finish):
            bundles[name] = parameter.annotation
            parameters += inspect.signature(parameter.annotation).parameters.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def flat(**given: Any) -> None:
        bundled = {
            n: kind(*(given.pop(field) for field in kind._fields)) for n, kind in bundles.items()
        }
        command(**given, **bundled)

    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    flat.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in keywords}
    return flat
