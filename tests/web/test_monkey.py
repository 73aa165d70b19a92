"""Thousands of seeded taps, keys, reloads and changes of place must harm nothing."""

import json
from random import Random

import pytest
from playwright.sync_api import expect
from web.visitor import Visitor, serving

from generator.jobs.play import GameInPlay, TurnInPlay

pytestmark = pytest.mark.slow

ROUNDS, ACTIONS_IN_A_ROUND, RELOADS = 60, 50, 3
PLACES = [*["play/game"] * 7, "play/puzzles", "play/rules", "print", "check", "club"]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape", "Home", "End"]
TARGETS = [
    *[".turn button, .cell[aria-label$='can be chosen']"] * 12,
    *[".cell"] * 3,
    *["main button:enabled, main input:is([type=radio], [type=checkbox]), main summary"] * 2,
    "main select:enabled",
    *["key"] * 2,
]
RECORD = "Black: Zoë\n1. D16-C13 D15-C12"

# It spares only the buttons that are meant to delete something, or that leave the page.
ACT = """async (actions) => {
  const spared = /^(Remove|Delete|Clear|Download|Choose|Take|Add|Restore|Start a new game)/;
  for (const [target, share, other, key, pause] of actions) {
    if (target === "key") {
      const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(event);
    } else {
      const within = document.querySelector("dialog[open]");
      const found = [...(within?.querySelectorAll("button") ?? document.querySelectorAll(target))]
        .filter((each) => !spared.test(each.ariaLabel ?? each.textContent));
      const chosen = found[Math.floor(share * found.length)];
      chosen?.focus();
      if (chosen?.options) {
        chosen.selectedIndex = Math.floor(other * chosen.options.length);
        chosen.dispatchEvent(new Event("change", { bubbles: true }));
      } else chosen?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    const sleep = () => new Promise((resolve) => setTimeout(resolve, pause));
    const busy = "[data-phase=loading]";
    await sleep();
    for (let wait = 0; pause && wait < 20 && document.querySelector(busy); wait++) await sleep();
  }
}"""


def actions(chance):
    """A child waits for the answer only half the time."""
    return [
        [chance.choice(TARGETS), chance.random(), chance.random(), chance.choice(KEYS), pause]
        for pause in chance.choices([0, 30], k=ACTIONS_IN_A_ROUND)
    ]


def stored(page, name):
    kept = page.evaluate("({ ...localStorage })")
    prefix = f"boardpress-1/{name}"
    return {
        key.removeprefix(prefix): json.loads(kept[key]) for key in kept if key.startswith(prefix)
    }


def test_a_monkey_breaks_nothing(built, browser):
    visitor, chance = Visitor(browser), Random(1)
    page = visitor.page
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#play")
        visitor.field("Black’s name").fill("Łucja")
        visitor.go("check")
        visitor.press("Type a game")
        visitor.field("The game as written").fill(RECORD)
        visitor.go("print")
        visitor.field("School or class").fill("Class 6B")
        reloads, reached = chance.sample(range(ROUNDS), RELOADS), set()
        for number in range(ROUNDS):
            visitor.wait_until_ready()
            visitor.go(chance.choice(PLACES))
            page.evaluate(ACT, actions(chance))
            # It also takes moves back and starts again, so its moves are counted as it goes.
            for name, game in stored(page, "game/").items():
                reached |= {(name, *game["moves"][: n + 1]) for n in range(len(game["moves"]))}
            if number in reloads:
                page.reload()

        games = stored(page, "game/")
        assert len(reached) > 20
        for name, game in games.items():
            key, edition = name.split("/")
            assert GameInPlay.of(key, edition, game["start"], game["moves"]).states
            so_far = GameInPlay.of(key, edition, game["start"], game["moves"][: game["at"]])
            if TurnInPlay.of(so_far).ask:
                can_move(visitor, key, edition, game)

        assert games["queens-guard/quick"]["names"]["black"] == "Łucja"
        assert stored(page, "print")[""]["title"] == "Class 6B"
        visitor.go("check")
        page.locator("tbody a").first.click()
        expect(visitor.field("The game as written")).to_have_value(RECORD)
    assert visitor.trouble == []
    page.context.close()


def can_move(visitor, key, edition, game):
    """Whatever is offered must complete a move, from wherever the monkey left the turn."""
    page, chance = visitor.page, Random(0)
    visitor.go("club")
    visitor.restore({"boardpress-1/edition": {"game": key, "edition": edition}})
    visitor.go("play/game")
    visitor.field("Play against").select_option("0")
    for _ in range(40):
        page.wait_for_selector("[data-phase=person], [data-phase=over]", state="attached")
        if stored(page, f"game/{key}/{edition}")[""]["at"] > game["at"]:
            return
        offered = page.locator(TARGETS[0]).count()
        page.evaluate(ACT, [[TARGETS[0] if offered else ".cell", chance.random(), 0, "", 100]])
    pytest.fail(f"no move can be made in {key}, {edition}: {game}")
