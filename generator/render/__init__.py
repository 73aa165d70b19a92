"""Internal. Back ends that turn drawings and articles into bytes. They know no game."""

from generator.drawing.fonts import import_reportlab

import_reportlab()
