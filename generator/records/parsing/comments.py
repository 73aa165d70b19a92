"""Blanking out `# …` and `{…}`, so that everything else keeps its column."""

import re

from generator.records.record import Line

# Neither `#12 E7-D6` nor a spreadsheet's `#REF!` is a comment.
OPENER = re.compile(
    r"\{|\#(?!REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|\d+[\s.:)]+(?:\d\s+)?(?:[A-Za-z]\d|T\b|stay|pass))"
)


class Comments:
    def __init__(self, *, tabular: bool) -> None:
        self.tabular = tabular
        self.open_at: tuple[Line, int] | None = None
        """Where a brace that has not been closed yet stands."""

    def strip(self, line: Line) -> str:
        text, at, kept = line[1], 0, []
        if not (self.open_at or "#" in text or "{" in text):
            return text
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
            if not opener:
                break
            at = opener.start()
            if opener[0] == "{":
                self.open_at = (line, at)
            elif not (self.tabular and at and "\t" in text[at:]):
                break
            else:
                # In a table, a remark ends with its box.
                kept.append(" " * (text.index("\t", at) - at))
                at = text.index("\t", at)
        return "".join(kept)
