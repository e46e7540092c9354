"""The options of a rule set, each declared once."""
