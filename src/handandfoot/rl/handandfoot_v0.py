"""A retired version, which says what has replaced it."""

raise ImportError(
    "handandfoot_v0, which was also handandfoot.rl.env, is retired: "
    "use handandfoot.rl.handandfoot_v1, whose actions and observations are numbered differently",
    name=__name__,
)
