component: encoder
seed: 180328
config: {d_model: 4, nhead: 4, num_encoder_layers: 1, dim_feedforward: 16, activation: gelu, layer_norm_eps: 1.0e-06,
  batch_first: true, norm_first: true, final_norm: true}
inputs:
  src:
    shape: [1, 3, 1, 4]
