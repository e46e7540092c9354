// A room in this process. To play on a server, put requests behind these two methods.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { Message, Rules, Seat, Update } from "./handandfoot.js";

export interface Table {
  preset: "KITCHEN_TABLE" | "CLASSIC" | "HAND_KNEE_AND_FOOT";
  changes?: Partial<Rules>;
  players: number;
}

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface Room {
  connect(viewer: Viewer): Update;
  send(viewer: Viewer, message: Message): Map<Viewer, Update>;
}

const python = await loadPyodide();
python.mountNodeFS("/library", fileURLToPath(new URL("site-packages", import.meta.url)));
python.runPython("import sys; sys.path.append('/library')");
python.runPython(readFileSync(new URL("../src/host.py", import.meta.url), "utf8"));

export function openRoom({ preset, changes = {}, players }: Table, seed: number): Room {
  const host = python.globals.get("Host")(preset, JSON.stringify(changes), players, seed);
  // Pyodide gives Python's None for undefined, but not for null.
  return {
    connect: (viewer) => JSON.parse(host.connect(viewer ?? undefined)),
    send: (viewer, message) =>
      new Map(JSON.parse(host.send(viewer ?? undefined, JSON.stringify(message)))),
  };
}
