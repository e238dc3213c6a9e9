"""Each decision and each of its moves as numbers: the networks' inputs, and the fixed penalties."""
