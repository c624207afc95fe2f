"""Cures for the faults of MindSpore's Transformer classes. Import this before you build a model.

Checkpoints and calls stay as they are, in PyNative and in graph mode. Each cure stands alone: to have just one, paste
the imports and that function, and call it.
"""

# ruff: noqa: ANN001, ANN002, ANN003, ANN201, ANN202
# pyright: reportAttributeAccessIssue=false
import contextlib
import inspect
import io
import warnings

import mindspore as ms
import numpy as np
from mindspore import nn, ops
from mindspore.ops.function import nn_func

MEASURED_ON = ("2.8.0", "2.9.0", "2.10.0")


def cure_mixed_masks():
    """A bool and a float mask are joined as they are: True then adds 1 to a score, or a bias blocks its key."""
    original = nn.MultiheadAttention.construct

    def additive(mask, dtype):
        if mask is not None and mask.dtype == ms.bool_:
            return ops.where(mask, ms.Tensor(float("-inf"), dtype), ms.Tensor(0, dtype))
        return mask.astype(dtype) if mask is not None and mask.dtype != dtype and ops.is_floating_point(mask) else mask

    def construct(
        self, query, key, value, key_padding_mask=None, need_weights=True, attn_mask=None, average_attn_weights=True
    ):
        if attn_mask is not None and attn_mask.dtype == ms.uint8:  # MindSpore takes this for bool.
            attn_mask = attn_mask.astype(ms.bool_)
        padding, mask = additive(key_padding_mask, query.dtype), additive(attn_mask, query.dtype)
        return original(self, query, key, value, padding, need_weights, mask, average_attn_weights)

    nn.MultiheadAttention.construct = construct


def cure_empty_rows():
    """On a row that is all -inf, softmax leaves memory unwritten, in other rows too. Such a query now gets zeros."""
    original = nn_func._scaled_dot_product_attention

    def attend(query, key, value, mask, *settings):
        if mask is None:
            return original(query, key, value, mask, *settings)
        empty, zero = (mask == float("-inf")).all(-1, True), ms.Tensor(0, mask.dtype)
        output, weights = original(query, key, value, ops.where(empty, zero, mask), *settings)
        kept = ops.where(empty, zero, ms.Tensor(1, mask.dtype))
        return output * kept, weights * kept

    nn_func._scaled_dot_product_attention = attend


def cure_single_key_gradient():
    """If a process's first softmax gradient is over one key, all later ones are wrong. So a blocked key is added."""
    original = nn_func._scaled_dot_product_attention

    def attend(query, key, value, mask, *settings):
        if key.shape[-2] != 1:
            return original(query, key, value, mask, *settings)
        second_blocked = ms.Tensor([0, float("-inf")], query.dtype)
        mask = second_blocked if mask is None else mask + second_blocked
        output, weights = original(query, ops.cat((key, key), -2), ops.cat((value, value), -2), mask, *settings)
        return output, weights[..., :1]

    nn_func._scaled_dot_product_attention = attend


def cure_single_position_gradient():
    """The gradient of a matrix product with a (1, 1, E) input gets an extra axis. That of a (1, E) input does not."""
    original = nn_func.linear

    def linear(x, w, b):
        if x.ndim == 3 and x.shape[0] == 1 and x.shape[1] == 1:
            return original(x.squeeze(0), w, b).expand_dims(0)
        return original(x, w, b)

    nn_func.linear = linear


def cure_activation_modules():
    """The layers refuse nn.ReLU() and nn.GELU(), which their docs allow."""

    def cure(layer_class):
        original = layer_class.__init__

        def init(self, *args, **kwargs):
            call = inspect.signature(original).bind(self, *args, **kwargs)
            activation = call.arguments.get("activation")
            if not isinstance(activation, (nn.ReLU, nn.GELU)):
                return original(self, *args, **kwargs)
            call.arguments["activation"] = "relu"
            original(*call.args, **call.kwargs)
            del self.activation, self.activation1
            self.activation = activation
            vars(self)["activation1"] = activation  # A stack builds its layers from this.
            return None

        init.__signature__ = inspect.signature(original)
        layer_class.__init__ = init

    cure(nn.TransformerEncoderLayer)
    cure(nn.TransformerDecoderLayer)


def cure_keyword_calls():
    """Attention fails when query, key or value is passed by keyword."""
    original = nn.MultiheadAttention.__call__

    def call(self, *args, **kwargs):
        by_keyword = [kwargs.pop(name) for name in ("query", "key", "value")[len(args) :] if name in kwargs]
        return original(self, *args, *by_keyword, **kwargs)

    nn.MultiheadAttention.__call__ = call


def cure_stale_self_attention():
    """Attention remembers whether key was query. A graph keeps that answer, and ignores the key of later calls."""
    original = nn.MultiheadAttention.__call__

    def call(self, *args, **kwargs):
        if ms.get_context("mode") == ms.GRAPH_MODE:
            return nn.Cell.__call__(self, *args, **kwargs)
        try:
            return original(self, *args, **kwargs)
        finally:
            vars(self).update(q_is_k=False, k_is_v=False)

    nn.MultiheadAttention.__call__ = call


def cure_numpy_2():
    """Under NumPy 2, the first operator of a process prints a complaint and raises. All later ones work."""
    if not np.__version__.startswith("1."):
        with contextlib.suppress(SystemError), contextlib.redirect_stderr(io.StringIO()):
            ops.add(ms.Tensor(1.0), 1)


if ms.__version__ not in MEASURED_ON:
    warnings.warn(
        f"These cures were measured on MindSpore {', '.join(MEASURED_ON)}, not on {ms.__version__}. "
        "To test them there, run: tconform run -b mindspore:fixed",
        stacklevel=2,
    )
cure_mixed_masks()
cure_empty_rows()
cure_single_key_gradient()
cure_single_position_gradient()
cure_activation_modules()
cure_keyword_calls()
cure_stale_self_attention()
cure_numpy_2()
