"""Internal. Back ends that turn drawings and articles into bytes. They know no game."""

import sys
from importlib import import_module
from types import ModuleType


def _import_reportlab_without_pillow() -> None:
    """reportlab imports Pillow though only raster pictures need it, and the browser has none."""
    sys.modules["PIL"] = stand_in = ModuleType("PIL")
    vars(stand_in)["Image"] = None
    try:
        import_module("reportlab.lib.utils")
    finally:
        del sys.modules["PIL"]


try:
    import_module("PIL.Image")
except ImportError:
    _import_reportlab_without_pillow()
