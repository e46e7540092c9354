"""The library's base error."""


class HandAndFootError(ValueError):
    """Bad input: a rule set, table, card, action or file that cannot be used.

    The message names the cause. A value of the wrong Python type raises
    :class:`TypeError` instead.
    """
