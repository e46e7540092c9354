"""`RuleSet` and the presets: options that the rulebook finds playable together."""
