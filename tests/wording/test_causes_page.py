"""The manual's tables of causes are generated, but its glossary of facts is written by hand."""

import re
from pathlib import Path

from handandfoot._wording.hints import HINTS
from handandfoot._wording.refusals import CODE_OF, REFUSALS
from handandfoot._wording.room_refusals import ROOM_REFUSALS

PAGE = Path(__file__).parents[2] / "docs" / "causes.md"


def test_the_glossary_explains_exactly_the_facts_that_causes_give():
    first_cells = re.findall(r"^\| (`.*?) \|", PAGE.read_text("utf-8"), re.MULTILINE)
    sentences = [each for causes in (HINTS, *REFUSALS.values()) for each in causes.values()]
    given = {name for sentence in sentences for name in sentence.fact_names()}
    assert set(re.findall(r"\w+", " ".join(first_cells))) == given


def test_one_table_of_translations_can_hold_every_cause():
    causes = [*HINTS, *CODE_OF, *ROOM_REFUSALS]
    assert len(set(causes)) == len(causes)
