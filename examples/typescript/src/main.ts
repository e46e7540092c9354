// Plays whole games. Every seat and a spectator follow each one with sprites of their own.

import assert from "node:assert/strict";
import type { Card, Message, Update } from "./handandfoot.js";
import { choose } from "./player.js";
import { openRoom, type Table, type Viewer } from "./room.js";
import { facesIn, Sprites, type Place } from "./sprites.js";

class Client {
  readonly sprites = new Sprites();
  flights = 0;

  constructor(public latest: Update) {
    this.receive(latest);
  }

  receive(update: Update): void {
    assert.equal(update.refusal, null);
    this.latest = update;
    this.flights += this.sprites.follow(update).length; // a screen would animate each of these
    this.checkAgainstView();
  }

  private checkAgainstView(): void {
    const { view } = this.latest;
    const shown = facesIn(view);
    // Only a hand has no order: its player arranges it.
    const text = (place: Place, faces: (Card | null)[] = []) =>
      JSON.stringify(place === `hand ${view.seat}` ? faces.toSorted() : faces);
    for (const place of new Set([...shown.keys(), ...this.sprites.places.keys()])) {
      const tracked = this.sprites.places.get(place)?.map((sprite) => sprite.face);
      assert.equal(`${place} ${text(place, tracked)}`, `${place} ${text(place, shown.get(place))}`);
    }
  }
}

function play(table: Table, seed: number): void {
  const { preset, changes, players } = table;
  const room = openRoom(table, seed);
  const seats = Array.from({ length: players }, (_, seat) => new Client(room.connect(seat)));
  const spectator = new Client(room.connect(null));
  const sent: Partial<Record<Message["type"], number>> = {};

  function send(sender: Viewer, message: Message): void {
    sent[message.type] = (sent[message.type] ?? 0) + 1;
    for (const [viewer, update] of room.send(sender, message)) {
      if (viewer !== null) seats[viewer].receive(update);
      else if (sender === null) spectator.receive(update);
    }
  }

  let seat = seats[0].latest.awaited;
  while (seat !== null) {
    send(seat, choose(seats[seat].latest));
    const next: Viewer = seats[seat].latest.awaited;
    // The spectator has a poor connection, and catches up between turns.
    if (next !== seat) send(null, { type: "sync", revision: spectator.latest.revision });
    seat = next;
  }

  const { view, winners } = spectator.latest;
  assert.equal(view.phase, "game-over");
  const rules = changes ? "House rules" : preset;
  console.log(`${rules}, ${players} players: team ${winners.join(" and ")} won`, view.totals);
  console.log(`  ${spectator.flights} cards flew, after these messages:`, sent);
}

const houseRules: Table["changes"] = {
  rounds: 1,
  packs: 3,
  reshuffles: 1,
  book_growth: "any",
  clean_books_to_go_out: [1],
  partner_consent_to_go_out: true,
};
const seed = Number(process.argv[2] ?? 7);
play({ preset: "KITCHEN_TABLE", players: 4 }, seed);
play({ preset: "CLASSIC", players: 2 }, seed);
play({ preset: "HAND_KNEE_AND_FOOT", players: 2 }, seed);
play({ preset: "KITCHEN_TABLE", changes: houseRules, players: 4 }, seed);
