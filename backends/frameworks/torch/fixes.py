"""Cures for the faults of torch's Transformer classes. Import this before you build a model.

Checkpoints and calls stay as they are, and the fast path stays on wherever it is right. TorchScript and torch.compile
take the cures along. To have just one, paste the imports, its function and the helpers that it uses, and call it.
"""

# ruff: noqa: ANN001, ANN003, ANN201, ANN202
# pyright: reportAttributeAccessIssue=false, reportPrivateImportUsage=false
import types
import warnings

import torch
from torch import Tensor, nn
from torch.nn import functional

MEASURED_ON = ("2.12.1", "2.13.0")
Mask = Tensor | None
Hint = bool | None


def replaces_forward_of(kind):
    def replace(forward):
        kind.uncured_forward = vars(kind).get("uncured_forward", kind.forward)
        kind.forward = forward
        kind.uncured_forward.__name__, forward.__name__ = "uncured_forward", "forward"  # TorchScript goes by these.

    return replace


def blocked_keys(mask: Tensor) -> Tensor:
    """Beside a key that is visible, -1e9 or float16's lowest number leaves a key no weight, as -inf does."""
    return mask if mask.dtype == torch.bool else mask <= (-65504.0 if mask.dtype == torch.float16 else -1e9)


def fusing_is_right(x: Tensor, mask: Mask, padding: Mask, hint: bool, heads: int) -> bool:
    """The fused kernels read masks as bool, check no shape or hint, and give NaN if a query has no visible key."""
    if (hint and mask is None) or x.numel() == 0:
        return False
    if mask is None and padding is None:
        return True
    if x.dim() != 3 or x.is_nested or x.is_meta or torch.compiler.is_compiling() or torch.jit.is_tracing():
        return False  # A graph must hold for masks of any values.
    batch, length = x.size(0), x.size(1)
    blocked = torch.zeros(1, dtype=torch.bool, device=x.device)
    if mask is not None:
        blocked = blocked_keys(mask)
        if list(mask.shape) == [batch * heads, length, length]:
            blocked = blocked.unflatten(0, (batch, heads))
        elif list(mask.shape) != [length, length]:
            return False
    if padding is not None:
        if list(padding.shape) != [batch, length]:
            return False
        blocked = blocked | blocked_keys(padding)[:, None, None]
    for given in (mask, padding):
        if given is not None and given.dtype != torch.bool and not torch.equal(blocked_keys(given), given != 0):
            return False
    return not bool(blocked.all(-1).any())


def cure_fused_layer():
    """The fused encoder layer misreads some masks. Calls with those now take the ordinary path."""

    @replaces_forward_of(nn.TransformerEncoderLayer)
    def forward(self, src: Tensor, src_mask: Mask = None, src_key_padding_mask: Mask = None, is_causal: bool = False):
        padding, heads = src_key_padding_mask, self.self_attn.num_heads
        may_fuse = not self.training and self.self_attn.batch_first
        if not may_fuse or fusing_is_right(src, src_mask, padding, is_causal, heads):
            return self.uncured_forward(src, src_mask, padding, is_causal)
        if self.norm_first:
            x = src + self._sa_block(self.norm1(src), src_mask, padding, is_causal)
            return x + self._ff_block(self.norm2(x))
        x = self.norm1(src + self._sa_block(src, src_mask, padding, is_causal))
        return self.norm2(x + self._ff_block(x))


def cure_attention():
    """Fused, it gives NaN for a query with no visible key. With is_causal it misses appended keys and bad shapes."""

    @replaces_forward_of(nn.MultiheadAttention)
    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Mask = None,
        need_weights: bool = True,
        attn_mask: Mask = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ):
        padding, mask = key_padding_mask, attn_mask
        may_fuse = not self.training and self.batch_first and query is key
        if may_fuse and not fusing_is_right(query, mask, padding, is_causal, self.num_heads):
            query = query.view_as(query)  # Only self-attention is fused.
        if is_causal and mask is not None:
            axis = 1 if self.batch_first and query.dim() == 3 else 0
            fits = list(mask.shape) == [query.size(axis), key.size(axis)]
            is_causal = fits and not self.add_zero_attn and self.bias_k is None
        return self.uncured_forward(query, key, value, padding, need_weights, mask, average_attn_weights, is_causal)


def cure_returned_weights():
    """With need_weights=True, a query with no visible key gets NaN. It now gets zeros, as with need_weights=False."""

    def softmax(scores: Tensor, dim: int) -> Tensor:
        empty = (scores == float("-inf")).all(dim, keepdim=True)
        return scores.masked_fill(empty, 0.0).softmax(dim).masked_fill(empty, 0.0)

    original = functional.multi_head_attention_forward
    names = {**original.__globals__, "softmax": softmax}  # Only this one function sees the new softmax.
    cured = types.FunctionType(original.__code__, names, argdefs=original.__defaults__)
    cured.__annotations__ = original.__annotations__
    functional.multi_head_attention_forward = names["multi_head_attention_forward"] = cured


def cure_padded_positions():
    """The encoder skips padded positions, and returns zeros there. It now does so only if nothing can read them."""

    @replaces_forward_of(nn.TransformerEncoder)
    def encode(self, src: Tensor, mask: Mask = None, src_key_padding_mask: Mask = None, is_causal: Hint = None):
        padding = src_key_padding_mask
        unread = False if torch.jit.is_scripting() else hasattr(padding, "hidden_from_decoder")
        if unread or mask is not None or padding is None or self.layers[0].training:
            return self.uncured_forward(src, mask, padding, is_causal)
        if padding.dtype == torch.bool:
            padding = torch.zeros_like(padding, dtype=src.dtype).masked_fill(padding, float("-inf"))
        for layer in self.layers:
            src = layer(src, src_mask=None, src_key_padding_mask=padding, is_causal=is_causal is True)
        return src if self.norm is None else self.norm(src)

    @replaces_forward_of(nn.Transformer)
    def transform(
        self,
        src: Tensor,
        tgt: Tensor,
        src_mask: Mask = None,
        tgt_mask: Mask = None,
        memory_mask: Mask = None,
        src_key_padding_mask: Mask = None,
        tgt_key_padding_mask: Mask = None,
        memory_key_padding_mask: Mask = None,
        src_is_causal: Hint = None,
        tgt_is_causal: Hint = None,
        memory_is_causal: bool = False,
    ):
        padding, hiding = src_key_padding_mask, memory_key_padding_mask
        if not torch.jit.is_scripting() and not self.training and padding is not None and hiding is not None:
            skippable = fusing_is_right(src, None, padding, False, 1)
            if skippable and torch.equal(padding != 0, blocked_keys(hiding)):
                padding = padding.view_as(padding)  # The caller's own tensor stays unmarked.
                padding.hidden_from_decoder = True
        masks = (src_mask, tgt_mask, memory_mask, padding, tgt_key_padding_mask, hiding)
        return self.uncured_forward(src, tgt, *masks, src_is_causal, tgt_is_causal, memory_is_causal)


def cure_fused_activation():
    """The fused layer runs nn.GELU("tanh") as the exact GELU, and ignores an activation that is set later."""

    def set_attribute(self, name, value):
        nn.Module.__setattr__(self, name, value)
        if name == "activation":
            relu = value is functional.relu or type(value) is nn.ReLU
            gelu = value is functional.gelu or (type(value) is nn.GELU and value.approximate == "none")
            self.activation_relu_or_gelu = 1 if relu else 2 if gelu else 0

    nn.TransformerEncoderLayer.__setattr__ = set_attribute


def cure_decoder_activation():
    """Copying a decoder layer, as a stack does, hides an activation that is a module behind ReLU."""
    original = nn.TransformerDecoderLayer.__setstate__

    def set_state(self, state):
        original(self, state)
        if "activation" in self._modules:
            vars(self).pop("activation", None)

    nn.TransformerDecoderLayer.__setstate__ = set_state


def cure_operator():
    """On the CPU, causal scaled_dot_product_attention gives NaN for a scale of 0 or less. It misreads shapes, too."""
    operator = torch.ops.aten.scaled_dot_product_attention.default

    def attend(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, **others):
        if key.shape[-2:-1] != value.shape[-2:-1]:
            raise RuntimeError(f"key and value differ in length: their shapes are {key.shape} and {value.shape}")
        if attn_mask is not None and attn_mask.dim() < 2:
            attn_mask = attn_mask.reshape(1, -1)
        if scale is not None and scale <= 0:
            query, scale = query * scale, 1.0
        return operator.decompose(query, key, value, attn_mask, dropout_p, is_causal, scale=scale, **others)

    if not hasattr(operator, "cured_by"):  # The function itself stays, since tensor subclasses know it by identity.
        operator.cured_by = torch.library.Library("aten", "IMPL")
        for key in ("CPU", "AutogradCPU"):
            operator.cured_by.impl(operator, attend, key)


if torch.__version__.partition("+")[0] not in MEASURED_ON:
    warnings.warn(
        f"These cures were measured on torch {', '.join(MEASURED_ON)}, not on {torch.__version__}. "
        "To test them there, run: tconform run -b torch:fixed",
        stacklevel=2,
    )
cure_fused_layer()
cure_attention()
cure_returned_weights()
cure_padded_positions()
cure_fused_activation()
cure_decoder_activation()
cure_operator()
