"""Filling the Jinja templates, which may be a user's, in a sandbox and with plain data only."""

import re
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.errors import BoardpressError
from generator.settings import built_in, read_text


def markdown_escaped(value: object) -> str:
    text = re.sub(r"([\\`*_\[\]<>|\"~]|&(?=#?\w+;))", r"\\\1", re.sub(r"\s+", " ", str(value)))
    return re.sub(
        r"^([#+=-])|^(\d+)([.)])(?= )", lambda m: f"\\{m[1]}" if m[1] else f"{m[2]}\\{m[3]}", text
    )


def template_path(name: str, templates: Path | None) -> Path:
    own = templates / name if templates else None
    return own if own and own.is_file() else built_in("templates") / name


def fill_template(
    name: str,
    data: Mapping[str, object],
    templates: Path | None,
    escape: Callable[[object], str] | None = markdown_escaped,
) -> str:
    """Values are escaped for Markdown, or for HTML when `escape` is None."""

    def source(wanted: str) -> tuple[str, str, None] | None:
        path = template_path(wanted, templates)
        inside = ".." not in Path(wanted).parts and not Path(wanted).anchor
        return (read_text(path), str(path), None) if inside and path.is_file() else None

    environment = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(source),
        undefined=StrictUndefined,
        autoescape=escape is None,
        finalize=escape,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    try:
        return environment.get_template(name).render(data)
    except TemplateSyntaxError as error:
        raise BoardpressError(
            f"{error.filename}:{error.lineno}: {error.message} Mend the template there."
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
            else template_path(name, templates)
        )
        problem = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
        raise BoardpressError(
            f"{place}: {problem}. This template can use: {', '.join(data)}."
        ) from None
