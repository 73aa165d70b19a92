"""What was read, so that a misreading shows before any finding is believed."""

from generator.base.messages import Message
from generator.editions import STANDARD
from generator.model.game import Side
from generator.records.ink import InkRecord
from generator.records.parsing.claims import DOUBTFUL, claim_of
from generator.records.record import Record, shortened
from generator.records.referee.verdict import Verdict

MOST_QUOTED = 6


def what_was_read(verdict: Verdict) -> list[Message]:
    """A sentence on the game, and one on any text that was set aside. Nothing for no game."""
    record, edition = verdict.record, verdict.edition
    if not record.is_a_game:
        return []
    key = "read-standard" if edition.name == STANDARD else "read-edition"
    title = Message(key, title=edition.title, label=edition.label or edition.name)
    facts = {"players": _players(record), "moves": len(record.entries), "result": _result(record)}
    return [Message("read-game", title=title, **facts), *_set_aside(record)]


def _players(record: Record) -> Message:
    names = record.names
    if not names and isinstance(record, InkRecord) and record.name_pictures:
        return Message("read-names-by-hand")
    if not names:
        return Message("read-no-names")

    def player(side: Side) -> Message:
        if side not in names:
            return Message("read-unnamed", side=side)
        return Message("read-player", name=shortened(names[side]), side=side)

    return Message("read-players", black=player(Side.BLACK), white=player(Side.WHITE))


def _result(record: Record) -> Message:
    if not record.results:
        return Message("read-no-result")
    written = shortened("; ".join(dict.fromkeys(result.value for result in record.results)))
    key = "read-unclear-result" if claim_of(record) == DOUBTFUL else "read-result"
    return Message(key, claim=written)


def _set_aside(record: Record) -> list[Message]:
    texts = list(dict.fromkeys(shortened(aside.text) for aside in record.set_aside))
    if not texts:
        return []
    quoted = [Message("read-quoted", text=text) for text in texts[:MOST_QUOTED]]
    if len(texts) > MOST_QUOTED:
        quoted.append(Message("read-more", count=len(texts) - MOST_QUOTED))
    return [Message("read-set-aside", texts=quoted)]
