"""Named rules: the presets, the staff's variants and a visitor's house rules."""
