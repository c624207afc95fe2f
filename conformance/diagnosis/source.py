"""Writing down what an adapter does, by running the adapter's own code on stand-ins for the framework."""

from typing import Any, NamedTuple

from ...backends.call import Call
from ...backends.frameworks.torch_style import FrameworkAdapter


class Source:
    """Stands for a Python expression; using it gives the expression of that use."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text

    def __getattr__(self, name: str) -> "Source":
        if name.startswith(("__", "jinja_")):  # Python and Jinja look for their own hooks.
            raise AttributeError(name)
        return Source(f"{self._text}.{name}")

    def __call__(self, *args: Any, **keywords: Any) -> "Source":
        arguments = [*map(repr, args), *(f"{name}={value!r}" for name, value in keywords.items())]
        return Source(f"{self._text}({', '.join(arguments)})")


class Lines(NamedTuple):
    construction: str  # An expression for the model.
    invocation: str  # One that calls it, as `model`, on variables named as its arguments are.


def torch_style(
    call: Call,
    activations: dict[str, str],
    options: dict[str, str],
    placement: dict[str, str],
    eps: str,
    operator: str = "",
) -> Lines:
    """For a framework whose adapter is a FrameworkAdapter. The other arguments are its spellings.

    `activations` is by name and form, such as "relu module"; `placement` holds the constructors' keywords for dtype and
    device; `eps` is the keyword of its layer norm.
    """

    class Writer(FrameworkAdapter):
        nn = Source("nn")

        def placement(self, dtype: str) -> dict[str, Any]:
            return {name: Source(text) for name, text in placement.items()}

        def layer_norm(self, width: int, value: float, dtype: str, **options: Any) -> Any:  # type: ignore[override]
            return self.nn.LayerNorm((width,), **{eps: value}, **options, **self.placement(dtype))

        def operator(self, given: dict[str, Any]) -> Any:
            return Source(operator)

        def named_parameters(self, module: Any, prefix: str) -> list:
            return []

    Writer.options = options
    Writer.activations = {
        (form.split()[0], form.split()[1]): lambda text=text: Source(text) for form, text in activations.items()
    }
    writer, given = Writer(), call.config.given()
    built = writer.build(call.component, given, call.dtype)
    arguments = {name: Source(name) for name in call.inputs} | call.definition.keywords(given)
    return Lines(repr(built.net), repr(writer.invoke(built, Source("model"), arguments)))
