"""Blanking out `# …` and `{…}`, so that everything else keeps its column."""

import re

from generator.records.record import Line

# Neither `#12 E7-D6` nor a spreadsheet's `#REF!` is a comment.
OPENER = re.compile(
    r"\{|\#(?!REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|\d+[\s.:)]+(?:\d\s+)?(?:[A-Za-z]\d|T\b|stay|pass))"
)


class Comments:
    def __init__(self) -> None:
        self.open_at: tuple[Line, int] | None = None
        """Where a brace that has not been closed yet stands."""

    def strip(self, line: Line) -> str:
        text, at, kept = line[1], 0, []
        while at < len(text):
            if self.open_at:
                close = text.find("}", at)
                end = len(text) if close < 0 else close + 1
                self.open_at = self.open_at if close < 0 else None
                kept.append(re.sub(r"[^\t]", " ", text[at:end]))
                at = end
                continue
            opener = OPENER.search(text, at)
            kept.append(text[at : opener.start() if opener else len(text)])
            if not opener or opener[0] == "#":
                break
            at = opener.start()
            self.open_at = (line, at)
        return "".join(kept)
