"""Collected by `pytest --pyargs tconform.conformance`. pytest may import it under another name, so it imports nothing."""

from collections.abc import Callable


def test_conforms(assert_conforms: Callable[[str], None], tconform_target: str) -> None:
    assert_conforms(tconform_target)
