"""Each rule of the game, written once. Everything else asks here.

Only these chapters say what an option's value means. They answer with data, hold no
English and do no search. They see only `PublicFacts`, so no answer can depend on a hidden card.
"""
