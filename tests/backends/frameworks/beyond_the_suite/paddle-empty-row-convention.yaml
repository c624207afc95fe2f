component: attention
config: {d_model: 4, nhead: 1, batch_first: true, need_weights: false, average_attn_weights: false}
inputs:
  query: {shape: [2, 4, 4], scale: 50}
  key_padding_mask: [[false, false, false, false], [true, true, true, true]]
