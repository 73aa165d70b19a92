import multiprocessing
import os
from contextlib import closing

import pytest

from generator.base.errors import BoardpressError
from generator.cli.parallel import in_parallel


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr("generator.cli.parallel.cores", lambda: 2)


def test_results_come_in_the_order_of_the_jobs():
    assert list(in_parallel(str, range(7))) == list("0123456")


def test_workers_stop_in_the_middle_of_sending():
    with closing(in_parallel(bytes, [1_000_000] * 50)) as results:
        assert len(next(results)) == 1_000_000
    assert not multiprocessing.active_children()


def test_a_failure_reaches_the_caller():
    with pytest.raises(ValueError, match="'x'"):
        list(in_parallel(int, ["1", "x", "3"]))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(BoardpressError, match="A worker was stopped"):
        list(in_parallel(os._exit, [1, 1]))
