// Draws the table that the server describes.

import { $, $$, counted, el, fill, points, withCards } from "./dom.js";

const face = (id, extra = "") => el("span", { class: `card ${extra}`, "data-card": id });
const names = (cards) => cards.map((card) => card.name).join(", ");

export function renderTable(table) {
  document.body.dataset.colour = table.settings.colour;
  document.body.dataset.stamp = table.stamp;
  document.body.dataset.waitingFor = table.computerToMove ? "computer" : table.phase;
  $("#round").textContent =
    `Round ${table.round}` +
    (table.rounds ? ` of ${table.rounds}` : "") +
    (table.target ? `, to ${points(table.target)}` : "");
  table.teams.forEach(renderTeam);
  fill($("#seats"), table.seats, (seats) => seats.map(seat));
  renderHeaps(table);
  renderLog(table.log);
  renderActions(table);
}

export function renderClock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  $("#clock").textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(rest)}`;
}

export function renderPrompt(text, tone) {
  fill($("#prompt"), text, withCards);
  $("#prompt").dataset.tone = tone;
}

/** Light up places. Only lit spots are tab stops, to keep the way round the page short. */
export function renderLights(places) {
  for (const element of $$("[data-place]")) {
    const lit = places.includes(element.dataset.place);
    element.classList.toggle("lit", lit);
    if (element.matches("button.spot")) element.tabIndex = lit ? 0 : -1;
  }
}

function renderTeam(team, number) {
  const area = $(`#team-${number}`);
  const ours = number === 0;
  $(`#total-${number}`).textContent = points(team.total);
  fill(area.querySelector(".goals"), team, goals);
  fill(area.querySelector(".melds"), team.melds, (melds) => melds.map((each) => meld(each, ours)));
  fill(area.querySelector(".books"), team.books, (books) => books.map((each) => book(each, ours)));
}

function goals(team) {
  const chip = (kind, ...content) => el("li", { class: kind }, content);
  const threes = team.redThrees.length;
  return [
    team.minimum ? chip("minimum", `${points(team.minimum)} to open`) : null,
    team.goals.map(({ kind, held, needed }) =>
      chip(`goal ${kind} ${held >= needed ? "met" : ""}`, `${held}/${needed} ${kind}`),
    ),
    threes ? chip("threes", counted(threes, "red three")) : null,
    team.mayGoOut ? chip("minimum", "May go out") : null,
    team.onTable === null ? null : chip("on-table", `${points(team.onTable)} on the table`),
  ];
}

function spot({ place, rank, book, cards, staged }, ours, kind, label, ...content) {
  const attributes = {
    class: `spot ${kind} ${cards.length + staged.length ? "" : "empty"}`,
    role: ours ? null : "img",
    "aria-label": staged.length ? `${label}. Waiting: ${names(staged)}` : label,
    "data-place": place,
    "data-rank": rank,
    "data-book": book,
  };
  return el(ours ? "button" : "div", attributes, ...content);
}

function meld(data, ours) {
  const { rank, name, cards, staged } = data;
  const size = cards.length + staged.length;
  const wilds = [...cards, ...staged].filter((card) => card.isWild).length;
  const cascade = el(
    "span",
    { class: "cascade" },
    cards.map((card) => face(card.id)),
    staged.map((card) => face(card.id, "staged")),
    size ? el("span", { class: "count" }, `${size}`) : rank === "JK" ? "★" : rank,
    wilds ? el("span", { class: "count wilds", title: counted(wilds, "wild") }, `★${wilds}`) : null,
  );
  cascade.style.setProperty("--size", Math.max(size, 1));
  return spot(data, ours, "meld", `Meld of ${name}: ${names(cards) || "empty"}`, cascade);
}

function book(data, ours) {
  const { rank, name, kind, cards, staged } = data;
  const size = cards.length + (staged.length ? `+${staged.length}` : "");
  const element = spot(
    data,
    ours,
    `book ${kind} ${staged.length ? "staged" : ""}`,
    `Book of ${name}, ${kind}: ${names(cards)}`,
    el("b", {}, rank === "JK" ? "★" : rank),
    el("small", {}, kind),
    el("span", { class: "count" }, size),
  );
  element.title = names(cards);
  return element;
}

function seat({ name, hand, foot, toMove }, number) {
  const backs = Array.from({ length: Math.min(hand, 6) }, () => face("back"));
  return el(
    "li",
    {
      class: `seat ${number % 2 ? "them" : "us"}`,
      "data-place": `seat-${number}`,
      "aria-current": toMove ? "true" : null,
    },
    el("b", {}, name),
    el("span", { class: "fan" }, backs),
    el("span", {}, counted(hand, "card")),
    el("span", { class: foot ? "foot" : "foot playing" }, foot ? `foot of ${foot}` : "in the foot"),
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
  $("#stock").title = spare;
  $("#stock").ariaLabel = `Stock, ${counted(stock, "card")}${spare && `, ${spare}`}`;
  $("#pile").ariaLabel = `Pile, ${counted(pile.size, "card")}${pile.top ? `, ${pile.top.name} on top` : ""}`;
}

let logged = [];

/** Add only the new lines, since a screen reader reads out whatever is added. */
function renderLog(lines) {
  const log = $("#log");
  while (!logged.every((line, index) => line === lines[index])) {
    logged.shift();
    log.firstElementChild.remove();
  }
  const added = lines.slice(logged.length);
  const subject = (line) => line?.split(" ")[0];
  added.forEach((line, index) => {
    const startsTurn = subject(line) !== subject(lines[logged.length + index - 1]);
    log.append(el("li", { class: startsTurn ? "turn" : null }, withCards(line)));
  });
  logged = [...lines];
  if (added.length) log.scrollTop = log.scrollHeight;
}

function renderActions({ staged, offers, canUndo, computerToMove, phase }) {
  for (const button of $$("[data-offer]")) button.hidden = !offers.includes(button.dataset.offer);
  $("#lay-down").hidden = $("#take-back").hidden = !staged;
  $("#lay-down").classList.toggle("primary", Boolean(staged?.ready));
  $("#undo").disabled = !canUndo;
  $("#hint").disabled = computerToMove || phase.endsWith("-over");
  const meter = $("#staged-points");
  meter.hidden = !staged?.minimum;
  if (staged) {
    meter.textContent = `${staged.points} of ${staged.minimum} points`;
    meter.classList.toggle("met", staged.points >= staged.minimum);
  }
}
