"""Finding, merging and checking edition files."""

import re
from functools import cache
from itertools import chain
from pathlib import Path, PurePath

from generator.base.errors import BoardpressError, unknown
from generator.base.files import File
from generator.base.messages import Message, built_in, cached_by_language, spoken
from generator.base.settings import Settings, built_in_table, merged, mistake, read_versioned_table
from generator.base.validation import validate
from generator.editions.edition import Card, Edition, Example, Rule, Sample
from generator.model.game import AnyGame
from generator.model.registry import GAMES, default_game, find_game, game_key
from generator.text.wording import fill

STANDARD = "standard"


def edition_path(game: str, name: str) -> Path:
    return built_in("rules") / game / f"{name}.toml"


@cache
def edition_names(game: str) -> tuple[str, ...]:
    names = (path.stem for path in (built_in("rules") / game).glob("*.toml"))
    return tuple(sorted(names, key=lambda name: (name != STANDARD, name)))


def load_edition(game: str | None = None, edition: str | File = STANDARD) -> Edition:
    """A built-in edition by name, or a user's file. Without a game, the edition tells which."""
    key = game_key(game) if game else None
    if isinstance(edition, File):
        return _users_edition(key, edition)
    name = edition.lower()
    for candidate in [key] if key else GAMES:
        if name in edition_names(candidate):
            return _built_in_edition(candidate, name)
    choices = dict.fromkeys(n for g in ([key] if key else GAMES) for n in edition_names(g))
    raise BoardpressError(Message("or-a-file", problem=unknown("edition", edition, choices)))


@cache
def _built_in_table(game: str, name: str) -> Settings:
    table = built_in_table(edition_path(game, name))
    return table if name == STANDARD else merged(_built_in_table(game, STANDARD), table)


@cached_by_language
def _built_in_edition(game: str, name: str) -> Edition:
    return _Builder(_built_in_table(game, name), str(edition_path(game, name))).edition(None, [])


def _users_edition(wanted: str | None, file: File) -> Edition:
    from generator.editions.schema import EditionFile

    own, path = read_versioned_table(file), file.name
    game = find_game(str(own.get("game", wanted or default_game())))
    if game is None:
        raise mistake(path, ["game"], unknown("game", str(own["game"]), GAMES))
    if wanted and game != wanted:
        raise mistake(path, ["game"], Message("edition-of-other-game", game=game, wanted=wanted))
    base = own.get("extends", STANDARD)
    if base not in edition_names(game):
        raise mistake(path, ["extends"], unknown("edition", str(base), edition_names(game)))
    name = re.sub(r"[^\w-]+", "-", PurePath(path).stem)
    inherited = _built_in_table(game, base)
    table = merged(inherited | {"name": name, "extends": base}, own | {"game": game})
    validate(EditionFile, table, path)
    validate(GAMES[game].options, table["options"], path, "options")
    if not re.fullmatch(r"[\w-]+", table["name"]):
        raise mistake(path, ["name"], Message("bad-edition-name"))
    for reason in sorted(table["reasons"].keys() - inherited["reasons"].keys()):
        raise mistake(path, ["reasons", reason], unknown("reason", reason, inherited["reasons"]))
    builder, usual = _Builder(table, path), _in_language(inherited)
    groups = (usual[group].values() for group in ("rules", "ideas", "reminders"))
    illustrated = [usual["goal"], *chain.from_iterable(groups)]
    edition = builder.edition(
        file, [Example(**d) for t in illustrated for d in t.get("diagrams", ())]
    )
    worded = {key for rule in edition.rules for key in rule.keys}
    for rule_name, rule in inherited["rules"].items():
        missing = [key for key in rule.get("keys", ()) if key not in worded]
        if missing and builder.applies(rule, "rules", rule_name):
            cure = Message("rule-not-worded", key=missing[0])
            raise mistake(path, ["rules", rule_name], cure)
    rules = [_with_own_words(rule, table, inherited) for rule in edition.rules]
    return edition._replace(rules=rules)


def _with_own_words(rule: Rule, table: Settings, inherited: Settings) -> Rule:
    """Where a user has reworded a rule, the built-in question and short form no longer fit it."""
    own, usual = table["rules"][rule.name], inherited["rules"].get(rule.name, {})
    if own["text"].split() == usual.get("text", "").split():
        return rule
    return rule._replace(
        reworded=True,
        question="" if own.get("question") == usual.get("question") else rule.question,
        brief="" if own.get("brief") == usual.get("brief") else rule.brief,
    )


def _in_language(table: Settings) -> Settings:
    if not spoken().texts:
        return table
    from generator.text.languages.english import translated_edition

    return translated_edition(table["game"], table)


class _Builder:
    """Turns a table of the right shape into an Edition."""

    def __init__(self, table: Settings, path: str) -> None:
        self.table, self.path = _in_language(table), path
        self.registration = GAMES[table["game"]]
        switches = {k: tuple(v) if isinstance(v, list) else v for k, v in table["options"].items()}
        options = self.registration.options(**switches)
        if fault := options.fault():
            raise mistake(path, ["options", fault[0]], fault[1])
        self.game: AnyGame = self.registration.rules(options)
        self.facts = self.game.facts()

    def text(self, table: Settings, key: str, *within: str) -> str:
        try:
            return " ".join(fill(table.get(key, ""), self.facts).split())
        except BoardpressError as error:
            raise mistake(self.path, [*within, key], error.message) from None

    def applies(self, table: Settings, *within: str) -> bool:
        when = table.get("when", {})
        for switch in sorted(when.keys() - self.facts.keys()):
            raise mistake(self.path, [*within, "when"], unknown("switch", switch, self.facts))
        return not table.get("omit") and all(
            self.facts[switch] in (wanted if isinstance(wanted, list) else [wanted])
            for switch, wanted in when.items()
        )

    def examples(self, table: Settings, *within: str) -> list[Example]:
        diagrams = table.get("diagrams", ())
        return [Example(**d) for d in diagrams if self.applies(d, *within, "diagrams")]

    def rules(self) -> list[Rule]:
        sections = list(self.table["sections"])
        tables = {n: t for n, t in self.table["rules"].items() if self.applies(t, "rules", n)}
        for name, table in tables.items():
            if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
                cure = Message("bad-rule-name")
                raise mistake(self.path, ["rules", name], cure)
            if table["section"] not in sections:
                cure = unknown("section", table["section"], sections)
                raise mistake(self.path, ["rules", name, "section"], cure)
        ordered = sorted(tables.items(), key=lambda item: sections.index(item[1]["section"]))
        return [
            Rule(
                number=number,
                name=name,
                section=table["section"],
                title=self.text(table, "title", "rules", name),
                text=self.text(table, "text", "rules", name),
                brief=self.text(table, "brief", "rules", name),
                ruling=table.get("ruling", False),
                keys=table.get("keys", []),
                examples=self.examples(table, "rules", name),
                question=self.text(table, "question", "rules", name),
            )
            for number, (name, table) in enumerate(ordered, start=1)
        ]

    def card(self, table: Settings, rules: list[Rule], *within: str) -> Card:
        variants = (v for v in table.get("variants", ()) if self.applies(v, *within, "variants"))
        return Card(
            within[-1],
            self.text(table, "title", *within),
            self.text(next(variants, table), "text", *within),
            self.examples(table, *within),
            [rule for rule in rules if rule.name in table.get("rules", ())],
        )

    def cards(self, group: str, rules: list[Rule]) -> list[Card]:
        return [
            self.card(table, rules, group, name)
            for name, table in self.table[group].items()
            if self.applies(table, group, name)
        ]

    def sample(self) -> Sample:
        table = self.table["sample"]
        frames = sorted((frame["move"], frame["title"]) for frame in table["frames"].values())
        return Sample(table["first"], table["moves"], frames)

    def edition(self, file: File | None, inherited: list[Example]) -> Edition:
        table, rules = self.table, self.rules()
        return Edition(
            game_key=table["game"],
            name=table["name"],
            source=self.path,
            file=file and File(file.name, file.data),
            title=self.text(table, "title"),
            subtitle=self.text(table, "subtitle"),
            label=self.text(table, "label"),
            note=self.text(table, "note"),
            credit=self.text(table, "credit"),
            game=self.game,
            notation=self.registration.notation(self.game),
            facts=self.facts,
            sections=table["sections"],
            rules=rules,
            about=table["about"],
            goal=self.card(table["goal"], rules, "goal"),
            ideas=self.cards("ideas", rules),
            turn=[card.text for card in self.cards("turn", rules)],
            sample=self.sample(),
            reminders=self.cards("reminders", rules),
            reasons=table["reasons"],
            inherited=inherited,
        )
