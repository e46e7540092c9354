"""Score sheets as families keep them, in CSV files.

`grid` splits the text into cells, and `labels` says what they mean. `teams_down` and
`teams_across` find each team's entry for each round, `tallies` reads one, and `pads` adds them up.
"""
