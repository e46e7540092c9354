"""The release's number, which transcripts quote and the build reads."""

__version__ = "2.0.0"
