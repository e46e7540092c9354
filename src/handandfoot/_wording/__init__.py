"""The sentences that players read: refusals, hints, commentary and the rule sheet."""
