"""`tconform.compare`, whose results draw themselves in a notebook. It lies here as only this layer sees the reports."""

import functools
from typing import TYPE_CHECKING, Any

from ..conformance.models import compare as comparing
from ..conformance.results.records import Results
from ..reports.comparison import comparison_html, comparison_lines


class Comparison(Results):
    def _repr_html_(self) -> str:
        return comparison_html(self, whole_page=False)

    def __repr__(self) -> str:
        return "\n".join(text for text, *_ in comparison_lines(self))

    __str__ = __repr__


if TYPE_CHECKING:
    compare = comparing.compare
else:

    @functools.wraps(comparing.compare)
    def compare(*arguments: Any, **options: Any) -> Results:
        return Comparison.model_construct(**dict(comparing.compare(*arguments, **options)))
