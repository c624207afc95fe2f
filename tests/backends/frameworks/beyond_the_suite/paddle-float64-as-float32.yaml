component: decoder_layer
dtype: float64
seed: 810654
config:
  d_model: 4
  nhead: 1
  dim_feedforward: 4
  batch_first: true
  attention_bias: false
  chunks: [2, 1]
inputs:
  tgt:
  - - [0.0, 0.0, 0.002, 0.002]
  memory:
  - - [0.001, -0.0, -0.001, -0.001]
