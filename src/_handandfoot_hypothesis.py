"""What Hypothesis loads in every test run on a machine that has handandfoot installed.

It lies outside the package, since importing any part of that would load the whole engine.
"""

import sys
from importlib import import_module

if "handandfoot" in sys.modules:  # otherwise the package does this, if it is ever imported
    import_module("handandfoot._from_type")
