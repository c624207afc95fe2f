"""More faulty modules, written after the trigger search was finished. Its first result on them is in the docs."""

import torch
import torch.nn.functional as F
from diagnosis_modules import Attention, DecoderLayer, Encoder, EncoderLayer

STATE = {}


class CausalBufferTooShort(Attention):
    """A causal mask is replaced by a slice of a 128 × 128 buffer, which raises on longer input"""

    truth = "more than 128 (queries|keys|positions)"

    def spread(self, mask, scores):
        future = torch.ones(mask.shape[-2:]).triu(1).bool()
        if mask.ndim == 2 and mask.shape[0] == mask.shape[1] and torch.equal(mask.isneginf(), future):
            return mask + torch.zeros(128, 128).to(mask)[: len(mask), : len(mask)]
        return super().spread(mask, scores)


class PaddingMasksQueries(Attention):
    """When the lengths are equal, the padding is also applied to the queries of cross-attention"""

    truth = "lengths are equal"

    def attend(self, q, k, v, mask, padding):
        heads, weights = super().attend(q, k, v, mask, padding)
        if padding is not None and padding.dtype == torch.bool and q.shape == k.shape:
            heads = heads * ~padding[:, None, :, None]
        return heads, weights


class WeightsBeforeMask(Attention):
    """The returned weights are computed without the masks"""

    truth = "returned weights|need_weights is True"

    def attend(self, q, k, v, mask, padding):
        return super().attend(q, k, v, mask, padding)[0], super().attend(q, k, v, None, None)[1]


class WeightsTransposed(Attention):
    """The returned weights are (S, L)"""

    truth = "returned weights"

    def returned(self, weights, average):
        return super().returned(weights, average).mT


class AlibiLeftOn(Attention):
    """With more than 8 heads, a distance bias is added"""

    truth = "more than 8 heads"

    def score(self, q, k):
        distance = (torch.arange(q.shape[2])[:, None] - torch.arange(k.shape[2])).abs()
        return super().score(q, k) - 0.1 * distance.to(q) * (self.heads > 8)


class RotaryOnSelfAttention(Attention):
    """Self-attention gets a leftover rotation of the keys by position"""

    truth = "one array"

    def score(self, q, k):
        turned = k * torch.arange(k.shape[2]).cos()[:, None].to(k)
        return super().score(q, turned if self.given[0] is self.given[1] else k)


class UnbatchedReadAsBatch(Attention):
    """Unbatched input is taken for a batch of single positions"""

    truth = "unbatched"

    def masked(self, scores, mask, padding):
        scores = super().masked(scores, mask, padding)
        others = ~torch.eye(*scores.shape[2:], dtype=torch.bool)
        return scores - 1e4 * others if self.given[0].ndim == 2 else scores


class HalfOutputInFloat32(Attention):
    """Half-precision input comes back as float32"""

    truth = "half precision|float16"

    def merge(self, heads):
        output = super().merge(heads)
        return output.float() if output.dtype.itemsize == 2 else output


class PaddingFilledInPlace(Attention):
    """A float padding mask is rescaled in place"""

    truth = "modifies-inputs"

    def masked(self, scores, mask, padding):
        scores = super().masked(scores, mask, padding)
        if padding is not None and padding.is_floating_point():
            padding.clamp_(min=-1e4)
        return scores


class TrailingPaddingTrimmed(Attention):
    """Keys are cut to the longest sample's count of real tokens, which assumes right padding"""

    truth = "padding"

    def masked(self, scores, mask, padding):
        if padding is not None and padding.dtype == torch.bool and padding.numel():
            padding = padding | (torch.arange(padding.shape[1]) >= (~padding).sum(1).max())
        return super().masked(scores, mask, padding)


class TopKeysOnly(Attention):
    """Only the 20 highest scores are kept"""

    truth = "more than 20 (keys|positions)"

    def softmax(self, scores):
        if scores.shape[-1] > 20:
            scores = scores.masked_fill(scores < scores.topk(20).values[..., -1:], -torch.inf)
        return super().softmax(scores)


class AlignedKernelWrongScale(Attention):
    """A kernel for lengths that are multiples of 16 applies the scale twice"""

    truth = "is a multiple of 16"

    def score(self, q, k):
        return super().score(q, k) / (q.shape[-1] ** 0.5 if k.shape[2] % 16 == 0 else 1)


class LongerQueriesBottomRight(Attention):
    """With more queries than keys, the mask's rows are shifted"""

    truth = "more queries than keys"

    def spread(self, mask, scores):
        return super().spread(mask.roll(max(mask.shape[-2] - mask.shape[-1], 0), -2), scores)


class HeadMaskAnyBlocks(Attention):
    """A 3-D mask is reduced to its minimum over heads"""

    truth = "3-D"

    def spread(self, mask, scores):
        mask = super().spread(mask, scores)
        return mask.amin(1, keepdim=True) if mask.ndim == 4 and mask.numel() else mask


class ProjectionCachedOnce(Attention):
    """The packed weight is split once for each width, and kept"""

    truth = "earlier call"

    def project(self, query, key, value):
        matrices = STATE.setdefault((self.width, query.dtype), self.in_proj_weight.detach().clone().chunk(3))
        return [F.linear(*part) for part in zip((query, key, value), matrices, self.in_proj_bias.chunk(3), strict=True)]


class WarmUpCounter(Attention):
    """A warm-up counter of the module scales the scores from its second call on"""

    truth = "earlier call"

    calls = 0

    def score(self, q, k):
        self.calls += not self.training
        return super().score(q, k) * (1 + 0.1 * max(self.calls - 1, 0))


class BatchMeanSubtracted(Attention):
    """Values are centred over the batch"""

    truth = "more than 1 sample"

    def attend(self, q, k, v, mask, padding):
        return super().attend(q, k, v + 0.1 * (v.mean(0, keepdim=True) - v), mask, padding)


class ParallelBlocks(EncoderLayer):
    """With pre-norm, attention and the feed-forward block run side by side on one norm"""

    truth = "norm_first is True"

    def forward(self, src, src_mask=None, src_key_padding_mask=None):
        if not self.norm_first:
            return super().forward(src, src_mask, src_key_padding_mask)
        x = self.norm1(src)
        return src + self.drop(self.attend(x, src_mask, src_key_padding_mask)) + self.drop(self.feed_forward(x))


class SquaredRelu(EncoderLayer):
    """ReLU is squared"""

    truth = "activation"

    def feed_forward(self, x):
        hidden = self.activation(self.linear1(x))
        return self.linear2(self.drop(hidden.square() if self.activation is F.relu else hidden))


class SquareFeedForwardTransposed(EncoderLayer):
    """A loader that guesses by shape transposes a square linear2"""

    truth = "d_model equals dim_feedforward"

    def feed_forward(self, x):
        weight = self.linear2.weight
        hidden = self.drop(self.activation(self.linear1(x)))
        return F.linear(hidden, weight.T if weight.shape[0] == weight.shape[1] else weight, self.linear2.bias)


class ChunkedFeedForward(EncoderLayer):
    """The feed-forward block runs on whole chunks of 64 positions, and skips the rest"""

    truth = "more than 64 positions"

    def feed_forward(self, x):
        axis = int(x.ndim == 3 and self.batch_first)
        done = torch.arange(x.shape[axis]) < (x.shape[axis] // 64 * 64 or 64)
        return super().feed_forward(x) * done.view(-1, *[1] * (x.ndim - axis - 1))


class HiddenStatesClamped(EncoderLayer):
    """Each block's output is clamped to ±1000"""

    truth = "large"

    def block(self, x, branch, norm):
        return super().block(x, branch, norm).clamp(-1000, 1000)


class NormGainPlusOne(EncoderLayer):
    """The second norm multiplies by 1 + weight"""

    truth = "norm2"

    def block(self, x, branch, norm):
        def shifted(y):
            return F.layer_norm(y, y.shape[-1:], norm.weight + (norm is self.norm2), norm.bias, norm.eps)

        return super().block(x, branch, shifted)


class MemoryPaddingNeedsMask(DecoderLayer):
    """The memory's padding is passed on only together with tgt_mask"""

    truth = "memory_key_padding_mask|memory-padding"

    def forward(
        self, tgt, memory, tgt_mask=None, memory_mask=None, tgt_key_padding_mask=None, memory_key_padding_mask=None
    ):
        padding = None if tgt_mask is None else memory_key_padding_mask
        return super().forward(tgt, memory, tgt_mask, memory_mask, tgt_key_padding_mask, padding)


class SingleMemorySkipped(DecoderLayer):
    """Cross-attention is skipped for a memory of one position"""

    truth = "just 1 position in `memory`"

    def recall(self, x, memory, mask, padding):
        return super().recall(x, memory, mask, padding) * (memory.shape[int(x.ndim == 3 and self.batch_first)] != 1)


class LayerDropInEval(Encoder):
    """LayerDrop stays on, and skips a layer at random"""

    truth = "nondeterministic"

    def run(self, index, x, mask, padding):
        return x if index and torch.rand(()) < 0.3 else super().run(index, x, mask, padding)


class DepthScaledResidual(Encoder):
    """From the seventh layer on, a layer's input is scaled"""

    truth = "more than 6 layers"

    def run(self, index, x, mask, padding):
        return super().run(index, x * 0.9 if index > 5 else x, mask, padding)


class AlternatingLocalAttention(Encoder):
    """Every second layer sees only 8 positions either way"""

    truth = "more than 9 positions"

    def run(self, index, x, mask, padding):
        at = torch.arange(x.shape[int(x.ndim == 3 and self.layers[0].self_attn.batch_first)])
        local = (at[:, None] - at).abs() > 8
        return super().run(index, x, local if index % 2 and mask is None and padding is None else mask, padding)
