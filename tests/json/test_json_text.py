import json

import pytest

import handandfoot as hf


@pytest.mark.parametrize("depth", [41, 500, *range(900, 1000, 7), 100_000])
@pytest.mark.parametrize("field", ["meta", "actions", "format", "unknown"])
def test_nesting_past_the_limit_is_refused_wherever_it_is(field, depth):
    text = json.dumps(hf.to_dict(hf.Record(hf.new_game(seed=0))) | {field: "@"})
    with pytest.raises(hf.HandAndFootError):
        hf.from_json(hf.Record, text.replace('"@"', '{"a":' * depth + "0" + "}" * depth))
