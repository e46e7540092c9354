"""The library's base error."""


class HandAndFootError(ValueError):
    """Bad input: a rule set, table, card, action or file that cannot be used.

    The message names the cause. A value of the wrong Python type raises
    :class:`TypeError` instead.

    >>> try:
    ...     hf.new_game(players=1)
    ... except hf.HandAndFootError as error:
    ...     print(error)
    players must be from 2 to 12, not 1
    """
