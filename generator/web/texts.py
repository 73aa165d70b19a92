"""The page's own texts, for the sentences that Python has the facts of."""

from generator.text.wording import site_words


def say(key: str, /, **facts: object) -> str:
    return site_words()(key, **facts)
