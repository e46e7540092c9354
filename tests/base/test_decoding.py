import subprocess
import sys

import pytest

from handandfoot._base.decoding import decode_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Us", "Zoë", "Gran\u2019s", "Søren & Åsa", "€5 café"])
@pytest.mark.parametrize("padding", [0, 300_000])
def test_a_name_keeps_its_letters_wherever_it_stands(encoding, name, padding):
    text = f"Round,Team,Total\n{' ' * padding}1,{name},100\n"
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_short_file_with_no_mark_is_read_in_its_own_byte_order(encoding):
    assert decode_text('{"packs": 5}'.encode(encoding)) == '{"packs": 5}'


def test_the_decoder_loads_only_for_bytes():
    program = (
        "import sys, handandfoot as hf; text = hf.to_json(hf.Draw()); hf.load, hf.load_rules\n"
        "for each in text, text.encode():\n"
        "    hf.from_json(hf.Action, each); print('chardet' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]
