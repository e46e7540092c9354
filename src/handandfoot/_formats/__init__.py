"""JSON, save files, rule files, and rules and events in words."""
