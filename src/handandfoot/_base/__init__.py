"""What every layer needs: the error, checks on arguments, and small phrases."""
