// What a client may expect of the generated types. This file is compiled, and never run.

import type * as hf from "./handandfoot.js";

export const won = (view: hf.View): boolean => view.winners.includes(0);

export const bookSize = (rules: Required<hf.Rules>): number => rules.book_size;
// @ts-expect-error: an older save may lack a rule.
export const kneeSize = (view: hf.View): number => view.rules.knee_size;

// @ts-expect-error: it is GameRecord, so that importing it leaves TypeScript's Record alone.
export type NoRecord = hf.Record;
// @ts-expect-error: and GameEvent leaves the browser's Event alone.
export type NoEvent = hf.Event;
export const saves = (record: hf.GameRecord): Record<string, hf.GameRecord> => ({ last: record });

export const staged = (message: hf.Message): hf.StagedCard[] =>
  message.type === "stage" ? message.staged : [];
// @ts-expect-error: a move must name the revision that it answers.
export const blindMove: hf.Message = { type: "play", action: "draw" };
// @ts-expect-error: there is no such card.
export const badAim: hf.Message = { type: "aim", raised: ["1S"] };

export const discarded = (update: hf.Update): hf.Card[] =>
  update.events.flatMap((event) => (event.type === "card-discarded" ? [event.card] : []));
// @ts-expect-error: not every event has a card.
export const unnarrowed = (update: hf.Update): hf.Card => update.events[0].card;
export const hinted = ({ hint }: hf.Update): hf.Card | null =>
  hint?.action.type === "discard" ? hint.action.card : null;
