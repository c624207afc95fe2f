# What the frameworks are known to get wrong. An entry excuses one cause, on cases that cite one clause, in these
# versions. `newest` is the newest version that was measured; a later one inherits its entries.
newest: {mindspore: 2.10.0, torch: 2.13.0}
entries:
  - &mindspore
    targets: [mindspore, "mindspore:graph"]
    versions: ">=2.7"
    clause: mask.mixed
    cause: bool-padding-added-to-float-mask
    reason: multi_head_attention_forward adds the padding mask to a float attention mask without converting it.
  - <<: *mindspore
    cause: float-padding-cast-to-bool
    reason: multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or.
  - <<: *mindspore
    cause: mixed-masks-garbage
    reason: A float padding mask is cast to bool; where that blocks a whole row, softmax leaves output unwritten.
  - <<: *mindspore
    clause: padding.empty-rows
    cause: empty-row-garbage
    unstable: true
    reason: On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others.
  - <<: *mindspore
    clause: activation.form
    cause: rejects-activation-module
    reason: The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through.
  - <<: *mindspore
    clause: attention.keywords
    cause: rejects-keywords
    reason: MultiheadAttention.__call__ reads args[0] even when query is given by keyword.
  - <<: *mindspore
    clause: training.single-position
    cause: rejects-single-position
    reason: The gradient of a (1, 1, E) input gets an extra axis, which the transpose before it then refuses.
  - <<: *mindspore
    clause: training.single-position
    cause: wrong-shape
    reason: The gradient of a (1, 1, E) input gets an extra axis.
  - <<: *mindspore
    clause: training.single-key
    cause: wrong-gradient
    reason: If a process's first softmax gradient is over an axis of length 1, all its later ones are wrong.
  - <<: *mindspore
    clause: stack.copies
    cause: stack-drops-weights
    reason: A stack builds new layers from the given layer's settings.
  - <<: *mindspore
    clause: precision.float64
    cause: float64-as-float32
    reason: A float64 model on the CPU is accurate to about 1e-7.
  - <<: *mindspore
    clause: precision.half
    cause: rejects-bfloat16
    reason: The CPU kernels do not take bfloat16.
  - <<: *mindspore
    clause: layout.empty
    cause: rejects-empty-input
    reason: The CPU kernels refuse empty tensors.
  - <<: *mindspore
    clause: training.drop-all
    cause: rejects-dropout-of-1
    reason: nn.Dropout takes p below 1 only.
  - <<: *mindspore
    clause: activation.nan
    cause: swallows-nan
    reason: relu(NaN) is 0.
  - <<: *mindspore
    clause: reject.byte-mask
    cause: accepts-byte-mask
    reason: A uint8 attention mask is cast to bool.

  - &fast
    targets: ["torch:fast"]
    versions: ">=2.12"
    clause: mask.float
    cause: float-mask-as-bool
    reason: The fused encoder layer casts its mask to bool.
  - <<: *fast
    clause: mask.padding
    cause: padded-source-zeroed
    reason: The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards.
  - <<: *fast
    clause: activation.form
    cause: tanh-module-runs-exact
    reason: The fused encoder layer knows only ReLU and the exact GELU, and takes any nn.GELU for the latter.
  - <<: *fast
    clause: padding.empty-rows
    cause: rejects-empty-rows
    reason: A nested tensor cannot be made of a batch that is all padding.
  - <<: *fast
    cause: rejects-src_key_padding_mask
    reason: A float padding mask without a 0 is read as all padding, of which no nested tensor can be made.
  - <<: *fast
    clause: attention.no-visible-key
    cause: empty-row-convention
    reason: The fused kernels give NaN, also where a mask blocks every key with a large finite number.
  - <<: *fast
    clause: reject.mask-shape
    cause: accepts-mask-shape
    reason: The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through.
  - <<: *fast
    clause: reject.padding-shape
    cause: accepts-padding-shape
    reason: The fused layer reshapes a padding mask, so any shape with the right number of elements gets through.
  - &torch
    <<: *fast
    targets: [torch, "torch:fast", "torch:compile"]
    clause: padding.empty-rows
    cause: nan-on-empty-row
    reason: The fused kernels, and attention with need_weights=True, use a plain softmax.
  - <<: *torch
    clause: activation.form
    cause: decoder-module-becomes-relu
    reason: Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module.

  - &both
    targets: [torch, "torch:fast", "torch:compile", mindspore, "mindspore:graph"]
    versions: ">=2.7"
    clause: padding.nan
    cause: nan-in-padding
    reason: A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN.
  - <<: *both
    clause: mask.other-float
    cause: rejects-other-float-mask
    reason: The mask is not cast to the model's dtype.
  - <<: *both
    clause: reject.degenerate
    cause: accepts-degenerate
    reason: The constructors do not check these arguments.
