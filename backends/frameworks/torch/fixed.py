"""torch with the file that `tconform fix torch` writes."""

from __future__ import annotations

from ...features import Feature
from . import fixes  # noqa: F401
from .adapter import CompileAdapter, FastAdapter, TorchAdapter


class FixedAdapter(FastAdapter):
    """Inference takes the fast path where the cures leave it on. Gradients and training take the ordinary one."""

    def features(self) -> set[Feature]:
        return TorchAdapter.features(self)


class FixedCompileAdapter(CompileAdapter):
    pass
