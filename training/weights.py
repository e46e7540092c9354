"""Writing the weights file, in the form that `bots/_expert/learned.py` reads."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from handandfoot.bots._expert.learned import Scope
from training.learner import Learner

_RAREST = 2e-5  # a feature in a smaller share of positions has learned too little to keep


def write(file: Path, scopes: Sequence[Scope], learners: Mapping[str, Learner]) -> None:
    """The same learners always give the same bytes."""
    members = {"index.json": json.dumps([scope._asdict() for scope in scopes]).encode()}
    for name, learner in learners.items():
        rows, hidden, output = learner.whole_numbers(_RAREST)
        features = sorted(rows)
        stored = {"unit": learner.unit, "hidden": hidden, "output": output, "features": features}
        members[f"{name}.json"] = json.dumps(stored, separators=(",", ":")).encode()
        # Column by column, since neighbours there are alike and compress well.
        high, low = divmod(np.array([rows[feature] for feature in features]).T + 128, 256)
        members[f"{name}.rows"] = np.int8([low - 128, high]).tobytes()
    with ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
