"""Importing this tells Hypothesis's `from_type` of our strategies, which load on first use."""

from hypothesis.strategies import register_type_strategy

import handandfoot as hf

register_type_strategy(hf.Card, lambda _: hf.strategies.cards())
register_type_strategy(hf.Meld, lambda _: hf.strategies.melds())
register_type_strategy(hf.Book, lambda _: hf.strategies.books())
register_type_strategy(hf.RuleSet, lambda _: hf.strategies.rule_sets())
register_type_strategy(hf.Game, lambda _: hf.strategies.games())
