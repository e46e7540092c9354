"""A rule set in plain English."""
