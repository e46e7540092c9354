"""`RuleSet`: its fields, their checks, and the presets."""
