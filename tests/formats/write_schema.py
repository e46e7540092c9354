"""Write the package's `schema.json` again: `python -m tests.formats.write_schema`."""

from pathlib import Path

import handandfoot as hf
from handandfoot._json.json_text import lay_out

if __name__ == "__main__":
    path = Path(hf.__file__).with_name("schema.json")
    path.write_bytes(f"{lay_out(hf.json_schema())}\n".encode())
