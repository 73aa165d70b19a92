"""A language's files, for a translator to fill in."""

from generator.files import Folder
from generator.languages import shipped_file
from generator.languages.english import FILES
from generator.languages.po import language_tag, read_po, unusable, updated
from generator.messages import Message
from generator.publishing.publication import Publication


def translation(code: str, begun: Folder) -> Publication:
    """It goes on from the files that the translator has `begun`, or else from the shipped ones."""
    files, gaps = {}, 0
    for name in FILES:
        old = begun.get(name) or shipped_file(language_tag(code), name)
        po = updated(name, code, read_po(old) if old else None)
        files[name] = str(po).encode()
        gaps += len(list(unusable(name, po)))
    return Publication(files, remark=Message("left-to-translate", count=gaps))
