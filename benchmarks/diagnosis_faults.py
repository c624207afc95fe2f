"""Faulty torch modules that are not in the catalogue of mistakes. The trigger search was developed against these.

A docstring says what is wrong. `truth` matches what a true and telling diagnosis must say.
"""

import torch
import torch.nn.functional as F
from diagnosis_modules import Attention, DecoderLayer, Encoder, EncoderLayer

CACHE = {}


class SquareMeansSelf(Attention):
    """Equal shapes are taken for self-attention, so the key stands in for the query"""

    truth = "lengths are equal"

    def project(self, query, key, value):
        return super().project(key if query.shape == key.shape else query, key, value)


class PaddedHeadScale(Attention):
    """Heads are padded to a multiple of 8 features, and scaled by the padded width"""

    truth = "head width is not a multiple of 8"

    def score(self, q, k):
        return super().score(*(F.pad(x, (0, -x.shape[-1] % 8)) for x in (q, k)))


class SlidingWindowLeftOn(Attention):
    """A default window hides keys more than 48 positions back"""

    truth = "more than 49 (queries|positions)"

    def score(self, q, k):
        far = torch.ones(q.shape[2], k.shape[2]).tril(-49).bool()
        return super().score(q, k).masked_fill(far, -1e4)


class ChunkedQueriesReuseMask(Attention):
    """Queries go in chunks of 32, and each chunk gets the first chunk's rows of the mask"""

    truth = "more than 32 (queries|positions)"

    def spread(self, mask, scores):
        return super().spread(mask[..., torch.arange(mask.shape[-2]) % 32, :], scores)


class MicroBatchPadding(Attention):
    """Samples go in micro-batches of 16, each with the first one's padding"""

    truth = "more than 16 samples"

    def masked(self, scores, mask, padding):
        return super().masked(scores, mask, None if padding is None else padding[torch.arange(len(padding)) % 16])


class MaskReadAsPadding(Attention):
    """A mask whose first axis is as long as the batch is taken to be one row for each sample"""

    truth = "equals the batch size|batch size equals"

    def spread(self, mask, scores):
        return mask[:, None, None] if mask.ndim == 2 and len(mask) == len(scores) else super().spread(mask, scores)


class SqueezedOutput(Attention):
    """squeeze() also removes a batch axis of 1"""

    truth = "just 1 sample"

    def merge(self, heads):
        return super().merge(heads).squeeze(0)


class CausalDropsPadding(Attention):
    """A causal mask goes to the fused kernel as a flag, and the padding is lost"""

    truth = "is causal|blocks every later key"

    def masked(self, scores, mask, padding):
        causal = mask is not None and mask.ndim == 2 and torch.equal(mask != 0, torch.ones(mask.shape).triu(1) != 0)
        return super().masked(scores, mask, None if causal else padding)


class FusedPathKeepsPolarity(Attention):
    """Without returned weights, a bool mask goes to the fused kernel, where True keeps"""

    truth = "need_weights is False"

    def masked(self, scores, mask, padding):
        flip = not self.need_weights and mask is not None and mask.dtype == torch.bool
        return super().masked(scores, ~mask if flip else mask, padding)


class WeightsOfFirstHead(Attention):
    """The averaged weights are those of the first head"""

    truth = "returned weights|average_attn_weights is True"

    def returned(self, weights, average):
        return weights[:, 0] if average else weights


class BiasClamped(Attention):
    """Float masks are clamped to -10 and above, to avoid NaN"""

    truth = "float|large bias"

    def additive(self, mask, like):
        return super().additive(mask if mask.dtype == torch.bool else mask.clamp(min=-10), like)


class EvenHeadsPaired(Attention):
    """A path for an even number of heads swaps the values of neighbouring heads"""

    truth = "heads is even"

    def attend(self, q, k, v, mask, padding):
        return super().attend(
            q, k, v if self.heads % 2 else v.unflatten(1, (-1, 2)).flip(2).flatten(1, 2), mask, padding
        )


class MaskCachedByShape(Attention):
    """The converted mask is cached by its shape, for the whole process"""

    truth = "earlier call"

    def additive(self, mask, like):
        return CACHE.setdefault((mask.shape, like.dtype), super().additive(mask, like))


class LastPaddingKept(Attention):
    """A call without padding gets that of the call before it"""

    truth = "earlier call"

    def masked(self, scores, mask, padding):
        kept, CACHE["padding"] = CACHE.get("padding"), padding
        fits = kept is not None and kept.shape == (len(scores), scores.shape[-1])
        return super().masked(scores, mask, kept if padding is None and fits else padding)


class SingleQuerySkipsMask(Attention):
    """With one query, as in decoding, the masks are thought needless"""

    truth = "just 1 query"

    def masked(self, scores, mask, padding):
        return scores if scores.shape[2] == 1 else super().masked(scores, mask, padding)


class MaskSlicedToSquare(Attention):
    """The mask is cut to (L, L), which raises when there are more keys"""

    truth = "more keys than queries"

    def spread(self, mask, scores):
        return super().spread(mask[..., : scores.shape[2]], scores)


class LogitsSquashed(Attention):
    """Scores beyond 35 are compressed"""

    truth = "scores are large"

    def score(self, q, k):
        scores = super().score(q, k)
        return torch.where(scores > 35, 35 + (scores - 35) / 8, scores)


class QueriesNormalised(Attention):
    """Queries and keys are normalised, as in cosine attention"""

    truth = "scores or softmax"

    def score(self, q, k):
        return super().score(*(F.normalize(x, dim=-1) * x.shape[-1] ** 0.5 for x in (q, k)))


class PaddingRolled(Attention):
    """The padding is off by one position"""

    truth = "padding"

    def masked(self, scores, mask, padding):
        return super().masked(scores, mask, None if padding is None else padding.roll(1, -1))


class GridLimit(Attention):
    """A kernel's grid holds 128 samples × heads, and the rest is left zero"""

    truth = "128 samples × heads"

    def merge(self, heads):
        done = torch.arange(heads.shape[0] * heads.shape[1]).view(*heads.shape[:2], 1, 1) < 128
        return super().merge(heads * done)


class SiluForGelu(EncoderLayer):
    """GELU is mapped to SiLU"""

    truth = "activation is GELU"

    def feed_forward(self, x):
        hidden = self.linear1(x)
        return self.linear2(self.drop(F.silu(hidden) if self.activation is F.gelu else self.activation(hidden)))


class ScaledResidual(EncoderLayer):
    """Post-norm scales the residual, as DeepNorm does"""

    truth = "norm_first is False"

    def block(self, x, branch, norm):
        return super().block(x, branch, norm) if self.norm_first else norm(1.19 * x + self.drop(branch(x)))


class HiddenTailDropped(EncoderLayer):
    """The feed-forward block goes in slices of 128 units, and drops the last partial one"""

    truth = "more than 128 hidden"

    def feed_forward(self, x):
        hidden = self.drop(self.activation(self.linear1(x)))
        count = hidden.shape[-1]
        return self.linear2(hidden * (torch.arange(count) < (count // 128 * 128 or count)))


class LayoutNotPassedOn(EncoderLayer):
    """Sequence-first input is reshaped, not transposed, when there is padding"""

    truth = "batch_first is False"

    def attend(self, x, mask, padding):
        if padding is not None and padding.ndim == 2 and not self.batch_first:
            padding = padding.T.reshape(padding.shape)
        return super().attend(x, mask, padding)


class InPlaceResidual(EncoderLayer):
    """Pre-norm adds to its input in place"""

    truth = "modifies-inputs"

    def block(self, x, branch, norm):
        if self.norm_first and not x.requires_grad:
            return x.add_(self.drop(branch(norm(x.clone()))))
        return super().block(x, branch, norm)


class DetachedFeedForward(EncoderLayer):
    """With pre-norm, the feed-forward block's input is detached"""

    truth = "wrong-gradient"

    def feed_forward(self, x):
        return super().feed_forward(x.detach() if self.norm_first else x)


class TargetMaskForSquareMemory(DecoderLayer):
    """Cross-attention is made causal whenever it is square"""

    truth = "lengths are equal"

    def recall(self, x, memory, mask, padding):
        length = x.shape[int(x.ndim == 3 and self.batch_first)]
        square = mask is None and x.shape == memory.shape
        return super().recall(x, memory, torch.ones(length, length).triu(1).bool() if square else mask, padding)


class MemoryScaled(DecoderLayer):
    """The memory is scaled down before cross-attention"""

    truth = "multihead_attn"

    def recall(self, x, memory, mask, padding):
        return super().recall(x, memory * 0.9, mask, padding)


class FourLayersAtMost(Encoder):
    """A hard-coded loop runs four layers"""

    truth = "more than 4 layers"

    def run(self, index, x, mask, padding):
        return super().run(index, x, mask, padding) if index < 4 else x


class OddLayersLosePadding(Encoder):
    """In a stack of three or more, every second layer is checkpointed, and does not get the padding"""

    truth = "more than 2 layers"

    def run(self, index, x, mask, padding):
        return super().run(index, x, mask, None if index % 2 and len(self.layers) > 2 else padding)


class NormAfterEachLayer(Encoder):
    """The final norm is applied inside the loop"""

    truth = "final_norm is True"

    def run(self, index, x, mask, padding):
        return super().run(index, super().finish(x) if index else x, mask, padding)
