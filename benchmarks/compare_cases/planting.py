"""A case is a port with some lines of its source changed, and the slips that `compare` should then report."""

import importlib
import inspect
import sys
import types
from typing import NamedTuple

import tconform


class Edit(NamedTuple):
    old: str
    new: str
    place: str = ""  # The original's first module whose input or output it makes wrong; none if it is no slip.
    words: str = ""  # What the message must say.


class Case(NamedTuple):
    name: str
    original: str  # "module:name" in this folder. The module's `BATCHES[name]()` gives the inputs.
    port: str
    edits: tuple[Edit, ...] = ()

    @property
    def slips(self):
        return [edit for edit in self.edits if edit.place]


def case(name, pair, *edits):
    """One edit may be given as its bare fields."""
    return Case(name, *pair, (Edit(*edits),) if edits and isinstance(edits[0], str) else edits)


def build(spec, edits=()):
    """The edits apply to the file's text, where each must fit exactly once."""
    file, _, name = spec.partition(":")
    module = importlib.import_module(f"{__package__}.{file}")
    if edits:
        source = inspect.getsource(module)
        for edit in edits:
            assert source.count(edit.old) == 1, f"{edit.old!r} occurs {source.count(edit.old)} times in {file}"
            source = source.replace(edit.old, edit.new)
        path, module = module.__file__, types.ModuleType(f"{__package__}.{file}_edited")
        module.__package__, sys.modules[module.__name__] = __package__, module
        exec(compile(source, path, "exec"), vars(module))
    return getattr(module, name)()


def batch_of(spec):
    file, _, name = spec.partition(":")
    return importlib.import_module(f"{__package__}.{file}").BATCHES[name]()


def run(case, **options):
    import torch

    torch.manual_seed(0)
    return tconform.compare(build(case.original), build(case.port, case.edits), batch_of(case.original), **options)


class Score(NamedTuple):
    placed: int
    explained: int
    false_alarms: int


def score(case, results):
    left, placed, explained = list(results.failures), 0, 0
    for slip in case.slips:
        there = [result for result in left if result.place == slip.place]
        if found := max(there, key=lambda result: slip.words in result.message, default=None):
            left.remove(found)
            placed += 1
            explained += slip.words in found.message
    return Score(placed, explained, len(left) + (not case.slips and results.exit_code == 2))
