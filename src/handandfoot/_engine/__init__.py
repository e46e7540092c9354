"""The game itself: what is legal, what each action does, and how a round scores."""
