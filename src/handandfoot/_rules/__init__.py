"""The rules: what can be set (`options`), what each setting means (`rulebook`), and `RuleSet`."""
