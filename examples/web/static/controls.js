// A control for any option, drawn from its JSON Schema. Each is `{ element, read }`, and sends an
// `input` event when its value changes.

import { el } from "./dom.js";

/** `label` is what a screen reader calls it. */
export function control(schema, value, label) {
  if (schema.anyOf) return numberOrNone(schema, value, label);
  if (schema.oneOf) return menu(schema.oneOf, value, label);
  if (schema.type === "array") return (schema.uniqueItems ? ticks : list)(schema, value, label);
  return { boolean: tick, integer: number, object: entries }[schema.type](schema, value, label);
}

/** What a control holds when it is first added. */
function firstValue(schema) {
  if (schema.anyOf) return firstValue(schema.anyOf[0]);
  if (schema.oneOf) return schema.oneOf[0].const;
  const [low, high] = schema["x-usual-range"];
  return schema.default ?? Math.round((low + high) / 2);
}

function tick(_, value, label) {
  const element = el("input", { type: "checkbox", checked: value ? "" : null, "aria-label": label });
  return { element, read: () => element.checked };
}

/** What is not a number is read as text, for the library to refuse: null may mean "no limit". */
function number({ minimum, maximum }, value, label) {
  const element = el("input", { type: "number", min: minimum, max: maximum, value, "aria-label": label });
  return { element, read: () => (Number.isFinite(element.valueAsNumber) ? element.valueAsNumber : "") };
}

function menu(choices, value, label) {
  const element = el("select", { "aria-label": label }, choices.map(({ title }) => el("option", {}, title)));
  element.selectedIndex = choices.findIndex((choice) => choice.const === value);
  return { element, read: () => choices[element.selectedIndex].const };
}

function numberOrNone(schema, value, label) {
  const kinds = schema.anyOf.map(({ title, type }) => ({ title, const: type === "null" }));
  const isNone = menu(kinds, value === null, `${label}: kind`);
  const figure = number(schema.anyOf[0], value ?? firstValue(schema), label);
  const show = () => (figure.element.hidden = isNone.read());
  isNone.element.oninput = show;
  show();
  const element = el("span", { class: "pair" }, isNone.element, figure.element);
  return { element, read: () => (isNone.read() ? null : figure.read()) };
}

function ticks({ items }, values, label) {
  const boxes = items.oneOf.map((choice) => tick(choice, values.includes(choice.const), `${label}: ${choice.title}`));
  const labels = boxes.map(({ element }, index) => el("label", {}, element, items.oneOf[index].title));
  const read = () => items.oneOf.filter((_, index) => boxes[index].read()).map((choice) => choice.const);
  return { element: el("div", { class: "ticks" }, labels), read };
}

function button(text, label, onClick) {
  const element = el("button", { type: "button", "aria-label": label }, text);
  element.onclick = onClick;
  return element;
}

/** A control whose rows come and go. `draw(value, change)` gives its children and its `read`. */
function growing(first, draw) {
  const element = el("div", { class: "rows" });
  let drawn;
  function show(value) {
    drawn = draw(value, change);
    element.replaceChildren(...drawn.children);
  }
  function change(value) {
    show(value);
    [...element.querySelectorAll("button:enabled")].at(-1)?.focus();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
  show(first);
  return { element, read: () => drawn.read() };
}

const row = (caption, ...children) => el("div", { class: "row" }, el("small", {}, caption), children);

function list(schema, first, label) {
  const byRound = schema["x-by-round"];
  return growing(first, (values, change) => {
    function caption(index) {
      if (!byRound) return `Figure ${index + 1}`;
      if (values.length === 1) return "Every round";
      return `Round ${index + 1}${index === values.length - 1 ? " on" : ""}`;
    }
    const items = values.map((value, index) => control(schema.items, value, `${label}: ${caption(index)}`));
    const read = () => items.map((item) => item.read());
    const add = byRound ? "Add a round" : "Add a figure";
    const longer = () => change([...read(), items.length ? read().at(-1) : firstValue(schema.items)]);
    const buttons = [
      values.length > schema.minItems && button("Remove the last", `${label}: Remove the last`, () => change(read().slice(0, -1))),
      values.length < schema.maxItems && button(add, `${label}: ${add}`, longer),
    ];
    const rows = items.map((item, index) => row(caption(index), item.element));
    return { children: [...rows, el("div", { class: "more" }, buttons.filter(Boolean))], read };
  });
}

/** A table. An entry with a default always has a value, so only the others can be removed. */
function entries({ properties, propertyNames, additionalProperties }, first, label) {
  const possible = properties
    ? Object.entries(properties)
    : propertyNames.enum.map((count) => [count, { ...additionalProperties, title: `For ${count}` }]);
  return growing(first, (table, change) => {
    const shown = possible
      .filter(([key]) => key in table)
      .map(([key, schema]) => ({ key, schema, ...control(schema, table[key], `${label}: ${schema.title}`) }));
    const read = (without) => Object.fromEntries(shown.filter(({ key }) => key !== without).map((each) => [each.key, each.read()]));
    const children = shown.map(({ key, schema, element }) => {
      const remove = button("×", `${label}: Remove ${schema.title}`, () => change(read(key)));
      return row(schema.title, el("span", { class: "pair" }, element, "default" in schema ? null : remove));
    });
    const spare = possible.filter(([key]) => !(key in table));
    if (spare.length) {
      const next = menu(spare.map((entry) => ({ const: entry, title: entry[1].title })), spare[0], `${label}: entry to add`);
      next.element.oninput = (event) => event.stopPropagation(); // it changes nothing until Add is pressed
      const add = ([key, schema]) => change({ ...read(), [key]: firstValue(schema) });
      children.push(el("div", { class: "more adding" }, el("small", {}, "Add one:"), next.element, button("Add", `${label}: Add`, () => add(next.read()))));
    }
    return { children, read };
  });
}
