"""The viewers' scripts, under the names by which templates include them."""

import re
from pathlib import Path

from generator.base.files import File, Folder

MODULES = {
    "report/viewer.js": ("board.js", "viewer.js", "report.js"),
    "web/game.js": ("board.js", "viewer.js", "annotated.js"),
}
"""Up to release 1.1 these were templates, so a user may have a copy of their own."""
MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)


def with_scripts(templates: Folder) -> Folder:
    """A page that is opened from a file cannot import, so each script is its modules joined."""
    scripts = {}
    for name, modules in MODULES.items():
        joined = "".join(Path(__file__).with_name(each).read_text("utf-8") for each in modules)
        source = "{% raw %}" + MODULE_SYNTAX.sub("", joined) + "{% endraw %}"
        scripts[name] = File(name, source.encode())
    return {**scripts, **templates}
