"""`boardpress site`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.base.messages import Message
from generator.cli import console
from generator.cli.options import ForceOption
from generator.disk.writing import write

USUAL_PORT = 8642
"""A browser keeps what a page stores for each port, so the same one is tried every time."""


def site(
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="DIR", help="The folder, or the .html of --single-file."),
    ] = Path("site"),
    single_file: Annotated[
        bool, Option("--single-file", help="Write one HTML file, for a memory stick.")
    ] = False,
    show: Annotated[
        bool, Option("--open", help="Then serve it on this computer, and open the browser.")
    ] = False,
    force: ForceOption = False,
) -> None:
    """Build the web page, which prints, plays and checks with nothing to install. It needs npm.

    Example: boardpress site -o site --open
    """
    from tempfile import TemporaryDirectory

    from generator.web.building.site import (
        ASSET_PATTERN,
        as_folder,
        as_one_file,
        gather,
        is_own_page,
    )

    console.say(str(Message("site-fetching")))
    with TemporaryDirectory(prefix="boardpress-") as workshop:
        materials = gather(Path(workshop))
    if single_file:
        page = output if output.suffix.lower() == ".html" else output / "boardpress.html"
        files = {page: as_one_file(materials)}
    else:
        page = output / "index.html"
        files = {output / name: data for name, data in as_folder(materials).items()}
    # Scripts and icons have no seal of their own, so the page vouches for its whole folder.
    write(files, force=force or (page.is_file() and is_own_page(page.read_bytes())))
    if not single_file:
        for outdated in {*output.glob(ASSET_PATTERN)} - files.keys():
            outdated.unlink()
    megabytes = sum(map(len, files.values())) / 1e6
    console.say(str(Message("site-written", file=page, megabytes=f"{megabytes:.1f}")))
    if show:
        _show(page, serve=not single_file)


def _show(page: Path, *, serve: bool) -> None:
    import webbrowser

    from generator.web.building.serving import local_server

    if not serve:
        webbrowser.open(page.resolve().as_uri())
        return
    with local_server(page.parent, USUAL_PORT) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        console.say(str(Message("site-serving", address=address)))
        sys.stdout.flush()
        webbrowser.open(address)
        server.serve_forever()
