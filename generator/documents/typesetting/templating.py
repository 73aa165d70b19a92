"""Filling the Jinja templates, which may be a user's, in a sandbox and with plain data only."""

import re
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.base.errors import BoardpressError
from generator.base.files import Folder
from generator.base.messages import Message, built_in, plural, spoken
from generator.base.settings import read_text
from generator.text.languages.english import translated_template
from generator.text.wording import own_words


def markdown_escaped(value: object) -> str:
    text = re.sub(r"([\\`*_\[\]<>|\"~]|&(?=#?\w+;))", r"\\\1", re.sub(r"\s+", " ", str(value)))
    return re.sub(
        r"^([#+=-])|^(\d+)([.)])(?= )", lambda m: f"\\{m[1]}" if m[1] else f"{m[2]}\\{m[3]}", text
    )


def template_source(name: str, templates: Folder) -> str:
    """The name of the file that a template comes from, for messages."""
    return templates[name].name if name in templates else str(built_in("templates") / name)


def fill_template(
    name: str,
    data: Mapping[str, object],
    templates: Folder,
    escape: Callable[[object], str] | None = markdown_escaped,
) -> str:
    """Values are escaped for Markdown, or for HTML when `escape` is None."""

    def source(wanted: str) -> tuple[str, str, None] | None:
        if ".." in Path(wanted).parts or Path(wanted).anchor:
            return None
        if own := templates.get(wanted):
            return translated_template(wanted, read_text(own)), own.name, None
        path = built_in("templates") / wanted
        if not path.is_file():
            return None
        return translated_template(wanted, path.read_text("utf-8")), str(path), None

    environment = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(source),
        undefined=StrictUndefined,
        autoescape=escape is None,
        finalize=escape,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["plural"] = plural
    environment.globals["layout"] = lambda name: f"{{.{name}}}"
    environment.globals["language"] = spoken().code
    environment.globals["words"] = lambda name: dict(own_words(name, templates).texts)
    try:
        return environment.get_template(name).render(data)
    except TemplateSyntaxError as error:
        raise BoardpressError(
            Message("template-syntax", file=error.filename, line=error.lineno, why=error.message)
        ) from None
    except BoardpressError:
        raise
    # A template is a small program, and can fail in any way that one can.
    except Exception as error:
        frames = [
            f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")
        ]
        place = (
            f"{frames[-1].filename}:{frames[-1].lineno}"
            if frames
            else template_source(name, templates)
        )
        problem = (
            Message("template-missing", name=error)
            if isinstance(error, TemplateNotFound)
            else error
        )
        raise BoardpressError(
            Message("template-failed", place=place, why=problem, names=", ".join(data))
        ) from None
