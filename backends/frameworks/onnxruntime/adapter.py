"""torch's modules, exported and run on ONNX Runtime; and ONNX's Attention operator."""

from __future__ import annotations

import gc
import hashlib
import io
import logging
from collections.abc import Callable
from importlib import metadata
from typing import Any, ClassVar

import onnx
import onnxruntime
import torch
from torch import nn

from ....spec.components import CAUSAL_WITH_MASK, COMPONENTS
from ....spec.dtypes import Array, Arrays
from ...features import Feature, features_of
from ..torch.adapter import TorchAdapter
from ..torch_style import Built
from .signature import Signature, missing_hints, signature_of

# A translation model's embeddings and positions are this harness's code, so there is nothing more of torch's in it.
_MODULES = tuple(name for name, component in COMPONENTS.items() if not (component.bare or component.takes_tokens))
_ATTENTION_OPSET = 23  # The first that has the operator. Later ones pad a mask that is too short, not broadcast it.


class Positional(nn.Module):
    """A module as the exporters take it: called on tensors alone, and returning tensors alone."""

    def __init__(self, net: nn.Module, signature: Signature, call: Callable[[nn.Module, dict[str, Any]], Any]) -> None:
        super().__init__()
        self.net, self.signature, self.call = net, signature, call
        self.names = [declared.name for declared in signature.inputs]
        self.eval()

    def forward(self, *tensors: Any) -> Any:
        inputs = dict(zip(self.names, tensors, strict=True))
        returned = self.call(self.net, {argument: inputs[name] for argument, name in self.signature.arguments})
        return tuple(x for x in returned if x is not None) if isinstance(returned, tuple) else returned

    def examples(self) -> tuple[Any, ...]:
        return tuple(torch.zeros(x.shape, dtype=getattr(torch, x.dtype)) for x in self.signature.inputs)


class ExportAdapter(TorchAdapter):
    """Builds and loads torch's module as torch's own adapter does, and runs what `session` makes of it."""

    components = _MODULES
    errors = False  # A graph holds none of the module's checks, and no doc promises that it does.

    def start(self, threads: int) -> None:
        if self.device != "cpu":
            raise ValueError("this target uses the CPU execution provider only")
        super().start(threads)
        logging.disable(logging.WARNING)
        self.threads = threads

    def watch_paths(self) -> None:
        """The wrappers would be traced, and no fused kernel of torch's runs here."""

    def features(self) -> set[Feature]:
        return super().features() - features_of("action", ("gradients", "training"))

    def settings(self) -> dict[str, str]:
        """Much of what this target does is decided by the exporter."""
        return {package: metadata.version(package) for package in ("torch", "onnxscript")}

    def convert(self, array: Array) -> Any:
        return array

    def session(self, model: Built, module: Positional, arrays: Arrays) -> Any:
        raise NotImplementedError

    def opened(self, graph: bytes) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = self.threads, 4
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        component = model.component
        arrays = {name: inputs[name] for name in component.arguments if name in inputs}
        keywords = component.keywords(model.given) | missing_hints(component, model.given)
        signature = signature_of(component, model.given, arrays)
        module = Positional(self.network(model), signature, lambda net, x: self.invoke(model, net, x | keywords))
        return _run(self.session(model, module, arrays), arrays)


def _run(session: Any, arrays: Arrays) -> Any:
    if any(array.dtype.kind == "V" for array in arrays.values()):
        raise NotImplementedError("bfloat16 arrays, which a session does not take from NumPy")
    # The legacy exporter leaves out an input that nothing reads, such as a mask that a hint replaces.
    outputs = session.run(None, {declared.name: arrays[declared.name] for declared in session.get_inputs()})
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


class DynamoAdapter(ExportAdapter):
    """The default exporter, which takes seconds to trace a model and then optimises the graph.

    Tracing sees no values, so one trace serves every call with its config and signature. The optimiser does see the
    weights, and folds them, so it runs again for each set of them. That gives the graph that a whole export would.
    """

    opset: ClassVar[int | None] = None

    def start(self, threads: int) -> None:
        super().start(threads)
        self.traces: dict[str, Any] = {}
        self.latest: tuple[Any, Any] = None, None  # A session, after what it was made of.

    def session(self, model: Built, module: Positional, arrays: Arrays) -> Any:
        key = repr((model.component.name, model.dtype, sorted(model.given.items()), module.signature))
        digest = hashlib.sha256(b"".join(weight.tobytes() for weight in self.request.weights.values())).digest()
        if self.latest[0] != (key, digest):
            if key not in self.traces:
                self.traces[key] = self.traced(module)
                gc.collect()
                gc.freeze()  # Or each later trace would spend much of its time on looking through the earlier ones.
            program = torch.onnx.ONNXProgram(self.traces[key].clone(), None)
            program.apply_weights(module.state_dict())
            program.optimize()
            self.latest = (key, digest), self.opened(program.model_proto.SerializeToString())
        return self.latest[1]

    def traced(self, module: Positional) -> Any:
        """The graph before it is optimised, without the weights."""
        axes = tuple(dict.fromkeys(x.dynamic, torch.export.Dim.DYNAMIC) for x in module.signature.inputs)
        program: Any = torch.onnx.export(
            module,
            module.examples(),
            input_names=module.names,
            dynamic_shapes=(axes,),
            opset_version=self.opset,
            optimize=False,
            verbose=False,
        )
        initializers = program.model.graph.initializers
        for name in initializers.keys() & module.state_dict().keys():
            initializers[name].const_value = None
        return program.model


class DefaultAdapter(DynamoAdapter):
    components = (*_MODULES, "sdpa")
    extras = (*DynamoAdapter.extras, "kv_heads", CAUSAL_WITH_MASK)
    errors = ("reject.groups", "reject.broadcast")  # The operator's schema states these.

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        if not model.component.bare:
            return super().forward(model, inputs)
        if inputs.get("scale", 0) < 0:
            raise NotImplementedError("a negative scale, since the operator's schema takes its root")
        arrays = {name: inputs[name] for name in model.component.arguments if name in inputs}
        attributes = {"is_causal": int(inputs.get("is_causal", False))}
        attributes |= {"scale": float(inputs["scale"])} if "scale" in inputs else {}
        return _run(self.opened(_attention(arrays, attributes)), arrays)


def _attention(arrays: Arrays, attributes: dict[str, Any]) -> bytes:
    """A graph of that one operator."""
    helper = onnx.helper

    def declared(name: str, like: Array) -> Any:
        return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(like.dtype), [None] * like.ndim)

    node = helper.make_node("Attention", list(arrays), ["output"], **attributes)
    inputs = [declared(name, array) for name, array in arrays.items()]
    graph = helper.make_graph([node], "attention", inputs, [declared("output", arrays["query"])])
    opsets = [helper.make_opsetid("", _ATTENTION_OPSET)]
    return helper.make_model_gen_version(graph, opset_imports=opsets).SerializeToString()


class Opset23Adapter(DynamoAdapter):
    opset = _ATTENTION_OPSET


class LegacyAdapter(ExportAdapter):
    """The exporter that was the default before torch 2.9. It runs the module on real values, so nothing is shared."""

    def session(self, model: Built, module: Positional, arrays: Arrays) -> Any:
        return self.exported(module, tuple(self.tensors.from_numpy(arrays[name]) for name in module.names))

    def exported(self, module: Positional, examples: tuple[Any, ...], **options: Any) -> Any:
        file: Any = io.BytesIO()
        torch.onnx.export(module, examples, file, dynamo=False, input_names=module.names, **options)
        return self.opened(file.getvalue())


class LegacyDynamicAdapter(LegacyAdapter):
    components = ("encoder_layer",)  # While attention's lengths are baked in, other components can show no more.

    def session(self, model: Built, module: Positional, arrays: Arrays) -> Any:
        axes = {declared.name: list(declared.dynamic) for declared in module.signature.inputs}
        return self.exported(module, module.examples(), dynamic_axes=axes)
