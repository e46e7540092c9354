"""Serve a Hand and Foot table to a browser. README.md, beside this file, is its manual."""

import argparse
import contextlib
import socket
import sys
from pathlib import Path

try:
    import uvicorn
    import wsproto  # noqa: F401  (uvicorn would miss it only after the address was printed)
    from webtable.app import create_app
    from webtable.guards import home_name
    from webtable.keeper import Keeper
    from webtable.saves import SaveFailed, claim
    from webtable.table import Table

    import handandfoot as hf
except ModuleNotFoundError as error:
    sys.exit(f'The table needs {error.name}. From the top of the checkout: pip install ".[web]"')

# These mean every address to a server, but a browser may refuse them, and they make no link.
_FROM_HERE = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}


def read_options() -> argparse.Namespace:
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
    return parser.parse_args()


def announce(keeper: Keeper, host: str, port: int) -> None:
    """Print the creator's address, and again whenever a new game changes the key in it."""
    printed = None
    address = _FROM_HERE.get(host, f"[{host}]" if ":" in host else host)

    def tell(table: Table) -> None:
        nonlocal printed
        key = table.notes.seats[table.notes.creator].key
        path = f"/?key={key}" if table.notes.is_shared else "/"
        if path != printed:
            printed = path
            print(f"The table is at http://{address}:{port}{path} (Ctrl-C stops it)", flush=True)
            if name := home_name(host):
                print(f"On a home network, it is also at http://{name}:{port}{path}", flush=True)

    if keeper.notice:
        print(keeper.notice, file=sys.stderr)
    tell(keeper.table)
    keeper.listeners.append(tell)


def main() -> None:
    options = read_options()
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    with contextlib.ExitStack() as claims, contextlib.suppress(KeyboardInterrupt):
        try:
            claims.enter_context(claim(options.save))
            keeper = Keeper(options.save)
            if keeper.path != options.save:
                claims.enter_context(claim(keeper.path))
            app = create_app(keeper, options.host)
        except (SaveFailed, hf.HandAndFootError) as error:
            sys.exit(str(error))
        announce(keeper, options.host, listener.getsockname()[1])
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="wsproto")
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
