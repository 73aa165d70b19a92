"""Finding Hive Queen turns among the tokens of a typed line."""

from collections.abc import Callable, Sequence

from generator.notation import Phrase, Token

KEYWORDS = {
    "stay": ("stay", "stays", "stayed", "pass", "stuck"),
    "fight": ("fight", "fights", "fought"),
    "ant": ("ant",),
    "queen": ("queen", "q"),
    "mantis": ("mantis",),
}
KEYWORD = {word: keyword for keyword, words in KEYWORDS.items() for word in words}
FILLERS = {
    "roll",
    "rolls",
    "rolled",
    "die",
    "dice",
    "from",
    "put",
    "tie",
    "tied",
    "beats",
    "beat",
    "x",
    "push",
    "pushes",
    "pushed",
}

IsPath = Callable[[str, str, str], bool]
"""Whether, after this roll, these two squares are a whole path and not just its two ends."""


class _Line:
    def __init__(self, tokens: Sequence[Token], has_mantis: bool, is_path: IsPath) -> None:
        self.tokens = [
            token._replace(text=KEYWORD.get(token.text, token.text))
            for token in tokens
            if token.text not in FILLERS
        ]
        self.at = 0
        self.row = 0
        self.has_mantis, self.is_path = has_mantis, is_path

    def kind(self, ahead: int = 0) -> str:
        """A token's kind, where each keyword is a kind of its own."""
        if self.at + ahead >= len(self.tokens):
            return "end"
        token = self.tokens[self.at + ahead]
        return token.text if token.text in KEYWORDS else token.kind

    def take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def skip(self, keyword: str) -> bool:
        start = self.at
        while self.kind() == keyword:
            self.at += 1
        return self.at > start

    def count(self, *kinds: str) -> int:
        ahead = 0
        while self.kind(ahead) in kinds and ahead < 100:
            ahead += 1
        return ahead

    def phrase(self) -> Phrase:
        first = self.tokens[self.at]
        after_a_row = self.at and self.tokens[self.at - 1].kind == "row"
        if after_a_row and self.kind() == "row" and self.kind(1) in ("cell", "stay"):
            self.tokens[self.at] = first._replace(kind="number")
        if self.kind() == "row" or (self.kind() == "number" and self.numbers_a_row()):
            self.row = int(self.take().text)
            return Phrase("row", first.text, first.start, first.end)
        if self.kind() not in ("number", "blank", "garbled", "cell", "stay"):
            return Phrase("stray", self.take().text, first.start, first.end)
        words = self.walk()
        words += self.meeting()
        text = "?" if set(words) == {"?"} else " ".join(words)
        return Phrase("move", text, first.start, self.tokens[self.at - 1].end)

    def numbers_a_row(self) -> bool:
        """A bare number is the roll, unless a roll follows it or nothing at all does."""
        if self.kind(1) == "blank":
            return self.kind(2) in ("cell", "stay") or (self.at == 0 and self.kind(2) == "end")
        return self.kind(1) == "number" or len(self.tokens) == 1

    def walk(self) -> list[str]:
        has_roll = self.kind() in ("number", "blank") or (
            self.kind() == "garbled" and self.kind(1) in ("cell", "stay")
        )
        roll = self.take().text if has_roll else "?"
        self.skip("ant")
        self.skip("queen")
        if self.skip("stay"):
            return [roll, "stay"]
        squares = self.squares()
        names = [square.text for square in squares]
        loose = len(squares) == 2 and squares[1].tie not in ("tight", "link")
        ends_only = loose and not self.is_path(roll, *names)
        return [roll, (">" if ends_only else "-").join(names) or "?"]

    def squares(self, *, linked_only: bool = False) -> list[Token]:
        squares: list[Token] = []
        while self.kind() != "end":
            linked = self.tokens[self.at].tie in ("tight", "link", "to")
            misread = self.kind() == "word" and self.tokens[self.at].tie == "tight"
            square = self.kind() in ("cell", "garbled") or (
                self.kind() == "blank" and (linked or not squares)
            )
            if not (square or misread) or (squares and linked_only and not linked):
                break
            squares.append(self.take())
        return squares

    def meeting(self) -> list[str]:
        if self.skip("fight") or self.dice_follow():
            return self.fight()
        bare = (
            self.has_mantis and self.kind() == "number" and self.kind(1) in ("end", "row", "word")
        )
        if self.skip("mantis") or bare:
            return ["mantis", self.take().text if self.count("number", "blank") else "?"]
        return []

    def dice_follow(self) -> bool:
        """Whether bare numbers are a fight's, as in a table's boxes, and not the next turn's."""
        numbers = self.count("number")
        if numbers == 1:
            return len(self.tokens[self.at].text) == 2 and self.kind(1) in ("cell", "ant")
        if numbers == 0 or numbers % 2:
            return False
        first = self.tokens[self.at]
        in_boxes = first.tie in ("box", "gap") and len(first.text) == 1
        next_row = self.row and int(first.text) == self.row + 1
        return self.kind(numbers) == "ant" or in_boxes or not next_row

    def fight(self) -> list[str]:
        words = ["fight"]
        while self.count("number", "blank", "fight"):
            token = self.take()
            words += [] if token.text == "fight" else list(token.text)
        queen = self.push("queen") if self.kind() == "queen" else []
        named = self.kind() == "ant"
        queen_named = self.kind(self.count("cell")) == "queen"
        ant = self.push("ant", linked_only=not (named or queen_named))
        return [*words, *ant, *(queen or self.push("queen"))]

    def push(self, keyword: str, *, linked_only: bool = False) -> list[str]:
        named = self.skip(keyword)
        path = "-".join(square.text for square in self.squares(linked_only=linked_only))
        return [keyword, path or "?"] if path or named else []


def phrases(tokens: Sequence[Token], has_mantis: bool, is_path: IsPath) -> list[Phrase]:
    line = _Line(tokens, has_mantis, is_path)
    found = []
    while line.kind() != "end":
        found.append(line.phrase())
    return found
