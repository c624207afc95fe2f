"""Collected by `pytest --pyargs tconform.conformance`. It has no relative import: pytest may rename it."""

from collections.abc import Callable


def test_conforms(assert_conforms: Callable[[str], None], tconform_target: str) -> None:
    assert_conforms(tconform_target)
