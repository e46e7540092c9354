"""What people save and type: save files, rule files and score sheets."""
