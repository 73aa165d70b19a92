"""The search for the likeliest account of a faulty record.

It takes the most promising account, replays it to its first failure, and tries each single
change that could bear on that failure, however many moves earlier. A change is kept only if the
replay then gets further. A guess may be changed again later, so one slip never has to be settled
before the next is looked at.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from generator.editions import Edition
from generator.game import State
from generator.records.decoding.accounts import Account, Change, Replayer, Step, price
from generator.records.decoding.changes import Changes
from generator.records.decoding.slips import COST
from generator.records.record import Entry

WORK, WORK_PER_MOVE = 300_000, 60
"""How many moves may be tried for one record."""
WORK_FOR_RIVALS = 40_000
"""How many more, once there is a complete account."""
KEPT = 4
"""Accounts kept from each family of changes."""
MARGIN = 2.5
"""An account that costs this much more than the best is not worth completing."""
COST_PER_MOVE_LEFT = 0.12


class Search:
    def __init__(self, edition: Edition, entries: Sequence[Entry], gaps: dict[int, int]) -> None:
        self.entries, self.gaps = entries, gaps
        self.replayer = Replayer(edition.game, WORK + WORK_PER_MOVE * len(entries))
        self.changes = Changes(edition, entries, self.replayer)

    def accounts(self, starts: Sequence[State]) -> list[Account]:
        """The complete accounts found, or failing that the one that gets furthest."""
        replayer, rounds = self.replayer, self.changes.rounds
        queue: list[tuple[float, int, int, Account]] = []
        order, seen = count(), set()

        def offer(account: Account, round_: int) -> None:
            left = COST_PER_MOVE_LEFT * (len(account.steps) - account.failure)
            promise = account.cost + rounds[round_][1] + left
            heapq.heappush(queue, (promise, next(order), round_, account))

        roots = [replayer.replay(self._as_written(), [start]) for start in starts]
        furthest = max(roots, key=lambda root: root.failure)
        for root in roots:
            offer(root, 0)
        complete: list[Account] = []
        bound = float("inf")
        while queue and replayer.work > 0:
            _, _, round_, account = heapq.heappop(queue)
            if account.cost + max(rounds[round_][1], _least_fix(account)) > bound:
                continue
            if round_ + 1 < len(rounds):
                offer(account, round_ + 1)
            families = rounds[round_][0](account, bound - account.cost)
            for child in (child for family in families for child in self._best(account, family)):
                if (key := hash((child.states[0], child.steps))) in seen:
                    continue
                seen.add(key)
                if child.complete:
                    complete.append(child)
                    # A legal account is still wanted beside one in which a rule was broken.
                    bound = min(bound, child.cost + MARGIN * (1 if child.legal else 2))
                    replayer.work = min(replayer.work, WORK_FOR_RIVALS)
                else:
                    offer(child, 0)
                    furthest = max(furthest, child, key=_headway)
        return complete or [furthest]

    def _as_written(self) -> tuple[Step, ...]:
        steps = []
        for place, entry in enumerate(self.entries):
            steps += [Step(place, None, "row-skipped", COST["row-skipped"])] * self.gaps.get(
                place, 0
            )
            steps.append(Step(place, entry.move))
        return tuple(steps)

    def _best(self, account: Account, family: Iterable[Change]) -> Iterator[Account]:
        """The few changes of a family that get furthest, and the cheapest that gets anywhere."""
        replayer = self.replayer
        helpful: list[tuple[int, float, int, Change]] = []
        for change in family:
            if replayer.work <= 0:
                break
            if (reach := replayer.reach(account, change)) > account.failure:
                helpful.append((-reach, price(change.steps), len(helpful), change))
        likeliest = sorted(
            sorted(helpful)[: 8 * KEPT],
            key=lambda h: (h[0], h[1] + replayer.oddness(account.states[h[3].at], h[3].steps)),
        )
        cheapest = sorted(helpful, key=lambda h: h[1])
        for *_, change in sorted({*likeliest[:KEPT], *cheapest[:1]}):
            yield replayer.apply(account, change)

    def variations(self, account: Account) -> Iterator[Account]:
        """The complete accounts that differ from this one in how a single slip is read."""
        replayer = self.replayer
        replayer.work = WORK_FOR_RIVALS
        for at, step in enumerate(account.steps):
            if step.slip and not step.is_played_on:
                for change in self.changes.rereadings(account, at, None, step.cost + MARGIN):
                    if replayer.work > 0 and replayer.reach(account, change) == len(account.steps):
                        yield replayer.apply(account, change)

    def is_confirmed(self, account: Account) -> bool:
        """Whether later moves rule out that each corrected move was played just as written."""
        return not any(
            self.replayer.reach(account, self.changes.played_on(account, at)) == len(account.steps)
            for at, step in enumerate(account.steps)
            if step.slip and not step.is_added and not step.is_dropped
        )


def _headway(account: Account) -> float:
    return account.steps[account.failure].entry - account.cost


def _least_fix(account: Account) -> float:
    """Changing a guess may cost nothing. Any other fix is a further slip."""
    so_far = account.steps[: account.failure + 1]
    guessed = any(s.move is None or s.is_added or s.slip == "illegible" for s in so_far)
    return 0.0 if guessed else COST["repeated"]
