"""``python -m handandfoot``."""

import sys

from handandfoot._cli.main import main

sys.exit(main())
