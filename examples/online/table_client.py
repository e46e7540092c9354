"""Play one seat of a served table, in a terminal."""

import argparse
import json
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

import handandfoot as hf


def post(url: str, message: object = None) -> dict[str, Any]:
    """Try until the server answers. A move names its revision, so it cannot be played twice."""
    while True:
        try:
            with urlopen(url, json.dumps(message).encode(), timeout=60) as response:
                return dict(json.load(response))
        except HTTPError as error:
            sys.exit(error.read().decode())
        except (OSError, HTTPException):
            print("No answer. Trying again.")
            time.sleep(1)


def play(url: str) -> None:
    update = post(url, {"type": "sync"})
    while True:
        for event in update["events"]:
            print(hf.narrate(hf.from_dict(hf.Event, event)))
        if update["refusal"]:
            print(update["refusal"]["message"])
        if hint := update["hint"]:
            print(f"{hint['reason']}\nTry: {hf.from_dict(hf.Action, hint['action'])}")
        if update["winners"]:
            print("Won by team", *update["winners"])
            return

        view, revision = hf.from_dict(hf.View, update["view"]), update["revision"]
        if update["awaited"] != view.seat:
            update = post(f"{url}/after/{revision}")
        elif (line := input(f"\n{view}\n> ").strip()) in ("hint", "undo"):
            update = post(url, {"type": line, "revision": revision})
        elif line == "concede":
            update = post(f"{url}/concede")
        else:
            update = post(url, {"type": "play", "revision": revision, "action": line})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server's address and your key: http://127.0.0.1:8000/KEY")
    with suppress(EOFError, KeyboardInterrupt):
        play(parser.parse_args().url)
