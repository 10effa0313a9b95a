"use strict";
// The page's data, and ways to show it. Names reach the page only as text nodes, never as markup.

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const percent = (share) => `${share >= 0.01 ? (100 * share).toFixed(1) : (100 * share).toPrecision(2)}%`;

const data = JSON.parse(one("#data").textContent);
const isGrouped = Object.keys(data.groups).length > 0;
const isWord = (column) => data.words.includes(data.measures[column]);
const rules = data.rules.map((rule) => ({
  ...rule,
  items: [...rule.antecedent, ...rule.consequent],
  values: rule.values.map((value, column) => (value === null || isWord(column) ? value : Number(value))),
}));

const pairKey = (group, a, b) => `${group} ${Math.min(a, b)} ${Math.max(a, b)}`;
// A pair has a strength only if its items clearly attract each other.
const pairs = new Map(
  Object.entries(data.pairs).flatMap(([group, rows]) =>
    rows.map(([a, b, count, withA, withB, lift, strength]) => [
      pairKey(group, a, b),
      { group, items: [a, b], counts: [withA, withB], count, lift, strength },
    ]),
  ),
);

function companionsOf(items, group) {
  return [...pairs.values()]
    .filter((pair) => pair.strength && (!group || pair.group === group) && pair.items.some((item) => items.has(item)))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, data.companions);
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// The commas are not seen, but they keep names apart in what is copied or read aloud.
function chips(items, chosen) {
  return items.flatMap((item, place) => {
    const chip = element("bdi", chosen?.has(item) ? "chip chosen" : "chip", data.items[item]);
    chip.title = data.items[item];
    return place ? [element("span", "comma", ", "), chip] : [chip];
  });
}

const inGroup = (group) => (isGrouped ? [element("bdi", "", data.groups[group]), ": "] : []);

function described(rule, chosen) {
  const figures = ["confidence", "baseline_confidence", "lift", "support"]
    .filter((measure) => data.measures.includes(measure))
    .map((measure) => `${measure.replace("_", " ")} ${rule.cells[data.measures.indexOf(measure)]}`);
  const sides = [...chips(rule.antecedent, chosen), " → ", ...chips(rule.consequent, chosen)];
  return [...inGroup(rule.group), ...sides, " ", element("span", "hint", figures.join(", "))];
}
