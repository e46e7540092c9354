"""Serve a Hand and Foot table to a browser. README.md, beside this file, is its manual."""

import argparse
import contextlib
import socket
import sys
from pathlib import Path

try:
    import uvicorn
    from webtable.app import create_app
    from webtable.keeper import Keeper, SaveFailed

    import handandfoot as hf
except ModuleNotFoundError as error:
    sys.exit(f'The table needs {error.name}. From the top of the checkout: pip install ".[web]"')


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Hand and Foot in a browser.")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (%(default)s)")
    parser.add_argument(
        "--save",
        type=Path,
        default=Path("handandfoot-web.json"),
        metavar="FILE",
        help="where the game is kept (%(default)s)",
    )
    options = parser.parse_args()
    ipv6 = ":" in options.host
    try:
        # Listen first: a second server on this port must not touch the first one's save.
        listener = socket.create_server(
            (options.host, options.port), family=socket.AF_INET6 if ipv6 else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    try:
        keeper = Keeper(options.save)
        app = create_app(keeper, options.host)
    except (SaveFailed, hf.HandAndFootError) as error:
        sys.exit(str(error))
    if keeper.notice:
        print(keeper.notice, file=sys.stderr)
    host = f"[{options.host}]" if ipv6 else options.host
    print(
        f"The table is at http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True
    )
    config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
