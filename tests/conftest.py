import contextlib
import io
from typing import NamedTuple

import pytest
from hypothesis import settings

from generator.cli import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def boardpress(tmp_path, monkeypatch):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments, status=0):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            ran = Ran(
                main([str(argument) for argument in arguments]), out.getvalue(), err.getvalue()
            )
        assert status in (None, ran.status), ran
        return ran

    return call
