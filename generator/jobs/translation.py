"""A language's files, for a translator to fill in."""

from generator.base.files import Folder
from generator.base.messages import Message
from generator.jobs.publication import Publication
from generator.text.languages.english import FILES
from generator.text.languages.folders import shipped_file
from generator.text.languages.po import language_tag, read_po, unusable, updated


def translation(code: str, begun: Folder) -> Publication:
    """It goes on from the files that the translator has `begun`, or else from the shipped ones."""
    files, gaps = {}, 0
    for name in FILES:
        old = begun.get(name) or shipped_file(language_tag(code), name)
        po = updated(name, code, read_po(old) if old else None)
        files[name] = str(po).encode()
        gaps += len(list(unusable(name, po)))
    return Publication(files, remark=Message("left-to-translate", count=gaps))
