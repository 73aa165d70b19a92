"""Which game each continuation page belongs to: by its codes, and by whose position it fits."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from generator.scanning.sheet_page import ScannedPage
from generator.scanning.writing import Writing

FITS, MAY_FIT = 10.0, 25.0
"""The misfit below which a page goes on from a position, and below which it is taken to if no
other game is in question. A slip or a misread character adds about 7."""
CLEARLY_BETTER = 4.0
MOST_CANDIDATES = 60
"""A page is tried against so many games, the nearest in the pile."""


class PilePage(NamedTuple):
    number: int
    """Its place among the used pages of all the pictures."""
    file: str
    sheet: str
    """Which page, in a file of several."""
    page: ScannedPage


class Chain:
    """The pages of a game so far."""

    def __init__(self, *links: PilePage) -> None:
        self.links, self.last = links, links[-1]
        self._misfits: dict[int, float] = {}

    @cached_property
    def writing(self) -> Writing:
        return Writing([link.page for link in self.links])

    def is_followed_by(self, later: PilePage) -> bool:
        return later.number == self.last.number + 1

    def has_room_for(self, later: PilePage) -> bool:
        """It is the next page, or after a full one, another copy of a continuation page."""
        last, page = self.last.page, later.page
        if not is_same_sheet(last, page):
            return False
        if last.is_full:
            return page.id.page <= last.id.page + 1
        return page.id.page == last.id.page + 1 and self.is_followed_by(later)

    def misfit(self, later: PilePage) -> float:
        if later.number not in self._misfits:
            end = self.writing.end
            self._misfits[later.number] = inf if end is None else Writing([later.page]).misfit(end)
        return self._misfits[later.number]


class Joined(NamedTuple):
    games: list[Chain]
    strays: list[tuple[PilePage, list[Chain]]]
    """Each page that has no game, with those that it might belong to."""


def is_same_sheet(earlier: ScannedPage, later: ScannedPage) -> bool:
    names_agree = later.names == earlier.names or not any(later.names)
    return earlier.id._replace(page=later.id.page) == later.id and names_agree


def joined(pile: Sequence[PilePage]) -> Joined:
    """Each page that finds its game leaves the others fewer to choose from, so they try again."""
    games = [Chain(each) for each in pile if each.page.id.page == 1]
    waiting = [each for each in pile if each.page.id.page > 1]
    while True:
        strays = []
        for later in waiting:
            candidates = _candidates(later, games)
            if len(candidates) == 1:
                games[games.index(candidates[0])] = Chain(*candidates[0].links, later)
            else:
                strays.append((later, candidates))
        if len(strays) == len(waiting):
            return Joined(games, strays)
        waiting = [later for later, _ in strays]


def _candidates(later: PilePage, games: Sequence[Chain]) -> list[Chain]:
    """The games that the page may continue. If there is only one, it does."""
    with_room = [game for game in games if game.has_room_for(later)]
    with_room.sort(key=lambda game: abs(later.number - game.last.number - 1))
    del with_room[MOST_CANDIDATES:]
    if len(with_room) == 1 and any(later.page.names):
        return with_room
    least = min((game.misfit(later) for game in with_room), default=inf)
    if least < FITS:
        best = [game for game in with_room if game.misfit(later) < least + CLEARLY_BETTER]
        if len(best) > 1 and len({game.writing.end for game in best}) == 1:
            # These are both players' sheets of one game.
            return [next((game for game in best if game.is_followed_by(later)), _first(best))]
    else:
        best = [g for g in with_room if g.misfit(later) < MAY_FIT or g.writing.end is None]
    if len(best) > 1 and _is_in_order(later, best[0], games):
        return best[:1]
    return best


def _first(games: Sequence[Chain]) -> Chain:
    return min(games, key=lambda game: game.last.number)


def _is_in_order(later: PilePage, game: Chain, games: Sequence[Chain]) -> bool:
    """The page comes straight after the game's, and that is not the last of a run of fronts."""
    before = (other for other in games if other.is_followed_by(game.links[0]))
    return game.is_followed_by(later) and not any(other.has_room_for(later) for other in before)
