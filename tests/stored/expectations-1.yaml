# What `tconform run --expect` expects: by target, verdict and cause, the cases that do not pass.
# Every other case must pass. An unstable case may give any verdict.
format: 1
targets:
  mindspore:
    fail:
      bool-padding-added-to-float-mask:
      - mixed-masks
      rejects-activation-module:
      - gelu-module
  numpy: {}
  torch:fast:
    fail:
      decoder-module-becomes-relu:
      - gelu-module
      float-mask-as-bool:
      - distance-bias
      padded-source-zeroed:
      - source-padding-only
