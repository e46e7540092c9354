"""Score sheets as families keep them, in CSV files.

`grid` splits the text into cells, and `labels` says what they mean. `teams_down` and
`teams_across` find each team's entry for each round, and `entries` sorts these into games.
`tallies` reads one, `totals` weighs it against the sheet's own sums, and `pads` adds them up.
`blank` writes a sheet to fill in.

What a person would read one way is read that way. What they would have to ask about is refused,
with both readings and how to settle it. A note goes only with totals that are sure.
"""
