"""The page's own texts, for the sentences that Python has the facts of."""

from generator.wording import Words, words


def site_words() -> Words:
    return words("words", "site")


def say(key: str, /, **facts: object) -> str:
    return site_words()(key, **facts)
