// Stands in for a person, who clicks only what `controls` lights up. It knows no rules.

import type { Message, StagedCard, Update } from "./handandfoot.js";

const UNDO_EVERY = 37; // revisions, so that undo gets played too
const SHORT_HAND = 4;

export function choose({ revision, view, controls, can_undo }: Update): Message {
  const stage = (staged: StagedCard[]): Message => ({ type: "stage", revision, staged });

  if (controls.staged_action) return { type: "play", revision, action: controls.staged_action };
  if (can_undo && revision % UNDO_EVERY === 0) return { type: "undo", revision };
  if (controls.take.length && !controls.staged.length) return stage(controls.take);

  // A card that fits in many places is saved, unless the move needs it or the hand is short.
  const [next] = view.hand
    .filter((card) => card in controls.targets)
    .map((card) => ({ card, spots: controls.targets[card] }))
    .sort((one, other) => one.spots.length - other.spots.length);
  if (
    next &&
    (next.spots.length === 1 || controls.staged.length || view.hand.length <= SHORT_HAND)
  ) {
    return stage([...controls.staged, { card: next.card, spot: next.spots[0] }]);
  }

  const card = controls.discards.find((each) => !(each in controls.targets));
  if (card && !controls.actions.includes("ask")) {
    return { type: "play", revision, action: { format: 1, type: "discard", card } };
  }
  return { type: "play", revision, action: controls.actions[0] };
}
