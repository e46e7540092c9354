"""Playing: the one validator, what each action does, dealing, views and positions."""
