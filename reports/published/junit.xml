<?xml version="1.0" encoding="utf-8"?>
<testsuites name="tconform" tests="9060" failures="0" errors="0"><testsuite name="numpy" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="12"><testcase classname="numpy" name="layouts/batch-first-post-norm-relu" />
<testcase classname="numpy" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="numpy" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/unbatched-post-norm-relu" />
<testcase classname="numpy" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="numpy" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="numpy" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="numpy" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="numpy" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="numpy" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="numpy" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="numpy" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="numpy" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="numpy" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="numpy" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="numpy" name="layouts/batch-first-usual-masks" />
<testcase classname="numpy" name="layouts/sequence-first-usual-masks" />
<testcase classname="numpy" name="layouts/unbatched-usual-masks" />
<testcase classname="numpy" name="layouts/unbatched-with-batch-first" />
<testcase classname="numpy" name="layouts/empty-batch" />
<testcase classname="numpy" name="layouts/empty-batch-in-attention" />
<testcase classname="numpy" name="layouts/default-width-and-heads" />
<testcase classname="numpy" name="layouts/default-depth" />
<testcase classname="numpy" name="layouts/default-hidden-width" />
<testcase classname="numpy" name="layouts/default-layout-order-and-activation" />
<testcase classname="numpy" name="layouts/default-eps" />
<testcase classname="numpy" name="masks/src_mask-holes" />
<testcase classname="numpy" name="masks/src_mask-holes-float" />
<testcase classname="numpy" name="masks/src_mask-holes-1e9" />
<testcase classname="numpy" name="masks/src_mask-bias" />
<testcase classname="numpy" name="masks/src_mask-steep" />
<testcase classname="numpy" name="masks/src_mask-faint" />
<testcase classname="numpy" name="masks/src_mask-ones" />
<testcase classname="numpy" name="masks/src_mask-holes-3d" />
<testcase classname="numpy" name="masks/src_mask-bias-holes-3d" />
<testcase classname="numpy" name="masks/src_mask-causal" />
<testcase classname="numpy" name="masks/src_mask-causal-float" />
<testcase classname="numpy" name="masks/src_mask-anticausal" />
<testcase classname="numpy" name="masks/src_mask-prefix" />
<testcase classname="numpy" name="masks/src_mask-window" />
<testcase classname="numpy" name="masks/src_mask-causal-hole" />
<testcase classname="numpy" name="masks/src_mask-causal-leak-float" />
<testcase classname="numpy" name="masks/src_mask-causal-distance" />
<testcase classname="numpy" name="masks/src_mask-diagonal" />
<testcase classname="numpy" name="masks/src_mask-only-self" />
<testcase classname="numpy" name="masks/src_mask-distance" />
<testcase classname="numpy" name="masks/src_mask-none" />
<testcase classname="numpy" name="masks/src_key_padding_mask-right" />
<testcase classname="numpy" name="masks/src_key_padding_mask-all-right" />
<testcase classname="numpy" name="masks/src_key_padding_mask-left" />
<testcase classname="numpy" name="masks/src_key_padding_mask-holes" />
<testcase classname="numpy" name="masks/src_key_padding_mask-one-key" />
<testcase classname="numpy" name="masks/src_key_padding_mask-right-float" />
<testcase classname="numpy" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="numpy" name="masks/src_key_padding_mask-bias" />
<testcase classname="numpy" name="masks/src_key_padding_mask-ones" />
<testcase classname="numpy" name="masks/src_key_padding_mask-none" />
<testcase classname="numpy" name="masks/src_mask-holes-with-holes" />
<testcase classname="numpy" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="numpy" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="numpy" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="numpy" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="numpy" name="masks/src_mask-none-float-with-right" />
<testcase classname="numpy" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="numpy" name="masks/src_mask-holes-with-right-float" />
<testcase classname="numpy" name="masks/src_mask-holes-with-bias" />
<testcase classname="numpy" name="masks/tgt_mask-holes" />
<testcase classname="numpy" name="masks/tgt_mask-holes-float" />
<testcase classname="numpy" name="masks/tgt_mask-holes-1e9" />
<testcase classname="numpy" name="masks/tgt_mask-bias" />
<testcase classname="numpy" name="masks/tgt_mask-steep" />
<testcase classname="numpy" name="masks/tgt_mask-faint" />
<testcase classname="numpy" name="masks/tgt_mask-ones" />
<testcase classname="numpy" name="masks/tgt_mask-holes-3d" />
<testcase classname="numpy" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="numpy" name="masks/tgt_mask-causal" />
<testcase classname="numpy" name="masks/tgt_mask-causal-float" />
<testcase classname="numpy" name="masks/tgt_mask-anticausal" />
<testcase classname="numpy" name="masks/tgt_mask-prefix" />
<testcase classname="numpy" name="masks/tgt_mask-window" />
<testcase classname="numpy" name="masks/tgt_mask-causal-hole" />
<testcase classname="numpy" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="numpy" name="masks/tgt_mask-causal-distance" />
<testcase classname="numpy" name="masks/tgt_mask-diagonal" />
<testcase classname="numpy" name="masks/tgt_mask-only-self" />
<testcase classname="numpy" name="masks/tgt_mask-distance" />
<testcase classname="numpy" name="masks/tgt_mask-none" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-right" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-left" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="numpy" name="masks/tgt_key_padding_mask-none" />
<testcase classname="numpy" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="numpy" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="numpy" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="numpy" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="numpy" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="numpy" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="numpy" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="numpy" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="numpy" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="numpy" name="masks/memory_mask-holes" />
<testcase classname="numpy" name="masks/memory_mask-holes-float" />
<testcase classname="numpy" name="masks/memory_mask-holes-1e9" />
<testcase classname="numpy" name="masks/memory_mask-bias" />
<testcase classname="numpy" name="masks/memory_mask-steep" />
<testcase classname="numpy" name="masks/memory_mask-faint" />
<testcase classname="numpy" name="masks/memory_mask-ones" />
<testcase classname="numpy" name="masks/memory_mask-holes-3d" />
<testcase classname="numpy" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-right" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-left" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-holes" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-bias" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-ones" />
<testcase classname="numpy" name="masks/memory_key_padding_mask-none" />
<testcase classname="numpy" name="masks/memory_mask-holes-with-holes" />
<testcase classname="numpy" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="numpy" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="numpy" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="numpy" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="numpy" name="masks/memory_mask-none-float-with-right" />
<testcase classname="numpy" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="numpy" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="numpy" name="masks/memory_mask-holes-with-bias" />
<testcase classname="numpy" name="masks/usual-float" />
<testcase classname="numpy" name="masks/usual-with-float-causal-mask" />
<testcase classname="numpy" name="masks/all-3d" />
<testcase classname="numpy" name="masks/all-float" />
<testcase classname="numpy" name="masks/all-3d-float-sequence-first" />
<testcase classname="numpy" name="masks/all-3d-unbatched" />
<testcase classname="numpy" name="masks/all-3d-one-sample" />
<testcase classname="numpy" name="masks/all-3d-one-head" />
<testcase classname="numpy" name="masks/all-3d-batch-equals-heads" />
<testcase classname="numpy" name="masks/all-square" />
<testcase classname="numpy" name="masks/all-square-sequence-first" />
<testcase classname="numpy" name="masks/square-source-masks-only" />
<testcase classname="numpy" name="masks/square-target-masks-only" />
<testcase classname="numpy" name="masks/square-causal-memory" />
<testcase classname="numpy" name="masks/causal-memory" />
<testcase classname="numpy" name="masks/paddings-differ" />
<testcase classname="numpy" name="masks/sunken-rows" />
<testcase classname="numpy" name="masks/left-padded-causal-post-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-pre-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="numpy" name="masks/empty-target-row-post-norm" />
<testcase classname="numpy" name="masks/empty-target-row-pre-norm" />
<testcase classname="numpy" name="masks/empty-memory-row-post-norm" />
<testcase classname="numpy" name="masks/empty-memory-row-pre-norm" />
<testcase classname="numpy" name="masks/sample-all-padding-post-norm" />
<testcase classname="numpy" name="masks/sample-all-padding-pre-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="numpy" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="numpy" name="masks/batch-all-padding" />
<testcase classname="numpy" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="numpy" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="numpy" name="masks/large-values-in-padded-slots" />
<testcase classname="numpy" name="masks/huge-values-in-padded-slots" />
<testcase classname="numpy" name="masks/nan-values-in-padded-slots" />
<testcase classname="numpy" name="masks/long-band-in-one-layer" />
<testcase classname="numpy" name="masks/long-packed-in-one-layer" />
<testcase classname="numpy" name="numerics/tiny-inputs-post-norm" />
<testcase classname="numpy" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="numpy" name="numerics/tiny-throughout-post-norm" />
<testcase classname="numpy" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="numpy" name="numerics/tiny-eps-post-norm" />
<testcase classname="numpy" name="numerics/tiny-eps-pre-norm" />
<testcase classname="numpy" name="numerics/small-eps-post-norm" />
<testcase classname="numpy" name="numerics/small-eps-pre-norm" />
<testcase classname="numpy" name="numerics/large-eps-post-norm" />
<testcase classname="numpy" name="numerics/large-eps-pre-norm" />
<testcase classname="numpy" name="numerics/zero-eps-post-norm" />
<testcase classname="numpy" name="numerics/zero-eps-pre-norm" />
<testcase classname="numpy" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="numpy" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="numpy" name="numerics/large-gains-post-norm" />
<testcase classname="numpy" name="numerics/large-gains-pre-norm" />
<testcase classname="numpy" name="numerics/large-biases-post-norm" />
<testcase classname="numpy" name="numerics/large-biases-pre-norm" />
<testcase classname="numpy" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="numpy" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="numpy" name="numerics/no-biases-post-norm" />
<testcase classname="numpy" name="numerics/no-biases-pre-norm" />
<testcase classname="numpy" name="numerics/strong-gelu-post-norm" />
<testcase classname="numpy" name="numerics/strong-gelu-pre-norm" />
<testcase classname="numpy" name="numerics/faint-gelu-post-norm" />
<testcase classname="numpy" name="numerics/faint-gelu-pre-norm" />
<testcase classname="numpy" name="numerics/sharp-attention-post-norm" />
<testcase classname="numpy" name="numerics/sharp-attention-pre-norm" />
<testcase classname="numpy" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="numpy" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="numpy" name="numerics/large-inputs-post-norm" />
<testcase classname="numpy" name="numerics/large-inputs-pre-norm" />
<testcase classname="numpy" name="numerics/beyond-float16-post-norm" />
<testcase classname="numpy" name="numerics/beyond-float16-pre-norm" />
<testcase classname="numpy" name="numerics/offset-inputs-post-norm" />
<testcase classname="numpy" name="numerics/offset-inputs-pre-norm" />
<testcase classname="numpy" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="numpy" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="numpy" name="numerics/no-dropout-post-norm" />
<testcase classname="numpy" name="numerics/no-dropout-pre-norm" />
<testcase classname="numpy" name="numerics/strong-dropout-post-norm" />
<testcase classname="numpy" name="numerics/strong-dropout-pre-norm" />
<testcase classname="numpy" name="numerics/special-rows-post-norm" />
<testcase classname="numpy" name="numerics/special-rows-pre-norm" />
<testcase classname="numpy" name="numerics/target-equals-source" />
<testcase classname="numpy" name="numerics/nan-before-activation" />
<testcase classname="numpy" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="numpy" name="sizes/one-head" />
<testcase classname="numpy" name="sizes/odd-heads" />
<testcase classname="numpy" name="sizes/heads-of-one-feature" />
<testcase classname="numpy" name="sizes/many-heads" />
<testcase classname="numpy" name="sizes/heads-equal-head-width" />
<testcase classname="numpy" name="sizes/wide-heads" />
<testcase classname="numpy" name="sizes/very-wide-head" />
<testcase classname="numpy" name="sizes/aligned" />
<testcase classname="numpy" name="sizes/one-sample" />
<testcase classname="numpy" name="sizes/one-sample-sequence-first" />
<testcase classname="numpy" name="sizes/one-target-position" />
<testcase classname="numpy" name="sizes/one-target-position-memory-mask" />
<testcase classname="numpy" name="sizes/one-source-position" />
<testcase classname="numpy" name="sizes/one-of-everything" />
<testcase classname="numpy" name="sizes/target-longer-than-source" />
<testcase classname="numpy" name="sizes/length-equals-width" />
<testcase classname="numpy" name="sizes/large-batch" />
<testcase classname="numpy" name="sizes/very-large-batch" />
<testcase classname="numpy" name="sizes/length-17" />
<testcase classname="numpy" name="sizes/length-33" />
<testcase classname="numpy" name="sizes/length-70" />
<testcase classname="numpy" name="sizes/length-70-sharp" />
<testcase classname="numpy" name="sizes/length-128" />
<testcase classname="numpy" name="sizes/length-140-left-padded" />
<testcase classname="numpy" name="sizes/length-140-banded" />
<testcase classname="numpy" name="sizes/length-270" />
<testcase classname="numpy" name="sizes/length-530-causal" />
<testcase classname="numpy" name="sizes/length-1030-source" />
<testcase classname="numpy" name="sizes/length-1030-target" />
<testcase classname="numpy" name="sizes/deeper-encoder" />
<testcase classname="numpy" name="sizes/deeper-decoder" />
<testcase classname="numpy" name="sizes/thirteen-layers" />
<testcase classname="numpy" name="sizes/one-hidden-unit" />
<testcase classname="numpy" name="sizes/narrow-hidden" />
<testcase classname="numpy" name="components/encoder-batch-first" />
<testcase classname="numpy" name="components/encoder-sequence-first" />
<testcase classname="numpy" name="components/encoder-unbatched" />
<testcase classname="numpy" name="components/encoder-bool-masks" />
<testcase classname="numpy" name="components/encoder-float-3d-masks" />
<testcase classname="numpy" name="components/encoder-padded-masks" />
<testcase classname="numpy" name="components/encoder-pre-norm-gelu" />
<testcase classname="numpy" name="components/decoder-batch-first" />
<testcase classname="numpy" name="components/decoder-sequence-first" />
<testcase classname="numpy" name="components/decoder-unbatched" />
<testcase classname="numpy" name="components/decoder-bool-masks" />
<testcase classname="numpy" name="components/decoder-float-3d-masks" />
<testcase classname="numpy" name="components/decoder-padded-masks" />
<testcase classname="numpy" name="components/decoder-pre-norm-gelu" />
<testcase classname="numpy" name="components/encoder_layer-batch-first" />
<testcase classname="numpy" name="components/encoder_layer-sequence-first" />
<testcase classname="numpy" name="components/encoder_layer-unbatched" />
<testcase classname="numpy" name="components/encoder_layer-bool-masks" />
<testcase classname="numpy" name="components/encoder_layer-float-3d-masks" />
<testcase classname="numpy" name="components/encoder_layer-padded-masks" />
<testcase classname="numpy" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="components/decoder_layer-batch-first" />
<testcase classname="numpy" name="components/decoder_layer-sequence-first" />
<testcase classname="numpy" name="components/decoder_layer-unbatched" />
<testcase classname="numpy" name="components/decoder_layer-bool-masks" />
<testcase classname="numpy" name="components/decoder_layer-float-3d-masks" />
<testcase classname="numpy" name="components/decoder_layer-padded-masks" />
<testcase classname="numpy" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="components/attention-batch-first" />
<testcase classname="numpy" name="components/attention-sequence-first" />
<testcase classname="numpy" name="components/attention-unbatched" />
<testcase classname="numpy" name="components/attention-bool-masks" />
<testcase classname="numpy" name="components/attention-float-3d-masks" />
<testcase classname="numpy" name="components/attention-padded-masks" />
<testcase classname="numpy" name="components/attention-self" />
<testcase classname="numpy" name="components/attention-self-masked" />
<testcase classname="numpy" name="components/attention-key-is-value" />
<testcase classname="numpy" name="components/attention-weights-per-head" />
<testcase classname="numpy" name="components/attention-weights-per-head-unbatched" />
<testcase classname="numpy" name="components/attention-no-weights" />
<testcase classname="numpy" name="components/attention-sharp" />
<testcase classname="numpy" name="components/attention-mixed-masks" />
<testcase classname="numpy" name="components/attention-empty-row" />
<testcase classname="numpy" name="components/attention-empty-row-no-weights" />
<testcase classname="numpy" name="components/attention-keywords" />
<testcase classname="numpy" name="components/encoder-final-norm" />
<testcase classname="numpy" name="components/encoder-from-layer" />
<testcase classname="numpy" name="components/custom-encoder" />
<testcase classname="numpy" name="components/decoder-final-norm" />
<testcase classname="numpy" name="components/decoder-from-layer" />
<testcase classname="numpy" name="components/custom-decoder" />
<testcase classname="numpy" name="components/custom-both" />
<testcase classname="numpy" name="components/transformer-relu-function" />
<testcase classname="numpy" name="components/transformer-gelu-function" />
<testcase classname="numpy" name="components/transformer-relu-module" />
<testcase classname="numpy" name="components/transformer-gelu-module" />
<testcase classname="numpy" name="components/encoder-relu-function" />
<testcase classname="numpy" name="components/encoder-gelu-function" />
<testcase classname="numpy" name="components/encoder-relu-module" />
<testcase classname="numpy" name="components/encoder-gelu-module" />
<testcase classname="numpy" name="components/encoder-gelu_tanh-module" />
<testcase classname="numpy" name="components/decoder-relu-function" />
<testcase classname="numpy" name="components/decoder-gelu-function" />
<testcase classname="numpy" name="components/decoder-relu-module" />
<testcase classname="numpy" name="components/decoder-gelu-module" />
<testcase classname="numpy" name="components/decoder_layer-relu-function" />
<testcase classname="numpy" name="components/decoder_layer-gelu-function" />
<testcase classname="numpy" name="components/decoder_layer-relu-module" />
<testcase classname="numpy" name="components/decoder_layer-gelu-module" />
<testcase classname="numpy" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="numpy" name="options/attention-no-bias" />
<testcase classname="numpy" name="options/attention-widths" />
<testcase classname="numpy" name="options/attention-bias-kv" />
<testcase classname="numpy" name="options/attention-zero-key" />
<testcase classname="numpy" name="options/no-bias" />
<testcase classname="numpy" name="options/no-attention-bias" />
<testcase classname="numpy" name="options/attention-hint" />
<testcase classname="numpy" name="options/attention-hint-with-bias-kv" />
<testcase classname="numpy" name="options/attention-false-hint" />
<testcase classname="numpy" name="options/target-hint" />
<testcase classname="numpy" name="sdpa/unmasked" />
<testcase classname="numpy" name="sdpa/bool-mask" />
<testcase classname="numpy" name="sdpa/float-mask" />
<testcase classname="numpy" name="sdpa/empty-row" />
<testcase classname="numpy" name="sdpa/empty-row-float" />
<testcase classname="numpy" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="numpy" name="sdpa/mask-of-each-head" />
<testcase classname="numpy" name="sdpa/padding-as-mask" />
<testcase classname="numpy" name="sdpa/mask-of-one-column" />
<testcase classname="numpy" name="sdpa/causal" />
<testcase classname="numpy" name="sdpa/causal-large-scores" />
<testcase classname="numpy" name="sdpa/causal-top-left" />
<testcase classname="numpy" name="sdpa/causal-bottom-right" />
<testcase classname="numpy" name="sdpa/causal-with-padding" />
<testcase classname="numpy" name="sdpa/causal-with-mask" />
<testcase classname="numpy" name="sdpa/scale" />
<testcase classname="numpy" name="sdpa/scale-of-0" />
<testcase classname="numpy" name="sdpa/causal-scale-of-0" />
<testcase classname="numpy" name="sdpa/causal-negative-scale" />
<testcase classname="numpy" name="sdpa/grouped-heads" />
<testcase classname="numpy" name="sdpa/float16" />
<testcase classname="numpy" name="sdpa/bfloat16" />
<testcase classname="numpy" name="sdpa/gradients"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="translation/logits-batch-first" />
<testcase classname="numpy" name="translation/greedy-batch-first" />
<testcase classname="numpy" name="translation/logits-sequence-first" />
<testcase classname="numpy" name="translation/greedy-sequence-first" />
<testcase classname="numpy" name="translation/logits-unbatched" />
<testcase classname="numpy" name="translation/greedy-unbatched" />
<testcase classname="numpy" name="translation/greedy-deep" />
<testcase classname="numpy" name="cache/attention-tokens" />
<testcase classname="numpy" name="cache/attention-uneven-chunks" />
<testcase classname="numpy" name="cache/decoder-tokens" />
<testcase classname="numpy" name="cache/decoder-uneven-chunks" />
<testcase classname="numpy" name="properties/causality-shallow" />
<testcase classname="numpy" name="properties/causality-deep-pre-norm" />
<testcase classname="numpy" name="properties/padding-shallow" />
<testcase classname="numpy" name="properties/padding-deep-pre-norm" />
<testcase classname="numpy" name="properties/batch-shallow" />
<testcase classname="numpy" name="properties/batch-deep-pre-norm" />
<testcase classname="numpy" name="properties/layout-shallow" />
<testcase classname="numpy" name="properties/layout-deep-pre-norm" />
<testcase classname="numpy" name="properties/mask_form-shallow" />
<testcase classname="numpy" name="properties/mask_form-deep-pre-norm" />
<testcase classname="numpy" name="properties/repeat-shallow" />
<testcase classname="numpy" name="properties/repeat-deep-pre-norm" />
<testcase classname="numpy" name="properties/causality-encoder" />
<testcase classname="numpy" name="properties/padding-encoder" />
<testcase classname="numpy" name="properties/inputs-unchanged-shallow" />
<testcase classname="numpy" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="numpy" name="training/gradients-usual-masks"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-pre-norm-gelu"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-unbatched-large-eps"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-encoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-decoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-encoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-decoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-attention"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-single-position-batch-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-single-position-sequence-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/gradients-single-key"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="numpy" name="training/dropout-default" />
<testcase classname="numpy" name="training/dropout-pre-norm" />
<testcase classname="numpy" name="training/dropout-encoder" />
<testcase classname="numpy" name="training/dropout-decoder" />
<testcase classname="numpy" name="training/dropout-encoder_layer" />
<testcase classname="numpy" name="training/dropout-decoder_layer" />
<testcase classname="numpy" name="training/dropout-attention" />
<testcase classname="numpy" name="training/dropout-of-1-in-eval" />
<testcase classname="numpy" name="precision/float64-post-norm" />
<testcase classname="numpy" name="precision/float64-pre-norm" />
<testcase classname="numpy" name="precision/float64-attention" />
<testcase classname="numpy" name="precision/float16-encoder_layer" />
<testcase classname="numpy" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="precision/float16-decoder_layer" />
<testcase classname="numpy" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="precision/float16-attention" />
<testcase classname="numpy" name="precision/bfloat16-encoder_layer" />
<testcase classname="numpy" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="precision/bfloat16-decoder_layer" />
<testcase classname="numpy" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="numpy" name="precision/bfloat16-attention" />
<testcase classname="numpy" name="precision/float64-mask-attention" />
<testcase classname="numpy" name="precision/float64-mask-decoder_layer" />
<testcase classname="numpy" name="precision/float64-mask-encoder_layer" />
<testcase classname="numpy" name="precision/float16-mask-attention" />
<testcase classname="numpy" name="precision/float16-mask-decoder_layer" />
<testcase classname="numpy" name="precision/float16-mask-encoder_layer" />
<testcase classname="numpy" name="precision/float16-encoder" />
<testcase classname="numpy" name="errors/transformer-heads-do-not-divide" />
<testcase classname="numpy" name="errors/transformer-zero-heads" />
<testcase classname="numpy" name="errors/transformer-negative-heads" />
<testcase classname="numpy" name="errors/transformer-zero-width" />
<testcase classname="numpy" name="errors/transformer-negative-dropout" />
<testcase classname="numpy" name="errors/transformer-dropout-above-1" />
<testcase classname="numpy" name="errors/transformer-unknown-activation" />
<testcase classname="numpy" name="errors/transformer-negative-hidden-width" />
<testcase classname="numpy" name="errors/transformer-zero-hidden-width" />
<testcase classname="numpy" name="errors/transformer-negative-eps" />
<testcase classname="numpy" name="errors/transformer-zero-encoder-layers" />
<testcase classname="numpy" name="errors/transformer-zero-decoder-layers" />
<testcase classname="numpy" name="errors/transformer-rank-4" />
<testcase classname="numpy" name="errors/transformer-rank-1" />
<testcase classname="numpy" name="errors/transformer-src-features" />
<testcase classname="numpy" name="errors/transformer-src-one-feature" />
<testcase classname="numpy" name="errors/transformer-src-float64" />
<testcase classname="numpy" name="errors/transformer-src-batch" />
<testcase classname="numpy" name="errors/transformer-src-batch-of-1" />
<testcase classname="numpy" name="errors/transformer-src-unbatched" />
<testcase classname="numpy" name="errors/transformer-tgt-features" />
<testcase classname="numpy" name="errors/transformer-tgt-one-feature" />
<testcase classname="numpy" name="errors/transformer-tgt-float64" />
<testcase classname="numpy" name="errors/transformer-tgt-batch" />
<testcase classname="numpy" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="numpy" name="errors/transformer-tgt-unbatched" />
<testcase classname="numpy" name="errors/transformer-src-int32" />
<testcase classname="numpy" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="numpy" name="errors/transformer-src_mask-too-wide" />
<testcase classname="numpy" name="errors/transformer-src_mask-one-row" />
<testcase classname="numpy" name="errors/transformer-src_mask-one-column" />
<testcase classname="numpy" name="errors/transformer-src_mask-1d" />
<testcase classname="numpy" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="numpy" name="errors/transformer-src_mask-4d" />
<testcase classname="numpy" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/transformer-src_mask-int64" />
<testcase classname="numpy" name="errors/transformer-src_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-1d" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-4d" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-int64" />
<testcase classname="numpy" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="numpy" name="errors/transformer-memory_mask-one-row" />
<testcase classname="numpy" name="errors/transformer-memory_mask-one-column" />
<testcase classname="numpy" name="errors/transformer-memory_mask-1d" />
<testcase classname="numpy" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="numpy" name="errors/transformer-memory_mask-4d" />
<testcase classname="numpy" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/transformer-memory_mask-int64" />
<testcase classname="numpy" name="errors/transformer-memory_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/encoder-heads-do-not-divide" />
<testcase classname="numpy" name="errors/encoder-zero-heads" />
<testcase classname="numpy" name="errors/encoder-negative-heads" />
<testcase classname="numpy" name="errors/encoder-zero-width" />
<testcase classname="numpy" name="errors/encoder-negative-dropout" />
<testcase classname="numpy" name="errors/encoder-dropout-above-1" />
<testcase classname="numpy" name="errors/encoder-unknown-activation" />
<testcase classname="numpy" name="errors/encoder-negative-hidden-width" />
<testcase classname="numpy" name="errors/encoder-zero-hidden-width" />
<testcase classname="numpy" name="errors/encoder-negative-eps" />
<testcase classname="numpy" name="errors/encoder-zero-encoder-layers" />
<testcase classname="numpy" name="errors/encoder-rank-4" />
<testcase classname="numpy" name="errors/encoder-rank-1" />
<testcase classname="numpy" name="errors/encoder-src-features" />
<testcase classname="numpy" name="errors/encoder-src-one-feature" />
<testcase classname="numpy" name="errors/encoder-src-float64" />
<testcase classname="numpy" name="errors/encoder-src-int32" />
<testcase classname="numpy" name="errors/encoder-src_mask-too-wide" />
<testcase classname="numpy" name="errors/encoder-src_mask-one-row" />
<testcase classname="numpy" name="errors/encoder-src_mask-one-column" />
<testcase classname="numpy" name="errors/encoder-src_mask-1d" />
<testcase classname="numpy" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="numpy" name="errors/encoder-src_mask-4d" />
<testcase classname="numpy" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/encoder-src_mask-int64" />
<testcase classname="numpy" name="errors/encoder-src_mask-uint8" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/decoder-heads-do-not-divide" />
<testcase classname="numpy" name="errors/decoder-zero-heads" />
<testcase classname="numpy" name="errors/decoder-negative-heads" />
<testcase classname="numpy" name="errors/decoder-zero-width" />
<testcase classname="numpy" name="errors/decoder-negative-dropout" />
<testcase classname="numpy" name="errors/decoder-dropout-above-1" />
<testcase classname="numpy" name="errors/decoder-unknown-activation" />
<testcase classname="numpy" name="errors/decoder-negative-hidden-width" />
<testcase classname="numpy" name="errors/decoder-zero-hidden-width" />
<testcase classname="numpy" name="errors/decoder-negative-eps" />
<testcase classname="numpy" name="errors/decoder-zero-decoder-layers" />
<testcase classname="numpy" name="errors/decoder-rank-4" />
<testcase classname="numpy" name="errors/decoder-rank-1" />
<testcase classname="numpy" name="errors/decoder-tgt-features" />
<testcase classname="numpy" name="errors/decoder-tgt-one-feature" />
<testcase classname="numpy" name="errors/decoder-tgt-float64" />
<testcase classname="numpy" name="errors/decoder-tgt-batch" />
<testcase classname="numpy" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="numpy" name="errors/decoder-tgt-unbatched" />
<testcase classname="numpy" name="errors/decoder-memory-features" />
<testcase classname="numpy" name="errors/decoder-memory-one-feature" />
<testcase classname="numpy" name="errors/decoder-memory-float64" />
<testcase classname="numpy" name="errors/decoder-memory-batch" />
<testcase classname="numpy" name="errors/decoder-memory-batch-of-1" />
<testcase classname="numpy" name="errors/decoder-memory-unbatched" />
<testcase classname="numpy" name="errors/decoder-tgt-int32" />
<testcase classname="numpy" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-1d" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-4d" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-int64" />
<testcase classname="numpy" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="numpy" name="errors/decoder-memory_mask-one-row" />
<testcase classname="numpy" name="errors/decoder-memory_mask-one-column" />
<testcase classname="numpy" name="errors/decoder-memory_mask-1d" />
<testcase classname="numpy" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="numpy" name="errors/decoder-memory_mask-4d" />
<testcase classname="numpy" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/decoder-memory_mask-int64" />
<testcase classname="numpy" name="errors/decoder-memory_mask-uint8" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="numpy" name="errors/encoder_layer-zero-heads" />
<testcase classname="numpy" name="errors/encoder_layer-negative-heads" />
<testcase classname="numpy" name="errors/encoder_layer-zero-width" />
<testcase classname="numpy" name="errors/encoder_layer-negative-dropout" />
<testcase classname="numpy" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="numpy" name="errors/encoder_layer-unknown-activation" />
<testcase classname="numpy" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="numpy" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="numpy" name="errors/encoder_layer-negative-eps" />
<testcase classname="numpy" name="errors/encoder_layer-rank-4" />
<testcase classname="numpy" name="errors/encoder_layer-rank-1" />
<testcase classname="numpy" name="errors/encoder_layer-src-features" />
<testcase classname="numpy" name="errors/encoder_layer-src-one-feature" />
<testcase classname="numpy" name="errors/encoder_layer-src-float64" />
<testcase classname="numpy" name="errors/encoder_layer-src-int32" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="numpy" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="numpy" name="errors/decoder_layer-zero-heads" />
<testcase classname="numpy" name="errors/decoder_layer-negative-heads" />
<testcase classname="numpy" name="errors/decoder_layer-zero-width" />
<testcase classname="numpy" name="errors/decoder_layer-negative-dropout" />
<testcase classname="numpy" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="numpy" name="errors/decoder_layer-unknown-activation" />
<testcase classname="numpy" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="numpy" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="numpy" name="errors/decoder_layer-negative-eps" />
<testcase classname="numpy" name="errors/decoder_layer-rank-4" />
<testcase classname="numpy" name="errors/decoder_layer-rank-1" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-features" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-float64" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-batch" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="numpy" name="errors/decoder_layer-memory-features" />
<testcase classname="numpy" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="numpy" name="errors/decoder_layer-memory-float64" />
<testcase classname="numpy" name="errors/decoder_layer-memory-batch" />
<testcase classname="numpy" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="numpy" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="numpy" name="errors/decoder_layer-tgt-int32" />
<testcase classname="numpy" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="numpy" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/attention-heads-do-not-divide" />
<testcase classname="numpy" name="errors/attention-zero-heads" />
<testcase classname="numpy" name="errors/attention-negative-heads" />
<testcase classname="numpy" name="errors/attention-zero-width" />
<testcase classname="numpy" name="errors/attention-negative-dropout" />
<testcase classname="numpy" name="errors/attention-dropout-above-1" />
<testcase classname="numpy" name="errors/attention-rank-4" />
<testcase classname="numpy" name="errors/attention-rank-1" />
<testcase classname="numpy" name="errors/attention-query-features" />
<testcase classname="numpy" name="errors/attention-query-one-feature" />
<testcase classname="numpy" name="errors/attention-query-float64" />
<testcase classname="numpy" name="errors/attention-query-batch" />
<testcase classname="numpy" name="errors/attention-query-batch-of-1" />
<testcase classname="numpy" name="errors/attention-query-unbatched" />
<testcase classname="numpy" name="errors/attention-key-features" />
<testcase classname="numpy" name="errors/attention-key-one-feature" />
<testcase classname="numpy" name="errors/attention-key-float64" />
<testcase classname="numpy" name="errors/attention-key-batch" />
<testcase classname="numpy" name="errors/attention-key-batch-of-1" />
<testcase classname="numpy" name="errors/attention-key-unbatched" />
<testcase classname="numpy" name="errors/attention-value-features" />
<testcase classname="numpy" name="errors/attention-value-one-feature" />
<testcase classname="numpy" name="errors/attention-value-float64" />
<testcase classname="numpy" name="errors/attention-value-batch" />
<testcase classname="numpy" name="errors/attention-value-batch-of-1" />
<testcase classname="numpy" name="errors/attention-value-unbatched" />
<testcase classname="numpy" name="errors/attention-query-int32" />
<testcase classname="numpy" name="errors/attention-double-batch-sequence-first" />
<testcase classname="numpy" name="errors/attention-value-length" />
<testcase classname="numpy" name="errors/attention-attn_mask-too-wide" />
<testcase classname="numpy" name="errors/attention-attn_mask-one-row" />
<testcase classname="numpy" name="errors/attention-attn_mask-one-column" />
<testcase classname="numpy" name="errors/attention-attn_mask-1d" />
<testcase classname="numpy" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="numpy" name="errors/attention-attn_mask-4d" />
<testcase classname="numpy" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="numpy" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="numpy" name="errors/attention-attn_mask-int64" />
<testcase classname="numpy" name="errors/attention-attn_mask-uint8" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-1d" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-int64" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="numpy" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="numpy" name="errors/attention-key-not-of-kdim" />
<testcase classname="numpy" name="errors/attention-hint-without-mask" />
<testcase classname="numpy" name="errors/sdpa-value-length" />
<testcase classname="numpy" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="numpy" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="torch==2.12.1" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="36"><testcase classname="torch==2.12.1" name="layouts/batch-first-post-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-post-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.12.1" name="layouts/batch-first-usual-masks" />
<testcase classname="torch==2.12.1" name="layouts/sequence-first-usual-masks" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-usual-masks" />
<testcase classname="torch==2.12.1" name="layouts/unbatched-with-batch-first" />
<testcase classname="torch==2.12.1" name="layouts/empty-batch" />
<testcase classname="torch==2.12.1" name="layouts/empty-batch-in-attention" />
<testcase classname="torch==2.12.1" name="layouts/default-width-and-heads" />
<testcase classname="torch==2.12.1" name="layouts/default-depth" />
<testcase classname="torch==2.12.1" name="layouts/default-hidden-width" />
<testcase classname="torch==2.12.1" name="layouts/default-layout-order-and-activation" />
<testcase classname="torch==2.12.1" name="layouts/default-eps" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-float" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-1e9" />
<testcase classname="torch==2.12.1" name="masks/src_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/src_mask-steep" />
<testcase classname="torch==2.12.1" name="masks/src_mask-faint" />
<testcase classname="torch==2.12.1" name="masks/src_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/src_mask-bias-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/src_mask-causal" />
<testcase classname="torch==2.12.1" name="masks/src_mask-causal-float" />
<testcase classname="torch==2.12.1" name="masks/src_mask-anticausal" />
<testcase classname="torch==2.12.1" name="masks/src_mask-prefix" />
<testcase classname="torch==2.12.1" name="masks/src_mask-window" />
<testcase classname="torch==2.12.1" name="masks/src_mask-causal-hole" />
<testcase classname="torch==2.12.1" name="masks/src_mask-causal-leak-float" />
<testcase classname="torch==2.12.1" name="masks/src_mask-causal-distance" />
<testcase classname="torch==2.12.1" name="masks/src_mask-diagonal" />
<testcase classname="torch==2.12.1" name="masks/src_mask-only-self" />
<testcase classname="torch==2.12.1" name="masks/src_mask-distance" />
<testcase classname="torch==2.12.1" name="masks/src_mask-none" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-right" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-all-right" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-left" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-right-float" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-none" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-with-holes" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="torch==2.12.1" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.12.1" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.12.1" name="masks/src_mask-none-float-with-right" />
<testcase classname="torch==2.12.1" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/src_mask-holes-with-bias" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-1e9" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-steep" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-faint" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-anticausal" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-prefix" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-window" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal-hole" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal-distance" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-diagonal" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-only-self" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-distance" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-none" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-right" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-left" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/tgt_key_padding_mask-none" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-float" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-1e9" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-steep" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-faint" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-right" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-left" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-holes" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-bias" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-ones" />
<testcase classname="torch==2.12.1" name="masks/memory_key_padding_mask-none" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-with-holes" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-none-float-with-right" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="torch==2.12.1" name="masks/memory_mask-holes-with-bias" />
<testcase classname="torch==2.12.1" name="masks/usual-float" />
<testcase classname="torch==2.12.1" name="masks/usual-with-float-causal-mask" />
<testcase classname="torch==2.12.1" name="masks/all-3d" />
<testcase classname="torch==2.12.1" name="masks/all-float" />
<testcase classname="torch==2.12.1" name="masks/all-3d-float-sequence-first" />
<testcase classname="torch==2.12.1" name="masks/all-3d-unbatched" />
<testcase classname="torch==2.12.1" name="masks/all-3d-one-sample" />
<testcase classname="torch==2.12.1" name="masks/all-3d-one-head" />
<testcase classname="torch==2.12.1" name="masks/all-3d-batch-equals-heads" />
<testcase classname="torch==2.12.1" name="masks/all-square" />
<testcase classname="torch==2.12.1" name="masks/all-square-sequence-first" />
<testcase classname="torch==2.12.1" name="masks/square-source-masks-only" />
<testcase classname="torch==2.12.1" name="masks/square-target-masks-only" />
<testcase classname="torch==2.12.1" name="masks/square-causal-memory" />
<testcase classname="torch==2.12.1" name="masks/causal-memory" />
<testcase classname="torch==2.12.1" name="masks/paddings-differ" />
<testcase classname="torch==2.12.1" name="masks/sunken-rows" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-post-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/empty-target-row-post-norm" />
<testcase classname="torch==2.12.1" name="masks/empty-target-row-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/empty-memory-row-post-norm" />
<testcase classname="torch==2.12.1" name="masks/empty-memory-row-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/sample-all-padding-post-norm" />
<testcase classname="torch==2.12.1" name="masks/sample-all-padding-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="torch==2.12.1" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="torch==2.12.1" name="masks/batch-all-padding" />
<testcase classname="torch==2.12.1" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="torch==2.12.1" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="torch==2.12.1" name="masks/large-values-in-padded-slots" />
<testcase classname="torch==2.12.1" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="torch==2.12.1" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="torch==2.12.1" name="masks/long-band-in-one-layer" />
<testcase classname="torch==2.12.1" name="masks/long-packed-in-one-layer" />
<testcase classname="torch==2.12.1" name="numerics/tiny-inputs-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/tiny-throughout-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/tiny-eps-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/tiny-eps-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/small-eps-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/small-eps-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-eps-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-eps-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/zero-eps-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/zero-eps-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-gains-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-gains-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-biases-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-biases-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/no-biases-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/no-biases-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/strong-gelu-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/strong-gelu-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/faint-gelu-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/faint-gelu-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/sharp-attention-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/sharp-attention-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-inputs-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/large-inputs-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/beyond-float16-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/beyond-float16-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/offset-inputs-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/offset-inputs-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/no-dropout-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/no-dropout-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/strong-dropout-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/strong-dropout-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/special-rows-post-norm" />
<testcase classname="torch==2.12.1" name="numerics/special-rows-pre-norm" />
<testcase classname="torch==2.12.1" name="numerics/target-equals-source" />
<testcase classname="torch==2.12.1" name="numerics/nan-before-activation" />
<testcase classname="torch==2.12.1" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="torch==2.12.1" name="sizes/one-head" />
<testcase classname="torch==2.12.1" name="sizes/odd-heads" />
<testcase classname="torch==2.12.1" name="sizes/heads-of-one-feature" />
<testcase classname="torch==2.12.1" name="sizes/many-heads" />
<testcase classname="torch==2.12.1" name="sizes/heads-equal-head-width" />
<testcase classname="torch==2.12.1" name="sizes/wide-heads" />
<testcase classname="torch==2.12.1" name="sizes/very-wide-head" />
<testcase classname="torch==2.12.1" name="sizes/aligned" />
<testcase classname="torch==2.12.1" name="sizes/one-sample" />
<testcase classname="torch==2.12.1" name="sizes/one-sample-sequence-first" />
<testcase classname="torch==2.12.1" name="sizes/one-target-position" />
<testcase classname="torch==2.12.1" name="sizes/one-target-position-memory-mask" />
<testcase classname="torch==2.12.1" name="sizes/one-source-position" />
<testcase classname="torch==2.12.1" name="sizes/one-of-everything" />
<testcase classname="torch==2.12.1" name="sizes/target-longer-than-source" />
<testcase classname="torch==2.12.1" name="sizes/length-equals-width" />
<testcase classname="torch==2.12.1" name="sizes/large-batch" />
<testcase classname="torch==2.12.1" name="sizes/very-large-batch" />
<testcase classname="torch==2.12.1" name="sizes/length-17" />
<testcase classname="torch==2.12.1" name="sizes/length-33" />
<testcase classname="torch==2.12.1" name="sizes/length-70" />
<testcase classname="torch==2.12.1" name="sizes/length-70-sharp" />
<testcase classname="torch==2.12.1" name="sizes/length-128" />
<testcase classname="torch==2.12.1" name="sizes/length-140-left-padded" />
<testcase classname="torch==2.12.1" name="sizes/length-140-banded" />
<testcase classname="torch==2.12.1" name="sizes/length-270" />
<testcase classname="torch==2.12.1" name="sizes/length-530-causal" />
<testcase classname="torch==2.12.1" name="sizes/length-1030-source" />
<testcase classname="torch==2.12.1" name="sizes/length-1030-target" />
<testcase classname="torch==2.12.1" name="sizes/deeper-encoder" />
<testcase classname="torch==2.12.1" name="sizes/deeper-decoder" />
<testcase classname="torch==2.12.1" name="sizes/thirteen-layers" />
<testcase classname="torch==2.12.1" name="sizes/one-hidden-unit" />
<testcase classname="torch==2.12.1" name="sizes/narrow-hidden" />
<testcase classname="torch==2.12.1" name="components/encoder-batch-first" />
<testcase classname="torch==2.12.1" name="components/encoder-sequence-first" />
<testcase classname="torch==2.12.1" name="components/encoder-unbatched" />
<testcase classname="torch==2.12.1" name="components/encoder-bool-masks" />
<testcase classname="torch==2.12.1" name="components/encoder-float-3d-masks" />
<testcase classname="torch==2.12.1" name="components/encoder-padded-masks" />
<testcase classname="torch==2.12.1" name="components/encoder-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="components/decoder-batch-first" />
<testcase classname="torch==2.12.1" name="components/decoder-sequence-first" />
<testcase classname="torch==2.12.1" name="components/decoder-unbatched" />
<testcase classname="torch==2.12.1" name="components/decoder-bool-masks" />
<testcase classname="torch==2.12.1" name="components/decoder-float-3d-masks" />
<testcase classname="torch==2.12.1" name="components/decoder-padded-masks" />
<testcase classname="torch==2.12.1" name="components/decoder-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-batch-first" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-sequence-first" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-unbatched" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-bool-masks" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-float-3d-masks" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-padded-masks" />
<testcase classname="torch==2.12.1" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-batch-first" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-sequence-first" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-unbatched" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-bool-masks" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-float-3d-masks" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-padded-masks" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="components/attention-batch-first" />
<testcase classname="torch==2.12.1" name="components/attention-sequence-first" />
<testcase classname="torch==2.12.1" name="components/attention-unbatched" />
<testcase classname="torch==2.12.1" name="components/attention-bool-masks" />
<testcase classname="torch==2.12.1" name="components/attention-float-3d-masks" />
<testcase classname="torch==2.12.1" name="components/attention-padded-masks" />
<testcase classname="torch==2.12.1" name="components/attention-self" />
<testcase classname="torch==2.12.1" name="components/attention-self-masked" />
<testcase classname="torch==2.12.1" name="components/attention-key-is-value" />
<testcase classname="torch==2.12.1" name="components/attention-weights-per-head" />
<testcase classname="torch==2.12.1" name="components/attention-weights-per-head-unbatched" />
<testcase classname="torch==2.12.1" name="components/attention-no-weights" />
<testcase classname="torch==2.12.1" name="components/attention-sharp" />
<testcase classname="torch==2.12.1" name="components/attention-mixed-masks" />
<testcase classname="torch==2.12.1" name="components/attention-empty-row"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="torch==2.12.1" name="components/attention-empty-row-no-weights" />
<testcase classname="torch==2.12.1" name="components/attention-keywords" />
<testcase classname="torch==2.12.1" name="components/encoder-final-norm" />
<testcase classname="torch==2.12.1" name="components/encoder-from-layer" />
<testcase classname="torch==2.12.1" name="components/custom-encoder" />
<testcase classname="torch==2.12.1" name="components/decoder-final-norm" />
<testcase classname="torch==2.12.1" name="components/decoder-from-layer" />
<testcase classname="torch==2.12.1" name="components/custom-decoder" />
<testcase classname="torch==2.12.1" name="components/custom-both" />
<testcase classname="torch==2.12.1" name="components/transformer-relu-function" />
<testcase classname="torch==2.12.1" name="components/transformer-gelu-function" />
<testcase classname="torch==2.12.1" name="components/transformer-relu-module" />
<testcase classname="torch==2.12.1" name="components/transformer-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.14 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.12.1" name="components/encoder-relu-function" />
<testcase classname="torch==2.12.1" name="components/encoder-gelu-function" />
<testcase classname="torch==2.12.1" name="components/encoder-relu-module" />
<testcase classname="torch==2.12.1" name="components/encoder-gelu-module" />
<testcase classname="torch==2.12.1" name="components/encoder-gelu_tanh-module" />
<testcase classname="torch==2.12.1" name="components/decoder-relu-function" />
<testcase classname="torch==2.12.1" name="components/decoder-gelu-function" />
<testcase classname="torch==2.12.1" name="components/decoder-relu-module" />
<testcase classname="torch==2.12.1" name="components/decoder-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.25 against a budget of 2.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.12.1" name="components/decoder_layer-relu-function" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-gelu-function" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-relu-module" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-gelu-module" />
<testcase classname="torch==2.12.1" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="torch==2.12.1" name="options/attention-no-bias" />
<testcase classname="torch==2.12.1" name="options/attention-widths" />
<testcase classname="torch==2.12.1" name="options/attention-bias-kv" />
<testcase classname="torch==2.12.1" name="options/attention-zero-key" />
<testcase classname="torch==2.12.1" name="options/no-bias" />
<testcase classname="torch==2.12.1" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="torch==2.12.1" name="options/attention-hint" />
<testcase classname="torch==2.12.1" name="options/attention-hint-with-bias-kv"><skipped message="expected fail [hint-hides-extra-keys]: With is_causal, no padding and no returned weights, the mask is dropped after keys were appended. error 2.1 against a budget of 1.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.12.1" name="options/attention-false-hint"><skipped message="differs [false-hint-trusted]: The hint replaces the mask where neither weights nor padding are asked for. error 3.9 against a budget of 2.7e-06, at 15 of 15 positions that follow a convention; reproduced with no padding mask and no returned weights" /></testcase>
<testcase classname="torch==2.12.1" name="options/target-hint" />
<testcase classname="torch==2.12.1" name="sdpa/unmasked" />
<testcase classname="torch==2.12.1" name="sdpa/bool-mask" />
<testcase classname="torch==2.12.1" name="sdpa/float-mask" />
<testcase classname="torch==2.12.1" name="sdpa/empty-row" />
<testcase classname="torch==2.12.1" name="sdpa/empty-row-float" />
<testcase classname="torch==2.12.1" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="torch==2.12.1" name="sdpa/mask-of-each-head" />
<testcase classname="torch==2.12.1" name="sdpa/padding-as-mask" />
<testcase classname="torch==2.12.1" name="sdpa/mask-of-one-column" />
<testcase classname="torch==2.12.1" name="sdpa/causal" />
<testcase classname="torch==2.12.1" name="sdpa/causal-large-scores" />
<testcase classname="torch==2.12.1" name="sdpa/causal-top-left" />
<testcase classname="torch==2.12.1" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="torch==2.12.1" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch==2.12.1" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch==2.12.1" name="sdpa/scale" />
<testcase classname="torch==2.12.1" name="sdpa/scale-of-0" />
<testcase classname="torch==2.12.1" name="sdpa/causal-scale-of-0"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch==2.12.1" name="sdpa/causal-negative-scale"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch==2.12.1" name="sdpa/grouped-heads" />
<testcase classname="torch==2.12.1" name="sdpa/float16" />
<testcase classname="torch==2.12.1" name="sdpa/bfloat16" />
<testcase classname="torch==2.12.1" name="sdpa/gradients" />
<testcase classname="torch==2.12.1" name="translation/logits-batch-first" />
<testcase classname="torch==2.12.1" name="translation/greedy-batch-first" />
<testcase classname="torch==2.12.1" name="translation/logits-sequence-first" />
<testcase classname="torch==2.12.1" name="translation/greedy-sequence-first" />
<testcase classname="torch==2.12.1" name="translation/logits-unbatched" />
<testcase classname="torch==2.12.1" name="translation/greedy-unbatched" />
<testcase classname="torch==2.12.1" name="translation/greedy-deep" />
<testcase classname="torch==2.12.1" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.12.1" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.12.1" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.12.1" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.12.1" name="properties/causality-shallow" />
<testcase classname="torch==2.12.1" name="properties/causality-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/padding-shallow" />
<testcase classname="torch==2.12.1" name="properties/padding-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/batch-shallow" />
<testcase classname="torch==2.12.1" name="properties/batch-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/layout-shallow" />
<testcase classname="torch==2.12.1" name="properties/layout-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/mask_form-shallow" />
<testcase classname="torch==2.12.1" name="properties/mask_form-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/repeat-shallow" />
<testcase classname="torch==2.12.1" name="properties/repeat-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="properties/causality-encoder" />
<testcase classname="torch==2.12.1" name="properties/padding-encoder" />
<testcase classname="torch==2.12.1" name="properties/inputs-unchanged-shallow" />
<testcase classname="torch==2.12.1" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="torch==2.12.1" name="training/gradients-usual-masks" />
<testcase classname="torch==2.12.1" name="training/gradients-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="training/gradients-unbatched-large-eps" />
<testcase classname="torch==2.12.1" name="training/gradients-encoder" />
<testcase classname="torch==2.12.1" name="training/gradients-decoder" />
<testcase classname="torch==2.12.1" name="training/gradients-encoder_layer" />
<testcase classname="torch==2.12.1" name="training/gradients-decoder_layer" />
<testcase classname="torch==2.12.1" name="training/gradients-attention" />
<testcase classname="torch==2.12.1" name="training/gradients-single-position-batch-first" />
<testcase classname="torch==2.12.1" name="training/gradients-single-position-sequence-first" />
<testcase classname="torch==2.12.1" name="training/gradients-single-key" />
<testcase classname="torch==2.12.1" name="training/dropout-default" />
<testcase classname="torch==2.12.1" name="training/dropout-pre-norm" />
<testcase classname="torch==2.12.1" name="training/dropout-encoder" />
<testcase classname="torch==2.12.1" name="training/dropout-decoder" />
<testcase classname="torch==2.12.1" name="training/dropout-encoder_layer" />
<testcase classname="torch==2.12.1" name="training/dropout-decoder_layer" />
<testcase classname="torch==2.12.1" name="training/dropout-attention" />
<testcase classname="torch==2.12.1" name="training/dropout-of-1-in-eval" />
<testcase classname="torch==2.12.1" name="precision/float64-post-norm" />
<testcase classname="torch==2.12.1" name="precision/float64-pre-norm" />
<testcase classname="torch==2.12.1" name="precision/float64-attention" />
<testcase classname="torch==2.12.1" name="precision/float16-encoder_layer" />
<testcase classname="torch==2.12.1" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="precision/float16-decoder_layer" />
<testcase classname="torch==2.12.1" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="precision/float16-attention" />
<testcase classname="torch==2.12.1" name="precision/bfloat16-encoder_layer" />
<testcase classname="torch==2.12.1" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="precision/bfloat16-decoder_layer" />
<testcase classname="torch==2.12.1" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.12.1" name="precision/bfloat16-attention" />
<testcase classname="torch==2.12.1" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input double, batch1: float, batch2: float" /></testcase>
<testcase classname="torch==2.12.1" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.12.1" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.12.1" name="precision/float16-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input c10::Half, batch1: float, batch2: float" /></testcase>
<testcase classname="torch==2.12.1" name="precision/float16-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.12.1" name="precision/float16-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.12.1" name="precision/float16-encoder" />
<testcase classname="torch==2.12.1" name="errors/transformer-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/transformer-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/transformer-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/transformer-zero-width" />
<testcase classname="torch==2.12.1" name="errors/transformer-negative-dropout" />
<testcase classname="torch==2.12.1" name="errors/transformer-dropout-above-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-unknown-activation" />
<testcase classname="torch==2.12.1" name="errors/transformer-negative-hidden-width" />
<testcase classname="torch==2.12.1" name="errors/transformer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.12.1" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.12.1" name="errors/transformer-zero-encoder-layers" />
<testcase classname="torch==2.12.1" name="errors/transformer-zero-decoder-layers" />
<testcase classname="torch==2.12.1" name="errors/transformer-rank-4" />
<testcase classname="torch==2.12.1" name="errors/transformer-rank-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-features" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-one-feature" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-float64" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-batch" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-unbatched" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-features" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-one-feature" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-float64" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-batch" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt-unbatched" />
<testcase classname="torch==2.12.1" name="errors/transformer-src-int32" />
<testcase classname="torch==2.12.1" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/encoder-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/encoder-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/encoder-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/encoder-zero-width" />
<testcase classname="torch==2.12.1" name="errors/encoder-negative-dropout" />
<testcase classname="torch==2.12.1" name="errors/encoder-dropout-above-1" />
<testcase classname="torch==2.12.1" name="errors/encoder-unknown-activation" />
<testcase classname="torch==2.12.1" name="errors/encoder-negative-hidden-width" />
<testcase classname="torch==2.12.1" name="errors/encoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.12.1" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.12.1" name="errors/encoder-zero-encoder-layers" />
<testcase classname="torch==2.12.1" name="errors/encoder-rank-4" />
<testcase classname="torch==2.12.1" name="errors/encoder-rank-1" />
<testcase classname="torch==2.12.1" name="errors/encoder-src-features" />
<testcase classname="torch==2.12.1" name="errors/encoder-src-one-feature" />
<testcase classname="torch==2.12.1" name="errors/encoder-src-float64" />
<testcase classname="torch==2.12.1" name="errors/encoder-src-int32" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/decoder-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/decoder-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/decoder-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/decoder-zero-width" />
<testcase classname="torch==2.12.1" name="errors/decoder-negative-dropout" />
<testcase classname="torch==2.12.1" name="errors/decoder-dropout-above-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-unknown-activation" />
<testcase classname="torch==2.12.1" name="errors/decoder-negative-hidden-width" />
<testcase classname="torch==2.12.1" name="errors/decoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.12.1" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.12.1" name="errors/decoder-zero-decoder-layers" />
<testcase classname="torch==2.12.1" name="errors/decoder-rank-4" />
<testcase classname="torch==2.12.1" name="errors/decoder-rank-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-features" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-one-feature" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-float64" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-batch" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-unbatched" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-features" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-one-feature" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-float64" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-batch" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory-unbatched" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt-int32" />
<testcase classname="torch==2.12.1" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-zero-width" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-negative-dropout" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-unknown-activation" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.12.1" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.12.1" name="errors/encoder_layer-rank-4" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-rank-1" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src-features" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src-one-feature" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src-float64" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src-int32" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-zero-width" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-negative-dropout" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-unknown-activation" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.12.1" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.12.1" name="errors/decoder_layer-rank-4" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-rank-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-features" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-float64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-batch" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-features" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-float64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-batch" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt-int32" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/attention-heads-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/attention-zero-heads" />
<testcase classname="torch==2.12.1" name="errors/attention-negative-heads" />
<testcase classname="torch==2.12.1" name="errors/attention-zero-width" />
<testcase classname="torch==2.12.1" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="torch==2.12.1" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="torch==2.12.1" name="errors/attention-rank-4" />
<testcase classname="torch==2.12.1" name="errors/attention-rank-1" />
<testcase classname="torch==2.12.1" name="errors/attention-query-features" />
<testcase classname="torch==2.12.1" name="errors/attention-query-one-feature" />
<testcase classname="torch==2.12.1" name="errors/attention-query-float64" />
<testcase classname="torch==2.12.1" name="errors/attention-query-batch" />
<testcase classname="torch==2.12.1" name="errors/attention-query-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/attention-query-unbatched" />
<testcase classname="torch==2.12.1" name="errors/attention-key-features" />
<testcase classname="torch==2.12.1" name="errors/attention-key-one-feature" />
<testcase classname="torch==2.12.1" name="errors/attention-key-float64" />
<testcase classname="torch==2.12.1" name="errors/attention-key-batch" />
<testcase classname="torch==2.12.1" name="errors/attention-key-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/attention-key-unbatched" />
<testcase classname="torch==2.12.1" name="errors/attention-value-features" />
<testcase classname="torch==2.12.1" name="errors/attention-value-one-feature" />
<testcase classname="torch==2.12.1" name="errors/attention-value-float64" />
<testcase classname="torch==2.12.1" name="errors/attention-value-batch" />
<testcase classname="torch==2.12.1" name="errors/attention-value-batch-of-1" />
<testcase classname="torch==2.12.1" name="errors/attention-value-unbatched" />
<testcase classname="torch==2.12.1" name="errors/attention-query-int32" />
<testcase classname="torch==2.12.1" name="errors/attention-double-batch-sequence-first" />
<testcase classname="torch==2.12.1" name="errors/attention-value-length" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-too-wide" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-one-row" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-one-column" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-4d" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/attention-attn_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-1d" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-int64" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="torch==2.12.1" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.12.1" name="errors/attention-key-not-of-kdim" />
<testcase classname="torch==2.12.1" name="errors/attention-hint-without-mask" />
<testcase classname="torch==2.12.1" name="errors/sdpa-value-length"><skipped message="expected fail [accepts-value-length]: The CPU flash kernel does not compare the lengths of key and value. accepted although key has length 7, value 8" /></testcase>
<testcase classname="torch==2.12.1" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="torch==2.12.1" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="torch:fast==2.12.1" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="99"><testcase classname="torch:fast==2.12.1" name="layouts/batch-first-post-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-post-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.12.1" name="layouts/batch-first-usual-masks" />
<testcase classname="torch:fast==2.12.1" name="layouts/sequence-first-usual-masks" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-usual-masks" />
<testcase classname="torch:fast==2.12.1" name="layouts/unbatched-with-batch-first" />
<testcase classname="torch:fast==2.12.1" name="layouts/empty-batch" />
<testcase classname="torch:fast==2.12.1" name="layouts/empty-batch-in-attention"><skipped message="expected fail [wrong-type]: The fused attention returns no weights for an empty batch. weights is missing" /></testcase>
<testcase classname="torch:fast==2.12.1" name="layouts/default-width-and-heads" />
<testcase classname="torch:fast==2.12.1" name="layouts/default-depth" />
<testcase classname="torch:fast==2.12.1" name="layouts/default-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="layouts/default-layout-order-and-activation" />
<testcase classname="torch:fast==2.12.1" name="layouts/default-eps" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-float" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-1e9" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.5 against a budget of 3.3e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-steep"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.5 against a budget of 6.8e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-faint"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.68 against a budget of 3.9e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-ones"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.45 against a budget of 3.9e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-bias-holes-3d"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.92 against a budget of 3.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-causal" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-causal-float" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-anticausal" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-prefix" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-window" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-causal-hole" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-causal-leak-float" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-causal-distance"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.73 against a budget of 4.0e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-diagonal" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-only-self" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-distance"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.54 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-none" />
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-right"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 0.7 against a budget of 4.6e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-all-right"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.4 against a budget of 7.0e-06, at 15 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-left" />
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-right-float"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 1.1 against a budget of 7.1e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.3 against a budget of 3.4e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-ones"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.83 against a budget of 4.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-none" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-with-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-bias-holes-with-bias-holes"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.2 against a budget of 5.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-bias-3d-with-right-float"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.32 against a budget of 3.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-none-float-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-bias-holes-3d-with-holes"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.2 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/src_mask-holes-with-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.68 against a budget of 4.6e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-1e9" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-steep" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-faint" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-ones" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-anticausal" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-prefix" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-window" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal-hole" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal-distance" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-diagonal" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-only-self" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-distance" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-none" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-right" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-left" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_key_padding_mask-none" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-float" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-1e9" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-steep" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-faint" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-ones" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-right" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-left" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-ones" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_key_padding_mask-none" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-with-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-none-float-with-right" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.12.1" name="masks/memory_mask-holes-with-bias" />
<testcase classname="torch:fast==2.12.1" name="masks/usual-float" />
<testcase classname="torch:fast==2.12.1" name="masks/usual-with-float-causal-mask" />
<testcase classname="torch:fast==2.12.1" name="masks/all-3d" />
<testcase classname="torch:fast==2.12.1" name="masks/all-float"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.99 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/all-3d-float-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="masks/all-3d-unbatched" />
<testcase classname="torch:fast==2.12.1" name="masks/all-3d-one-sample" />
<testcase classname="torch:fast==2.12.1" name="masks/all-3d-one-head" />
<testcase classname="torch:fast==2.12.1" name="masks/all-3d-batch-equals-heads" />
<testcase classname="torch:fast==2.12.1" name="masks/all-square" />
<testcase classname="torch:fast==2.12.1" name="masks/all-square-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="masks/square-source-masks-only" />
<testcase classname="torch:fast==2.12.1" name="masks/square-target-masks-only" />
<testcase classname="torch:fast==2.12.1" name="masks/square-causal-memory" />
<testcase classname="torch:fast==2.12.1" name="masks/causal-memory" />
<testcase classname="torch:fast==2.12.1" name="masks/paddings-differ"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.2 against a budget of 6.1e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/sunken-rows"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-source-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-source-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/empty-target-row-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/empty-target-row-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/empty-memory-row-post-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/empty-memory-row-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/sample-all-padding-post-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/sample-all-padding-pre-norm"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="masks/batch-all-padding"><skipped message="expected fail [rejects-empty-rows]: A nested tensor cannot be made of a batch that is all padding. RuntimeError: to_padded_tensor: at least one constituent tensor should have non-zero numel" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/src_key_padding_mask-without-zero"><skipped message="expected fail [rejects-src_key_padding_mask]: A float padding mask without a 0 is read as all padding, of which no nested tensor can be made. RuntimeError: to_padded_tensor: at least one constituent tensor should have non-zero numel" /></testcase>
<testcase classname="torch:fast==2.12.1" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="torch:fast==2.12.1" name="masks/large-values-in-padded-slots" />
<testcase classname="torch:fast==2.12.1" name="masks/huge-values-in-padded-slots" />
<testcase classname="torch:fast==2.12.1" name="masks/nan-values-in-padded-slots" />
<testcase classname="torch:fast==2.12.1" name="masks/long-band-in-one-layer" />
<testcase classname="torch:fast==2.12.1" name="masks/long-packed-in-one-layer" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-inputs-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-throughout-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-eps-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/tiny-eps-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/small-eps-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/small-eps-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-eps-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-eps-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/zero-eps-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/zero-eps-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-gains-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-gains-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-biases-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-biases-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/no-biases-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/no-biases-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/strong-gelu-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/strong-gelu-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/faint-gelu-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/faint-gelu-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/sharp-attention-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/sharp-attention-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-inputs-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/large-inputs-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/beyond-float16-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/beyond-float16-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/offset-inputs-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/offset-inputs-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/no-dropout-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/no-dropout-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/strong-dropout-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/strong-dropout-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/special-rows-post-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/special-rows-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="numerics/target-equals-source" />
<testcase classname="torch:fast==2.12.1" name="numerics/nan-before-activation" />
<testcase classname="torch:fast==2.12.1" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-head" />
<testcase classname="torch:fast==2.12.1" name="sizes/odd-heads" />
<testcase classname="torch:fast==2.12.1" name="sizes/heads-of-one-feature" />
<testcase classname="torch:fast==2.12.1" name="sizes/many-heads" />
<testcase classname="torch:fast==2.12.1" name="sizes/heads-equal-head-width" />
<testcase classname="torch:fast==2.12.1" name="sizes/wide-heads" />
<testcase classname="torch:fast==2.12.1" name="sizes/very-wide-head" />
<testcase classname="torch:fast==2.12.1" name="sizes/aligned" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-sample" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-sample-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-target-position" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-target-position-memory-mask" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-source-position" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-of-everything" />
<testcase classname="torch:fast==2.12.1" name="sizes/target-longer-than-source" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-equals-width" />
<testcase classname="torch:fast==2.12.1" name="sizes/large-batch" />
<testcase classname="torch:fast==2.12.1" name="sizes/very-large-batch" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-17"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.1 against a budget of 4.6e-06, at 57 of 57 positions; reproduced with the masks' sum cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sizes/length-33" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-70" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-70-sharp" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-128" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-140-left-padded" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-140-banded"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.31 against a budget of 6.3e-06, at 140 of 140 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sizes/length-270" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-530-causal" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-1030-source" />
<testcase classname="torch:fast==2.12.1" name="sizes/length-1030-target" />
<testcase classname="torch:fast==2.12.1" name="sizes/deeper-encoder" />
<testcase classname="torch:fast==2.12.1" name="sizes/deeper-decoder" />
<testcase classname="torch:fast==2.12.1" name="sizes/thirteen-layers" />
<testcase classname="torch:fast==2.12.1" name="sizes/one-hidden-unit" />
<testcase classname="torch:fast==2.12.1" name="sizes/narrow-hidden" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-batch-first" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-bool-masks" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-float-3d-masks"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 2.8 against a budget of 5.4e-06, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/encoder-padded-masks"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.1 against a budget of 6.7e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/encoder-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-batch-first" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-bool-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-float-3d-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-padded-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-batch-first" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-bool-masks" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-float-3d-masks"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 2.3 against a budget of 2.9e-06, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-padded-masks" />
<testcase classname="torch:fast==2.12.1" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-batch-first" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-bool-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-float-3d-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-padded-masks" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="components/attention-batch-first" />
<testcase classname="torch:fast==2.12.1" name="components/attention-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="components/attention-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/attention-bool-masks" />
<testcase classname="torch:fast==2.12.1" name="components/attention-float-3d-masks" />
<testcase classname="torch:fast==2.12.1" name="components/attention-padded-masks" />
<testcase classname="torch:fast==2.12.1" name="components/attention-self" />
<testcase classname="torch:fast==2.12.1" name="components/attention-self-masked" />
<testcase classname="torch:fast==2.12.1" name="components/attention-key-is-value" />
<testcase classname="torch:fast==2.12.1" name="components/attention-weights-per-head" />
<testcase classname="torch:fast==2.12.1" name="components/attention-weights-per-head-unbatched" />
<testcase classname="torch:fast==2.12.1" name="components/attention-no-weights" />
<testcase classname="torch:fast==2.12.1" name="components/attention-sharp" />
<testcase classname="torch:fast==2.12.1" name="components/attention-mixed-masks" />
<testcase classname="torch:fast==2.12.1" name="components/attention-empty-row"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/attention-empty-row-no-weights" />
<testcase classname="torch:fast==2.12.1" name="components/attention-keywords" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-final-norm"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 1.6 against a budget of 3.2e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/encoder-from-layer" />
<testcase classname="torch:fast==2.12.1" name="components/custom-encoder" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-final-norm" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-from-layer" />
<testcase classname="torch:fast==2.12.1" name="components/custom-decoder" />
<testcase classname="torch:fast==2.12.1" name="components/custom-both" />
<testcase classname="torch:fast==2.12.1" name="components/transformer-relu-function" />
<testcase classname="torch:fast==2.12.1" name="components/transformer-gelu-function" />
<testcase classname="torch:fast==2.12.1" name="components/transformer-relu-module" />
<testcase classname="torch:fast==2.12.1" name="components/transformer-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.14 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/encoder-relu-function" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-gelu-function" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-relu-module" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-gelu-module" />
<testcase classname="torch:fast==2.12.1" name="components/encoder-gelu_tanh-module"><skipped message="expected fail [tanh-module-runs-exact]: The fused encoder layer knows only ReLU and the exact GELU, and takes any nn.GELU for the latter. error 0.00034 against a budget of 6.1e-06, at 21 of 21 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/decoder-relu-function" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-gelu-function" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-relu-module" />
<testcase classname="torch:fast==2.12.1" name="components/decoder-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.25 against a budget of 2.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-relu-function" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-gelu-function" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-relu-module" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-gelu-module" />
<testcase classname="torch:fast==2.12.1" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="torch:fast==2.12.1" name="options/attention-no-bias" />
<testcase classname="torch:fast==2.12.1" name="options/attention-widths" />
<testcase classname="torch:fast==2.12.1" name="options/attention-bias-kv" />
<testcase classname="torch:fast==2.12.1" name="options/attention-zero-key" />
<testcase classname="torch:fast==2.12.1" name="options/no-bias" />
<testcase classname="torch:fast==2.12.1" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="torch:fast==2.12.1" name="options/attention-hint" />
<testcase classname="torch:fast==2.12.1" name="options/attention-hint-with-bias-kv"><skipped message="expected fail [hint-hides-extra-keys]: With is_causal, no padding and no returned weights, the mask is dropped after keys were appended. error 2.1 against a budget of 1.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="options/attention-false-hint" />
<testcase classname="torch:fast==2.12.1" name="options/target-hint" />
<testcase classname="torch:fast==2.12.1" name="sdpa/unmasked" />
<testcase classname="torch:fast==2.12.1" name="sdpa/bool-mask" />
<testcase classname="torch:fast==2.12.1" name="sdpa/float-mask" />
<testcase classname="torch:fast==2.12.1" name="sdpa/empty-row" />
<testcase classname="torch:fast==2.12.1" name="sdpa/empty-row-float" />
<testcase classname="torch:fast==2.12.1" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="torch:fast==2.12.1" name="sdpa/mask-of-each-head" />
<testcase classname="torch:fast==2.12.1" name="sdpa/padding-as-mask" />
<testcase classname="torch:fast==2.12.1" name="sdpa/mask-of-one-column" />
<testcase classname="torch:fast==2.12.1" name="sdpa/causal" />
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-large-scores" />
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-top-left" />
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sdpa/scale" />
<testcase classname="torch:fast==2.12.1" name="sdpa/scale-of-0" />
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-scale-of-0"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sdpa/causal-negative-scale"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch:fast==2.12.1" name="sdpa/grouped-heads" />
<testcase classname="torch:fast==2.12.1" name="sdpa/float16" />
<testcase classname="torch:fast==2.12.1" name="sdpa/bfloat16" />
<testcase classname="torch:fast==2.12.1" name="sdpa/gradients"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="translation/logits-batch-first" />
<testcase classname="torch:fast==2.12.1" name="translation/greedy-batch-first" />
<testcase classname="torch:fast==2.12.1" name="translation/logits-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="translation/greedy-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="translation/logits-unbatched" />
<testcase classname="torch:fast==2.12.1" name="translation/greedy-unbatched" />
<testcase classname="torch:fast==2.12.1" name="translation/greedy-deep" />
<testcase classname="torch:fast==2.12.1" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.12.1" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.12.1" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.12.1" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.12.1" name="properties/causality-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/causality-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/padding-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/padding-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/batch-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/batch-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/layout-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/layout-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/mask_form-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/mask_form-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/repeat-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/repeat-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="properties/causality-encoder" />
<testcase classname="torch:fast==2.12.1" name="properties/padding-encoder"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.6 against a budget of 3.0e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.12.1" name="properties/inputs-unchanged-shallow" />
<testcase classname="torch:fast==2.12.1" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="training/gradients-usual-masks"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-pre-norm-gelu"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-unbatched-large-eps"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-encoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-decoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-encoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-decoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-attention"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-single-position-batch-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-single-position-sequence-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/gradients-single-key"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-default"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-pre-norm"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-encoder"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-decoder"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-encoder_layer"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-decoder_layer"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-attention"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.12.1" name="training/dropout-of-1-in-eval" />
<testcase classname="torch:fast==2.12.1" name="precision/float64-post-norm" />
<testcase classname="torch:fast==2.12.1" name="precision/float64-pre-norm" />
<testcase classname="torch:fast==2.12.1" name="precision/float64-attention" />
<testcase classname="torch:fast==2.12.1" name="precision/float16-encoder_layer" />
<testcase classname="torch:fast==2.12.1" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="precision/float16-decoder_layer" />
<testcase classname="torch:fast==2.12.1" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="precision/float16-attention" />
<testcase classname="torch:fast==2.12.1" name="precision/bfloat16-encoder_layer" />
<testcase classname="torch:fast==2.12.1" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="precision/bfloat16-decoder_layer" />
<testcase classname="torch:fast==2.12.1" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.12.1" name="precision/bfloat16-attention" />
<testcase classname="torch:fast==2.12.1" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input double, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float64-mask-encoder_layer"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float16-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input c10::Half, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float16-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float16-mask-encoder_layer"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.12.1" name="precision/float16-encoder" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-negative-dropout" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-dropout-above-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-unknown-activation" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-negative-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/transformer-zero-encoder-layers" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-zero-decoder-layers" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-features" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-features" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-negative-dropout" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-dropout-above-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-unknown-activation" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-negative-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder-zero-encoder-layers" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src-features" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-negative-dropout" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-dropout-above-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-unknown-activation" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-negative-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder-zero-decoder-layers" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-features" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-features" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-negative-dropout" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-unknown-activation" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src-features" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although src_key_padding_mask has shape (7, 3), not (3, 7)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-negative-dropout" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-unknown-activation" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-features" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-features" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-heads-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-zero-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-negative-heads" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-zero-width" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/attention-rank-4" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-rank-1" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-features" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-features" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-features" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-one-feature" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-float64" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-batch" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-batch-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-unbatched" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-query-int32" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-double-batch-sequence-first" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-value-length" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-too-wide" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-one-row" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-one-column" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-4d" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-attn_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-1d" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-int64" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-key-not-of-kdim" />
<testcase classname="torch:fast==2.12.1" name="errors/attention-hint-without-mask" />
<testcase classname="torch:fast==2.12.1" name="errors/sdpa-value-length"><skipped message="expected fail [accepts-value-length]: The CPU flash kernel does not compare the lengths of key and value. accepted although key has length 7, value 8" /></testcase>
<testcase classname="torch:fast==2.12.1" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="torch:fast==2.12.1" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="torch==2.13.0" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="36"><testcase classname="torch==2.13.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="torch==2.13.0" name="layouts/batch-first-usual-masks" />
<testcase classname="torch==2.13.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-usual-masks" />
<testcase classname="torch==2.13.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="torch==2.13.0" name="layouts/empty-batch" />
<testcase classname="torch==2.13.0" name="layouts/empty-batch-in-attention" />
<testcase classname="torch==2.13.0" name="layouts/default-width-and-heads" />
<testcase classname="torch==2.13.0" name="layouts/default-depth" />
<testcase classname="torch==2.13.0" name="layouts/default-hidden-width" />
<testcase classname="torch==2.13.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="torch==2.13.0" name="layouts/default-eps" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-float" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-1e9" />
<testcase classname="torch==2.13.0" name="masks/src_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/src_mask-steep" />
<testcase classname="torch==2.13.0" name="masks/src_mask-faint" />
<testcase classname="torch==2.13.0" name="masks/src_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/src_mask-causal" />
<testcase classname="torch==2.13.0" name="masks/src_mask-causal-float" />
<testcase classname="torch==2.13.0" name="masks/src_mask-anticausal" />
<testcase classname="torch==2.13.0" name="masks/src_mask-prefix" />
<testcase classname="torch==2.13.0" name="masks/src_mask-window" />
<testcase classname="torch==2.13.0" name="masks/src_mask-causal-hole" />
<testcase classname="torch==2.13.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="torch==2.13.0" name="masks/src_mask-causal-distance" />
<testcase classname="torch==2.13.0" name="masks/src_mask-diagonal" />
<testcase classname="torch==2.13.0" name="masks/src_mask-only-self" />
<testcase classname="torch==2.13.0" name="masks/src_mask-distance" />
<testcase classname="torch==2.13.0" name="masks/src_mask-none" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-right" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-left" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-none" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="torch==2.13.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.13.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.13.0" name="masks/src_mask-none-float-with-right" />
<testcase classname="torch==2.13.0" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/src_mask-holes-with-bias" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-steep" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-faint" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-anticausal" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-prefix" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-window" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-diagonal" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-only-self" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-distance" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-none" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-float" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-steep" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-faint" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="torch==2.13.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-none-float-with-right" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="torch==2.13.0" name="masks/memory_mask-holes-with-bias" />
<testcase classname="torch==2.13.0" name="masks/usual-float" />
<testcase classname="torch==2.13.0" name="masks/usual-with-float-causal-mask" />
<testcase classname="torch==2.13.0" name="masks/all-3d" />
<testcase classname="torch==2.13.0" name="masks/all-float" />
<testcase classname="torch==2.13.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="torch==2.13.0" name="masks/all-3d-unbatched" />
<testcase classname="torch==2.13.0" name="masks/all-3d-one-sample" />
<testcase classname="torch==2.13.0" name="masks/all-3d-one-head" />
<testcase classname="torch==2.13.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="torch==2.13.0" name="masks/all-square" />
<testcase classname="torch==2.13.0" name="masks/all-square-sequence-first" />
<testcase classname="torch==2.13.0" name="masks/square-source-masks-only" />
<testcase classname="torch==2.13.0" name="masks/square-target-masks-only" />
<testcase classname="torch==2.13.0" name="masks/square-causal-memory" />
<testcase classname="torch==2.13.0" name="masks/causal-memory" />
<testcase classname="torch==2.13.0" name="masks/paddings-differ" />
<testcase classname="torch==2.13.0" name="masks/sunken-rows" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-post-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/empty-target-row-post-norm" />
<testcase classname="torch==2.13.0" name="masks/empty-target-row-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/empty-memory-row-post-norm" />
<testcase classname="torch==2.13.0" name="masks/empty-memory-row-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/sample-all-padding-post-norm" />
<testcase classname="torch==2.13.0" name="masks/sample-all-padding-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="torch==2.13.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="torch==2.13.0" name="masks/batch-all-padding" />
<testcase classname="torch==2.13.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="torch==2.13.0" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="torch==2.13.0" name="masks/large-values-in-padded-slots" />
<testcase classname="torch==2.13.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="torch==2.13.0" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="torch==2.13.0" name="masks/long-band-in-one-layer" />
<testcase classname="torch==2.13.0" name="masks/long-packed-in-one-layer" />
<testcase classname="torch==2.13.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/small-eps-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/small-eps-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-eps-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-eps-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/zero-eps-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-gains-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-gains-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-biases-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-biases-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/no-biases-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/no-biases-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-inputs-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/no-dropout-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/special-rows-post-norm" />
<testcase classname="torch==2.13.0" name="numerics/special-rows-pre-norm" />
<testcase classname="torch==2.13.0" name="numerics/target-equals-source" />
<testcase classname="torch==2.13.0" name="numerics/nan-before-activation" />
<testcase classname="torch==2.13.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="torch==2.13.0" name="sizes/one-head" />
<testcase classname="torch==2.13.0" name="sizes/odd-heads" />
<testcase classname="torch==2.13.0" name="sizes/heads-of-one-feature" />
<testcase classname="torch==2.13.0" name="sizes/many-heads" />
<testcase classname="torch==2.13.0" name="sizes/heads-equal-head-width" />
<testcase classname="torch==2.13.0" name="sizes/wide-heads" />
<testcase classname="torch==2.13.0" name="sizes/very-wide-head" />
<testcase classname="torch==2.13.0" name="sizes/aligned" />
<testcase classname="torch==2.13.0" name="sizes/one-sample" />
<testcase classname="torch==2.13.0" name="sizes/one-sample-sequence-first" />
<testcase classname="torch==2.13.0" name="sizes/one-target-position" />
<testcase classname="torch==2.13.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="torch==2.13.0" name="sizes/one-source-position" />
<testcase classname="torch==2.13.0" name="sizes/one-of-everything" />
<testcase classname="torch==2.13.0" name="sizes/target-longer-than-source" />
<testcase classname="torch==2.13.0" name="sizes/length-equals-width" />
<testcase classname="torch==2.13.0" name="sizes/large-batch" />
<testcase classname="torch==2.13.0" name="sizes/very-large-batch" />
<testcase classname="torch==2.13.0" name="sizes/length-17" />
<testcase classname="torch==2.13.0" name="sizes/length-33" />
<testcase classname="torch==2.13.0" name="sizes/length-70" />
<testcase classname="torch==2.13.0" name="sizes/length-70-sharp" />
<testcase classname="torch==2.13.0" name="sizes/length-128" />
<testcase classname="torch==2.13.0" name="sizes/length-140-left-padded" />
<testcase classname="torch==2.13.0" name="sizes/length-140-banded" />
<testcase classname="torch==2.13.0" name="sizes/length-270" />
<testcase classname="torch==2.13.0" name="sizes/length-530-causal" />
<testcase classname="torch==2.13.0" name="sizes/length-1030-source" />
<testcase classname="torch==2.13.0" name="sizes/length-1030-target" />
<testcase classname="torch==2.13.0" name="sizes/deeper-encoder" />
<testcase classname="torch==2.13.0" name="sizes/deeper-decoder" />
<testcase classname="torch==2.13.0" name="sizes/thirteen-layers" />
<testcase classname="torch==2.13.0" name="sizes/one-hidden-unit" />
<testcase classname="torch==2.13.0" name="sizes/narrow-hidden" />
<testcase classname="torch==2.13.0" name="components/encoder-batch-first" />
<testcase classname="torch==2.13.0" name="components/encoder-sequence-first" />
<testcase classname="torch==2.13.0" name="components/encoder-unbatched" />
<testcase classname="torch==2.13.0" name="components/encoder-bool-masks" />
<testcase classname="torch==2.13.0" name="components/encoder-float-3d-masks" />
<testcase classname="torch==2.13.0" name="components/encoder-padded-masks" />
<testcase classname="torch==2.13.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="components/decoder-batch-first" />
<testcase classname="torch==2.13.0" name="components/decoder-sequence-first" />
<testcase classname="torch==2.13.0" name="components/decoder-unbatched" />
<testcase classname="torch==2.13.0" name="components/decoder-bool-masks" />
<testcase classname="torch==2.13.0" name="components/decoder-float-3d-masks" />
<testcase classname="torch==2.13.0" name="components/decoder-padded-masks" />
<testcase classname="torch==2.13.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-batch-first" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-sequence-first" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-unbatched" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-bool-masks" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-padded-masks" />
<testcase classname="torch==2.13.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-batch-first" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-sequence-first" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-unbatched" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-bool-masks" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-padded-masks" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="components/attention-batch-first" />
<testcase classname="torch==2.13.0" name="components/attention-sequence-first" />
<testcase classname="torch==2.13.0" name="components/attention-unbatched" />
<testcase classname="torch==2.13.0" name="components/attention-bool-masks" />
<testcase classname="torch==2.13.0" name="components/attention-float-3d-masks" />
<testcase classname="torch==2.13.0" name="components/attention-padded-masks" />
<testcase classname="torch==2.13.0" name="components/attention-self" />
<testcase classname="torch==2.13.0" name="components/attention-self-masked" />
<testcase classname="torch==2.13.0" name="components/attention-key-is-value" />
<testcase classname="torch==2.13.0" name="components/attention-weights-per-head" />
<testcase classname="torch==2.13.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="torch==2.13.0" name="components/attention-no-weights" />
<testcase classname="torch==2.13.0" name="components/attention-sharp" />
<testcase classname="torch==2.13.0" name="components/attention-mixed-masks" />
<testcase classname="torch==2.13.0" name="components/attention-empty-row"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="torch==2.13.0" name="components/attention-empty-row-no-weights" />
<testcase classname="torch==2.13.0" name="components/attention-keywords" />
<testcase classname="torch==2.13.0" name="components/encoder-final-norm" />
<testcase classname="torch==2.13.0" name="components/encoder-from-layer" />
<testcase classname="torch==2.13.0" name="components/custom-encoder" />
<testcase classname="torch==2.13.0" name="components/decoder-final-norm" />
<testcase classname="torch==2.13.0" name="components/decoder-from-layer" />
<testcase classname="torch==2.13.0" name="components/custom-decoder" />
<testcase classname="torch==2.13.0" name="components/custom-both" />
<testcase classname="torch==2.13.0" name="components/transformer-relu-function" />
<testcase classname="torch==2.13.0" name="components/transformer-gelu-function" />
<testcase classname="torch==2.13.0" name="components/transformer-relu-module" />
<testcase classname="torch==2.13.0" name="components/transformer-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.14 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.13.0" name="components/encoder-relu-function" />
<testcase classname="torch==2.13.0" name="components/encoder-gelu-function" />
<testcase classname="torch==2.13.0" name="components/encoder-relu-module" />
<testcase classname="torch==2.13.0" name="components/encoder-gelu-module" />
<testcase classname="torch==2.13.0" name="components/encoder-gelu_tanh-module" />
<testcase classname="torch==2.13.0" name="components/decoder-relu-function" />
<testcase classname="torch==2.13.0" name="components/decoder-gelu-function" />
<testcase classname="torch==2.13.0" name="components/decoder-relu-module" />
<testcase classname="torch==2.13.0" name="components/decoder-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.25 against a budget of 2.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.13.0" name="components/decoder_layer-relu-function" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-gelu-function" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-relu-module" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-gelu-module" />
<testcase classname="torch==2.13.0" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="torch==2.13.0" name="options/attention-no-bias" />
<testcase classname="torch==2.13.0" name="options/attention-widths" />
<testcase classname="torch==2.13.0" name="options/attention-bias-kv" />
<testcase classname="torch==2.13.0" name="options/attention-zero-key" />
<testcase classname="torch==2.13.0" name="options/no-bias" />
<testcase classname="torch==2.13.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="torch==2.13.0" name="options/attention-hint" />
<testcase classname="torch==2.13.0" name="options/attention-hint-with-bias-kv"><skipped message="expected fail [hint-hides-extra-keys]: With is_causal, no padding and no returned weights, the mask is dropped after keys were appended. error 2.1 against a budget of 1.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch==2.13.0" name="options/attention-false-hint"><skipped message="differs [false-hint-trusted]: The hint replaces the mask where neither weights nor padding are asked for. error 3.9 against a budget of 2.7e-06, at 15 of 15 positions that follow a convention; reproduced with no padding mask and no returned weights" /></testcase>
<testcase classname="torch==2.13.0" name="options/target-hint" />
<testcase classname="torch==2.13.0" name="sdpa/unmasked" />
<testcase classname="torch==2.13.0" name="sdpa/bool-mask" />
<testcase classname="torch==2.13.0" name="sdpa/float-mask" />
<testcase classname="torch==2.13.0" name="sdpa/empty-row" />
<testcase classname="torch==2.13.0" name="sdpa/empty-row-float" />
<testcase classname="torch==2.13.0" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="torch==2.13.0" name="sdpa/mask-of-each-head" />
<testcase classname="torch==2.13.0" name="sdpa/padding-as-mask" />
<testcase classname="torch==2.13.0" name="sdpa/mask-of-one-column" />
<testcase classname="torch==2.13.0" name="sdpa/causal" />
<testcase classname="torch==2.13.0" name="sdpa/causal-large-scores" />
<testcase classname="torch==2.13.0" name="sdpa/causal-top-left" />
<testcase classname="torch==2.13.0" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="torch==2.13.0" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch==2.13.0" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch==2.13.0" name="sdpa/scale" />
<testcase classname="torch==2.13.0" name="sdpa/scale-of-0" />
<testcase classname="torch==2.13.0" name="sdpa/causal-scale-of-0"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch==2.13.0" name="sdpa/causal-negative-scale"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch==2.13.0" name="sdpa/grouped-heads" />
<testcase classname="torch==2.13.0" name="sdpa/float16" />
<testcase classname="torch==2.13.0" name="sdpa/bfloat16" />
<testcase classname="torch==2.13.0" name="sdpa/gradients" />
<testcase classname="torch==2.13.0" name="translation/logits-batch-first" />
<testcase classname="torch==2.13.0" name="translation/greedy-batch-first" />
<testcase classname="torch==2.13.0" name="translation/logits-sequence-first" />
<testcase classname="torch==2.13.0" name="translation/greedy-sequence-first" />
<testcase classname="torch==2.13.0" name="translation/logits-unbatched" />
<testcase classname="torch==2.13.0" name="translation/greedy-unbatched" />
<testcase classname="torch==2.13.0" name="translation/greedy-deep" />
<testcase classname="torch==2.13.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.13.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.13.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.13.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch==2.13.0" name="properties/causality-shallow" />
<testcase classname="torch==2.13.0" name="properties/causality-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/padding-shallow" />
<testcase classname="torch==2.13.0" name="properties/padding-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/batch-shallow" />
<testcase classname="torch==2.13.0" name="properties/batch-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/layout-shallow" />
<testcase classname="torch==2.13.0" name="properties/layout-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/mask_form-shallow" />
<testcase classname="torch==2.13.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/repeat-shallow" />
<testcase classname="torch==2.13.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="properties/causality-encoder" />
<testcase classname="torch==2.13.0" name="properties/padding-encoder" />
<testcase classname="torch==2.13.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="torch==2.13.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="torch==2.13.0" name="training/gradients-usual-masks" />
<testcase classname="torch==2.13.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="torch==2.13.0" name="training/gradients-encoder" />
<testcase classname="torch==2.13.0" name="training/gradients-decoder" />
<testcase classname="torch==2.13.0" name="training/gradients-encoder_layer" />
<testcase classname="torch==2.13.0" name="training/gradients-decoder_layer" />
<testcase classname="torch==2.13.0" name="training/gradients-attention" />
<testcase classname="torch==2.13.0" name="training/gradients-single-position-batch-first" />
<testcase classname="torch==2.13.0" name="training/gradients-single-position-sequence-first" />
<testcase classname="torch==2.13.0" name="training/gradients-single-key" />
<testcase classname="torch==2.13.0" name="training/dropout-default" />
<testcase classname="torch==2.13.0" name="training/dropout-pre-norm" />
<testcase classname="torch==2.13.0" name="training/dropout-encoder" />
<testcase classname="torch==2.13.0" name="training/dropout-decoder" />
<testcase classname="torch==2.13.0" name="training/dropout-encoder_layer" />
<testcase classname="torch==2.13.0" name="training/dropout-decoder_layer" />
<testcase classname="torch==2.13.0" name="training/dropout-attention" />
<testcase classname="torch==2.13.0" name="training/dropout-of-1-in-eval" />
<testcase classname="torch==2.13.0" name="precision/float64-post-norm" />
<testcase classname="torch==2.13.0" name="precision/float64-pre-norm" />
<testcase classname="torch==2.13.0" name="precision/float64-attention" />
<testcase classname="torch==2.13.0" name="precision/float16-encoder_layer" />
<testcase classname="torch==2.13.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="precision/float16-decoder_layer" />
<testcase classname="torch==2.13.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="precision/float16-attention" />
<testcase classname="torch==2.13.0" name="precision/bfloat16-encoder_layer" />
<testcase classname="torch==2.13.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="precision/bfloat16-decoder_layer" />
<testcase classname="torch==2.13.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch==2.13.0" name="precision/bfloat16-attention" />
<testcase classname="torch==2.13.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input double, batch1: float, batch2: float" /></testcase>
<testcase classname="torch==2.13.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.13.0" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.13.0" name="precision/float16-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input c10::Half, batch1: float, batch2: float" /></testcase>
<testcase classname="torch==2.13.0" name="precision/float16-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.13.0" name="precision/float16-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch==2.13.0" name="precision/float16-encoder" />
<testcase classname="torch==2.13.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/transformer-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/transformer-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/transformer-zero-width" />
<testcase classname="torch==2.13.0" name="errors/transformer-negative-dropout" />
<testcase classname="torch==2.13.0" name="errors/transformer-dropout-above-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-unknown-activation" />
<testcase classname="torch==2.13.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="torch==2.13.0" name="errors/transformer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.13.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.13.0" name="errors/transformer-zero-encoder-layers" />
<testcase classname="torch==2.13.0" name="errors/transformer-zero-decoder-layers" />
<testcase classname="torch==2.13.0" name="errors/transformer-rank-4" />
<testcase classname="torch==2.13.0" name="errors/transformer-rank-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-features" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-one-feature" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-float64" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-batch" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-unbatched" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-features" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-float64" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-batch" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="torch==2.13.0" name="errors/transformer-src-int32" />
<testcase classname="torch==2.13.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/encoder-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/encoder-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/encoder-zero-width" />
<testcase classname="torch==2.13.0" name="errors/encoder-negative-dropout" />
<testcase classname="torch==2.13.0" name="errors/encoder-dropout-above-1" />
<testcase classname="torch==2.13.0" name="errors/encoder-unknown-activation" />
<testcase classname="torch==2.13.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="torch==2.13.0" name="errors/encoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.13.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.13.0" name="errors/encoder-zero-encoder-layers" />
<testcase classname="torch==2.13.0" name="errors/encoder-rank-4" />
<testcase classname="torch==2.13.0" name="errors/encoder-rank-1" />
<testcase classname="torch==2.13.0" name="errors/encoder-src-features" />
<testcase classname="torch==2.13.0" name="errors/encoder-src-one-feature" />
<testcase classname="torch==2.13.0" name="errors/encoder-src-float64" />
<testcase classname="torch==2.13.0" name="errors/encoder-src-int32" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/decoder-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/decoder-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/decoder-zero-width" />
<testcase classname="torch==2.13.0" name="errors/decoder-negative-dropout" />
<testcase classname="torch==2.13.0" name="errors/decoder-dropout-above-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-unknown-activation" />
<testcase classname="torch==2.13.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="torch==2.13.0" name="errors/decoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.13.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.13.0" name="errors/decoder-zero-decoder-layers" />
<testcase classname="torch==2.13.0" name="errors/decoder-rank-4" />
<testcase classname="torch==2.13.0" name="errors/decoder-rank-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-features" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-float64" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-batch" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-features" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-one-feature" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-float64" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-batch" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory-unbatched" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt-int32" />
<testcase classname="torch==2.13.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-zero-width" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.13.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.13.0" name="errors/encoder_layer-rank-4" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-rank-1" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src-features" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src-float64" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src-int32" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-zero-width" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch==2.13.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch==2.13.0" name="errors/decoder_layer-rank-4" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-rank-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-features" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/attention-zero-heads" />
<testcase classname="torch==2.13.0" name="errors/attention-negative-heads" />
<testcase classname="torch==2.13.0" name="errors/attention-zero-width" />
<testcase classname="torch==2.13.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="torch==2.13.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="torch==2.13.0" name="errors/attention-rank-4" />
<testcase classname="torch==2.13.0" name="errors/attention-rank-1" />
<testcase classname="torch==2.13.0" name="errors/attention-query-features" />
<testcase classname="torch==2.13.0" name="errors/attention-query-one-feature" />
<testcase classname="torch==2.13.0" name="errors/attention-query-float64" />
<testcase classname="torch==2.13.0" name="errors/attention-query-batch" />
<testcase classname="torch==2.13.0" name="errors/attention-query-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/attention-query-unbatched" />
<testcase classname="torch==2.13.0" name="errors/attention-key-features" />
<testcase classname="torch==2.13.0" name="errors/attention-key-one-feature" />
<testcase classname="torch==2.13.0" name="errors/attention-key-float64" />
<testcase classname="torch==2.13.0" name="errors/attention-key-batch" />
<testcase classname="torch==2.13.0" name="errors/attention-key-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/attention-key-unbatched" />
<testcase classname="torch==2.13.0" name="errors/attention-value-features" />
<testcase classname="torch==2.13.0" name="errors/attention-value-one-feature" />
<testcase classname="torch==2.13.0" name="errors/attention-value-float64" />
<testcase classname="torch==2.13.0" name="errors/attention-value-batch" />
<testcase classname="torch==2.13.0" name="errors/attention-value-batch-of-1" />
<testcase classname="torch==2.13.0" name="errors/attention-value-unbatched" />
<testcase classname="torch==2.13.0" name="errors/attention-query-int32" />
<testcase classname="torch==2.13.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="torch==2.13.0" name="errors/attention-value-length" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-4d" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/attention-attn_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="torch==2.13.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="torch==2.13.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="torch==2.13.0" name="errors/attention-hint-without-mask" />
<testcase classname="torch==2.13.0" name="errors/sdpa-value-length"><skipped message="expected fail [accepts-value-length]: The CPU flash kernel does not compare the lengths of key and value. accepted although key has length 7, value 8" /></testcase>
<testcase classname="torch==2.13.0" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="torch==2.13.0" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="torch:fast==2.13.0" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="99"><testcase classname="torch:fast==2.13.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fast==2.13.0" name="layouts/batch-first-usual-masks" />
<testcase classname="torch:fast==2.13.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-usual-masks" />
<testcase classname="torch:fast==2.13.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="torch:fast==2.13.0" name="layouts/empty-batch" />
<testcase classname="torch:fast==2.13.0" name="layouts/empty-batch-in-attention"><skipped message="expected fail [wrong-type]: The fused attention returns no weights for an empty batch. weights is missing" /></testcase>
<testcase classname="torch:fast==2.13.0" name="layouts/default-width-and-heads" />
<testcase classname="torch:fast==2.13.0" name="layouts/default-depth" />
<testcase classname="torch:fast==2.13.0" name="layouts/default-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="torch:fast==2.13.0" name="layouts/default-eps" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-float" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-1e9" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.5 against a budget of 3.3e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-steep"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.5 against a budget of 6.8e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-faint"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.68 against a budget of 3.9e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-ones"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.45 against a budget of 3.9e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-bias-holes-3d"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.92 against a budget of 3.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-causal" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-causal-float" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-anticausal" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-prefix" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-window" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-causal-hole" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-causal-distance"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.73 against a budget of 4.0e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-diagonal" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-only-self" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-distance"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.54 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-none" />
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-right"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 0.7 against a budget of 4.6e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-all-right"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.4 against a budget of 7.0e-06, at 15 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-left" />
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-right-float"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 1.1 against a budget of 7.1e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.3 against a budget of 3.4e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-ones"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.83 against a budget of 4.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-none" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-bias-holes-with-bias-holes"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.2 against a budget of 5.5e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-bias-3d-with-right-float"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.32 against a budget of 3.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-none-float-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-bias-holes-3d-with-holes"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.2 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/src_mask-holes-with-bias"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.68 against a budget of 4.6e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-steep" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-faint" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-ones" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-anticausal" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-prefix" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-window" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-diagonal" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-only-self" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-distance" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-none" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-float" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-steep" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-faint" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-ones" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-none-float-with-right" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="torch:fast==2.13.0" name="masks/memory_mask-holes-with-bias" />
<testcase classname="torch:fast==2.13.0" name="masks/usual-float" />
<testcase classname="torch:fast==2.13.0" name="masks/usual-with-float-causal-mask" />
<testcase classname="torch:fast==2.13.0" name="masks/all-3d" />
<testcase classname="torch:fast==2.13.0" name="masks/all-float"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.99 against a budget of 4.2e-06, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="masks/all-3d-unbatched" />
<testcase classname="torch:fast==2.13.0" name="masks/all-3d-one-sample" />
<testcase classname="torch:fast==2.13.0" name="masks/all-3d-one-head" />
<testcase classname="torch:fast==2.13.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="torch:fast==2.13.0" name="masks/all-square" />
<testcase classname="torch:fast==2.13.0" name="masks/all-square-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="masks/square-source-masks-only" />
<testcase classname="torch:fast==2.13.0" name="masks/square-target-masks-only" />
<testcase classname="torch:fast==2.13.0" name="masks/square-causal-memory" />
<testcase classname="torch:fast==2.13.0" name="masks/causal-memory" />
<testcase classname="torch:fast==2.13.0" name="masks/paddings-differ"><skipped message="expected fail [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.2 against a budget of 6.1e-06, at 10 of 15 positions; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/sunken-rows"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 15 of 15 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-source-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-source-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/empty-target-row-post-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/empty-target-row-pre-norm"><skipped message="expected fail [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/empty-memory-row-post-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/empty-memory-row-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/sample-all-padding-post-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/sample-all-padding-pre-norm"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="masks/batch-all-padding"><skipped message="expected fail [rejects-empty-rows]: A nested tensor cannot be made of a batch that is all padding. RuntimeError: to_padded_tensor: at least one constituent tensor should have non-zero numel" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/src_key_padding_mask-without-zero"><skipped message="expected fail [rejects-src_key_padding_mask]: A float padding mask without a 0 is read as all padding, of which no nested tensor can be made. RuntimeError: to_padded_tensor: at least one constituent tensor should have non-zero numel" /></testcase>
<testcase classname="torch:fast==2.13.0" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="torch:fast==2.13.0" name="masks/large-values-in-padded-slots" />
<testcase classname="torch:fast==2.13.0" name="masks/huge-values-in-padded-slots" />
<testcase classname="torch:fast==2.13.0" name="masks/nan-values-in-padded-slots" />
<testcase classname="torch:fast==2.13.0" name="masks/long-band-in-one-layer" />
<testcase classname="torch:fast==2.13.0" name="masks/long-packed-in-one-layer" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/small-eps-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/small-eps-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-eps-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-eps-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/zero-eps-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-gains-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-gains-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-biases-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-biases-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/no-biases-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/no-biases-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-inputs-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/no-dropout-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/special-rows-post-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/special-rows-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="numerics/target-equals-source" />
<testcase classname="torch:fast==2.13.0" name="numerics/nan-before-activation" />
<testcase classname="torch:fast==2.13.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-head" />
<testcase classname="torch:fast==2.13.0" name="sizes/odd-heads" />
<testcase classname="torch:fast==2.13.0" name="sizes/heads-of-one-feature" />
<testcase classname="torch:fast==2.13.0" name="sizes/many-heads" />
<testcase classname="torch:fast==2.13.0" name="sizes/heads-equal-head-width" />
<testcase classname="torch:fast==2.13.0" name="sizes/wide-heads" />
<testcase classname="torch:fast==2.13.0" name="sizes/very-wide-head" />
<testcase classname="torch:fast==2.13.0" name="sizes/aligned" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-sample" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-sample-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-target-position" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-source-position" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-of-everything" />
<testcase classname="torch:fast==2.13.0" name="sizes/target-longer-than-source" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-equals-width" />
<testcase classname="torch:fast==2.13.0" name="sizes/large-batch" />
<testcase classname="torch:fast==2.13.0" name="sizes/very-large-batch" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-17"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 1.1 against a budget of 4.6e-06, at 57 of 57 positions; reproduced with the masks' sum cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sizes/length-33" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-70" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-70-sharp" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-128" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-140-left-padded" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-140-banded"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 0.31 against a budget of 6.3e-06, at 140 of 140 positions; reproduced with each mask cast, in the encoder only" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sizes/length-270" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-530-causal" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-1030-source" />
<testcase classname="torch:fast==2.13.0" name="sizes/length-1030-target" />
<testcase classname="torch:fast==2.13.0" name="sizes/deeper-encoder" />
<testcase classname="torch:fast==2.13.0" name="sizes/deeper-decoder" />
<testcase classname="torch:fast==2.13.0" name="sizes/thirteen-layers" />
<testcase classname="torch:fast==2.13.0" name="sizes/one-hidden-unit" />
<testcase classname="torch:fast==2.13.0" name="sizes/narrow-hidden" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-batch-first" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-bool-masks" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-float-3d-masks"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 2.8 against a budget of 5.4e-06, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/encoder-padded-masks"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.1 against a budget of 6.7e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-batch-first" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-bool-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-float-3d-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-padded-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-batch-first" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-bool-masks" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-float-3d-masks"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. error 2.3 against a budget of 2.9e-06, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-padded-masks" />
<testcase classname="torch:fast==2.13.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-batch-first" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-bool-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-padded-masks" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="components/attention-batch-first" />
<testcase classname="torch:fast==2.13.0" name="components/attention-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="components/attention-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/attention-bool-masks" />
<testcase classname="torch:fast==2.13.0" name="components/attention-float-3d-masks" />
<testcase classname="torch:fast==2.13.0" name="components/attention-padded-masks" />
<testcase classname="torch:fast==2.13.0" name="components/attention-self" />
<testcase classname="torch:fast==2.13.0" name="components/attention-self-masked" />
<testcase classname="torch:fast==2.13.0" name="components/attention-key-is-value" />
<testcase classname="torch:fast==2.13.0" name="components/attention-weights-per-head" />
<testcase classname="torch:fast==2.13.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="torch:fast==2.13.0" name="components/attention-no-weights" />
<testcase classname="torch:fast==2.13.0" name="components/attention-sharp" />
<testcase classname="torch:fast==2.13.0" name="components/attention-mixed-masks" />
<testcase classname="torch:fast==2.13.0" name="components/attention-empty-row"><skipped message="differs [nan-on-empty-row]: The fused kernels, and attention with need_weights=True, use a plain softmax. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/attention-empty-row-no-weights" />
<testcase classname="torch:fast==2.13.0" name="components/attention-keywords" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-final-norm"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 1.6 against a budget of 3.2e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/encoder-from-layer" />
<testcase classname="torch:fast==2.13.0" name="components/custom-encoder" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-final-norm" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-from-layer" />
<testcase classname="torch:fast==2.13.0" name="components/custom-decoder" />
<testcase classname="torch:fast==2.13.0" name="components/custom-both" />
<testcase classname="torch:fast==2.13.0" name="components/transformer-relu-function" />
<testcase classname="torch:fast==2.13.0" name="components/transformer-gelu-function" />
<testcase classname="torch:fast==2.13.0" name="components/transformer-relu-module" />
<testcase classname="torch:fast==2.13.0" name="components/transformer-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.14 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/encoder-relu-function" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-gelu-function" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-relu-module" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-gelu-module" />
<testcase classname="torch:fast==2.13.0" name="components/encoder-gelu_tanh-module"><skipped message="expected fail [tanh-module-runs-exact]: The fused encoder layer knows only ReLU and the exact GELU, and takes any nn.GELU for the latter. error 0.00034 against a budget of 6.1e-06, at 21 of 21 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/decoder-relu-function" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-gelu-function" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-relu-module" />
<testcase classname="torch:fast==2.13.0" name="components/decoder-gelu-module"><skipped message="expected fail [decoder-module-becomes-relu]: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module. error 0.25 against a budget of 2.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-relu-function" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-gelu-function" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-relu-module" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-gelu-module" />
<testcase classname="torch:fast==2.13.0" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="torch:fast==2.13.0" name="options/attention-no-bias" />
<testcase classname="torch:fast==2.13.0" name="options/attention-widths" />
<testcase classname="torch:fast==2.13.0" name="options/attention-bias-kv" />
<testcase classname="torch:fast==2.13.0" name="options/attention-zero-key" />
<testcase classname="torch:fast==2.13.0" name="options/no-bias" />
<testcase classname="torch:fast==2.13.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="torch:fast==2.13.0" name="options/attention-hint" />
<testcase classname="torch:fast==2.13.0" name="options/attention-hint-with-bias-kv"><skipped message="expected fail [hint-hides-extra-keys]: With is_causal, no padding and no returned weights, the mask is dropped after keys were appended. error 2.1 against a budget of 1.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="options/attention-false-hint" />
<testcase classname="torch:fast==2.13.0" name="options/target-hint" />
<testcase classname="torch:fast==2.13.0" name="sdpa/unmasked" />
<testcase classname="torch:fast==2.13.0" name="sdpa/bool-mask" />
<testcase classname="torch:fast==2.13.0" name="sdpa/float-mask" />
<testcase classname="torch:fast==2.13.0" name="sdpa/empty-row" />
<testcase classname="torch:fast==2.13.0" name="sdpa/empty-row-float" />
<testcase classname="torch:fast==2.13.0" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="torch:fast==2.13.0" name="sdpa/mask-of-each-head" />
<testcase classname="torch:fast==2.13.0" name="sdpa/padding-as-mask" />
<testcase classname="torch:fast==2.13.0" name="sdpa/mask-of-one-column" />
<testcase classname="torch:fast==2.13.0" name="sdpa/causal" />
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-large-scores" />
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-top-left" />
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sdpa/scale" />
<testcase classname="torch:fast==2.13.0" name="sdpa/scale-of-0" />
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-scale-of-0"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sdpa/causal-negative-scale"><skipped message="expected fail [causal-before-scale]: The CPU flash kernel writes -inf over later keys before it multiplies by the scale. NaN or infinity, at 15 of 18 positions" /></testcase>
<testcase classname="torch:fast==2.13.0" name="sdpa/grouped-heads" />
<testcase classname="torch:fast==2.13.0" name="sdpa/float16" />
<testcase classname="torch:fast==2.13.0" name="sdpa/bfloat16" />
<testcase classname="torch:fast==2.13.0" name="sdpa/gradients"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="translation/logits-batch-first" />
<testcase classname="torch:fast==2.13.0" name="translation/greedy-batch-first" />
<testcase classname="torch:fast==2.13.0" name="translation/logits-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="translation/greedy-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="translation/logits-unbatched" />
<testcase classname="torch:fast==2.13.0" name="translation/greedy-unbatched" />
<testcase classname="torch:fast==2.13.0" name="translation/greedy-deep" />
<testcase classname="torch:fast==2.13.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.13.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.13.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.13.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fast==2.13.0" name="properties/causality-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/causality-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/padding-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/padding-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/batch-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/batch-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/layout-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/layout-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/mask_form-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/repeat-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="properties/causality-encoder" />
<testcase classname="torch:fast==2.13.0" name="properties/padding-encoder"><skipped message="differs [padded-source-zeroed]: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards. error 2.6 against a budget of 3.0e-06, at 6 of 6 positions that follow a convention; reproduced with blocked keys as padding" /></testcase>
<testcase classname="torch:fast==2.13.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="torch:fast==2.13.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="training/gradients-usual-masks"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-pre-norm-gelu"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-unbatched-large-eps"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-encoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-decoder"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-encoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-decoder_layer"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-attention"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-single-position-batch-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-single-position-sequence-first"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/gradients-single-key"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-default"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-pre-norm"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-encoder"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-decoder"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-encoder_layer"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-decoder_layer"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-attention"><skipped message="unsupported: dropout in training" /></testcase>
<testcase classname="torch:fast==2.13.0" name="training/dropout-of-1-in-eval" />
<testcase classname="torch:fast==2.13.0" name="precision/float64-post-norm" />
<testcase classname="torch:fast==2.13.0" name="precision/float64-pre-norm" />
<testcase classname="torch:fast==2.13.0" name="precision/float64-attention" />
<testcase classname="torch:fast==2.13.0" name="precision/float16-encoder_layer" />
<testcase classname="torch:fast==2.13.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="precision/float16-decoder_layer" />
<testcase classname="torch:fast==2.13.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="precision/float16-attention" />
<testcase classname="torch:fast==2.13.0" name="precision/bfloat16-encoder_layer" />
<testcase classname="torch:fast==2.13.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="precision/bfloat16-decoder_layer" />
<testcase classname="torch:fast==2.13.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fast==2.13.0" name="precision/bfloat16-attention" />
<testcase classname="torch:fast==2.13.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input double, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float64-mask-encoder_layer"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float16-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input c10::Half, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float16-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float16-mask-encoder_layer"><skipped message="expected fail [float-mask-as-bool]: The fused encoder layer casts its mask to bool. NaN or infinity, at 21 of 21 positions; reproduced with the masks' sum cast" /></testcase>
<testcase classname="torch:fast==2.13.0" name="precision/float16-encoder" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-negative-dropout" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-dropout-above-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-unknown-activation" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/transformer-zero-encoder-layers" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-zero-decoder-layers" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-features" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-features" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-negative-dropout" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-dropout-above-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-unknown-activation" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder-zero-encoder-layers" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src-features" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-negative-dropout" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-dropout-above-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-unknown-activation" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder-zero-decoder-layers" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-features" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-features" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src-features" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although src_mask has shape (7, 7, 6), not (7, 7) or (6, 7, 7)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although src_key_padding_mask has shape (7, 3), not (3, 7)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-features" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-3d-heads-last"><skipped message="expected fail [accepts-mask-shape]: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through. accepted although tgt_mask has shape (5, 5, 6), not (5, 5) or (6, 5, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="expected fail [accepts-padding-shape]: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through. accepted although tgt_key_padding_mask has shape (5, 3), not (3, 5)" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-zero-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-negative-heads" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-zero-width" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/attention-rank-4" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-rank-1" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-features" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-features" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-features" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-one-feature" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-float64" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-batch" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-batch-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-unbatched" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-query-int32" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-value-length" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-4d" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-attn_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="torch:fast==2.13.0" name="errors/attention-hint-without-mask" />
<testcase classname="torch:fast==2.13.0" name="errors/sdpa-value-length"><skipped message="expected fail [accepts-value-length]: The CPU flash kernel does not compare the lengths of key and value. accepted although key has length 7, value 8" /></testcase>
<testcase classname="torch:fast==2.13.0" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="torch:fast==2.13.0" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="torch:fixed==2.13.0" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="26"><testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="torch:fixed==2.13.0" name="layouts/batch-first-usual-masks" />
<testcase classname="torch:fixed==2.13.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-usual-masks" />
<testcase classname="torch:fixed==2.13.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="layouts/empty-batch" />
<testcase classname="torch:fixed==2.13.0" name="layouts/empty-batch-in-attention" />
<testcase classname="torch:fixed==2.13.0" name="layouts/default-width-and-heads" />
<testcase classname="torch:fixed==2.13.0" name="layouts/default-depth" />
<testcase classname="torch:fixed==2.13.0" name="layouts/default-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="torch:fixed==2.13.0" name="layouts/default-eps" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-1e9" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-steep" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-faint" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-causal" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-causal-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-anticausal" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-prefix" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-window" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-causal-hole" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-causal-distance" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-diagonal" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-only-self" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-distance" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-none" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-left" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-none" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-none-float-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_mask-holes-with-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-steep" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-faint" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-anticausal" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-prefix" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-window" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-diagonal" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-only-self" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-distance" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-none" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-steep" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-faint" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-none-float-with-right" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/memory_mask-holes-with-bias" />
<testcase classname="torch:fixed==2.13.0" name="masks/usual-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/usual-with-float-causal-mask" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-float" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d-one-head" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-square" />
<testcase classname="torch:fixed==2.13.0" name="masks/all-square-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="masks/square-source-masks-only" />
<testcase classname="torch:fixed==2.13.0" name="masks/square-target-masks-only" />
<testcase classname="torch:fixed==2.13.0" name="masks/square-causal-memory" />
<testcase classname="torch:fixed==2.13.0" name="masks/causal-memory" />
<testcase classname="torch:fixed==2.13.0" name="masks/paddings-differ" />
<testcase classname="torch:fixed==2.13.0" name="masks/sunken-rows" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/empty-target-row-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/empty-target-row-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/empty-memory-row-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/empty-memory-row-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/sample-all-padding-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/sample-all-padding-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="masks/batch-all-padding" />
<testcase classname="torch:fixed==2.13.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="torch:fixed==2.13.0" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="torch:fixed==2.13.0" name="masks/large-values-in-padded-slots" />
<testcase classname="torch:fixed==2.13.0" name="masks/huge-values-in-padded-slots" />
<testcase classname="torch:fixed==2.13.0" name="masks/nan-values-in-padded-slots" />
<testcase classname="torch:fixed==2.13.0" name="masks/long-band-in-one-layer" />
<testcase classname="torch:fixed==2.13.0" name="masks/long-packed-in-one-layer" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/small-eps-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/small-eps-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-eps-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-eps-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/zero-eps-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-gains-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-gains-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-biases-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-biases-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/no-biases-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/no-biases-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-inputs-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/no-dropout-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/special-rows-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/special-rows-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="numerics/target-equals-source" />
<testcase classname="torch:fixed==2.13.0" name="numerics/nan-before-activation" />
<testcase classname="torch:fixed==2.13.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-head" />
<testcase classname="torch:fixed==2.13.0" name="sizes/odd-heads" />
<testcase classname="torch:fixed==2.13.0" name="sizes/heads-of-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="sizes/many-heads" />
<testcase classname="torch:fixed==2.13.0" name="sizes/heads-equal-head-width" />
<testcase classname="torch:fixed==2.13.0" name="sizes/wide-heads" />
<testcase classname="torch:fixed==2.13.0" name="sizes/very-wide-head" />
<testcase classname="torch:fixed==2.13.0" name="sizes/aligned" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-sample" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-sample-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-target-position" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-source-position" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-of-everything" />
<testcase classname="torch:fixed==2.13.0" name="sizes/target-longer-than-source" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-equals-width" />
<testcase classname="torch:fixed==2.13.0" name="sizes/large-batch" />
<testcase classname="torch:fixed==2.13.0" name="sizes/very-large-batch" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-17" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-33" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-70" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-70-sharp" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-128" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-140-left-padded" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-140-banded" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-270" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-530-causal" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-1030-source" />
<testcase classname="torch:fixed==2.13.0" name="sizes/length-1030-target" />
<testcase classname="torch:fixed==2.13.0" name="sizes/deeper-encoder" />
<testcase classname="torch:fixed==2.13.0" name="sizes/deeper-decoder" />
<testcase classname="torch:fixed==2.13.0" name="sizes/thirteen-layers" />
<testcase classname="torch:fixed==2.13.0" name="sizes/one-hidden-unit" />
<testcase classname="torch:fixed==2.13.0" name="sizes/narrow-hidden" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-bool-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-float-3d-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-padded-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-bool-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-float-3d-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-padded-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-bool-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-padded-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-bool-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-padded-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-bool-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-float-3d-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-padded-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-self" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-self-masked" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-key-is-value" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-weights-per-head" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-no-weights" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-sharp" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-mixed-masks" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-empty-row" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-empty-row-no-weights" />
<testcase classname="torch:fixed==2.13.0" name="components/attention-keywords" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-final-norm" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-from-layer" />
<testcase classname="torch:fixed==2.13.0" name="components/custom-encoder" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-final-norm" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-from-layer" />
<testcase classname="torch:fixed==2.13.0" name="components/custom-decoder" />
<testcase classname="torch:fixed==2.13.0" name="components/custom-both" />
<testcase classname="torch:fixed==2.13.0" name="components/transformer-relu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/transformer-gelu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/transformer-relu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/transformer-gelu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-relu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-gelu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-relu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-gelu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/encoder-gelu_tanh-module" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-relu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-gelu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-relu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder-gelu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-relu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-gelu-function" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-relu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-gelu-module" />
<testcase classname="torch:fixed==2.13.0" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-no-bias" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-widths" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-bias-kv" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-zero-key" />
<testcase classname="torch:fixed==2.13.0" name="options/no-bias" />
<testcase classname="torch:fixed==2.13.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="options/attention-hint" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-hint-with-bias-kv" />
<testcase classname="torch:fixed==2.13.0" name="options/attention-false-hint" />
<testcase classname="torch:fixed==2.13.0" name="options/target-hint" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/unmasked" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/bool-mask" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/float-mask" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/empty-row" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/empty-row-float" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/mask-of-each-head" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/padding-as-mask" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/mask-of-one-column" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-large-scores" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-top-left" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="sdpa/scale" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/scale-of-0" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-scale-of-0" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/causal-negative-scale" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/grouped-heads" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/float16" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/bfloat16" />
<testcase classname="torch:fixed==2.13.0" name="sdpa/gradients" />
<testcase classname="torch:fixed==2.13.0" name="translation/logits-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="translation/greedy-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="translation/logits-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="translation/greedy-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="translation/logits-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="translation/greedy-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="translation/greedy-deep" />
<testcase classname="torch:fixed==2.13.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="properties/causality-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/causality-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/padding-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/padding-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/batch-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/batch-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/layout-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/layout-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/mask_form-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/repeat-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="properties/causality-encoder" />
<testcase classname="torch:fixed==2.13.0" name="properties/padding-encoder" />
<testcase classname="torch:fixed==2.13.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="torch:fixed==2.13.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-usual-masks" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-encoder" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-decoder" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-encoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-decoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-attention" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-single-position-batch-first" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-single-position-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="training/gradients-single-key" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-default" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-encoder" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-decoder" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-encoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-decoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-attention" />
<testcase classname="torch:fixed==2.13.0" name="training/dropout-of-1-in-eval" />
<testcase classname="torch:fixed==2.13.0" name="precision/float64-post-norm" />
<testcase classname="torch:fixed==2.13.0" name="precision/float64-pre-norm" />
<testcase classname="torch:fixed==2.13.0" name="precision/float64-attention" />
<testcase classname="torch:fixed==2.13.0" name="precision/float16-encoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="precision/float16-decoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="precision/float16-attention" />
<testcase classname="torch:fixed==2.13.0" name="precision/bfloat16-encoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="precision/bfloat16-decoder_layer" />
<testcase classname="torch:fixed==2.13.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="torch:fixed==2.13.0" name="precision/bfloat16-attention" />
<testcase classname="torch:fixed==2.13.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input double, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: double and query.dtype: float instead." /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float16-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Input dtypes must be the same, got: input c10::Half, batch1: float, batch2: float" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float16-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float16-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: c10::Half and query.dtype: float instead." /></testcase>
<testcase classname="torch:fixed==2.13.0" name="precision/float16-encoder" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-negative-dropout" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-dropout-above-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-unknown-activation" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-zero-encoder-layers" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-zero-decoder-layers" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-negative-dropout" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-dropout-above-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-unknown-activation" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-zero-encoder-layers" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-negative-dropout" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-dropout-above-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-unknown-activation" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-zero-decoder-layers" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-zero-hidden-width"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dim_feedforward=0 is not positive" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-zero-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-negative-heads" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-zero-width" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="torch:fixed==2.13.0" name="errors/attention-rank-4" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-rank-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-features" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-one-feature" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-float64" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-batch" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-batch-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-unbatched" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-query-int32" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-value-length" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-4d" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-attn_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="torch:fixed==2.13.0" name="errors/attention-hint-without-mask" />
<testcase classname="torch:fixed==2.13.0" name="errors/sdpa-value-length" />
<testcase classname="torch:fixed==2.13.0" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="torch:fixed==2.13.0" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="mindspore==2.8.0" timestamp="2027-01-04T16:58:56+00:00" tests="724" failures="0" errors="0" skipped="90"><testcase classname="mindspore==2.8.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.8.0" name="layouts/batch-first-usual-masks" />
<testcase classname="mindspore==2.8.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-usual-masks" />
<testcase classname="mindspore==2.8.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="mindspore==2.8.0" name="layouts/empty-batch"><skipped message="differs [rejects-empty-input]: The CPU kernels refuse empty tensors. RuntimeError: For 'LayerNorm', the dimension of 'input_x' must be at least 1, but got [const vector]{0, 7, 12} ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/kernel/cpu/native/layer_norm_cpu_kernel.cc:85 Resize" /></testcase>
<testcase classname="mindspore==2.8.0" name="layouts/empty-batch-in-attention" />
<testcase classname="mindspore==2.8.0" name="layouts/default-width-and-heads" />
<testcase classname="mindspore==2.8.0" name="layouts/default-depth" />
<testcase classname="mindspore==2.8.0" name="layouts/default-hidden-width" />
<testcase classname="mindspore==2.8.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="mindspore==2.8.0" name="layouts/default-eps" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-1e9" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-steep" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-faint" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-causal" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-causal-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-anticausal" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-prefix" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-window" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-causal-hole" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-causal-distance" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-diagonal" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-only-self" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-distance" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-none" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-right" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-left" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-none" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.42 against a budget of 5.1e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/src_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.69 against a budget of 4.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/src_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 0.68 against a budget of 4.6e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-steep" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-faint" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-anticausal" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-prefix" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-window" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-diagonal" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-only-self" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-distance" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-none" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.95 against a budget of 4.1e-06, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1 against a budget of 3.7e-06, at 9 of 10 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.9 against a budget of 4.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-float" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-steep" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-faint" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="mindspore==2.8.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 8.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.6 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="mindspore==2.8.0" name="masks/memory_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.3 against a budget of 6.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/usual-float" />
<testcase classname="mindspore==2.8.0" name="masks/usual-with-float-causal-mask"><skipped message="differs [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.57 against a budget of 6.2e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/all-3d" />
<testcase classname="mindspore==2.8.0" name="masks/all-float" />
<testcase classname="mindspore==2.8.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="mindspore==2.8.0" name="masks/all-3d-unbatched" />
<testcase classname="mindspore==2.8.0" name="masks/all-3d-one-sample" />
<testcase classname="mindspore==2.8.0" name="masks/all-3d-one-head" />
<testcase classname="mindspore==2.8.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="mindspore==2.8.0" name="masks/all-square" />
<testcase classname="mindspore==2.8.0" name="masks/all-square-sequence-first" />
<testcase classname="mindspore==2.8.0" name="masks/square-source-masks-only" />
<testcase classname="mindspore==2.8.0" name="masks/square-target-masks-only" />
<testcase classname="mindspore==2.8.0" name="masks/square-causal-memory" />
<testcase classname="mindspore==2.8.0" name="masks/causal-memory" />
<testcase classname="mindspore==2.8.0" name="masks/paddings-differ" />
<testcase classname="mindspore==2.8.0" name="masks/sunken-rows" />
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-float-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-float-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-source-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.9 against a budget of 6.5e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-source-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/empty-target-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/empty-target-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/empty-memory-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/empty-memory-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/sample-all-padding-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.6 against a budget of 3.2e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/sample-all-padding-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 3 against a budget of 3.7e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="mindspore==2.8.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="mindspore==2.8.0" name="masks/batch-all-padding"><skipped message="differs [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 15 of 15 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="mindspore==2.8.0" name="masks/tgt_mask-causal-with-sunken"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. NaN or infinity, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/large-values-in-padded-slots" />
<testcase classname="mindspore==2.8.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.8.0" name="masks/long-band-in-one-layer" />
<testcase classname="mindspore==2.8.0" name="masks/long-packed-in-one-layer" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/small-eps-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/small-eps-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-eps-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-eps-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/zero-eps-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-gains-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-gains-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-biases-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-biases-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/no-biases-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/no-biases-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-inputs-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/no-dropout-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/special-rows-post-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/special-rows-pre-norm" />
<testcase classname="mindspore==2.8.0" name="numerics/target-equals-source" />
<testcase classname="mindspore==2.8.0" name="numerics/nan-before-activation"><skipped message="differs [swallows-nan]: relu(NaN) is 0. NaN before the activation gave numbers" /></testcase>
<testcase classname="mindspore==2.8.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="mindspore==2.8.0" name="sizes/one-head" />
<testcase classname="mindspore==2.8.0" name="sizes/odd-heads" />
<testcase classname="mindspore==2.8.0" name="sizes/heads-of-one-feature" />
<testcase classname="mindspore==2.8.0" name="sizes/many-heads" />
<testcase classname="mindspore==2.8.0" name="sizes/heads-equal-head-width" />
<testcase classname="mindspore==2.8.0" name="sizes/wide-heads" />
<testcase classname="mindspore==2.8.0" name="sizes/very-wide-head" />
<testcase classname="mindspore==2.8.0" name="sizes/aligned" />
<testcase classname="mindspore==2.8.0" name="sizes/one-sample" />
<testcase classname="mindspore==2.8.0" name="sizes/one-sample-sequence-first" />
<testcase classname="mindspore==2.8.0" name="sizes/one-target-position" />
<testcase classname="mindspore==2.8.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="mindspore==2.8.0" name="sizes/one-source-position" />
<testcase classname="mindspore==2.8.0" name="sizes/one-of-everything" />
<testcase classname="mindspore==2.8.0" name="sizes/target-longer-than-source" />
<testcase classname="mindspore==2.8.0" name="sizes/length-equals-width" />
<testcase classname="mindspore==2.8.0" name="sizes/large-batch" />
<testcase classname="mindspore==2.8.0" name="sizes/very-large-batch" />
<testcase classname="mindspore==2.8.0" name="sizes/length-17" />
<testcase classname="mindspore==2.8.0" name="sizes/length-33" />
<testcase classname="mindspore==2.8.0" name="sizes/length-70" />
<testcase classname="mindspore==2.8.0" name="sizes/length-70-sharp" />
<testcase classname="mindspore==2.8.0" name="sizes/length-128" />
<testcase classname="mindspore==2.8.0" name="sizes/length-140-left-padded" />
<testcase classname="mindspore==2.8.0" name="sizes/length-140-banded" />
<testcase classname="mindspore==2.8.0" name="sizes/length-270" />
<testcase classname="mindspore==2.8.0" name="sizes/length-530-causal" />
<testcase classname="mindspore==2.8.0" name="sizes/length-1030-source" />
<testcase classname="mindspore==2.8.0" name="sizes/length-1030-target" />
<testcase classname="mindspore==2.8.0" name="sizes/deeper-encoder" />
<testcase classname="mindspore==2.8.0" name="sizes/deeper-decoder" />
<testcase classname="mindspore==2.8.0" name="sizes/thirteen-layers" />
<testcase classname="mindspore==2.8.0" name="sizes/one-hidden-unit" />
<testcase classname="mindspore==2.8.0" name="sizes/narrow-hidden" />
<testcase classname="mindspore==2.8.0" name="components/encoder-batch-first" />
<testcase classname="mindspore==2.8.0" name="components/encoder-sequence-first" />
<testcase classname="mindspore==2.8.0" name="components/encoder-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/encoder-bool-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder-float-3d-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder-padded-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="components/decoder-batch-first" />
<testcase classname="mindspore==2.8.0" name="components/decoder-sequence-first" />
<testcase classname="mindspore==2.8.0" name="components/decoder-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/decoder-bool-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder-float-3d-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder-padded-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-batch-first" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-sequence-first" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-bool-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-padded-masks" />
<testcase classname="mindspore==2.8.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-batch-first" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-sequence-first" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-bool-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-padded-masks" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="components/attention-batch-first" />
<testcase classname="mindspore==2.8.0" name="components/attention-sequence-first" />
<testcase classname="mindspore==2.8.0" name="components/attention-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/attention-bool-masks" />
<testcase classname="mindspore==2.8.0" name="components/attention-float-3d-masks" />
<testcase classname="mindspore==2.8.0" name="components/attention-padded-masks" />
<testcase classname="mindspore==2.8.0" name="components/attention-self" />
<testcase classname="mindspore==2.8.0" name="components/attention-self-masked" />
<testcase classname="mindspore==2.8.0" name="components/attention-key-is-value" />
<testcase classname="mindspore==2.8.0" name="components/attention-weights-per-head" />
<testcase classname="mindspore==2.8.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="mindspore==2.8.0" name="components/attention-no-weights" />
<testcase classname="mindspore==2.8.0" name="components/attention-sharp" />
<testcase classname="mindspore==2.8.0" name="components/attention-mixed-masks"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 2.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/attention-empty-row"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/attention-empty-row-no-weights"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/attention-keywords"><skipped message="expected fail [rejects-keywords]: MultiheadAttention.__call__ reads args[0] even when query is given by keyword. IndexError: tuple index out of range" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/encoder-final-norm" />
<testcase classname="mindspore==2.8.0" name="components/encoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3.3 against a budget of 3.0e-06, at 21 of 21 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/custom-encoder" />
<testcase classname="mindspore==2.8.0" name="components/decoder-final-norm" />
<testcase classname="mindspore==2.8.0" name="components/decoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3.9 against a budget of 5.0e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.8.0" name="components/custom-decoder" />
<testcase classname="mindspore==2.8.0" name="components/custom-both" />
<testcase classname="mindspore==2.8.0" name="components/transformer-relu-function" />
<testcase classname="mindspore==2.8.0" name="components/transformer-gelu-function" />
<testcase classname="mindspore==2.8.0" name="components/transformer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/transformer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/encoder-relu-function" />
<testcase classname="mindspore==2.8.0" name="components/encoder-gelu-function" />
<testcase classname="mindspore==2.8.0" name="components/encoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/encoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/encoder-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/decoder-relu-function" />
<testcase classname="mindspore==2.8.0" name="components/decoder-gelu-function" />
<testcase classname="mindspore==2.8.0" name="components/decoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/decoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-relu-function" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-gelu-function" />
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="components/decoder_layer-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.8.0" name="options/attention-no-bias" />
<testcase classname="mindspore==2.8.0" name="options/attention-widths" />
<testcase classname="mindspore==2.8.0" name="options/attention-bias-kv" />
<testcase classname="mindspore==2.8.0" name="options/attention-zero-key" />
<testcase classname="mindspore==2.8.0" name="options/no-bias"><skipped message="unsupported: layers without biases" /></testcase>
<testcase classname="mindspore==2.8.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="mindspore==2.8.0" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.8.0" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.8.0" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.8.0" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.8.0" name="translation/logits-batch-first" />
<testcase classname="mindspore==2.8.0" name="translation/greedy-batch-first" />
<testcase classname="mindspore==2.8.0" name="translation/logits-sequence-first" />
<testcase classname="mindspore==2.8.0" name="translation/greedy-sequence-first" />
<testcase classname="mindspore==2.8.0" name="translation/logits-unbatched" />
<testcase classname="mindspore==2.8.0" name="translation/greedy-unbatched" />
<testcase classname="mindspore==2.8.0" name="translation/greedy-deep" />
<testcase classname="mindspore==2.8.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.8.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.8.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.8.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.8.0" name="properties/causality-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/causality-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/padding-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/padding-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/batch-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/batch-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/layout-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/layout-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/mask_form-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/repeat-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="properties/causality-encoder" />
<testcase classname="mindspore==2.8.0" name="properties/padding-encoder" />
<testcase classname="mindspore==2.8.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="mindspore==2.8.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="mindspore==2.8.0" name="training/gradients-usual-masks" />
<testcase classname="mindspore==2.8.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="mindspore==2.8.0" name="training/gradients-encoder" />
<testcase classname="mindspore==2.8.0" name="training/gradients-decoder" />
<testcase classname="mindspore==2.8.0" name="training/gradients-encoder_layer" />
<testcase classname="mindspore==2.8.0" name="training/gradients-decoder_layer" />
<testcase classname="mindspore==2.8.0" name="training/gradients-attention" />
<testcase classname="mindspore==2.8.0" name="training/gradients-single-position-batch-first"><skipped message="expected fail [rejects-single-position]: The gradient of a (1, 1, E) input gets an extra axis, which the transpose before it then refuses. ValueError: For 'Transpose', size of perm should equal to rank of x, but got 3 and 4! ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/view/transpose_strides_calc.cc:64 TransposeBasicTypeCalc" /></testcase>
<testcase classname="mindspore==2.8.0" name="training/gradients-single-position-sequence-first"><skipped message="expected fail [wrong-shape]: The gradient of a (1, 1, E) input gets an extra axis. query has shape (1, 1, 1, 12), not (1, 1, 12)" /></testcase>
<testcase classname="mindspore==2.8.0" name="training/gradients-single-key"><skipped message="expected fail [wrong-gradient]: If a process's first softmax gradient is over an axis of length 1, all its later ones are wrong. 3 of 20 gradients are wrong, by up to 15: tgt, self_attn.in_proj_weight, self_attn.in_proj_bias" /></testcase>
<testcase classname="mindspore==2.8.0" name="training/dropout-default" />
<testcase classname="mindspore==2.8.0" name="training/dropout-pre-norm" />
<testcase classname="mindspore==2.8.0" name="training/dropout-encoder" />
<testcase classname="mindspore==2.8.0" name="training/dropout-decoder" />
<testcase classname="mindspore==2.8.0" name="training/dropout-encoder_layer" />
<testcase classname="mindspore==2.8.0" name="training/dropout-decoder_layer" />
<testcase classname="mindspore==2.8.0" name="training/dropout-attention" />
<testcase classname="mindspore==2.8.0" name="training/dropout-of-1-in-eval"><skipped message="differs [rejects-dropout-of-1]: nn.Dropout takes p below 1 only. ValueError: For 'Dropout', the 'p' must be a number in range [0, 1), but got 1.0." /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-post-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-pre-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-attention" />
<testcase classname="mindspore==2.8.0" name="precision/float16-encoder_layer" />
<testcase classname="mindspore==2.8.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="precision/float16-decoder_layer" />
<testcase classname="mindspore==2.8.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.8.0" name="precision/float16-attention" />
<testcase classname="mindspore==2.8.0" name="precision/bfloat16-encoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/bfloat16-decoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/bfloat16-attention"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.8.0" name="precision/float16-mask-attention" />
<testcase classname="mindspore==2.8.0" name="precision/float16-mask-decoder_layer" />
<testcase classname="mindspore==2.8.0" name="precision/float16-mask-encoder_layer" />
<testcase classname="mindspore==2.8.0" name="precision/float16-encoder" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-negative-dropout" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-dropout-above-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-unknown-activation" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-zero-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-features" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-float64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-batch" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-features" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-float64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-batch" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src-int32" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-negative-dropout" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-dropout-above-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-unknown-activation" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-zero-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/encoder-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src-features" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src-float64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src-int32" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-negative-dropout" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-dropout-above-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-unknown-activation" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-zero-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-features" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-float64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-batch" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-features" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-float64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-batch" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt-int32" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src-features" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src-float64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src-int32" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-features" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="mindspore==2.8.0" name="errors/attention-zero-heads" />
<testcase classname="mindspore==2.8.0" name="errors/attention-negative-heads" />
<testcase classname="mindspore==2.8.0" name="errors/attention-zero-width" />
<testcase classname="mindspore==2.8.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/attention-rank-4" />
<testcase classname="mindspore==2.8.0" name="errors/attention-rank-1" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-features" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-float64" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-batch" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-features" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-float64" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-batch" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-features" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-one-feature" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-float64" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-batch" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-batch-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-unbatched" />
<testcase classname="mindspore==2.8.0" name="errors/attention-query-int32" />
<testcase classname="mindspore==2.8.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="mindspore==2.8.0" name="errors/attention-value-length" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-4d" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/attention-attn_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although attn_mask is uint8" /></testcase>
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.8.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="mindspore==2.8.0" name="errors/attention-hint-without-mask"><skipped message="unsupported: causal_hints" /></testcase>
</testsuite><testsuite name="mindspore==2.9.0" timestamp="2027-01-04T16:58:56+00:00" tests="724" failures="0" errors="0" skipped="90"><testcase classname="mindspore==2.9.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.9.0" name="layouts/batch-first-usual-masks" />
<testcase classname="mindspore==2.9.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-usual-masks" />
<testcase classname="mindspore==2.9.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="mindspore==2.9.0" name="layouts/empty-batch"><skipped message="differs [rejects-empty-input]: The CPU kernels refuse empty tensors. RuntimeError: For 'LayerNorm', the dimension of 'input_x' must be at least 1, but got [const vector]{0, 7, 12} ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/kernel/cpu/native/layer_norm_cpu_kernel.cc:85 Resize" /></testcase>
<testcase classname="mindspore==2.9.0" name="layouts/empty-batch-in-attention" />
<testcase classname="mindspore==2.9.0" name="layouts/default-width-and-heads" />
<testcase classname="mindspore==2.9.0" name="layouts/default-depth" />
<testcase classname="mindspore==2.9.0" name="layouts/default-hidden-width" />
<testcase classname="mindspore==2.9.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="mindspore==2.9.0" name="layouts/default-eps" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-1e9" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-steep" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-faint" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-causal" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-causal-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-anticausal" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-prefix" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-window" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-causal-hole" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-causal-distance" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-diagonal" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-only-self" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-distance" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-none" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-right" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-left" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-none" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.42 against a budget of 5.1e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/src_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.69 against a budget of 4.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/src_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 0.68 against a budget of 4.6e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-steep" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-faint" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-anticausal" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-prefix" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-window" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-diagonal" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-only-self" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-distance" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-none" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.95 against a budget of 4.1e-06, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1 against a budget of 3.7e-06, at 9 of 10 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.9 against a budget of 4.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-float" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-steep" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-faint" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="mindspore==2.9.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 8.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.6 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="mindspore==2.9.0" name="masks/memory_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.3 against a budget of 6.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/usual-float" />
<testcase classname="mindspore==2.9.0" name="masks/usual-with-float-causal-mask"><skipped message="differs [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.57 against a budget of 6.2e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/all-3d" />
<testcase classname="mindspore==2.9.0" name="masks/all-float" />
<testcase classname="mindspore==2.9.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="mindspore==2.9.0" name="masks/all-3d-unbatched" />
<testcase classname="mindspore==2.9.0" name="masks/all-3d-one-sample" />
<testcase classname="mindspore==2.9.0" name="masks/all-3d-one-head" />
<testcase classname="mindspore==2.9.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="mindspore==2.9.0" name="masks/all-square" />
<testcase classname="mindspore==2.9.0" name="masks/all-square-sequence-first" />
<testcase classname="mindspore==2.9.0" name="masks/square-source-masks-only" />
<testcase classname="mindspore==2.9.0" name="masks/square-target-masks-only" />
<testcase classname="mindspore==2.9.0" name="masks/square-causal-memory" />
<testcase classname="mindspore==2.9.0" name="masks/causal-memory" />
<testcase classname="mindspore==2.9.0" name="masks/paddings-differ" />
<testcase classname="mindspore==2.9.0" name="masks/sunken-rows" />
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-float-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-float-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-source-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.9 against a budget of 6.5e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-source-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/empty-target-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/empty-target-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/empty-memory-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/empty-memory-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/sample-all-padding-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.6 against a budget of 3.2e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/sample-all-padding-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 3 against a budget of 3.7e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="mindspore==2.9.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="mindspore==2.9.0" name="masks/batch-all-padding"><skipped message="differs [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 15 of 15 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="mindspore==2.9.0" name="masks/tgt_mask-causal-with-sunken"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. NaN or infinity, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/large-values-in-padded-slots" />
<testcase classname="mindspore==2.9.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.9.0" name="masks/long-band-in-one-layer" />
<testcase classname="mindspore==2.9.0" name="masks/long-packed-in-one-layer" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/small-eps-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/small-eps-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-eps-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-eps-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/zero-eps-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-gains-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-gains-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-biases-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-biases-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/no-biases-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/no-biases-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-inputs-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/no-dropout-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/special-rows-post-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/special-rows-pre-norm" />
<testcase classname="mindspore==2.9.0" name="numerics/target-equals-source" />
<testcase classname="mindspore==2.9.0" name="numerics/nan-before-activation"><skipped message="differs [swallows-nan]: relu(NaN) is 0. NaN before the activation gave numbers" /></testcase>
<testcase classname="mindspore==2.9.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="mindspore==2.9.0" name="sizes/one-head" />
<testcase classname="mindspore==2.9.0" name="sizes/odd-heads" />
<testcase classname="mindspore==2.9.0" name="sizes/heads-of-one-feature" />
<testcase classname="mindspore==2.9.0" name="sizes/many-heads" />
<testcase classname="mindspore==2.9.0" name="sizes/heads-equal-head-width" />
<testcase classname="mindspore==2.9.0" name="sizes/wide-heads" />
<testcase classname="mindspore==2.9.0" name="sizes/very-wide-head" />
<testcase classname="mindspore==2.9.0" name="sizes/aligned" />
<testcase classname="mindspore==2.9.0" name="sizes/one-sample" />
<testcase classname="mindspore==2.9.0" name="sizes/one-sample-sequence-first" />
<testcase classname="mindspore==2.9.0" name="sizes/one-target-position" />
<testcase classname="mindspore==2.9.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="mindspore==2.9.0" name="sizes/one-source-position" />
<testcase classname="mindspore==2.9.0" name="sizes/one-of-everything" />
<testcase classname="mindspore==2.9.0" name="sizes/target-longer-than-source" />
<testcase classname="mindspore==2.9.0" name="sizes/length-equals-width" />
<testcase classname="mindspore==2.9.0" name="sizes/large-batch" />
<testcase classname="mindspore==2.9.0" name="sizes/very-large-batch" />
<testcase classname="mindspore==2.9.0" name="sizes/length-17" />
<testcase classname="mindspore==2.9.0" name="sizes/length-33" />
<testcase classname="mindspore==2.9.0" name="sizes/length-70" />
<testcase classname="mindspore==2.9.0" name="sizes/length-70-sharp" />
<testcase classname="mindspore==2.9.0" name="sizes/length-128" />
<testcase classname="mindspore==2.9.0" name="sizes/length-140-left-padded" />
<testcase classname="mindspore==2.9.0" name="sizes/length-140-banded" />
<testcase classname="mindspore==2.9.0" name="sizes/length-270" />
<testcase classname="mindspore==2.9.0" name="sizes/length-530-causal" />
<testcase classname="mindspore==2.9.0" name="sizes/length-1030-source" />
<testcase classname="mindspore==2.9.0" name="sizes/length-1030-target" />
<testcase classname="mindspore==2.9.0" name="sizes/deeper-encoder" />
<testcase classname="mindspore==2.9.0" name="sizes/deeper-decoder" />
<testcase classname="mindspore==2.9.0" name="sizes/thirteen-layers" />
<testcase classname="mindspore==2.9.0" name="sizes/one-hidden-unit" />
<testcase classname="mindspore==2.9.0" name="sizes/narrow-hidden" />
<testcase classname="mindspore==2.9.0" name="components/encoder-batch-first" />
<testcase classname="mindspore==2.9.0" name="components/encoder-sequence-first" />
<testcase classname="mindspore==2.9.0" name="components/encoder-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/encoder-bool-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder-float-3d-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder-padded-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="components/decoder-batch-first" />
<testcase classname="mindspore==2.9.0" name="components/decoder-sequence-first" />
<testcase classname="mindspore==2.9.0" name="components/decoder-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/decoder-bool-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder-float-3d-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder-padded-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-batch-first" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-sequence-first" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-bool-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-padded-masks" />
<testcase classname="mindspore==2.9.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-batch-first" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-sequence-first" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-bool-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-padded-masks" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="components/attention-batch-first" />
<testcase classname="mindspore==2.9.0" name="components/attention-sequence-first" />
<testcase classname="mindspore==2.9.0" name="components/attention-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/attention-bool-masks" />
<testcase classname="mindspore==2.9.0" name="components/attention-float-3d-masks" />
<testcase classname="mindspore==2.9.0" name="components/attention-padded-masks" />
<testcase classname="mindspore==2.9.0" name="components/attention-self" />
<testcase classname="mindspore==2.9.0" name="components/attention-self-masked" />
<testcase classname="mindspore==2.9.0" name="components/attention-key-is-value" />
<testcase classname="mindspore==2.9.0" name="components/attention-weights-per-head" />
<testcase classname="mindspore==2.9.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="mindspore==2.9.0" name="components/attention-no-weights" />
<testcase classname="mindspore==2.9.0" name="components/attention-sharp" />
<testcase classname="mindspore==2.9.0" name="components/attention-mixed-masks"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 2.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/attention-empty-row"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/attention-empty-row-no-weights"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/attention-keywords"><skipped message="expected fail [rejects-keywords]: MultiheadAttention.__call__ reads args[0] even when query is given by keyword. IndexError: tuple index out of range" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/encoder-final-norm" />
<testcase classname="mindspore==2.9.0" name="components/encoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3.2 against a budget of 3.4e-06, at 21 of 21 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/custom-encoder" />
<testcase classname="mindspore==2.9.0" name="components/decoder-final-norm" />
<testcase classname="mindspore==2.9.0" name="components/decoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3 against a budget of 3.9e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.9.0" name="components/custom-decoder" />
<testcase classname="mindspore==2.9.0" name="components/custom-both" />
<testcase classname="mindspore==2.9.0" name="components/transformer-relu-function" />
<testcase classname="mindspore==2.9.0" name="components/transformer-gelu-function" />
<testcase classname="mindspore==2.9.0" name="components/transformer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/transformer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/encoder-relu-function" />
<testcase classname="mindspore==2.9.0" name="components/encoder-gelu-function" />
<testcase classname="mindspore==2.9.0" name="components/encoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/encoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/encoder-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/decoder-relu-function" />
<testcase classname="mindspore==2.9.0" name="components/decoder-gelu-function" />
<testcase classname="mindspore==2.9.0" name="components/decoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/decoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-relu-function" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-gelu-function" />
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="components/decoder_layer-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.9.0" name="options/attention-no-bias" />
<testcase classname="mindspore==2.9.0" name="options/attention-widths" />
<testcase classname="mindspore==2.9.0" name="options/attention-bias-kv" />
<testcase classname="mindspore==2.9.0" name="options/attention-zero-key" />
<testcase classname="mindspore==2.9.0" name="options/no-bias"><skipped message="unsupported: layers without biases" /></testcase>
<testcase classname="mindspore==2.9.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="mindspore==2.9.0" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.9.0" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.9.0" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.9.0" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.9.0" name="translation/logits-batch-first" />
<testcase classname="mindspore==2.9.0" name="translation/greedy-batch-first" />
<testcase classname="mindspore==2.9.0" name="translation/logits-sequence-first" />
<testcase classname="mindspore==2.9.0" name="translation/greedy-sequence-first" />
<testcase classname="mindspore==2.9.0" name="translation/logits-unbatched" />
<testcase classname="mindspore==2.9.0" name="translation/greedy-unbatched" />
<testcase classname="mindspore==2.9.0" name="translation/greedy-deep" />
<testcase classname="mindspore==2.9.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.9.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.9.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.9.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.9.0" name="properties/causality-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/causality-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/padding-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/padding-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/batch-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/batch-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/layout-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/layout-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/mask_form-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/repeat-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="properties/causality-encoder" />
<testcase classname="mindspore==2.9.0" name="properties/padding-encoder" />
<testcase classname="mindspore==2.9.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="mindspore==2.9.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="mindspore==2.9.0" name="training/gradients-usual-masks" />
<testcase classname="mindspore==2.9.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="mindspore==2.9.0" name="training/gradients-encoder" />
<testcase classname="mindspore==2.9.0" name="training/gradients-decoder" />
<testcase classname="mindspore==2.9.0" name="training/gradients-encoder_layer" />
<testcase classname="mindspore==2.9.0" name="training/gradients-decoder_layer" />
<testcase classname="mindspore==2.9.0" name="training/gradients-attention" />
<testcase classname="mindspore==2.9.0" name="training/gradients-single-position-batch-first"><skipped message="expected fail [rejects-single-position]: The gradient of a (1, 1, E) input gets an extra axis, which the transpose before it then refuses. ValueError: For 'Transpose', size of perm should equal to rank of x, but got 3 and 4! ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/view/transpose_strides_calc.cc:64 TransposeBasicTypeCalc" /></testcase>
<testcase classname="mindspore==2.9.0" name="training/gradients-single-position-sequence-first"><skipped message="expected fail [wrong-shape]: The gradient of a (1, 1, E) input gets an extra axis. query has shape (1, 1, 1, 12), not (1, 1, 12)" /></testcase>
<testcase classname="mindspore==2.9.0" name="training/gradients-single-key"><skipped message="expected fail [wrong-gradient]: If a process's first softmax gradient is over an axis of length 1, all its later ones are wrong. 3 of 20 gradients are wrong, by up to 15: tgt, self_attn.in_proj_weight, self_attn.in_proj_bias" /></testcase>
<testcase classname="mindspore==2.9.0" name="training/dropout-default" />
<testcase classname="mindspore==2.9.0" name="training/dropout-pre-norm" />
<testcase classname="mindspore==2.9.0" name="training/dropout-encoder" />
<testcase classname="mindspore==2.9.0" name="training/dropout-decoder" />
<testcase classname="mindspore==2.9.0" name="training/dropout-encoder_layer" />
<testcase classname="mindspore==2.9.0" name="training/dropout-decoder_layer" />
<testcase classname="mindspore==2.9.0" name="training/dropout-attention" />
<testcase classname="mindspore==2.9.0" name="training/dropout-of-1-in-eval"><skipped message="differs [rejects-dropout-of-1]: nn.Dropout takes p below 1 only. ValueError: For 'Dropout', the 'p' must be a number in range [0, 1), but got 1.0." /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-post-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-pre-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-attention" />
<testcase classname="mindspore==2.9.0" name="precision/float16-encoder_layer" />
<testcase classname="mindspore==2.9.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="precision/float16-decoder_layer" />
<testcase classname="mindspore==2.9.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.9.0" name="precision/float16-attention" />
<testcase classname="mindspore==2.9.0" name="precision/bfloat16-encoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/bfloat16-decoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/bfloat16-attention"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.9.0" name="precision/float16-mask-attention" />
<testcase classname="mindspore==2.9.0" name="precision/float16-mask-decoder_layer" />
<testcase classname="mindspore==2.9.0" name="precision/float16-mask-encoder_layer" />
<testcase classname="mindspore==2.9.0" name="precision/float16-encoder" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-negative-dropout" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-dropout-above-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-unknown-activation" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-zero-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-features" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-float64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-batch" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-features" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-float64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-batch" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src-int32" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-negative-dropout" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-dropout-above-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-unknown-activation" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-zero-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/encoder-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src-features" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src-float64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src-int32" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-negative-dropout" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-dropout-above-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-unknown-activation" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-zero-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-features" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-float64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-batch" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-features" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-float64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-batch" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt-int32" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src-features" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src-float64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src-int32" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-features" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="mindspore==2.9.0" name="errors/attention-zero-heads" />
<testcase classname="mindspore==2.9.0" name="errors/attention-negative-heads" />
<testcase classname="mindspore==2.9.0" name="errors/attention-zero-width" />
<testcase classname="mindspore==2.9.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/attention-rank-4" />
<testcase classname="mindspore==2.9.0" name="errors/attention-rank-1" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-features" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-float64" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-batch" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-features" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-float64" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-batch" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-features" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-one-feature" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-float64" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-batch" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-batch-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-unbatched" />
<testcase classname="mindspore==2.9.0" name="errors/attention-query-int32" />
<testcase classname="mindspore==2.9.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="mindspore==2.9.0" name="errors/attention-value-length" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-4d" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/attention-attn_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although attn_mask is uint8" /></testcase>
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.9.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="mindspore==2.9.0" name="errors/attention-hint-without-mask"><skipped message="unsupported: causal_hints" /></testcase>
</testsuite><testsuite name="mindspore==2.10.0" timestamp="2027-01-04T16:58:56+00:00" tests="724" failures="0" errors="0" skipped="90"><testcase classname="mindspore==2.10.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore==2.10.0" name="layouts/batch-first-usual-masks" />
<testcase classname="mindspore==2.10.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-usual-masks" />
<testcase classname="mindspore==2.10.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="mindspore==2.10.0" name="layouts/empty-batch"><skipped message="differs [rejects-empty-input]: The CPU kernels refuse empty tensors. RuntimeError: For 'LayerNorm', the dimension of 'input_x' must be at least 1, but got [const vector]{0, 7, 12} ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/kernel/cpu/native/layer_norm_cpu_kernel.cc:85 Resize" /></testcase>
<testcase classname="mindspore==2.10.0" name="layouts/empty-batch-in-attention" />
<testcase classname="mindspore==2.10.0" name="layouts/default-width-and-heads" />
<testcase classname="mindspore==2.10.0" name="layouts/default-depth" />
<testcase classname="mindspore==2.10.0" name="layouts/default-hidden-width" />
<testcase classname="mindspore==2.10.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="mindspore==2.10.0" name="layouts/default-eps" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-1e9" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-steep" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-faint" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-causal" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-causal-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-anticausal" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-prefix" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-window" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-causal-hole" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-causal-distance" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-diagonal" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-only-self" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-distance" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-none" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-right" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-left" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-none" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.42 against a budget of 5.1e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/src_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.69 against a budget of 4.2e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/src_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 0.68 against a budget of 4.6e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-steep" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-faint" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-anticausal" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-prefix" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-window" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-diagonal" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-only-self" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-distance" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-none" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.95 against a budget of 4.1e-06, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1 against a budget of 3.7e-06, at 9 of 10 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.9 against a budget of 4.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-float" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-steep" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-faint" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="mindspore==2.10.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-none-float-with-right"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 8.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-bias-holes-3d-with-holes"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.6 against a budget of 3.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="mindspore==2.10.0" name="masks/memory_mask-holes-with-bias"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. error 1.3 against a budget of 6.8e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/usual-float" />
<testcase classname="mindspore==2.10.0" name="masks/usual-with-float-causal-mask"><skipped message="differs [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 0.57 against a budget of 6.2e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/all-3d" />
<testcase classname="mindspore==2.10.0" name="masks/all-float" />
<testcase classname="mindspore==2.10.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="mindspore==2.10.0" name="masks/all-3d-unbatched" />
<testcase classname="mindspore==2.10.0" name="masks/all-3d-one-sample" />
<testcase classname="mindspore==2.10.0" name="masks/all-3d-one-head" />
<testcase classname="mindspore==2.10.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="mindspore==2.10.0" name="masks/all-square" />
<testcase classname="mindspore==2.10.0" name="masks/all-square-sequence-first" />
<testcase classname="mindspore==2.10.0" name="masks/square-source-masks-only" />
<testcase classname="mindspore==2.10.0" name="masks/square-target-masks-only" />
<testcase classname="mindspore==2.10.0" name="masks/square-causal-memory" />
<testcase classname="mindspore==2.10.0" name="masks/causal-memory" />
<testcase classname="mindspore==2.10.0" name="masks/paddings-differ" />
<testcase classname="mindspore==2.10.0" name="masks/sunken-rows" />
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-float-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-float-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-source-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.9 against a budget of 6.5e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-source-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/empty-target-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/empty-target-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/empty-memory-row-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/empty-memory-row-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/sample-all-padding-post-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 1.6 against a budget of 3.2e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/sample-all-padding-pre-norm"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. error 3 against a budget of 3.7e-06, at 5 of 10 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="mindspore==2.10.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="mindspore==2.10.0" name="masks/batch-all-padding"><skipped message="differs [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 15 of 15 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="mindspore==2.10.0" name="masks/tgt_mask-causal-with-sunken"><skipped message="expected fail [float-padding-cast-to-bool]: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or. NaN or infinity, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/large-values-in-padded-slots" />
<testcase classname="mindspore==2.10.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore==2.10.0" name="masks/long-band-in-one-layer" />
<testcase classname="mindspore==2.10.0" name="masks/long-packed-in-one-layer" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/small-eps-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/small-eps-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-eps-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-eps-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/zero-eps-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-gains-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-gains-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-biases-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-biases-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/no-biases-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/no-biases-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-inputs-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/no-dropout-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/special-rows-post-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/special-rows-pre-norm" />
<testcase classname="mindspore==2.10.0" name="numerics/target-equals-source" />
<testcase classname="mindspore==2.10.0" name="numerics/nan-before-activation"><skipped message="differs [swallows-nan]: relu(NaN) is 0. NaN before the activation gave numbers" /></testcase>
<testcase classname="mindspore==2.10.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="mindspore==2.10.0" name="sizes/one-head" />
<testcase classname="mindspore==2.10.0" name="sizes/odd-heads" />
<testcase classname="mindspore==2.10.0" name="sizes/heads-of-one-feature" />
<testcase classname="mindspore==2.10.0" name="sizes/many-heads" />
<testcase classname="mindspore==2.10.0" name="sizes/heads-equal-head-width" />
<testcase classname="mindspore==2.10.0" name="sizes/wide-heads" />
<testcase classname="mindspore==2.10.0" name="sizes/very-wide-head" />
<testcase classname="mindspore==2.10.0" name="sizes/aligned" />
<testcase classname="mindspore==2.10.0" name="sizes/one-sample" />
<testcase classname="mindspore==2.10.0" name="sizes/one-sample-sequence-first" />
<testcase classname="mindspore==2.10.0" name="sizes/one-target-position" />
<testcase classname="mindspore==2.10.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="mindspore==2.10.0" name="sizes/one-source-position" />
<testcase classname="mindspore==2.10.0" name="sizes/one-of-everything" />
<testcase classname="mindspore==2.10.0" name="sizes/target-longer-than-source" />
<testcase classname="mindspore==2.10.0" name="sizes/length-equals-width" />
<testcase classname="mindspore==2.10.0" name="sizes/large-batch" />
<testcase classname="mindspore==2.10.0" name="sizes/very-large-batch" />
<testcase classname="mindspore==2.10.0" name="sizes/length-17" />
<testcase classname="mindspore==2.10.0" name="sizes/length-33" />
<testcase classname="mindspore==2.10.0" name="sizes/length-70" />
<testcase classname="mindspore==2.10.0" name="sizes/length-70-sharp" />
<testcase classname="mindspore==2.10.0" name="sizes/length-128" />
<testcase classname="mindspore==2.10.0" name="sizes/length-140-left-padded" />
<testcase classname="mindspore==2.10.0" name="sizes/length-140-banded" />
<testcase classname="mindspore==2.10.0" name="sizes/length-270" />
<testcase classname="mindspore==2.10.0" name="sizes/length-530-causal" />
<testcase classname="mindspore==2.10.0" name="sizes/length-1030-source" />
<testcase classname="mindspore==2.10.0" name="sizes/length-1030-target" />
<testcase classname="mindspore==2.10.0" name="sizes/deeper-encoder" />
<testcase classname="mindspore==2.10.0" name="sizes/deeper-decoder" />
<testcase classname="mindspore==2.10.0" name="sizes/thirteen-layers" />
<testcase classname="mindspore==2.10.0" name="sizes/one-hidden-unit" />
<testcase classname="mindspore==2.10.0" name="sizes/narrow-hidden" />
<testcase classname="mindspore==2.10.0" name="components/encoder-batch-first" />
<testcase classname="mindspore==2.10.0" name="components/encoder-sequence-first" />
<testcase classname="mindspore==2.10.0" name="components/encoder-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/encoder-bool-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder-float-3d-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder-padded-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="components/decoder-batch-first" />
<testcase classname="mindspore==2.10.0" name="components/decoder-sequence-first" />
<testcase classname="mindspore==2.10.0" name="components/decoder-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/decoder-bool-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder-float-3d-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder-padded-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-batch-first" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-sequence-first" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-bool-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-padded-masks" />
<testcase classname="mindspore==2.10.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-batch-first" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-sequence-first" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-bool-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-padded-masks" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="components/attention-batch-first" />
<testcase classname="mindspore==2.10.0" name="components/attention-sequence-first" />
<testcase classname="mindspore==2.10.0" name="components/attention-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/attention-bool-masks" />
<testcase classname="mindspore==2.10.0" name="components/attention-float-3d-masks" />
<testcase classname="mindspore==2.10.0" name="components/attention-padded-masks" />
<testcase classname="mindspore==2.10.0" name="components/attention-self" />
<testcase classname="mindspore==2.10.0" name="components/attention-self-masked" />
<testcase classname="mindspore==2.10.0" name="components/attention-key-is-value" />
<testcase classname="mindspore==2.10.0" name="components/attention-weights-per-head" />
<testcase classname="mindspore==2.10.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="mindspore==2.10.0" name="components/attention-no-weights" />
<testcase classname="mindspore==2.10.0" name="components/attention-sharp" />
<testcase classname="mindspore==2.10.0" name="components/attention-mixed-masks"><skipped message="expected fail [bool-padding-added-to-float-mask]: multi_head_attention_forward adds the padding mask to a float attention mask without converting it. error 1.2 against a budget of 2.0e-06, at 10 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/attention-empty-row"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/attention-empty-row-no-weights"><skipped message="expected fail [empty-row-garbage]: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others. NaN or infinity, at 12 of 12 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/attention-keywords"><skipped message="expected fail [rejects-keywords]: MultiheadAttention.__call__ reads args[0] even when query is given by keyword. IndexError: tuple index out of range" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/encoder-final-norm" />
<testcase classname="mindspore==2.10.0" name="components/encoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3.3 against a budget of 3.0e-06, at 21 of 21 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/custom-encoder" />
<testcase classname="mindspore==2.10.0" name="components/decoder-final-norm" />
<testcase classname="mindspore==2.10.0" name="components/decoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 4.3 against a budget of 3.9e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore==2.10.0" name="components/custom-decoder" />
<testcase classname="mindspore==2.10.0" name="components/custom-both" />
<testcase classname="mindspore==2.10.0" name="components/transformer-relu-function" />
<testcase classname="mindspore==2.10.0" name="components/transformer-gelu-function" />
<testcase classname="mindspore==2.10.0" name="components/transformer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/transformer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/encoder-relu-function" />
<testcase classname="mindspore==2.10.0" name="components/encoder-gelu-function" />
<testcase classname="mindspore==2.10.0" name="components/encoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/encoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/encoder-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/decoder-relu-function" />
<testcase classname="mindspore==2.10.0" name="components/decoder-gelu-function" />
<testcase classname="mindspore==2.10.0" name="components/decoder-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/decoder-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-relu-function" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-gelu-function" />
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-relu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get ReLU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-gelu-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="components/decoder_layer-gelu_tanh-module"><skipped message="expected fail [rejects-activation-module]: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through. ValueError: The argument 'activation' must be ops.relu or ops.gelu instance, but get GELU()." /></testcase>
<testcase classname="mindspore==2.10.0" name="options/attention-no-bias" />
<testcase classname="mindspore==2.10.0" name="options/attention-widths" />
<testcase classname="mindspore==2.10.0" name="options/attention-bias-kv" />
<testcase classname="mindspore==2.10.0" name="options/attention-zero-key" />
<testcase classname="mindspore==2.10.0" name="options/no-bias"><skipped message="unsupported: layers without biases" /></testcase>
<testcase classname="mindspore==2.10.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="mindspore==2.10.0" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.10.0" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.10.0" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.10.0" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore==2.10.0" name="translation/logits-batch-first" />
<testcase classname="mindspore==2.10.0" name="translation/greedy-batch-first" />
<testcase classname="mindspore==2.10.0" name="translation/logits-sequence-first" />
<testcase classname="mindspore==2.10.0" name="translation/greedy-sequence-first" />
<testcase classname="mindspore==2.10.0" name="translation/logits-unbatched" />
<testcase classname="mindspore==2.10.0" name="translation/greedy-unbatched" />
<testcase classname="mindspore==2.10.0" name="translation/greedy-deep" />
<testcase classname="mindspore==2.10.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.10.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.10.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.10.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore==2.10.0" name="properties/causality-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/causality-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/padding-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/padding-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/batch-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/batch-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/layout-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/layout-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/mask_form-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/repeat-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="properties/causality-encoder" />
<testcase classname="mindspore==2.10.0" name="properties/padding-encoder" />
<testcase classname="mindspore==2.10.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="mindspore==2.10.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="mindspore==2.10.0" name="training/gradients-usual-masks" />
<testcase classname="mindspore==2.10.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="mindspore==2.10.0" name="training/gradients-encoder" />
<testcase classname="mindspore==2.10.0" name="training/gradients-decoder" />
<testcase classname="mindspore==2.10.0" name="training/gradients-encoder_layer" />
<testcase classname="mindspore==2.10.0" name="training/gradients-decoder_layer" />
<testcase classname="mindspore==2.10.0" name="training/gradients-attention" />
<testcase classname="mindspore==2.10.0" name="training/gradients-single-position-batch-first"><skipped message="expected fail [rejects-single-position]: The gradient of a (1, 1, E) input gets an extra axis, which the transpose before it then refuses. ValueError: For 'Transpose', size of perm should equal to rank of x, but got 3 and 4! ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/view/transpose_strides_calc.cc:62 TransposeBasicTypeCalc" /></testcase>
<testcase classname="mindspore==2.10.0" name="training/gradients-single-position-sequence-first"><skipped message="expected fail [wrong-shape]: The gradient of a (1, 1, E) input gets an extra axis. query has shape (1, 1, 1, 12), not (1, 1, 12)" /></testcase>
<testcase classname="mindspore==2.10.0" name="training/gradients-single-key"><skipped message="expected fail [wrong-gradient]: If a process's first softmax gradient is over an axis of length 1, all its later ones are wrong. 3 of 20 gradients are wrong, by up to 15: tgt, self_attn.in_proj_weight, self_attn.in_proj_bias" /></testcase>
<testcase classname="mindspore==2.10.0" name="training/dropout-default" />
<testcase classname="mindspore==2.10.0" name="training/dropout-pre-norm" />
<testcase classname="mindspore==2.10.0" name="training/dropout-encoder" />
<testcase classname="mindspore==2.10.0" name="training/dropout-decoder" />
<testcase classname="mindspore==2.10.0" name="training/dropout-encoder_layer" />
<testcase classname="mindspore==2.10.0" name="training/dropout-decoder_layer" />
<testcase classname="mindspore==2.10.0" name="training/dropout-attention" />
<testcase classname="mindspore==2.10.0" name="training/dropout-of-1-in-eval"><skipped message="differs [rejects-dropout-of-1]: nn.Dropout takes p below 1 only. ValueError: For 'Dropout', the 'p' must be a number in range [0, 1), but got 1.0." /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-post-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-pre-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-attention" />
<testcase classname="mindspore==2.10.0" name="precision/float16-encoder_layer" />
<testcase classname="mindspore==2.10.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="precision/float16-decoder_layer" />
<testcase classname="mindspore==2.10.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore==2.10.0" name="precision/float16-attention" />
<testcase classname="mindspore==2.10.0" name="precision/bfloat16-encoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/bfloat16-decoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/bfloat16-attention"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[MatMul] fail! Unsupported data type! The supported data types are input[Float32 Float32 Bool Bool], output[Float32];input[Float32 Float32 Float32 Bool Bool], output[Float32];input[Float64 Float64 Bool Bool], output[Float64];input[Int8 Int8 Bool Bool], output[Int8];input[Int16 Int16 Bool Bool], output[Int16];input[Int32 Int32 Bool Bool], output[Int32];input[Int64 Int64 Bool Bool], output[Int64];input…" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The mask is not cast to the model's dtype. TypeError: For 'MatMulExt', the type of 'x2' should be same as 'x1', but got 'x1' with type Tensor[Float64] and 'x2' with type Tensor[Float32]. ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/infer/ops_func_impl//matmul_ext.cc:192 InferType" /></testcase>
<testcase classname="mindspore==2.10.0" name="precision/float16-mask-attention" />
<testcase classname="mindspore==2.10.0" name="precision/float16-mask-decoder_layer" />
<testcase classname="mindspore==2.10.0" name="precision/float16-mask-encoder_layer" />
<testcase classname="mindspore==2.10.0" name="precision/float16-encoder" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-negative-dropout" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-dropout-above-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-unknown-activation" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-zero-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-features" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-float64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-batch" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-features" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-float64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-batch" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src-int32" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-negative-dropout" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-dropout-above-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-unknown-activation" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-zero-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/encoder-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src-features" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src-float64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src-int32" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-negative-dropout" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-dropout-above-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-unknown-activation" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-zero-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-features" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-float64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-batch" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-features" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-float64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-batch" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt-int32" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src-features" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src-float64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src-int32" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-features" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="mindspore==2.10.0" name="errors/attention-zero-heads" />
<testcase classname="mindspore==2.10.0" name="errors/attention-negative-heads" />
<testcase classname="mindspore==2.10.0" name="errors/attention-zero-width" />
<testcase classname="mindspore==2.10.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/attention-rank-4" />
<testcase classname="mindspore==2.10.0" name="errors/attention-rank-1" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-features" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-float64" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-batch" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-features" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-float64" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-batch" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-features" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-one-feature" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-float64" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-batch" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-batch-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-unbatched" />
<testcase classname="mindspore==2.10.0" name="errors/attention-query-int32" />
<testcase classname="mindspore==2.10.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="mindspore==2.10.0" name="errors/attention-value-length" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-4d" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/attention-attn_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although attn_mask is uint8" /></testcase>
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore==2.10.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="mindspore==2.10.0" name="errors/attention-hint-without-mask"><skipped message="unsupported: causal_hints" /></testcase>
</testsuite><testsuite name="mindspore:fixed==2.10.0" timestamp="2027-01-04T16:58:56+00:00" tests="724" failures="0" errors="0" skipped="46"><testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-post-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-post-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-post-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-post-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-post-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-pre-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-pre-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-pre-norm-relu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-pre-norm-relu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-post-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-post-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-post-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-post-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-pre-norm-gelu-deep-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/batch-first-usual-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/sequence-first-usual-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-usual-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/unbatched-with-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/empty-batch"><skipped message="differs [rejects-empty-input]: The CPU kernels refuse empty tensors. RuntimeError: For 'LayerNorm', the dimension of 'input_x' must be at least 1, but got [const vector]{0, 7, 12} ---------------------------------------------------- - C++ Call Stack: (For framework developers) ---------------------------------------------------- mindspore/ops/kernel/cpu/native/layer_norm_cpu_kernel.cc:85 Resize" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="layouts/empty-batch-in-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/default-width-and-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/default-depth" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/default-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/default-layout-order-and-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="layouts/default-eps" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-1e9" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-steep" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-faint" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-bias-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-causal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-causal-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-anticausal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-prefix" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-window" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-causal-hole" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-causal-leak-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-causal-distance" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-diagonal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-only-self" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-distance" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-none" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-all-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-left" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-none" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-none-float-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_mask-holes-with-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-1e9" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-steep" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-faint" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-anticausal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-prefix" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-window" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal-hole" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal-distance" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-diagonal" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-only-self" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-distance" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-none" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-left" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_key_padding_mask-none" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-1e9" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-steep" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-faint" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-left" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-ones" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_key_padding_mask-none" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-none-float-with-right" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/memory_mask-holes-with-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/usual-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/usual-with-float-causal-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-float" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d-float-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d-one-head" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-3d-batch-equals-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-square" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/all-square-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/square-source-masks-only" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/square-target-masks-only" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/square-causal-memory" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/causal-memory" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/paddings-differ" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/sunken-rows" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-float-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-float-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/empty-target-row-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/empty-target-row-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/empty-memory-row-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/empty-memory-row-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/sample-all-padding-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/sample-all-padding-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/batch-all-padding" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/large-values-in-padded-slots" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="masks/long-band-in-one-layer" />
<testcase classname="mindspore:fixed==2.10.0" name="masks/long-packed-in-one-layer" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-inputs-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-throughout-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-eps-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/tiny-eps-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/small-eps-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/small-eps-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-eps-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-eps-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/zero-eps-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/zero-eps-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-gains-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-gains-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-biases-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-biases-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/no-biases-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/no-biases-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/strong-gelu-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/strong-gelu-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/faint-gelu-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/faint-gelu-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/sharp-attention-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/sharp-attention-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-inputs-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/large-inputs-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/beyond-float16-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/beyond-float16-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/offset-inputs-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/offset-inputs-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/no-dropout-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/no-dropout-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/strong-dropout-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/strong-dropout-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/special-rows-post-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/special-rows-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/target-equals-source" />
<testcase classname="mindspore:fixed==2.10.0" name="numerics/nan-before-activation"><skipped message="differs [swallows-nan]: relu(NaN) is 0. NaN before the activation gave numbers" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-head" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/odd-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/heads-of-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/many-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/heads-equal-head-width" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/wide-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/very-wide-head" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/aligned" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-sample-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-target-position" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-target-position-memory-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-source-position" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-of-everything" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/target-longer-than-source" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-equals-width" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/large-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/very-large-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-17" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-33" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-70" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-70-sharp" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-128" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-140-left-padded" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-140-banded" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-270" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-530-causal" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-1030-source" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/length-1030-target" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/deeper-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/deeper-decoder" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/thirteen-layers" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/one-hidden-unit" />
<testcase classname="mindspore:fixed==2.10.0" name="sizes/narrow-hidden" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-bool-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-float-3d-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-padded-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-bool-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-float-3d-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-padded-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-bool-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-padded-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-bool-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-float-3d-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-padded-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-bool-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-float-3d-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-padded-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-self" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-self-masked" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-key-is-value" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-weights-per-head" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-weights-per-head-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-no-weights" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-sharp" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-mixed-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-empty-row" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-empty-row-no-weights" />
<testcase classname="mindspore:fixed==2.10.0" name="components/attention-keywords" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-final-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 2.4 against a budget of 2.6e-06, at 21 of 21 positions" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="components/custom-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-final-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack builds new layers from the given layer's settings. error 3.1 against a budget of 3.9e-06, at 15 of 15 positions" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="components/custom-decoder" />
<testcase classname="mindspore:fixed==2.10.0" name="components/custom-both" />
<testcase classname="mindspore:fixed==2.10.0" name="components/transformer-relu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/transformer-gelu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/transformer-relu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/transformer-gelu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-relu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-gelu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-relu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-gelu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/encoder-gelu_tanh-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-relu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-gelu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-relu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder-gelu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-relu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-gelu-function" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-relu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-gelu-module" />
<testcase classname="mindspore:fixed==2.10.0" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-no-bias" />
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-widths" />
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-bias-kv" />
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-zero-key" />
<testcase classname="mindspore:fixed==2.10.0" name="options/no-bias"><skipped message="unsupported: layers without biases" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="options/no-attention-bias"><skipped message="unsupported: attention_bias" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="translation/logits-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/greedy-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/logits-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/greedy-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/logits-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/greedy-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="translation/greedy-deep" />
<testcase classname="mindspore:fixed==2.10.0" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="properties/causality-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/causality-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/padding-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/padding-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/batch-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/batch-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/layout-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/layout-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/mask_form-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/mask_form-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/repeat-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/repeat-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/causality-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/padding-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/inputs-unchanged-shallow" />
<testcase classname="mindspore:fixed==2.10.0" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-usual-masks" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-unbatched-large-eps" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-decoder" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-encoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-decoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-single-position-batch-first" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-single-position-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="training/gradients-single-key" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-default" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-pre-norm" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-decoder" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-encoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-decoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="training/dropout-of-1-in-eval"><skipped message="differs [rejects-dropout-of-1]: nn.Dropout takes p below 1 only. ValueError: For 'Dropout', the 'p' must be a number in range [0, 1), but got 1.0." /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-post-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-pre-norm"><skipped message="differs [float64-as-float32]: A float64 model on the CPU is accurate to about 1e-7. an error of 2e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-encoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-decoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/bfloat16-encoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[Select] fail! Unsupported data type! The supported data types are input[Bool Float32 Float32], output[Float32];input[Bool Float64 Float64], output[Float64];input[Bool Float16 Float16], output[Float16];input[Bool Int8 Int8], output[Int8];input[Bool Int16 Int16], output[Int16];input[Bool Int32 Int32], output[Int32];input[Bool Int64 Int64], output[Int64];input[Bool UInt8 UInt8], output[UInt8];input[Boo…" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/bfloat16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/bfloat16-decoder_layer"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[Select] fail! Unsupported data type! The supported data types are input[Bool Float32 Float32], output[Float32];input[Bool Float64 Float64], output[Float64];input[Bool Float16 Float16], output[Float16];input[Bool Int8 Int8], output[Int8];input[Bool Int16 Int16], output[Int16];input[Bool Int32 Int32], output[Int32];input[Bool Int64 Int64], output[Int64];input[Bool UInt8 UInt8], output[UInt8];input[Boo…" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/bfloat16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: ---------------------------------------------------- - Kernel select failed: ---------------------------------------------------- Select CPU operator[LayerNorm] fail! Unsupported data type! The supported data types are input[Float16 Float16 Float16 Int64 Int64 Float32], output[Float16 Float32 Float32]; input[Float32 Float32 Float32 Int64 Int64 Float32], output[Float32 Float32 Float32]; input[Float64 Float64 Float64 Int…" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/bfloat16-attention"><skipped message="differs [rejects-bfloat16]: The CPU kernels do not take bfloat16. TypeError: Select CPU operator[Select] fail! Unsupported data type! The supported data types are input[Bool Float32 Float32], output[Float32];input[Bool Float64 Float64], output[Float64];input[Bool Float16 Float16], output[Float16];input[Bool Int8 Int8], output[Int8];input[Bool Int16 Int16], output[Int16];input[Bool Int32 Int32], output[Int32];input[Bool Int64 Int64], output[Int64];input[Bool UInt8 UInt8], output[UInt8];input[Boo…" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-mask-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-mask-decoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float64-mask-encoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-mask-attention" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-mask-decoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-mask-encoder_layer" />
<testcase classname="mindspore:fixed==2.10.0" name="precision/float16-encoder" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-negative-dropout" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-dropout-above-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-unknown-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-negative-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-zero-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-negative-dropout" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-dropout-above-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-unknown-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-negative-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-zero-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-negative-dropout" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-dropout-above-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-unknown-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-negative-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-zero-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-negative-dropout" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-unknown-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although src_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-negative-dropout" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-unknown-activation" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-negative-eps"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although layer_norm_eps=-1e-05 is negative" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although tgt_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although memory_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-heads-do-not-divide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-zero-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-negative-heads" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-zero-width" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-rank-4" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-rank-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-features" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-one-feature" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-float64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-batch" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-batch-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-unbatched" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-query-int32" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-double-batch-sequence-first" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-value-length" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-too-wide" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-one-row" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-one-column" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-3d-of-1" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-4d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-3d-per-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-3d-heads-last" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-attn_mask-uint8"><skipped message="differs [accepts-byte-mask]: A uint8 attention mask is cast to bool. accepted although attn_mask is uint8" /></testcase>
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-transposed" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-one-sample" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-one-key" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-1d" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-int64" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-uint8" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key_padding_mask-transposed-beside-mask" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-key-not-of-kdim" />
<testcase classname="mindspore:fixed==2.10.0" name="errors/attention-hint-without-mask"><skipped message="unsupported: causal_hints" /></testcase>
</testsuite><testsuite name="paddle==3.3.1" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="310"><testcase classname="paddle==3.3.1" name="layouts/batch-first-post-norm-relu" />
<testcase classname="paddle==3.3.1" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-post-norm-relu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-post-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-post-norm-relu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-post-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="paddle==3.3.1" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-pre-norm-relu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-pre-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-pre-norm-relu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-pre-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="paddle==3.3.1" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-post-norm-gelu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-post-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-post-norm-gelu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-post-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="paddle==3.3.1" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-pre-norm-gelu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-pre-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-pre-norm-gelu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-pre-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/batch-first-usual-masks" />
<testcase classname="paddle==3.3.1" name="layouts/sequence-first-usual-masks"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-usual-masks"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/unbatched-with-batch-first"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/empty-batch"><skipped message="differs [rejects-empty-input]: Attention calls reshape([0, 0, ...]) to keep two axes, but on an empty tensor that makes the length 0. Adding the mask or the residual then fails. ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [0, 7, 12] and the shape of Y = [0, 0, 12]. Received [7] in X is not equal to [0] in Y at i:1. [Hint: Expected x_dims_array[i] == y_dims_array[i] || (x_dims_array[i] &lt;= 1 &amp;&amp; x_dims_array[i] != 0) ||…" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/empty-batch-in-attention"><skipped message="expected fail [wrong-shape]: Attention calls reshape([0, 0, ...]) to keep two axes, but on an empty tensor that makes the length 0. output has shape (0, 0, 12), not (0, 5, 12)" /></testcase>
<testcase classname="paddle==3.3.1" name="layouts/default-width-and-heads" />
<testcase classname="paddle==3.3.1" name="layouts/default-depth" />
<testcase classname="paddle==3.3.1" name="layouts/default-hidden-width" />
<testcase classname="paddle==3.3.1" name="layouts/default-layout-order-and-activation" />
<testcase classname="paddle==3.3.1" name="layouts/default-eps" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-float" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-1e9" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-steep" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-faint" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-bias-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-causal" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-causal-float" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-anticausal" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-prefix" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-window" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-causal-hole" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-causal-leak-float" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-causal-distance" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-diagonal" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-only-self" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-distance" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-none" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-right" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-all-right" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-left" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-one-key" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-right-float" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-none" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-none-float-with-right" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/src_mask-holes-with-bias" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-1e9" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-steep" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-faint" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-anticausal" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-prefix" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-window" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal-hole" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal-distance" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-diagonal" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-only-self" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-distance" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-none" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-right" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-left" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/tgt_key_padding_mask-none" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-float" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-1e9" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-steep" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-faint" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-right" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-left" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-holes" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-bias" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-ones" />
<testcase classname="paddle==3.3.1" name="masks/memory_key_padding_mask-none" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-none-float-with-right" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="paddle==3.3.1" name="masks/memory_mask-holes-with-bias" />
<testcase classname="paddle==3.3.1" name="masks/usual-float" />
<testcase classname="paddle==3.3.1" name="masks/usual-with-float-causal-mask" />
<testcase classname="paddle==3.3.1" name="masks/all-3d" />
<testcase classname="paddle==3.3.1" name="masks/all-float" />
<testcase classname="paddle==3.3.1" name="masks/all-3d-float-sequence-first" />
<testcase classname="paddle==3.3.1" name="masks/all-3d-unbatched" />
<testcase classname="paddle==3.3.1" name="masks/all-3d-one-sample" />
<testcase classname="paddle==3.3.1" name="masks/all-3d-one-head" />
<testcase classname="paddle==3.3.1" name="masks/all-3d-batch-equals-heads" />
<testcase classname="paddle==3.3.1" name="masks/all-square" />
<testcase classname="paddle==3.3.1" name="masks/all-square-sequence-first" />
<testcase classname="paddle==3.3.1" name="masks/square-source-masks-only" />
<testcase classname="paddle==3.3.1" name="masks/square-target-masks-only" />
<testcase classname="paddle==3.3.1" name="masks/square-causal-memory" />
<testcase classname="paddle==3.3.1" name="masks/causal-memory" />
<testcase classname="paddle==3.3.1" name="masks/paddings-differ" />
<testcase classname="paddle==3.3.1" name="masks/sunken-rows" />
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-post-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 1.2 against a budget of 1.0e-05, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-pre-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 1.7 against a budget of 7.5e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-float-post-norm"><skipped message="expected fail [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-float-pre-norm"><skipped message="expected fail [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="paddle==3.3.1" name="masks/empty-target-row-post-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 1.7 against a budget of 5.4e-06, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/empty-target-row-pre-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 2.1 against a budget of 6.8e-06, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/empty-memory-row-post-norm"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/empty-memory-row-pre-norm"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/sample-all-padding-post-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 0.96 against a budget of 3.4e-06, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/sample-all-padding-pre-norm"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 0.46 against a budget of 1.9e-06, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="paddle==3.3.1" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="paddle==3.3.1" name="masks/batch-all-padding"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 1.8 against a budget of 5.3e-06, at 15 of 15 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="paddle==3.3.1" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="paddle==3.3.1" name="masks/large-values-in-padded-slots" />
<testcase classname="paddle==3.3.1" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A mask is added to the scores, which leaves NaN as it is; a bool mask adds only -1e9. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A mask is added to the scores, which leaves NaN as it is; a bool mask adds only -1e9. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="masks/long-band-in-one-layer" />
<testcase classname="paddle==3.3.1" name="masks/long-packed-in-one-layer" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-inputs-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-throughout-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-eps-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/tiny-eps-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/small-eps-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/small-eps-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-eps-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-eps-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/zero-eps-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/zero-eps-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-gains-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-gains-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-biases-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-biases-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/no-biases-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/no-biases-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/strong-gelu-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/strong-gelu-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/faint-gelu-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/faint-gelu-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/sharp-attention-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/sharp-attention-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-inputs-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/large-inputs-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/beyond-float16-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/beyond-float16-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/offset-inputs-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/offset-inputs-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/no-dropout-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/no-dropout-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/strong-dropout-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/strong-dropout-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/special-rows-post-norm" />
<testcase classname="paddle==3.3.1" name="numerics/special-rows-pre-norm" />
<testcase classname="paddle==3.3.1" name="numerics/target-equals-source" />
<testcase classname="paddle==3.3.1" name="numerics/nan-before-activation"><skipped message="differs [swallows-nan]: relu(NaN) is 0. NaN before the activation gave numbers" /></testcase>
<testcase classname="paddle==3.3.1" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="paddle==3.3.1" name="sizes/one-head" />
<testcase classname="paddle==3.3.1" name="sizes/odd-heads" />
<testcase classname="paddle==3.3.1" name="sizes/heads-of-one-feature" />
<testcase classname="paddle==3.3.1" name="sizes/many-heads" />
<testcase classname="paddle==3.3.1" name="sizes/heads-equal-head-width" />
<testcase classname="paddle==3.3.1" name="sizes/wide-heads" />
<testcase classname="paddle==3.3.1" name="sizes/very-wide-head" />
<testcase classname="paddle==3.3.1" name="sizes/aligned" />
<testcase classname="paddle==3.3.1" name="sizes/one-sample" />
<testcase classname="paddle==3.3.1" name="sizes/one-sample-sequence-first" />
<testcase classname="paddle==3.3.1" name="sizes/one-target-position" />
<testcase classname="paddle==3.3.1" name="sizes/one-target-position-memory-mask" />
<testcase classname="paddle==3.3.1" name="sizes/one-source-position" />
<testcase classname="paddle==3.3.1" name="sizes/one-of-everything" />
<testcase classname="paddle==3.3.1" name="sizes/target-longer-than-source" />
<testcase classname="paddle==3.3.1" name="sizes/length-equals-width" />
<testcase classname="paddle==3.3.1" name="sizes/large-batch" />
<testcase classname="paddle==3.3.1" name="sizes/very-large-batch" />
<testcase classname="paddle==3.3.1" name="sizes/length-17" />
<testcase classname="paddle==3.3.1" name="sizes/length-33" />
<testcase classname="paddle==3.3.1" name="sizes/length-70" />
<testcase classname="paddle==3.3.1" name="sizes/length-70-sharp" />
<testcase classname="paddle==3.3.1" name="sizes/length-128" />
<testcase classname="paddle==3.3.1" name="sizes/length-140-left-padded" />
<testcase classname="paddle==3.3.1" name="sizes/length-140-banded" />
<testcase classname="paddle==3.3.1" name="sizes/length-270" />
<testcase classname="paddle==3.3.1" name="sizes/length-530-causal" />
<testcase classname="paddle==3.3.1" name="sizes/length-1030-source" />
<testcase classname="paddle==3.3.1" name="sizes/length-1030-target" />
<testcase classname="paddle==3.3.1" name="sizes/deeper-encoder" />
<testcase classname="paddle==3.3.1" name="sizes/deeper-decoder" />
<testcase classname="paddle==3.3.1" name="sizes/thirteen-layers" />
<testcase classname="paddle==3.3.1" name="sizes/one-hidden-unit" />
<testcase classname="paddle==3.3.1" name="sizes/narrow-hidden" />
<testcase classname="paddle==3.3.1" name="components/encoder-batch-first" />
<testcase classname="paddle==3.3.1" name="components/encoder-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-bool-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder-float-3d-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder-padded-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder-pre-norm-gelu"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-batch-first" />
<testcase classname="paddle==3.3.1" name="components/decoder-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-bool-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder-float-3d-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder-padded-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder-pre-norm-gelu"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder_layer-batch-first" />
<testcase classname="paddle==3.3.1" name="components/encoder_layer-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder_layer-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder_layer-bool-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder_layer-float-3d-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder_layer-padded-masks" />
<testcase classname="paddle==3.3.1" name="components/encoder_layer-pre-norm-gelu"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-batch-first" />
<testcase classname="paddle==3.3.1" name="components/decoder_layer-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-bool-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder_layer-float-3d-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder_layer-padded-masks" />
<testcase classname="paddle==3.3.1" name="components/decoder_layer-pre-norm-gelu"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/attention-batch-first" />
<testcase classname="paddle==3.3.1" name="components/attention-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="components/attention-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="components/attention-bool-masks" />
<testcase classname="paddle==3.3.1" name="components/attention-float-3d-masks" />
<testcase classname="paddle==3.3.1" name="components/attention-padded-masks" />
<testcase classname="paddle==3.3.1" name="components/attention-self" />
<testcase classname="paddle==3.3.1" name="components/attention-self-masked" />
<testcase classname="paddle==3.3.1" name="components/attention-key-is-value" />
<testcase classname="paddle==3.3.1" name="components/attention-weights-per-head" />
<testcase classname="paddle==3.3.1" name="components/attention-weights-per-head-unbatched" />
<testcase classname="paddle==3.3.1" name="components/attention-no-weights" />
<testcase classname="paddle==3.3.1" name="components/attention-sharp" />
<testcase classname="paddle==3.3.1" name="components/attention-mixed-masks" />
<testcase classname="paddle==3.3.1" name="components/attention-empty-row"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 0.14 against a budget of 7.5e-37, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="components/attention-empty-row-no-weights"><skipped message="differs [uniform-on-empty-row]: _convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that. error 1.4 against a budget of 4.6e-07, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="components/attention-keywords"><skipped message="unsupported: keyword_call" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-final-norm"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack keeps the given layer as its first, and builds the others anew from that layer's arguments. error 2 against a budget of 3.0e-06, at 21 of 21 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="components/custom-encoder" />
<testcase classname="paddle==3.3.1" name="components/decoder-final-norm"><skipped message="expected fail [rejects-eps]: The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions. ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.05]. [Hint: Expected epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f == true, but received epsilon &gt;= 0.0f &amp;&amp; epsilon &lt;= 0.001f:0 != true:1.] (at …/infermeta/ternary.cc:1496)" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-from-layer"><skipped message="differs [stack-drops-weights]: A stack keeps the given layer as its first, and builds the others anew from that layer's arguments. error 2.6 against a budget of 4.3e-06, at 15 of 15 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="components/custom-decoder" />
<testcase classname="paddle==3.3.1" name="components/custom-both" />
<testcase classname="paddle==3.3.1" name="components/transformer-relu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/transformer-gelu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/transformer-relu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/transformer-gelu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-relu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-gelu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-relu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-gelu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/encoder-gelu_tanh-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-relu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-gelu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-relu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder-gelu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-relu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-gelu-function"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-relu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-gelu-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="components/decoder_layer-gelu_tanh-module"><skipped message="unsupported: activations as objects" /></testcase>
<testcase classname="paddle==3.3.1" name="options/attention-no-bias" />
<testcase classname="paddle==3.3.1" name="options/attention-widths" />
<testcase classname="paddle==3.3.1" name="options/attention-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="paddle==3.3.1" name="options/attention-zero-key"><skipped message="unsupported: add_zero_attn" /></testcase>
<testcase classname="paddle==3.3.1" name="options/no-bias" />
<testcase classname="paddle==3.3.1" name="options/no-attention-bias" />
<testcase classname="paddle==3.3.1" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="paddle==3.3.1" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="paddle==3.3.1" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="paddle==3.3.1" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/unmasked" />
<testcase classname="paddle==3.3.1" name="sdpa/bool-mask" />
<testcase classname="paddle==3.3.1" name="sdpa/float-mask" />
<testcase classname="paddle==3.3.1" name="sdpa/empty-row"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/empty-row-float"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="paddle==3.3.1" name="sdpa/mask-of-each-head" />
<testcase classname="paddle==3.3.1" name="sdpa/padding-as-mask" />
<testcase classname="paddle==3.3.1" name="sdpa/mask-of-one-column" />
<testcase classname="paddle==3.3.1" name="sdpa/causal" />
<testcase classname="paddle==3.3.1" name="sdpa/causal-large-scores"><skipped message="expected fail [causal-too-weak]: is_causal adds only -1e4 to the scores of later keys (get_triangle_upper_mask). error 6.2e+02 against a budget of 3.0e-04, at 8 of 18 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/causal-top-left" />
<testcase classname="paddle==3.3.1" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/causal-with-padding"><skipped message="differs [causal-drops-mask]: With is_causal, _math_attention puts its own mask in place of the given one, as the docs warn. error 1.5 against a budget of 1.8e-06, at 6 of 18 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/causal-with-mask"><skipped message="differs [causal-drops-mask]: With is_causal, _math_attention puts its own mask in place of the given one, as the docs warn. error 0.78 against a budget of 1.2e-06, at 15 of 18 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/scale" />
<testcase classname="paddle==3.3.1" name="sdpa/scale-of-0"><skipped message="expected fail [zero-scale-means-default]: _math_attention uses `scale or head_dim ** -0.5`, though the docs give the default only for None. error 0.92 against a budget of 9.1e-07, at 15 of 15 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/causal-scale-of-0"><skipped message="expected fail [zero-scale-means-default]: _math_attention uses `scale or head_dim ** -0.5`, though the docs give the default only for None. error 1.4 against a budget of 1.0e-06, at 15 of 18 positions" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/causal-negative-scale" />
<testcase classname="paddle==3.3.1" name="sdpa/grouped-heads" />
<testcase classname="paddle==3.3.1" name="sdpa/float16"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `where` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64, bool. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend…" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/bfloat16"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `where` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64, bool. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.bac…" /></testcase>
<testcase classname="paddle==3.3.1" name="sdpa/gradients" />
<testcase classname="paddle==3.3.1" name="translation/logits-batch-first" />
<testcase classname="paddle==3.3.1" name="translation/greedy-batch-first" />
<testcase classname="paddle==3.3.1" name="translation/logits-sequence-first" />
<testcase classname="paddle==3.3.1" name="translation/greedy-sequence-first" />
<testcase classname="paddle==3.3.1" name="translation/logits-unbatched" />
<testcase classname="paddle==3.3.1" name="translation/greedy-unbatched" />
<testcase classname="paddle==3.3.1" name="translation/greedy-deep" />
<testcase classname="paddle==3.3.1" name="cache/attention-tokens" />
<testcase classname="paddle==3.3.1" name="cache/attention-uneven-chunks" />
<testcase classname="paddle==3.3.1" name="cache/decoder-tokens" />
<testcase classname="paddle==3.3.1" name="cache/decoder-uneven-chunks" />
<testcase classname="paddle==3.3.1" name="properties/causality-shallow" />
<testcase classname="paddle==3.3.1" name="properties/causality-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="properties/padding-shallow" />
<testcase classname="paddle==3.3.1" name="properties/padding-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="properties/batch-shallow" />
<testcase classname="paddle==3.3.1" name="properties/batch-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="properties/layout-shallow"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="properties/layout-deep-pre-norm"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="paddle==3.3.1" name="properties/mask_form-shallow" />
<testcase classname="paddle==3.3.1" name="properties/mask_form-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="properties/repeat-shallow" />
<testcase classname="paddle==3.3.1" name="properties/repeat-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="properties/causality-encoder" />
<testcase classname="paddle==3.3.1" name="properties/padding-encoder" />
<testcase classname="paddle==3.3.1" name="properties/inputs-unchanged-shallow" />
<testcase classname="paddle==3.3.1" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="paddle==3.3.1" name="training/gradients-usual-masks" />
<testcase classname="paddle==3.3.1" name="training/gradients-pre-norm-gelu" />
<testcase classname="paddle==3.3.1" name="training/gradients-unbatched-large-eps" />
<testcase classname="paddle==3.3.1" name="training/gradients-encoder" />
<testcase classname="paddle==3.3.1" name="training/gradients-decoder" />
<testcase classname="paddle==3.3.1" name="training/gradients-encoder_layer" />
<testcase classname="paddle==3.3.1" name="training/gradients-decoder_layer" />
<testcase classname="paddle==3.3.1" name="training/gradients-attention" />
<testcase classname="paddle==3.3.1" name="training/gradients-single-position-batch-first" />
<testcase classname="paddle==3.3.1" name="training/gradients-single-position-sequence-first" />
<testcase classname="paddle==3.3.1" name="training/gradients-single-key" />
<testcase classname="paddle==3.3.1" name="training/dropout-default" />
<testcase classname="paddle==3.3.1" name="training/dropout-pre-norm" />
<testcase classname="paddle==3.3.1" name="training/dropout-encoder" />
<testcase classname="paddle==3.3.1" name="training/dropout-decoder" />
<testcase classname="paddle==3.3.1" name="training/dropout-encoder_layer" />
<testcase classname="paddle==3.3.1" name="training/dropout-decoder_layer" />
<testcase classname="paddle==3.3.1" name="training/dropout-attention" />
<testcase classname="paddle==3.3.1" name="training/dropout-of-1-in-eval" />
<testcase classname="paddle==3.3.1" name="precision/float64-post-norm" />
<testcase classname="paddle==3.3.1" name="precision/float64-pre-norm" />
<testcase classname="paddle==3.3.1" name="precision/float64-attention" />
<testcase classname="paddle==3.3.1" name="precision/float16-encoder_layer"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() ==…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/float16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `layer_norm` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: float64, float32. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU:1 == true:1.] (at ……" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/float16-decoder_layer"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() ==…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/float16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `layer_norm` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: float64, float32. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU:1 == true:1.] (at ……" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/float16-attention"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() ==…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/bfloat16-encoder_layer"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `matmul` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend(…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/bfloat16-encoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `layer_norm` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: float64, float32. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU:1 == true:1.] (…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/bfloat16-decoder_layer"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `matmul` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend(…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/bfloat16-decoder_layer-pre-norm-gelu"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `layer_norm` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: float64, float32. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU:1 == true:1.] (…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/bfloat16-attention"><skipped message="differs [rejects-bfloat16]: matmul and layer_norm have no CPU kernel for bfloat16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `matmul` is not registered. Selected wrong DataType `bfloat16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend(…" /></testcase>
<testcase classname="paddle==3.3.1" name="precision/float64-mask-attention" />
<testcase classname="paddle==3.3.1" name="precision/float64-mask-decoder_layer" />
<testcase classname="paddle==3.3.1" name="precision/float64-mask-encoder_layer" />
<testcase classname="paddle==3.3.1" name="precision/float16-mask-attention" />
<testcase classname="paddle==3.3.1" name="precision/float16-mask-decoder_layer" />
<testcase classname="paddle==3.3.1" name="precision/float16-mask-encoder_layer" />
<testcase classname="paddle==3.3.1" name="precision/float16-encoder"><skipped message="differs [rejects-float16]: matmul and layer_norm have no CPU kernel for float16. RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float16) of kernel `matmul` is not registered. Selected wrong DataType `float16`. Paddle support following DataTypes: int32, int64, float64, complex128, float32, complex64. [Hint: Expected kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() == Backend::CPU != true, but received kernel_iter == iter-&gt;second.end() &amp;&amp; kernel_key.backend() ==…" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/transformer-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/transformer-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/transformer-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/transformer-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/transformer-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/transformer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-negative-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/transformer-zero-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/transformer-negative-eps"><skipped message="unsupported: outside its limit layer_norm_eps=1e-05" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/transformer-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/transformer-src-features" />
<testcase classname="paddle==3.3.1" name="errors/transformer-src-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/transformer-src-float64" />
<testcase classname="paddle==3.3.1" name="errors/transformer-src-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-features" />
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-float64" />
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt-unbatched" />
<testcase classname="paddle==3.3.1" name="errors/transformer-src-int32" />
<testcase classname="paddle==3.3.1" name="errors/transformer-double-batch-sequence-first"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/encoder-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/encoder-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/encoder-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/encoder-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/encoder-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-negative-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder-zero-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder-negative-eps" />
<testcase classname="paddle==3.3.1" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/encoder-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/encoder-src-features" />
<testcase classname="paddle==3.3.1" name="errors/encoder-src-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/encoder-src-float64" />
<testcase classname="paddle==3.3.1" name="errors/encoder-src-int32" />
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/decoder-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/decoder-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/decoder-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/decoder-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/decoder-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-negative-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder-zero-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder-negative-eps" />
<testcase classname="paddle==3.3.1" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/decoder-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-features" />
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-float64" />
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-features" />
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-float64" />
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory-unbatched" />
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt-int32" />
<testcase classname="paddle==3.3.1" name="errors/decoder-double-batch-sequence-first"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-zero-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-negative-eps" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src-features" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src-float64" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src-int32" />
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-zero-hidden-width" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-negative-eps" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-features" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-float64" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-features" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-float64" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt-int32" />
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-double-batch-sequence-first"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-heads-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/attention-zero-heads" />
<testcase classname="paddle==3.3.1" name="errors/attention-negative-heads" />
<testcase classname="paddle==3.3.1" name="errors/attention-zero-width" />
<testcase classname="paddle==3.3.1" name="errors/attention-negative-dropout" />
<testcase classname="paddle==3.3.1" name="errors/attention-dropout-above-1" />
<testcase classname="paddle==3.3.1" name="errors/attention-rank-4" />
<testcase classname="paddle==3.3.1" name="errors/attention-rank-1" />
<testcase classname="paddle==3.3.1" name="errors/attention-query-features" />
<testcase classname="paddle==3.3.1" name="errors/attention-query-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/attention-query-float64" />
<testcase classname="paddle==3.3.1" name="errors/attention-query-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-query-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-query-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key-features" />
<testcase classname="paddle==3.3.1" name="errors/attention-key-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/attention-key-float64" />
<testcase classname="paddle==3.3.1" name="errors/attention-key-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key-unbatched" />
<testcase classname="paddle==3.3.1" name="errors/attention-value-features" />
<testcase classname="paddle==3.3.1" name="errors/attention-value-one-feature" />
<testcase classname="paddle==3.3.1" name="errors/attention-value-float64" />
<testcase classname="paddle==3.3.1" name="errors/attention-value-batch"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-value-batch-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-value-unbatched" />
<testcase classname="paddle==3.3.1" name="errors/attention-query-int32" />
<testcase classname="paddle==3.3.1" name="errors/attention-double-batch-sequence-first"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-value-length" />
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-attn_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/attention-key-not-of-kdim" />
<testcase classname="paddle==3.3.1" name="errors/attention-hint-without-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="paddle==3.3.1" name="errors/sdpa-value-length" />
<testcase classname="paddle==3.3.1" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="paddle==3.3.1" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="mlx==0.32.5" timestamp="2027-01-04T16:58:56+00:00" tests="750" failures="0" errors="0" skipped="293"><testcase classname="mlx==0.32.5" name="layouts/batch-first-post-norm-relu" />
<testcase classname="mlx==0.32.5" name="layouts/batch-first-post-norm-relu-deep-masked" />
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-post-norm-relu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-post-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-post-norm-relu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-post-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/batch-first-pre-norm-relu" />
<testcase classname="mlx==0.32.5" name="layouts/batch-first-pre-norm-relu-deep-masked" />
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-pre-norm-relu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-pre-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-pre-norm-relu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-pre-norm-relu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/batch-first-post-norm-gelu" />
<testcase classname="mlx==0.32.5" name="layouts/batch-first-post-norm-gelu-deep-masked" />
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-post-norm-gelu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-post-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-post-norm-gelu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-post-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/batch-first-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="layouts/batch-first-pre-norm-gelu-deep-masked" />
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-pre-norm-gelu"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-pre-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-pre-norm-gelu"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-pre-norm-gelu-deep-masked"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/batch-first-usual-masks" />
<testcase classname="mlx==0.32.5" name="layouts/sequence-first-usual-masks"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-usual-masks"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/unbatched-with-batch-first"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="layouts/empty-batch" />
<testcase classname="mlx==0.32.5" name="layouts/empty-batch-in-attention" />
<testcase classname="mlx==0.32.5" name="layouts/default-width-and-heads" />
<testcase classname="mlx==0.32.5" name="layouts/default-depth" />
<testcase classname="mlx==0.32.5" name="layouts/default-hidden-width" />
<testcase classname="mlx==0.32.5" name="layouts/default-layout-order-and-activation" />
<testcase classname="mlx==0.32.5" name="layouts/default-eps" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-float" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-1e9" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-steep" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-faint" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-bias-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-causal" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-causal-float" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-anticausal" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-prefix" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-window" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-causal-hole" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-causal-leak-float" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-causal-distance" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-diagonal" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-only-self" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-distance" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-none" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-right" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-all-right" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-left" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-one-key" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-right-float" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-holes-lowest" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-none" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-3d-with-right" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-bias-holes-with-bias-holes" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-bias-3d-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-lowest-with-right-lowest" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-none-float-with-right" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-bias-holes-3d-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/src_mask-holes-with-bias" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-1e9" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-steep" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-faint" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-bias-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-anticausal" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-prefix" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-window" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal-hole" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal-leak-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal-distance" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-diagonal" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-only-self" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-distance" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-none" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-right" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-all-right" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-left" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-one-key" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-right-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-holes-lowest" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/tgt_key_padding_mask-none" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-3d-with-right" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-bias-holes-with-bias-holes" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-bias-3d-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-lowest-with-right-lowest" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-none-float-with-right" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-bias-holes-3d-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-holes-with-bias" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-float" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-1e9" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-steep" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-faint" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-bias-holes-3d" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-right" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-all-right" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-left" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-holes" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-one-key" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-right-float" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-holes-lowest" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-bias" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-ones" />
<testcase classname="mlx==0.32.5" name="masks/memory_key_padding_mask-none" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-3d-with-right" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-bias-holes-with-bias-holes" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-bias-3d-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-lowest-with-right-lowest" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-none-float-with-right" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-bias-holes-3d-with-holes" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-with-right-float" />
<testcase classname="mlx==0.32.5" name="masks/memory_mask-holes-with-bias" />
<testcase classname="mlx==0.32.5" name="masks/usual-float" />
<testcase classname="mlx==0.32.5" name="masks/usual-with-float-causal-mask" />
<testcase classname="mlx==0.32.5" name="masks/all-3d" />
<testcase classname="mlx==0.32.5" name="masks/all-float" />
<testcase classname="mlx==0.32.5" name="masks/all-3d-float-sequence-first" />
<testcase classname="mlx==0.32.5" name="masks/all-3d-unbatched" />
<testcase classname="mlx==0.32.5" name="masks/all-3d-one-sample" />
<testcase classname="mlx==0.32.5" name="masks/all-3d-one-head" />
<testcase classname="mlx==0.32.5" name="masks/all-3d-batch-equals-heads" />
<testcase classname="mlx==0.32.5" name="masks/all-square" />
<testcase classname="mlx==0.32.5" name="masks/all-square-sequence-first" />
<testcase classname="mlx==0.32.5" name="masks/square-source-masks-only" />
<testcase classname="mlx==0.32.5" name="masks/square-target-masks-only" />
<testcase classname="mlx==0.32.5" name="masks/square-causal-memory" />
<testcase classname="mlx==0.32.5" name="masks/causal-memory" />
<testcase classname="mlx==0.32.5" name="masks/paddings-differ" />
<testcase classname="mlx==0.32.5" name="masks/sunken-rows" />
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-post-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 3.3 against a budget of 9.9e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-pre-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 0.96 against a budget of 6.5e-06, at 4 of 4 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-float-post-norm"><skipped message="expected fail [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-float-pre-norm"><skipped message="expected fail [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-source-post-norm" />
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-source-pre-norm" />
<testcase classname="mlx==0.32.5" name="masks/empty-target-row-post-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.9 against a budget of 3.0e-06, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/empty-target-row-pre-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.1 against a budget of 5.2e-06, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/empty-memory-row-post-norm"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/empty-memory-row-pre-norm"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/sample-all-padding-post-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.2 against a budget of 3.5e-06, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/sample-all-padding-pre-norm"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.1 against a budget of 5.9e-06, at 5 of 5 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-1e9-post-norm" />
<testcase classname="mlx==0.32.5" name="masks/left-padded-causal-1e9-pre-norm" />
<testcase classname="mlx==0.32.5" name="masks/batch-all-padding"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.9 against a budget of 2.8e-06, at 15 of 15 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/src_key_padding_mask-without-zero" />
<testcase classname="mlx==0.32.5" name="masks/tgt_mask-causal-with-sunken" />
<testcase classname="mlx==0.32.5" name="masks/large-values-in-padded-slots" />
<testcase classname="mlx==0.32.5" name="masks/huge-values-in-padded-slots" />
<testcase classname="mlx==0.32.5" name="masks/nan-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="masks/long-band-in-one-layer" />
<testcase classname="mlx==0.32.5" name="masks/long-packed-in-one-layer" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-inputs-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-inputs-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-throughout-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-throughout-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-eps-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/tiny-eps-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/small-eps-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/small-eps-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-eps-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-eps-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/zero-eps-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/zero-eps-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/gains-of-both-signs-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/gains-of-both-signs-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-gains-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-gains-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-biases-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-biases-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-biases-gelu-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-biases-gelu-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/no-biases-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/no-biases-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/strong-gelu-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/strong-gelu-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/faint-gelu-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/faint-gelu-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/sharp-attention-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/sharp-attention-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/sharp-attention-throughout-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/sharp-attention-throughout-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-inputs-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/large-inputs-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/beyond-float16-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/beyond-float16-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/offset-inputs-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/offset-inputs-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/far-offset-inputs-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/far-offset-inputs-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/no-dropout-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/no-dropout-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/strong-dropout-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/strong-dropout-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/special-rows-post-norm" />
<testcase classname="mlx==0.32.5" name="numerics/special-rows-pre-norm" />
<testcase classname="mlx==0.32.5" name="numerics/target-equals-source" />
<testcase classname="mlx==0.32.5" name="numerics/nan-before-activation" />
<testcase classname="mlx==0.32.5" name="numerics/zeros-and-ones-in-one-layer" />
<testcase classname="mlx==0.32.5" name="sizes/one-head" />
<testcase classname="mlx==0.32.5" name="sizes/odd-heads" />
<testcase classname="mlx==0.32.5" name="sizes/heads-of-one-feature" />
<testcase classname="mlx==0.32.5" name="sizes/many-heads" />
<testcase classname="mlx==0.32.5" name="sizes/heads-equal-head-width" />
<testcase classname="mlx==0.32.5" name="sizes/wide-heads" />
<testcase classname="mlx==0.32.5" name="sizes/very-wide-head" />
<testcase classname="mlx==0.32.5" name="sizes/aligned" />
<testcase classname="mlx==0.32.5" name="sizes/one-sample" />
<testcase classname="mlx==0.32.5" name="sizes/one-sample-sequence-first" />
<testcase classname="mlx==0.32.5" name="sizes/one-target-position" />
<testcase classname="mlx==0.32.5" name="sizes/one-target-position-memory-mask" />
<testcase classname="mlx==0.32.5" name="sizes/one-source-position" />
<testcase classname="mlx==0.32.5" name="sizes/one-of-everything" />
<testcase classname="mlx==0.32.5" name="sizes/target-longer-than-source" />
<testcase classname="mlx==0.32.5" name="sizes/length-equals-width" />
<testcase classname="mlx==0.32.5" name="sizes/large-batch" />
<testcase classname="mlx==0.32.5" name="sizes/very-large-batch" />
<testcase classname="mlx==0.32.5" name="sizes/length-17" />
<testcase classname="mlx==0.32.5" name="sizes/length-33" />
<testcase classname="mlx==0.32.5" name="sizes/length-70" />
<testcase classname="mlx==0.32.5" name="sizes/length-70-sharp" />
<testcase classname="mlx==0.32.5" name="sizes/length-128" />
<testcase classname="mlx==0.32.5" name="sizes/length-140-left-padded" />
<testcase classname="mlx==0.32.5" name="sizes/length-140-banded" />
<testcase classname="mlx==0.32.5" name="sizes/length-270" />
<testcase classname="mlx==0.32.5" name="sizes/length-530-causal" />
<testcase classname="mlx==0.32.5" name="sizes/length-1030-source" />
<testcase classname="mlx==0.32.5" name="sizes/length-1030-target" />
<testcase classname="mlx==0.32.5" name="sizes/deeper-encoder" />
<testcase classname="mlx==0.32.5" name="sizes/deeper-decoder" />
<testcase classname="mlx==0.32.5" name="sizes/thirteen-layers" />
<testcase classname="mlx==0.32.5" name="sizes/one-hidden-unit" />
<testcase classname="mlx==0.32.5" name="sizes/narrow-hidden" />
<testcase classname="mlx==0.32.5" name="components/encoder-batch-first" />
<testcase classname="mlx==0.32.5" name="components/encoder-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="components/encoder-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/encoder-bool-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder-float-3d-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder-padded-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="components/decoder-batch-first" />
<testcase classname="mlx==0.32.5" name="components/decoder-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="components/decoder-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/decoder-bool-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder-float-3d-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder-padded-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="components/encoder_layer-batch-first" />
<testcase classname="mlx==0.32.5" name="components/encoder_layer-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="components/encoder_layer-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/encoder_layer-bool-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder_layer-float-3d-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder_layer-padded-masks" />
<testcase classname="mlx==0.32.5" name="components/encoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-batch-first" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="components/decoder_layer-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/decoder_layer-bool-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-float-3d-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-padded-masks" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="components/attention-batch-first" />
<testcase classname="mlx==0.32.5" name="components/attention-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-bool-masks" />
<testcase classname="mlx==0.32.5" name="components/attention-float-3d-masks" />
<testcase classname="mlx==0.32.5" name="components/attention-padded-masks" />
<testcase classname="mlx==0.32.5" name="components/attention-self" />
<testcase classname="mlx==0.32.5" name="components/attention-self-masked" />
<testcase classname="mlx==0.32.5" name="components/attention-key-is-value" />
<testcase classname="mlx==0.32.5" name="components/attention-weights-per-head"><skipped message="unsupported: outside its limit need_weights=False" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-weights-per-head-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-no-weights" />
<testcase classname="mlx==0.32.5" name="components/attention-sharp" />
<testcase classname="mlx==0.32.5" name="components/attention-mixed-masks" />
<testcase classname="mlx==0.32.5" name="components/attention-empty-row"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.1 against a budget of 4.5e-07, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-empty-row-no-weights"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 1.4 against a budget of 4.6e-07, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="components/attention-keywords"><skipped message="unsupported: keyword_call" /></testcase>
<testcase classname="mlx==0.32.5" name="components/encoder-final-norm" />
<testcase classname="mlx==0.32.5" name="components/encoder-from-layer"><skipped message="unsupported: copies" /></testcase>
<testcase classname="mlx==0.32.5" name="components/custom-encoder" />
<testcase classname="mlx==0.32.5" name="components/decoder-final-norm" />
<testcase classname="mlx==0.32.5" name="components/decoder-from-layer"><skipped message="unsupported: copies" /></testcase>
<testcase classname="mlx==0.32.5" name="components/custom-decoder" />
<testcase classname="mlx==0.32.5" name="components/custom-both" />
<testcase classname="mlx==0.32.5" name="components/transformer-relu-function" />
<testcase classname="mlx==0.32.5" name="components/transformer-gelu-function" />
<testcase classname="mlx==0.32.5" name="components/transformer-relu-module" />
<testcase classname="mlx==0.32.5" name="components/transformer-gelu-module" />
<testcase classname="mlx==0.32.5" name="components/encoder-relu-function" />
<testcase classname="mlx==0.32.5" name="components/encoder-gelu-function" />
<testcase classname="mlx==0.32.5" name="components/encoder-relu-module" />
<testcase classname="mlx==0.32.5" name="components/encoder-gelu-module" />
<testcase classname="mlx==0.32.5" name="components/encoder-gelu_tanh-module" />
<testcase classname="mlx==0.32.5" name="components/decoder-relu-function" />
<testcase classname="mlx==0.32.5" name="components/decoder-gelu-function" />
<testcase classname="mlx==0.32.5" name="components/decoder-relu-module" />
<testcase classname="mlx==0.32.5" name="components/decoder-gelu-module" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-relu-function" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-gelu-function" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-relu-module" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-gelu-module" />
<testcase classname="mlx==0.32.5" name="components/decoder_layer-gelu_tanh-module" />
<testcase classname="mlx==0.32.5" name="options/attention-no-bias" />
<testcase classname="mlx==0.32.5" name="options/attention-widths" />
<testcase classname="mlx==0.32.5" name="options/attention-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="mlx==0.32.5" name="options/attention-zero-key"><skipped message="unsupported: add_zero_attn" /></testcase>
<testcase classname="mlx==0.32.5" name="options/no-bias"><skipped message="unsupported: outside its limit bias=True" /></testcase>
<testcase classname="mlx==0.32.5" name="options/no-attention-bias" />
<testcase classname="mlx==0.32.5" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mlx==0.32.5" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="mlx==0.32.5" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mlx==0.32.5" name="options/target-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/unmasked" />
<testcase classname="mlx==0.32.5" name="sdpa/bool-mask" />
<testcase classname="mlx==0.32.5" name="sdpa/float-mask" />
<testcase classname="mlx==0.32.5" name="sdpa/empty-row"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie. error 0.89 against a budget of 1.9e-37, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/empty-row-float"><skipped message="differs [nan-on-empty-row]: Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="mlx==0.32.5" name="sdpa/mask-of-each-head" />
<testcase classname="mlx==0.32.5" name="sdpa/padding-as-mask" />
<testcase classname="mlx==0.32.5" name="sdpa/mask-of-one-column" />
<testcase classname="mlx==0.32.5" name="sdpa/causal" />
<testcase classname="mlx==0.32.5" name="sdpa/causal-large-scores" />
<testcase classname="mlx==0.32.5" name="sdpa/causal-top-left"><skipped message="unsupported: causal_top_left" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/causal-bottom-right" />
<testcase classname="mlx==0.32.5" name="sdpa/causal-with-padding"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/causal-with-mask"><skipped message="unsupported: causal_with_mask" /></testcase>
<testcase classname="mlx==0.32.5" name="sdpa/scale" />
<testcase classname="mlx==0.32.5" name="sdpa/scale-of-0" />
<testcase classname="mlx==0.32.5" name="sdpa/causal-scale-of-0" />
<testcase classname="mlx==0.32.5" name="sdpa/causal-negative-scale" />
<testcase classname="mlx==0.32.5" name="sdpa/grouped-heads" />
<testcase classname="mlx==0.32.5" name="sdpa/float16" />
<testcase classname="mlx==0.32.5" name="sdpa/bfloat16" />
<testcase classname="mlx==0.32.5" name="sdpa/gradients" />
<testcase classname="mlx==0.32.5" name="translation/logits-batch-first" />
<testcase classname="mlx==0.32.5" name="translation/greedy-batch-first" />
<testcase classname="mlx==0.32.5" name="translation/logits-sequence-first" />
<testcase classname="mlx==0.32.5" name="translation/greedy-sequence-first" />
<testcase classname="mlx==0.32.5" name="translation/logits-unbatched" />
<testcase classname="mlx==0.32.5" name="translation/greedy-unbatched" />
<testcase classname="mlx==0.32.5" name="translation/greedy-deep" />
<testcase classname="mlx==0.32.5" name="cache/attention-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mlx==0.32.5" name="cache/attention-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mlx==0.32.5" name="cache/decoder-tokens"><skipped message="unsupported: step" /></testcase>
<testcase classname="mlx==0.32.5" name="cache/decoder-uneven-chunks"><skipped message="unsupported: step" /></testcase>
<testcase classname="mlx==0.32.5" name="properties/causality-shallow" />
<testcase classname="mlx==0.32.5" name="properties/causality-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="properties/padding-shallow" />
<testcase classname="mlx==0.32.5" name="properties/padding-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="properties/batch-shallow" />
<testcase classname="mlx==0.32.5" name="properties/batch-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="properties/layout-shallow"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="properties/layout-deep-pre-norm"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="mlx==0.32.5" name="properties/mask_form-shallow" />
<testcase classname="mlx==0.32.5" name="properties/mask_form-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="properties/repeat-shallow" />
<testcase classname="mlx==0.32.5" name="properties/repeat-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="properties/causality-encoder" />
<testcase classname="mlx==0.32.5" name="properties/padding-encoder" />
<testcase classname="mlx==0.32.5" name="properties/inputs-unchanged-shallow" />
<testcase classname="mlx==0.32.5" name="properties/inputs-unchanged-deep-pre-norm" />
<testcase classname="mlx==0.32.5" name="training/gradients-usual-masks" />
<testcase classname="mlx==0.32.5" name="training/gradients-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="training/gradients-unbatched-large-eps" />
<testcase classname="mlx==0.32.5" name="training/gradients-encoder" />
<testcase classname="mlx==0.32.5" name="training/gradients-decoder" />
<testcase classname="mlx==0.32.5" name="training/gradients-encoder_layer" />
<testcase classname="mlx==0.32.5" name="training/gradients-decoder_layer" />
<testcase classname="mlx==0.32.5" name="training/gradients-attention" />
<testcase classname="mlx==0.32.5" name="training/gradients-single-position-batch-first" />
<testcase classname="mlx==0.32.5" name="training/gradients-single-position-sequence-first" />
<testcase classname="mlx==0.32.5" name="training/gradients-single-key" />
<testcase classname="mlx==0.32.5" name="training/dropout-default"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of decoder.layers.0.self_attn, with dropout=0.1: a value of 1 became 1.11, not one of 0, 0.309, 0.617, 0.926, 1.23" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-pre-norm"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of decoder.layers.0.self_attn, with dropout=0.3: a value of 1 became 1.43, not one of 0, 0.51, 1.02, 1.53, 2.04" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-encoder"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of layers.0.self_attn, with dropout=0.25: a value of 1 became 1.33, not one of 0, 0.593, 1.19, 1.78" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-decoder"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of layers.0.self_attn, with dropout=0.25: 0.0% of the values are 0.444, not 3.5%" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-encoder_layer"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of self_attn, with dropout=0.25: a value of 1 became 1.33, not one of 0, 0.593, 1.19, 1.78" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-decoder_layer"><skipped message="differs [wrong-dropout]: As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the attention weights, or on the feed-forward block's output. in the weights of self_attn, with dropout=0.25: 0.0% of the values are 0.444, not 3.5%" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-attention"><skipped message="unsupported: outside its limit need_weights=False" /></testcase>
<testcase classname="mlx==0.32.5" name="training/dropout-of-1-in-eval"><skipped message="differs [rejects-dropout-of-1]: nn.Dropout takes p below 1 only. ValueError: The dropout probability 1.0 is not in [0, 1)" /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float64-post-norm"><skipped message="differs [float64-as-float32]: mx.fast.layer_norm casts its input to float32, and the attention operator takes its scale as one. an error of 5e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float64-pre-norm"><skipped message="differs [float64-as-float32]: mx.fast.layer_norm casts its input to float32, and the attention operator takes its scale as one. an error of 4e-07 passes in float32, but not in float64" /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float64-attention"><skipped message="differs [float64-as-float32]: mx.fast.layer_norm casts its input to float32, and the attention operator takes its scale as one. an error of 4e-08 passes in float32, but not in float64" /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float16-encoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/float16-encoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="precision/float16-decoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/float16-decoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="precision/float16-attention" />
<testcase classname="mlx==0.32.5" name="precision/bfloat16-encoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/bfloat16-encoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="precision/bfloat16-decoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/bfloat16-decoder_layer-pre-norm-gelu" />
<testcase classname="mlx==0.32.5" name="precision/bfloat16-attention" />
<testcase classname="mlx==0.32.5" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: The operator takes only a mask whose dtype promotes to that of its output. ValueError: [scaled_dot_product_attention] Mask type must promote to output type float32." /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float64-mask-decoder_layer"><skipped message="differs [rejects-other-float-mask]: The operator takes only a mask whose dtype promotes to that of its output. ValueError: [scaled_dot_product_attention] Mask type must promote to output type float32." /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float64-mask-encoder_layer"><skipped message="differs [rejects-other-float-mask]: The operator takes only a mask whose dtype promotes to that of its output. ValueError: [scaled_dot_product_attention] Mask type must promote to output type float32." /></testcase>
<testcase classname="mlx==0.32.5" name="precision/float16-mask-attention" />
<testcase classname="mlx==0.32.5" name="precision/float16-mask-decoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/float16-mask-encoder_layer" />
<testcase classname="mlx==0.32.5" name="precision/float16-encoder" />
<testcase classname="mlx==0.32.5" name="errors/transformer-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/transformer-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/transformer-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/transformer-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/transformer-negative-dropout" />
<testcase classname="mlx==0.32.5" name="errors/transformer-dropout-above-1" />
<testcase classname="mlx==0.32.5" name="errors/transformer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-negative-hidden-width" />
<testcase classname="mlx==0.32.5" name="errors/transformer-zero-hidden-width"><skipped message="unsupported: a width of 0 stands for MLX's default" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-negative-eps"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/transformer-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-features" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src-batch" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-features" />
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although tgt is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-batch" />
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt-unbatched" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-double-batch-sequence-first" />
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/transformer-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/encoder-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/encoder-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/encoder-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/encoder-negative-dropout" />
<testcase classname="mlx==0.32.5" name="errors/encoder-dropout-above-1" />
<testcase classname="mlx==0.32.5" name="errors/encoder-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-negative-hidden-width" />
<testcase classname="mlx==0.32.5" name="errors/encoder-zero-hidden-width"><skipped message="unsupported: a width of 0 stands for MLX's default" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-negative-eps"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-zero-encoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the encoder has 0 layers" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/encoder-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/encoder-src-features" />
<testcase classname="mlx==0.32.5" name="errors/encoder-src-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/encoder-src-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/decoder-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/decoder-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/decoder-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/decoder-negative-dropout" />
<testcase classname="mlx==0.32.5" name="errors/decoder-dropout-above-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-negative-hidden-width" />
<testcase classname="mlx==0.32.5" name="errors/decoder-zero-hidden-width"><skipped message="unsupported: a width of 0 stands for MLX's default" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-negative-eps"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-zero-decoder-layers"><skipped message="differs [accepts-degenerate]: The constructors do not check these arguments. accepted although the decoder has 0 layers" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/decoder-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-features" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although tgt is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-batch" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-features" />
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although memory is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-batch" />
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder-memory-unbatched" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although tgt is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-double-batch-sequence-first" />
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-negative-dropout" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-dropout-above-1" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-negative-hidden-width" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-zero-hidden-width"><skipped message="unsupported: a width of 0 stands for MLX's default" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-negative-eps"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src-features" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although src is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/encoder_layer-src_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-negative-dropout" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-dropout-above-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-unknown-activation"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-negative-hidden-width" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-zero-hidden-width"><skipped message="unsupported: a width of 0 stands for MLX's default" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-negative-eps"><skipped message="unsupported: outside its limit attention_bias=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-features" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although tgt is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-batch" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-features" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although memory is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-batch" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory-unbatched" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although tgt is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-double-batch-sequence-first" />
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-tgt_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/decoder_layer-memory_key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-heads-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/attention-zero-heads" />
<testcase classname="mlx==0.32.5" name="errors/attention-negative-heads" />
<testcase classname="mlx==0.32.5" name="errors/attention-zero-width" />
<testcase classname="mlx==0.32.5" name="errors/attention-negative-dropout"><skipped message="unsupported: outside its limit need_weights=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-dropout-above-1"><skipped message="unsupported: outside its limit need_weights=False" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-rank-4" />
<testcase classname="mlx==0.32.5" name="errors/attention-rank-1" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-features" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although query is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-query-batch" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-unbatched"><skipped message="unsupported: outside its limit batched" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key-features" />
<testcase classname="mlx==0.32.5" name="errors/attention-key-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/attention-key-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although key is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key-batch" />
<testcase classname="mlx==0.32.5" name="errors/attention-key-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/attention-key-unbatched" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-features" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-one-feature" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-float64"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although value is float64, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-value-batch" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-batch-of-1" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-unbatched" />
<testcase classname="mlx==0.32.5" name="errors/attention-query-int32"><skipped message="differs [accepts-input-dtype]: Every operator promotes its arguments to a common dtype. accepted although query is int32, not float32" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-double-batch-sequence-first" />
<testcase classname="mlx==0.32.5" name="errors/attention-value-length" />
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-attn_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/attention-key-not-of-kdim" />
<testcase classname="mlx==0.32.5" name="errors/attention-hint-without-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="mlx==0.32.5" name="errors/sdpa-value-length" />
<testcase classname="mlx==0.32.5" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="mlx==0.32.5" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="jax==0.10.2" timestamp="2027-01-04T16:58:56+00:00" tests="110" failures="0" errors="0" skipped="51"><testcase classname="jax==0.10.2" name="layouts/empty-batch-in-attention" />
<testcase classname="jax==0.10.2" name="components/attention-batch-first" />
<testcase classname="jax==0.10.2" name="components/attention-sequence-first"><skipped message="unsupported: outside its limit batch_first=True" /></testcase>
<testcase classname="jax==0.10.2" name="components/attention-unbatched" />
<testcase classname="jax==0.10.2" name="components/attention-bool-masks" />
<testcase classname="jax==0.10.2" name="components/attention-float-3d-masks"><skipped message="unsupported: outside its limit bool_masks" /></testcase>
<testcase classname="jax==0.10.2" name="components/attention-padded-masks" />
<testcase classname="jax==0.10.2" name="components/attention-self" />
<testcase classname="jax==0.10.2" name="components/attention-self-masked" />
<testcase classname="jax==0.10.2" name="components/attention-key-is-value" />
<testcase classname="jax==0.10.2" name="components/attention-weights-per-head" />
<testcase classname="jax==0.10.2" name="components/attention-weights-per-head-unbatched" />
<testcase classname="jax==0.10.2" name="components/attention-no-weights" />
<testcase classname="jax==0.10.2" name="components/attention-sharp" />
<testcase classname="jax==0.10.2" name="components/attention-mixed-masks" />
<testcase classname="jax==0.10.2" name="components/attention-empty-row"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets a large finite negative score, so in such a row all keys tie. error 0.14 against a budget of 7.5e-37, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="jax==0.10.2" name="components/attention-empty-row-no-weights"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets a large finite negative score, so in such a row all keys tie. error 1.4 against a budget of 4.6e-07, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="jax==0.10.2" name="components/attention-keywords"><skipped message="unsupported: keyword_call" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-no-bias" />
<testcase classname="jax==0.10.2" name="options/attention-widths"><skipped message="unsupported: keys and values of different widths" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-zero-key"><skipped message="unsupported: add_zero_attn" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-hint-with-bias-kv"><skipped message="unsupported: add_bias_kv" /></testcase>
<testcase classname="jax==0.10.2" name="options/attention-false-hint"><skipped message="unsupported: causal_hints" /></testcase>
<testcase classname="jax==0.10.2" name="sdpa/unmasked" />
<testcase classname="jax==0.10.2" name="sdpa/bool-mask" />
<testcase classname="jax==0.10.2" name="sdpa/float-mask" />
<testcase classname="jax==0.10.2" name="sdpa/empty-row"><skipped message="differs [uniform-on-empty-row]: A key that a bool mask blocks gets a large finite negative score, so in such a row all keys tie. error 0.89 against a budget of 1.9e-37, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="jax==0.10.2" name="sdpa/empty-row-float"><skipped message="differs [nan-on-empty-row]: The operator adds a bias to the scores, and its plain softmax gives NaN on a row that is all -inf. NaN or infinity, at 3 of 3 positions that follow a convention" /></testcase>
<testcase classname="jax==0.10.2" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="jax==0.10.2" name="sdpa/mask-of-each-head" />
<testcase classname="jax==0.10.2" name="sdpa/padding-as-mask" />
<testcase classname="jax==0.10.2" name="sdpa/mask-of-one-column" />
<testcase classname="jax==0.10.2" name="sdpa/causal" />
<testcase classname="jax==0.10.2" name="sdpa/causal-large-scores" />
<testcase classname="jax==0.10.2" name="sdpa/causal-top-left" />
<testcase classname="jax==0.10.2" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="jax==0.10.2" name="sdpa/causal-with-padding" />
<testcase classname="jax==0.10.2" name="sdpa/causal-with-mask" />
<testcase classname="jax==0.10.2" name="sdpa/scale" />
<testcase classname="jax==0.10.2" name="sdpa/scale-of-0" />
<testcase classname="jax==0.10.2" name="sdpa/causal-scale-of-0" />
<testcase classname="jax==0.10.2" name="sdpa/causal-negative-scale" />
<testcase classname="jax==0.10.2" name="sdpa/grouped-heads" />
<testcase classname="jax==0.10.2" name="sdpa/float16"><skipped message="differs [rejects-float16]: The operator asks for the precision F16_F16_F32, which the CPU lacks. Under jit, the error comes too late for its own fallback. ValueError: The precision 'F16_F16_F32' is not supported by dot_general on CPU" /></testcase>
<testcase classname="jax==0.10.2" name="sdpa/bfloat16" />
<testcase classname="jax==0.10.2" name="sdpa/gradients" />
<testcase classname="jax==0.10.2" name="cache/attention-tokens" />
<testcase classname="jax==0.10.2" name="cache/attention-uneven-chunks"><skipped message="unsupported: chunks" /></testcase>
<testcase classname="jax==0.10.2" name="training/gradients-attention" />
<testcase classname="jax==0.10.2" name="training/gradients-single-position-batch-first" />
<testcase classname="jax==0.10.2" name="training/gradients-single-position-sequence-first" />
<testcase classname="jax==0.10.2" name="training/dropout-attention" />
<testcase classname="jax==0.10.2" name="precision/float64-attention" />
<testcase classname="jax==0.10.2" name="precision/float16-attention" />
<testcase classname="jax==0.10.2" name="precision/bfloat16-attention" />
<testcase classname="jax==0.10.2" name="precision/float64-mask-attention"><skipped message="unsupported: outside its limit bool_masks" /></testcase>
<testcase classname="jax==0.10.2" name="precision/float16-mask-attention"><skipped message="unsupported: outside its limit bool_masks" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-heads-do-not-divide" />
<testcase classname="jax==0.10.2" name="errors/attention-zero-heads"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-negative-heads"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-zero-width"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-negative-dropout"><skipped message="differs [accepts-degenerate]: The constructor does not check these arguments. accepted although dropout=-0.1 is not between 0 and 1" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-dropout-above-1"><skipped message="differs [accepts-degenerate]: The constructor does not check these arguments. accepted although dropout=1.5 is not between 0 and 1" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-rank-4"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-rank-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-query-features" />
<testcase classname="jax==0.10.2" name="errors/attention-query-one-feature" />
<testcase classname="jax==0.10.2" name="errors/attention-query-float64"><skipped message="differs [accepts-input-dtype]: Flax promotes inputs and weights to a common dtype, and JAX makes float64 arrays float32. accepted although query is float64, not float32" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-query-batch" />
<testcase classname="jax==0.10.2" name="errors/attention-query-batch-of-1" />
<testcase classname="jax==0.10.2" name="errors/attention-query-unbatched"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key-features" />
<testcase classname="jax==0.10.2" name="errors/attention-key-one-feature" />
<testcase classname="jax==0.10.2" name="errors/attention-key-float64"><skipped message="differs [accepts-input-dtype]: Flax promotes inputs and weights to a common dtype, and JAX makes float64 arrays float32. accepted although key is float64, not float32" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key-batch" />
<testcase classname="jax==0.10.2" name="errors/attention-key-batch-of-1" />
<testcase classname="jax==0.10.2" name="errors/attention-key-unbatched"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-value-features" />
<testcase classname="jax==0.10.2" name="errors/attention-value-one-feature" />
<testcase classname="jax==0.10.2" name="errors/attention-value-float64"><skipped message="differs [accepts-input-dtype]: Flax promotes inputs and weights to a common dtype, and JAX makes float64 arrays float32. accepted although value is float64, not float32" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-value-batch" />
<testcase classname="jax==0.10.2" name="errors/attention-value-batch-of-1" />
<testcase classname="jax==0.10.2" name="errors/attention-value-unbatched"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-query-int32"><skipped message="differs [accepts-input-dtype]: Flax promotes inputs and weights to a common dtype, and JAX makes float64 arrays float32. accepted although query is int32, not float32" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-double-batch-sequence-first" />
<testcase classname="jax==0.10.2" name="errors/attention-value-length" />
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-too-wide"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-one-row"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-one-column"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-3d-of-1"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-4d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-3d-per-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-3d-heads-last"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-attn_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-transposed"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-one-sample"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-one-key"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-1d"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-int64"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-uint8"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key_padding_mask-transposed-beside-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-key-not-of-kdim"><skipped message="unsupported: keys and values of different widths" /></testcase>
<testcase classname="jax==0.10.2" name="errors/attention-hint-without-mask"><skipped message="unsupported: errors" /></testcase>
<testcase classname="jax==0.10.2" name="errors/sdpa-value-length" />
<testcase classname="jax==0.10.2" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="jax==0.10.2" name="errors/sdpa-mask-of-each-sample" />
</testsuite><testsuite name="onnxruntime==1.32.0" timestamp="2027-01-04T16:58:56+00:00" tests="54" failures="0" errors="0" skipped="16"><testcase classname="onnxruntime==1.32.0" name="layouts/empty-batch-in-attention" />
<testcase classname="onnxruntime==1.32.0" name="layouts/default-width-and-heads" />
<testcase classname="onnxruntime==1.32.0" name="masks/left-padded-causal-post-norm"><skipped message="expected fail [nan-on-empty-row]: torch turns a bool mask into -inf before attention, and for a float mask the exporters write a plain Softmax. That gives NaN on a row that is all -inf, and the next layer spreads it. NaN or infinity, at 6 of 11 positions" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="masks/huge-values-in-padded-slots"><skipped message="differs [nan-in-padding]: A mask is added to the scores, which leaves NaN as it is, and a weight of 0 times NaN is NaN. NaN or infinity, at 10 of 10 positions that follow a convention" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="numerics/nan-before-activation" />
<testcase classname="onnxruntime==1.32.0" name="components/encoder_layer-float-3d-masks" />
<testcase classname="onnxruntime==1.32.0" name="components/attention-sequence-first" />
<testcase classname="onnxruntime==1.32.0" name="components/attention-unbatched" />
<testcase classname="onnxruntime==1.32.0" name="components/attention-mixed-masks" />
<testcase classname="onnxruntime==1.32.0" name="components/attention-keywords" />
<testcase classname="onnxruntime==1.32.0" name="components/encoder-from-layer" />
<testcase classname="onnxruntime==1.32.0" name="components/custom-encoder" />
<testcase classname="onnxruntime==1.32.0" name="components/decoder-gelu-function" />
<testcase classname="onnxruntime==1.32.0" name="options/attention-no-bias" />
<testcase classname="onnxruntime==1.32.0" name="options/attention-widths" />
<testcase classname="onnxruntime==1.32.0" name="options/attention-bias-kv" />
<testcase classname="onnxruntime==1.32.0" name="options/attention-zero-key" />
<testcase classname="onnxruntime==1.32.0" name="options/attention-false-hint"><skipped message="differs [false-hint-trusted]: In torch, the hint replaces the mask where neither weights nor padding are asked for. error 3.9 against a budget of 2.7e-06, at 15 of 15 positions that follow a convention; reproduced with no padding mask and no returned weights" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/unmasked" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/bool-mask" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/float-mask" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/empty-row" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/empty-row-float" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/mask-of-each-head-and-sample" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/mask-of-each-head" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/padding-as-mask"><skipped message="expected fail [rejects-attn_mask]: The Attention kernel wants a mask's last two sizes to be L and S, though its schema broadcasts them. Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Attention node. Name:'' Status Message: …/llm/attention_helper.h:70 onnxruntime::common::Status onnxruntime::attention_helper::ComputeOutputShapeForAttention(const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxr…" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/mask-of-one-column"><skipped message="expected fail [rejects-attn_mask]: The Attention kernel wants a mask's last two sizes to be L and S, though its schema broadcasts them. Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Attention node. Name:'' Status Message: …/llm/attention_helper.h:164 onnxruntime::common::Status onnxruntime::attention_helper::ComputeOutputShapeForAttention(const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnx…" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-large-scores" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-top-left" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-bottom-right"><skipped message="unsupported: causal_bottom_right" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-with-padding"><skipped message="expected fail [rejects-attn_mask]: The Attention kernel wants a mask's last two sizes to be L and S, though its schema broadcasts them. Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Attention node. Name:'' Status Message: …/llm/attention_helper.h:70 onnxruntime::common::Status onnxruntime::attention_helper::ComputeOutputShapeForAttention(const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxruntime::Tensor*, const onnxr…" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-with-mask" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/scale" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/scale-of-0"><skipped message="expected fail [raises-Fail]: The Attention kernel wants a scale above 0, though its schema is well defined for 0. Fail: [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: …/llm/attention.cc:233 onnxruntime::Attention&lt;T&gt;::Attention(const onnxruntime::OpKernelInfo&amp;) [with T = float] scale_ &gt; 0 || std::isnan(scale_) was false. scale must be greater than 0 if specified" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-scale-of-0"><skipped message="expected fail [raises-Fail]: The Attention kernel wants a scale above 0, though its schema is well defined for 0. Fail: [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: …/llm/attention.cc:233 onnxruntime::Attention&lt;T&gt;::Attention(const onnxruntime::OpKernelInfo&amp;) [with T = float] scale_ &gt; 0 || std::isnan(scale_) was false. scale must be greater than 0 if specified" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/causal-negative-scale"><skipped message="unsupported: a negative scale, since the operator's schema takes its root" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/grouped-heads" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/float16" />
<testcase classname="onnxruntime==1.32.0" name="sdpa/bfloat16"><skipped message="differs [rejects-bfloat16]: The CPU provider lacks kernels for bfloat16. NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Expand(13) node with name ''" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="sdpa/gradients"><skipped message="unsupported: gradients" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="properties/batch-shallow" />
<testcase classname="onnxruntime==1.32.0" name="properties/layout-shallow" />
<testcase classname="onnxruntime==1.32.0" name="properties/mask_form-shallow" />
<testcase classname="onnxruntime==1.32.0" name="properties/repeat-shallow" />
<testcase classname="onnxruntime==1.32.0" name="properties/causality-encoder" />
<testcase classname="onnxruntime==1.32.0" name="properties/padding-encoder" />
<testcase classname="onnxruntime==1.32.0" name="training/dropout-of-1-in-eval" />
<testcase classname="onnxruntime==1.32.0" name="precision/float64-attention"><skipped message="differs [float64-as-float32]: The default exporter stores attention's scale as a float32 constant. The Attention operator's schema computes it in float32, and LayerNormalization's holds eps as one. an error of 4e-08 passes in float32, but not in float64" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="precision/float16-encoder_layer-pre-norm-gelu"><skipped message="expected crash [worker-died]: Two of the runtime's graph optimisers together crash on some float16 graphs. Put either in the session's disabled_optimizers: MatmulTransposeFusion or FuseFp16InitializerToFp32NodeTransformer. the worker died of signal 11 (Segmentation fault); its last output was: hreading.py&quot;, line 1045 in _bootstrap_inner File &quot;threading.py&quot;, line 1002 in _bootstrap Current thread 0x00007f640846bb80 (most recent call first): File &quot;onnxruntime/capi/onnxruntime_inference_collection…" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="precision/float64-mask-attention"><skipped message="differs [rejects-other-float-mask]: torch does not cast the mask to the model's dtype, so the export fails. TorchExportError: Failed to export the model with torch.export. \x1b[96mThis is step 1/3\x1b[0m of exporting the model to ONNX. Next steps: - Modify the model code for `torch.export.export` to succeed. Refer to https://pytorch.org/docs/stable/generated/exportdb/index.html for more information. - Debug `torch.export.export` and submit a PR to PyTorch. - Create an issue in the PyTorch GitHu…" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="errors/sdpa-value-length"><skipped message="unsupported: errors" /></testcase>
<testcase classname="onnxruntime==1.32.0" name="errors/sdpa-groups-do-not-divide" />
<testcase classname="onnxruntime==1.32.0" name="errors/sdpa-mask-of-each-sample" />
</testsuite></testsuites>
