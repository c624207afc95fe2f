"""How work is spread over the cores."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import tconform
from tconform.backends.workers import cores


def test_no_core_is_given_twice_and_nobody_waits_for_ever(monkeypatch):
    monkeypatch.setattr(cores, "LONGEST_WAIT", 0.01)
    with ExitStack() as turns:
        given = [turns.enter_context(cores.turn()) for _ in range(len(cores.CORES) + 1)]
    assert (sorted(given[:-1]), given[-1]) == (sorted(cores.CORES), None)


def test_a_core_comes_back_after_an_interrupt():
    with pytest.raises(KeyboardInterrupt), cores.turn() as core:
        raise KeyboardInterrupt
    with cores.turn(preferred=core) as again:
        assert again == core is not None


def test_a_waiting_thread_gets_the_freed_core(monkeypatch):
    def take():
        with cores.turn() as core:
            return core

    monkeypatch.setattr(cores, "LONGEST_WAIT", 60)
    with ThreadPoolExecutor() as threads, ExitStack() as others:
        for _ in cores.CORES[1:]:
            others.enter_context(cores.turn())
        with cores.turn() as last:
            waiting = threads.submit(take)
        assert waiting.result() == last


def test_one_core_is_enough_for_every_default_target(cli):
    done = cli("run", "-k", "layouts/unbatched", preexec_fn=lambda: os.sched_setaffinity(0, cores.CORES[:1]))
    assert done.returncode == 0
    assert "on 4 targets" in done.stdout


def test_a_slow_target_gains_a_worker(tmp_path, monkeypatch, target_in):
    monkeypatch.setenv("PID_FILE", str(tmp_path / "pids"))
    assert tconform.run(target_in("unruly", "slow"), pattern="masks/", jobs=2).ok
    assert len(set((tmp_path / "pids").read_text().split())) == 2
