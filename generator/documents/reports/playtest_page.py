"""A play-test on one page: the headline figures, three charts, and the table behind them."""

from collections import Counter
from math import ceil

from generator.analysis.playtest import Playtest, Statistics
from generator.documents.typesetting.layout import Layout, heading, table
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Path, Shape, line, oval, rectangle
from generator.drawing.style import Style
from generator.editions import Edition
from generator.text.wording import Words

BARS = 25


def pairing_name(found: Statistics, say: Words) -> str:
    return say("pairing", one=found.policies[0], other=found.policies[-1])


def statistics_table(result: Playtest, say: Words) -> list[list[str]]:
    events = list(result.overall.per_game)

    def row(name: str, found: Statistics) -> list[str]:
        first = found.first_player
        return [
            name,
            f"{found.finished}/{found.games}",
            f"{found.median_rows:g}",
            f"{found.within_lesson:.0%}",
            f"{first.share:.1%} ({first.low:.1%}–{first.high:.1%})" if first else "–",
            f"{found.per_game[events[0]]:.1f}",
        ]

    heads = ["players", "finished", "median", "lesson", "first", f"event-{events[0]}"]
    rows = [row(pairing_name(found, say), found) for found in result.pairings]
    total = [row(say("all"), result.overall)] if len(rows) > 1 else []
    return [[say(head, rows=result.lesson_rows) for head in heads], *rows, *total]


class _Charts:
    def __init__(self, style: Style, result: Playtest, scale: float) -> None:
        self.style, self.result, self.say = style, result, style.words("playtest")
        self.colours, self.type, self.size = style.colours, style.type, 9 * max(scale, 0.75)

    def titled(self, text: str, box: Box) -> tuple[Shape, Box]:
        title = heading(self.style, self.say(text), box.width, self.size * 1.4)
        return title.at(box.x, box.y), box.top(title.height, 2.5)[1]

    def headlines(self, box: Box) -> list[Shape]:
        found, event = self.result.overall, next(iter(self.result.overall.per_game))
        figures = {
            "headline-rows": f"{found.median_rows:g}",
            "headline-lesson": f"{found.within_lesson:.0%}",
            "headline-first": f"{found.first_player.share:.0%}" if found.first_player else "–",
            "headline-events": f"{found.per_game[event]:.1f}",
        }
        shapes: list[Shape] = []
        for (text, figure), card in zip(figures.items(), box.columns(len(figures), 3), strict=True):
            big, words = card.inset(2).top(card.height * 0.5)
            label = self.say(
                text, rows=self.result.lesson_rows, events=self.say(f"event-{event}--inside")
            )
            shapes += [
                self.style.panel(card, self.colours.wash, 3),
                self.type.label(
                    figure, big, big.height * 0.8 / POINT, "display", self.colours.accent
                ),
                self.type.fitted(label, words, self.size, align="centre", leading=1.15),
            ]
        return shapes

    def lengths(self, box: Box) -> list[Shape]:
        found, lesson = self.result.overall, self.result.lesson_rows
        title, box = self.titled("chart-lengths", box)
        axis, plot = box.foot(8)
        plot = plot.left(9)[1].top(4)[1]
        # The longest few games would squash all the others to the left.
        longest = max(lesson * 1.2, *found.lengths[: ceil(len(found.lengths) * 0.98)][-1:], 1)
        step = next(s for s in (1, 2, 4, 5, 10, 20, 40, 100, 10**9) if s * BARS >= longest)
        counts = Counter(min((rows - 1) // step, BARS - 1) for rows in found.lengths)
        top = max(counts.values(), default=1)
        shapes: list[Shape] = [title]
        for games in sorted({0, round(top / 2), top}):
            y = plot.bottom - plot.height * games / top
            shapes += [
                line((plot.x, y), (plot.right, y), self.colours.rule, self.style.lines.fine),
                self.type.line(str(games), plot.x - 1.5, y + 1, self.size * 0.9, align="right"),
            ]
        for place, column in enumerate(plot.columns(BARS, 0)):
            bar = column.foot(plot.height * counts[place] / top)[0].inset(0.35, 0)
            if counts[place]:
                shapes.append(
                    Path(
                        rectangle(bar), self.colours.dark, self.colours.grid, self.style.lines.fine
                    )
                )
            if place % 5 == 0:
                shapes.append(
                    self.type.line(
                        str(place * step), column.x, axis.y + 3.6, self.size * 0.9, align="centre"
                    )
                )
        x = plot.x + plot.width * lesson / (step * BARS)
        note = self.say(
            "axis-lengths", unfinished=found.games - found.finished, most=self.result.most_rows
        )
        return [
            *shapes,
            line((x, plot.y - 3), (x, plot.bottom), self.colours.accent, 0.5, (1.2, 1.2)),
            self.type.line(
                self.say("lesson-ends"),
                x - 1.5,
                plot.y - 1.2,
                self.size * 0.9,
                "bold",
                self.colours.accent,
                "right",
            ),
            self.type.line(
                note,
                plot.centre[0],
                axis.bottom,
                self.size * 0.9,
                "italic",
                align="centre",
                within=plot.width,
            ),
        ]

    def fairness(self, box: Box) -> list[Shape]:
        title, box = self.titled("chart-first", box)
        axis, box = box.foot(5)
        shares = [(pairing_name(f, self.say), f.first_player) for f in self.result.pairings]
        reach = max([0.1, *(abs(end - 0.5) for _, s in shares if s for end in (s.low, s.high))])
        reach = min(0.5, ceil(reach * 10) / 10)
        names, plot = box.left(box.width * 0.4, 3)
        plot = plot.inset(3, 0)

        def x(share: float) -> float:
            return plot.centre[0] + (share - 0.5) / reach * plot.width / 2

        shapes: list[Shape] = [
            title,
            self.style.panel(
                Box(x(0.45), plot.y, x(0.55) - x(0.45), plot.height), self.colours.pattern
            ),
            line((x(0.5), plot.y), (x(0.5), plot.bottom), self.colours.rule, self.style.lines.fine),
            *(
                self.type.line(f"{s:.0%}", x(s), axis.bottom - 1, self.size * 0.9, align="centre")
                for s in (0.5 - reach, 0.5, 0.5 + reach)
            ),
        ]
        for (name, share), row in zip(shares, names.rows(len(shares), 0), strict=True):
            y = row.centre[1]
            shapes.append(self.type.label(name, row, self.size, align="left"))
            if share:
                shapes.append(line((x(share.low), y), (x(share.high), y), self.colours.grid, 0.6))
                shapes.append(Path(oval(x(share.share), y, 1.4), self.colours.accent))
        return shapes

    def events(self, box: Box) -> list[Shape]:
        title, box = self.titled("chart-events", box)
        shares = {self.say(f"event-{e}"): s for e, s in self.result.overall.in_games.items()}
        shares[self.say("event-finish")] = self.result.overall.finished / self.result.overall.games
        shapes: list[Shape] = [title]
        for (name, share), row in zip(
            shares.items(), box.rows(max(4, len(shares)), 1.5), strict=False
        ):
            label, rest = row.left(row.width * 0.42, 2)
            track, figure = rest.left(rest.width - 10, 1)
            bar = track.left(track.width * share)[0].inset(0, max(0, row.height / 2 - 2.4))
            shapes += [
                self.type.label(name, label, self.size, align="left"),
                Path(rectangle(bar), self.colours.dark, self.colours.grid, self.style.lines.fine),
                self.type.label(
                    f"{share:.0%}",
                    figure._replace(x=bar.right + 1.5),
                    self.size,
                    "bold",
                    align="left",
                ),
            ]
        return shapes


def playtest_page(edition: Edition, style: Style, paper: Paper, result: Playtest) -> Page:
    say = style.words("playtest")
    layout = Layout(edition, style, paper, say("title"))
    charts = _Charts(style, result, layout.scale)
    intro, rest = layout.body.top(11, 2)
    figures = table(style, statistics_table(result, say), rest.width, charts.size * 0.95)
    at_foot, rest = rest.foot(figures.height, 5)
    headlines, rest = rest.top(rest.height * 0.14, 6)
    lengths, rest = rest.top(rest.height * 0.56, 6)
    fairness, events = rest.columns(2, 8)
    text = say("intro", games=result.overall.games, seed=result.seed)
    return layout.page(
        [
            style.type.fitted(text, intro, charts.size * 1.15),
            *charts.headlines(headlines),
            *charts.lengths(lengths),
            *charts.fairness(fairness),
            *charts.events(events),
            figures.at(at_foot.x, at_foot.y),
        ]
    )
