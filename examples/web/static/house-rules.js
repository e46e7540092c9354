// The rules of a new game: any named ones, with any option changed. The server lists the options
// and checks each edit, so none is named here.

import { control } from "./controls.js";
import { open } from "./dialogs.js";
import { $, $$, counted, el, fill } from "./dom.js";
import { send } from "./session.js";
import { showSheet, showText } from "./texts.js";

let offer = null;
let seating = null; // gives the numbers of players and teams
let choices = []; // each is a `base`, the `values` that were set, and a `title`
let chosen = null;
let draft = null; // the one that edits go to, so that no edit changes a choice that was offered
let verdict = Promise.resolve(null);

export const chosenRules = () => chosen;
const baseOf = (choice) => offer.bases.find(({ name }) => name === choice.base);
const isOwn = ({ values, title }) => Boolean(title) || Object.keys(values).length > 0;
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const titleOf = (choice) => choice.title.trim() || baseOf(choice).title + (isOwn(choice) ? ", changed" : "");

/** A draft outlasts the dialog, until a game starts with it. */
export function offerRules(newOffer, getSeating) {
  [offer, seating] = [newOffer, getSeating];
  const named = offer.bases.map(({ name }) => ({ base: name, values: {}, title: "" }));
  const all = [...named, offer.lastOwn, offer.inPlay].filter(Boolean);
  choices = all.filter((choice, index) => index === all.findIndex((each) => isSame(each, choice)));
  if (!draft || chosen !== draft) chosen = choices.find((choice) => isSame(choice, offer.inPlay));
  renderChoices();
}

export const forgetDraft = () => (draft = null);

function renderChoices() {
  const radios = [...choices, draft].filter(Boolean).map((choice) => {
    const input = el("input", { type: "radio", name: "rules", checked: choice === chosen ? "" : null });
    input.onchange = () => {
      chosen = choice;
      checkRules();
    };
    const note = choice === draft ? "being changed" : isOwn(choice) ? "played last" : null;
    return el("label", {}, input, el("span", {}, titleOf(choice), note && el("small", {}, ` (${note})`)));
  });
  $("#rule-choices").replaceChildren(el("legend", {}, "Rules"), ...radios);
}

function edit(changes) {
  chosen = draft = { ...chosen, ...changes };
  renderChoices();
  checkRules();
}

/** Resolves to what the server says of the rules as they now stand, or to null if it is silent. */
export function checkRules() {
  $("#new-game").ariaBusy = true;
  const asked = send("check-rules", { rules: chosen, ...seating() }).then((reply) => {
    if (verdict !== asked) return verdict;
    if (reply) renderMarks(reply);
    $("#new-game").ariaBusy = false;
    return reply;
  });
  return (verdict = asked);
}

function field({ name, schema }) {
  const value = name in chosen.values ? chosen.values[name] : baseOf(chosen).values[name];
  const { element, read } = control(schema, value, schema.title);
  const reset = el("button", { type: "button", class: "reset", "aria-label": `${schema.title}: Change back` }, "Change back");
  const title = el("b", {}, schema.title);
  const shown = el(
    "div",
    { class: "field", "data-option": name, role: "group", "aria-label": schema.title },
    el("div", { class: "field-head" }, schema.type === "boolean" ? el("label", {}, element, title) : [title, element]),
    el("p", { class: "help" }, schema.description),
    el("div", { class: "marks", "aria-live": "polite" }),
    el("p", { class: "was" }, el("span", { class: "badge" }, "Changed"), reset),
  );
  shown.oninput = () => edit({ values: { ...chosen.values, [name]: read() } });
  reset.onclick = () => {
    const { [name]: _, ...values } = chosen.values;
    edit({ values });
    const fresh = field({ name, schema });
    shown.replaceWith(fresh);
    fresh.querySelector("input, select, button").focus();
  };
  return shown;
}

function showForm() {
  const topics = [...new Set(offer.options.map(({ topic }) => topic))].map((topic) =>
    el(
      "details",
      {},
      el("summary", {}, topic, el("span", { class: "tally" })),
      offer.options.filter((option) => option.topic === topic).map(field),
    ),
  );
  $("#topics").replaceChildren(...topics);
  $("#house-rules-title").textContent = `Change the rules: ${baseOf(chosen).title}`;
  $("#own-title").value = chosen.title;
  open($("#house-rules"));
  checkRules();
}

function renderMarks({ changed, problems, idle, unlearned }) {
  const fault = (message) => el("p", { class: "fault" }, message);
  for (const shown of $$("#topics .field")) {
    const name = shown.dataset.option;
    const faults = problems.filter(({ options }) => options.includes(name)).map(({ message }) => message);
    const whyIdle = faults.length ? null : idle[name];
    shown.classList.toggle("changed", changed.includes(name));
    shown.classList.toggle("idle", Boolean(whyIdle));
    fill(shown.querySelector(".marks"), [faults, whyIdle], () => [faults.map(fault), whyIdle ? el("p", {}, whyIdle) : null]);
  }
  for (const topic of $$("#topics details")) {
    const count = topic.querySelectorAll(".changed").length;
    topic.querySelector(".tally").replaceChildren(
      count ? el("span", { class: "badge" }, `${count} changed`) : "",
      topic.querySelector(".fault") ? el("span", { class: "badge wrong" }, "problem") : "",
    );
  }
  const labels = offer.options.filter(({ name }) => changed.includes(name)).map(({ schema }) => schema.title);
  $("#rule-changes").textContent = labels.length ? `Changed from ${baseOf(chosen).title}: ${labels.join("; ")}.` : "";
  $("#unlearned").hidden = !unlearned;
  const messages = problems.map(({ message }) => message);
  fill($("#rule-problems"), messages, () => messages.map(fault));
  const fieldless = problems.filter(({ options }) => !options.length).map(({ message }) => ` ${message}`);
  $("#problem-count").textContent = problems.length ? `${counted(problems.length, "problem")} to put right.${fieldless.join("")}` : "";
}

/** Bring the first problem into sight, in whichever dialog is on top. */
export function showProblem() {
  const first = $($("#house-rules").open ? "#topics .fault" : "#rule-problems");
  if (first?.closest("details")) first.closest("details").open = true;
  first?.scrollIntoView({ block: "center" });
}

async function read() {
  const reply = await checkRules();
  if (reply?.sheet) showSheet("These rules", reply.sheet);
  else showProblem();
}

function paste() {
  async function use(text) {
    const reply = await send("read-rules", { text });
    if (reply) edit(reply.rules);
    return reply;
  }
  showText({ title: "Paste rules", about: "Paste rules that were copied from a table, or a rule file.", use });
}

export function watchHouseRules() {
  $("#change-rules").onclick = showForm;
  $("#paste-rules").onclick = paste;
  $("#own-title").oninput = ({ target }) => edit({ title: target.value });
  $("#problem-count").onclick = showProblem;
  for (const button of $$(".read-rules")) button.onclick = read;
}
