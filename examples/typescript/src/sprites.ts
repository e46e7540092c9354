// Cards that keep their identity. The library calls every king of spades "KS", but an animation
// must know which one moved. So the client numbers the cards, and moves them as the events say.

import type { Card, GameEvent, Rules, Update, View } from "./handandfoot.js";

/** Null for a card that is face down. */
type Face = Card | null;

export type Place =
  | "stock"
  | "pile"
  | `${"hand" | "knee" | "foot" | "red threes"} ${number}`
  | `meld ${number} ${string}`
  | `book ${number} ${number}`;

export interface Sprite {
  /** The key for its element, until the next deal or redraw. */
  readonly id: number;
  face: Face;
}

/** One card's flight, and the face that it lands with. */
export interface Flight {
  id: number;
  face: Face;
  from: Place;
  to: Place;
}

const backs = (count: number): Face[] => Array(count).fill(null);

/** What a view shows in each place. The top of the pile is last, like any card just added. */
export function facesIn(view: View): Map<Place, Face[]> {
  const places = new Map<Place, Face[]>();
  places.set("stock", backs(view.stock_size)).set("pile", view.pile.toReversed());
  view.hand_sizes.forEach((size, seat) => {
    places.set(`hand ${seat}`, seat === view.seat ? view.hand : backs(size));
    places.set(`knee ${seat}`, backs(view.knee_sizes?.[seat] ?? 0));
    places.set(`foot ${seat}`, backs(view.foot_sizes[seat]));
  });
  view.teams.forEach(({ melds, books, red_threes }, team) => {
    melds.forEach((meld) => places.set(`meld ${team} ${meld.rank}`, meld.cards));
    books.forEach((book, index) => places.set(`book ${team} ${index}`, book.cards));
    places.set(`red threes ${team}`, red_threes);
  });
  return places;
}

export class Sprites {
  readonly places = new Map<Place, Sprite[]>();
  #lastId = 0;

  /** Follow an update, and return the flights to animate, in order. */
  follow({ view, events, redraw }: Update): Flight[] {
    if (!redraw) return events.flatMap((event) => this.#see(event, view));
    this.#layOut(facesIn(view));
    return [];
  }

  #see(event: GameEvent, view: View): Flight[] {
    // Cards that everybody saw still turn over in another player's hand.
    const toHand = (from: Place, seat: number, cards: Face[]) =>
      this.#move(from, `hand ${seat}`, seat === view.seat ? cards : backs(cards.length));

    switch (event.type) {
      case "round-dealt": {
        // A room writes every rule. They are optional in the schema, which covers older saves too.
        const { hand_size, knee_size, foot_size } = view.rules as Required<Rules>;
        const dealt = event.hands.length * (hand_size + knee_size + foot_size) + 1;
        this.#layOut(new Map([["stock", backs(dealt + event.stock_size)]]));
        const flights = event.hands.flatMap((hand, seat) => [
          ...toHand("stock", seat, hand ?? backs(hand_size)),
          ...this.#move("stock", `knee ${seat}`, backs(knee_size)),
          ...this.#move("stock", `foot ${seat}`, backs(foot_size)),
        ]);
        return [...flights, ...this.#move("stock", "pile", [event.start_card])];
      }
      case "cards-drawn":
        return toHand("stock", event.seat, event.cards ?? backs(event.count));
      case "knee-picked-up":
        return toHand(`knee ${event.seat}`, event.seat, event.cards ?? backs(event.count));
      case "foot-picked-up":
        return toHand(`foot ${event.seat}`, event.seat, event.cards ?? backs(event.count));
      case "pile-taken":
        return toHand("pile", event.seat, event.cards);
      case "card-discarded":
        return this.#move(`hand ${event.seat}`, "pile", [event.card]);
      case "red-three-set-aside":
        return this.#move(`hand ${event.seat}`, `red threes ${event.team}`, [event.card]);
      case "cards-melded": {
        const { seat, team, rank, book, cards } = event;
        const to: Place = book === null ? `meld ${team} ${rank}` : `book ${team} ${book}`;
        return this.#move(`hand ${seat}`, to, cards);
      }
      case "book-completed": {
        let next = 0;
        while (this.places.has(`book ${event.team} ${next}`)) next++;
        const { rank, cards } = event.book;
        return this.#move(`meld ${event.team} ${rank}`, `book ${event.team} ${next}`, cards);
      }
      case "stock-reshuffled": {
        const under = this.#at("pile").splice(0, event.count);
        return under.map((sprite) => this.#land(sprite, null, "pile", "stock"));
      }
      case "turn-ended":
      case "consent-asked":
      case "consent-answered":
      case "round-ended":
      case "score-adjusted":
      case "game-ended":
        return []; // With no default, an event left out of this switch does not compile.
    }
  }

  /** For each face, the last sprite that shows it. If none does, the last one turns over. */
  #move(from: Place, to: Place, faces: Face[]): Flight[] {
    const source = this.#at(from);
    return faces.map((face) => {
      const showing = source.findLastIndex((sprite) => sprite.face === face);
      const [sprite] = source.splice(showing < 0 ? source.length - 1 : showing, 1);
      return this.#land(sprite, face, from, to);
    });
  }

  #land(sprite: Sprite, face: Face, from: Place, to: Place): Flight {
    sprite.face = face;
    this.#at(to).push(sprite);
    return { id: sprite.id, face, from, to };
  }

  #at(place: Place): Sprite[] {
    const sprites = this.places.get(place) ?? [];
    this.places.set(place, sprites);
    return sprites;
  }

  #layOut(places: Map<Place, Face[]>): void {
    this.places.clear();
    for (const [place, faces] of places) {
      this.#at(place).push(...faces.map((face) => ({ id: ++this.#lastId, face })));
    }
  }
}
