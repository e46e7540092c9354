// Draws the table that the server describes.

import { $, $$, counted, el, face, fill, pip, points, withCards } from "./dom.js";
import { renderTeams, sideOf } from "./teams.js";

const namesAt = (table) => table.seats.map((seat) => seat.name);

export function renderTable(table) {
  document.body.dataset.colour = table.settings.colour;
  document.body.dataset.stamp = table.stamp;
  document.body.dataset.waitingFor = waitingFor(table);
  $("#round").textContent =
    `Round ${table.round}` +
    (table.rounds ? ` of ${table.rounds}` : "") +
    (table.target ? `, to ${points(table.target)}` : "");
  renderTotals(table);
  renderTeams(table);
  renderSeats(table);
  renderHeaps(table);
  renderLog(table.log, namesAt(table));
  renderActions(table);
}

function waitingFor({ computerToMove, yourTurn, phase }) {
  if (computerToMove) return "computer";
  return yourTurn || phase.endsWith("-over") ? phase : "person";
}

export function renderPrompt(table, text, tone) {
  fill($("#prompt"), text, () => withCards(text, namesAt(table)));
  $("#prompt").dataset.tone = tone;
}

/** Light up places, and tag those that a hint's `wilds` go to. Lit melds are the tab stops, or else all that have cards. */
export function renderLights(places, wilds = []) {
  const anyMeldLit = places.some((place) => place.startsWith("meld-"));
  for (const element of $$("[data-place]")) {
    const lit = places.includes(element.dataset.place);
    element.classList.toggle("lit", lit);
    if (element.matches(".meld")) element.tabIndex = (anyMeldLit ? lit : !element.matches(".empty")) ? 0 : -1;
  }
  for (const tag of $$(".spot .tag")) tag.remove();
  for (const place of new Set(wilds.map((wild) => wild.place))) {
    const pips = wilds.filter((wild) => wild.place === place).map((wild) => pip(wild.card));
    $(`[data-place="${place}"]`).append(el("span", { class: "tag" }, pips));
  }
}

/** On a short screen, bring the team's spots out from behind the hand, and `element` above all. */
export function reveal(element) {
  scrollTo({ top: document.body.scrollHeight });
  element?.scrollIntoView({ block: "nearest" });
}

function renderTotals({ teams, yourTeam, seats }) {
  const others = teams.filter((_, number) => number !== yourTeam).map((team) => team.total);
  const total = (kind, label, figure) => el("span", { class: `total ${kind}` }, `${label} `, el("b", {}, points(figure)));
  $("#totals").replaceChildren(
    total("us", teams.length < seats.length ? "Us" : "You", teams[yourTeam].total),
    total("them", others.length > 1 ? "Best other" : "Them", Math.max(...others)),
  );
}

function renderSeats(table) {
  const { seats, you } = table;
  const fromYou = seats.map((_, step) => (you + step) % seats.length);
  $("#seats").dataset.count = seats.length;
  fill($("#seats"), [seats, you], () => fromYou.map((number) => seat(table, number)));
}

function seat(table, number) {
  const { name, team, hand, knee, foot, playingFrom, toMove, standIn, away } = table.seats[number];
  const note = standIn ? "computer plays" : away ? "away" : null;
  const waiting = knee ? `knee ${knee}, foot ${foot}` : `foot of ${foot}`;
  return el(
    "li",
    {
      class: "seat",
      "data-side": sideOf(table, team),
      "data-place": `seat-${number}`,
      "aria-current": toMove ? "true" : null,
    },
    el("b", { title: name }, number === table.you ? "You" : name),
    note ? el("em", {}, note) : el("span", { class: "fan" }, Array.from({ length: Math.min(hand, 6) }, () => face("back"))),
    el("span", {}, counted(hand, "card")),
    playingFrom === "hand"
      ? el("span", { class: "packet" }, waiting)
      : el("span", { class: `packet in-${playingFrom}` }, `in the ${playingFrom}`),
  );
}

function renderHeaps({ stock, reshuffles, pile }) {
  const heap = (top, ...caption) => [
    top ? face(top) : el("span", { class: "card missing" }),
    el("span", { class: "caption" }, caption),
  ];
  const spare = reshuffles ? `${counted(reshuffles, "reshuffle")} left` : "";
  fill($("#stock"), [stock, spare], () =>
    heap(stock ? "back" : null, `Stock ${stock}`, reshuffles ? ` ↻${reshuffles}` : null),
  );
  fill($("#pile"), pile, () => heap(pile.top?.id ?? (pile.size ? "back" : null), `Pile ${pile.size}`));
  $("#look").disabled = !pile.size;
  $("#stock").title = spare;
  $("#stock").ariaLabel = `Stock, ${counted(stock, "card")}${spare && `, ${spare}`}`;
  $("#pile").ariaLabel = `Pile, ${counted(pile.size, "card")}${pile.top ? `, ${pile.top.name} on top` : ""}`;
}

let logged = [];
const startsWithName = (line, name) => [" ", "'s "].some((end) => line?.startsWith(name + end));

/** Add only the new lines, since a screen reader reads out whatever is added. */
function renderLog(lines, names) {
  const log = $("#log");
  while (!logged.every((line, index) => line === lines[index])) {
    logged.shift();
    log.firstElementChild.remove();
  }
  const added = lines.slice(logged.length);
  const subject = (line) => ["You", "Your", ...names].findLast((name) => startsWithName(line, name));
  added.forEach((line, index) => {
    const startsTurn = subject(line) !== subject(lines[logged.length + index - 1]);
    log.append(el("li", { class: startsTurn ? "turn" : null }, withCards(line, names)));
  });
  logged = [...lines];
  if (added.length) log.scrollTop = log.scrollHeight;
}

function renderActions({ staged, offers, canUndo, canHint }) {
  for (const button of $$("[data-offer]")) button.hidden = !offers.includes(button.dataset.offer);
  $("#lay-down").hidden = $("#take-back").hidden = !staged;
  $("#lay-down").classList.toggle("primary", Boolean(staged?.ready));
  $("#undo").disabled = !canUndo;
  $("#hint").disabled = !canHint;
  const meter = $("#staged-points");
  meter.hidden = !staged?.minimum;
  if (staged) {
    meter.textContent = `${staged.points} of ${staged.minimum} points`;
    meter.classList.toggle("met", staged.points >= staged.minimum);
  }
}
