"""The page's own texts, for the sentences that Python has the facts of."""

from functools import cache

from generator.messages import built_in
from generator.settings import built_in_table
from generator.wording import Words


@cache
def site_words() -> Words:
    path = built_in("templates") / "site" / "words.toml"
    return Words(built_in_table(path), str(path))


def say(key: str, /, **facts: object) -> str:
    return site_words()(key, **facts)
