"use strict";
// Names reach the page only as text nodes, never as markup.

const FIRST_ROWS = 10, MORE_ROWS = 100, RULES_OF_ITEM = 4;
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const folded = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase();
const counted = (n) => `${n.toLocaleString("en")} ${n === 1 ? "rule" : "rules"}`;
const collator = new Intl.Collator(undefined, { numeric: true });

const data = JSON.parse(one("#data").textContent);
const searchable = data.items.map(folded);
const written = (items) => items.map((item) => data.items[item]).join(", ");
const rules = data.rules.map((rule) => ({
  ...rule,
  items: [...rule.antecedent, ...rule.consequent],
  values: rule.values.map((value) => (value === null ? null : Number(value))),
}));
const view = { item: null, sort: null, descending: false, rows: FIRST_ROWS };

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function chips(items) {
  return items.map((item) => {
    const chip = element("bdi", item === view.item ? "chip chosen" : "chip", data.items[item]);
    chip.title = data.items[item];
    return chip;
  });
}

function described(rule) {
  const cell = (measure) => rule.cells[data.measures.indexOf(measure)];
  const group = rule.group in data.groups ? [element("bdi", "", data.groups[rule.group]), ": "] : [];
  const figures = `confidence ${cell("confidence")}, lift ${cell("lift")}, support ${cell("support")}`;
  return [...group, ...chips(rule.antecedent), " → ", ...chips(rule.consequent), " ", element("span", "hint", figures)];
}

// A slider stops at each value that some rule has, so that a skewed measure is as easy to set.
const sliders = all("#filters [type=range]").map((input) => {
  const column = data.measures.indexOf(input.id);
  const cells = new Map(rules.map((rule) => [rule.values[column], rule.cells[column]]));
  const stops = [...cells].sort(([a], [b]) => a - b);
  input.max = stops.length - 1;
  return { input, column, stop: () => stops[input.value] };
});

function matching() {
  const words = folded(one("#search").value).split(/\s+/).filter(Boolean);
  const group = one("#group")?.value;
  const limits = sliders.map(({ column, stop }) => [column, stop()[0]]);
  return rules.filter(
    (rule) =>
      limits.every(([column, least]) => rule.values[column] >= least) &&
      (!group || rule.group === Number(group)) &&
      (view.item === null || rule.items.includes(view.item)) &&
      words.every((word) => rule.items.some((item) => searchable[item].includes(word))),
  );
}

function sorted(found) {
  if (!view.sort) return found;
  const column = data.measures.indexOf(view.sort), sign = view.descending ? -1 : 1;
  if (column < 0) {
    const text = (rule) => (view.sort === "group" ? data.groups[rule.group] : written(rule[view.sort]));
    return [...found].sort((a, b) => sign * collator.compare(text(a), text(b)));
  }
  return [...found].sort(({ values: { [column]: a } }, { values: { [column]: b } }) =>
    a === null || b === null ? (a === null) - (b === null) : sign * ((a > b) - (a < b)),
  );
}

function showTable(found) {
  const titles = all("#rules th.number").map((header) => header.textContent);
  const rows = sorted(found).slice(0, view.rows).map((rule) => {
    const row = element("tr", "");
    if (rule.group in data.groups) row.append(element("td", "group", element("bdi", "", data.groups[rule.group])));
    for (const side of ["antecedent", "consequent"]) row.append(element("td", side, ...chips(rule[side])));
    rule.cells.forEach((text, column) => {
      row.appendChild(element("td", "number", text)).dataset.title = titles[column];
    });
    return row;
  });
  one("#rules tbody").replaceChildren(...rows);
  one("#more").hidden = found.length <= view.rows;
  for (const button of all("[data-sort]")) {
    const direction = view.descending ? "descending" : "ascending";
    button.parentNode.setAttribute("aria-sort", button.dataset.sort === view.sort ? direction : "none");
  }
}

function showCharts(found) {
  const kept = new Set(found), items = new Set(found.flatMap((rule) => rule.items));
  for (const dot of all("[data-rule]")) dot.classList.toggle("faded", !kept.has(rules[dot.dataset.rule]));
  for (const mark of all("[data-item]")) {
    const item = Number(mark.dataset.item);
    mark.classList.toggle("faded", !items.has(item));
    mark.classList.toggle("chosen", item === view.item);
    if (mark.hasAttribute("role")) mark.setAttribute("aria-pressed", item === view.item);
  }
  for (const line of all("[data-link]")) {
    const [a, b] = line.dataset.link.split(" ").map(Number);
    const leads = (from, to) => found.some((rule) => rule.antecedent.includes(from) && rule.consequent.includes(to));
    line.classList.toggle("faded", !leads(a, b) && !leads(b, a));
  }
}

function show() {
  const found = matching();
  for (const { input, stop } of sliders) {
    one(`output[for=${input.id}]`).value = stop()[1];
    input.setAttribute("aria-valuetext", stop()[1]);
  }
  const withItem = () => (view.item === null ? [] : [" with ", ...chips([view.item])]);
  const narrowed = found.length < rules.length;
  one("#status").replaceChildren(counted(found.length), ...withItem(), narrowed ? ` among the ${counted(rules.length)} in this page` : " in this page");
  one("#reset").hidden = !narrowed && view.item === null;
  one("#item-rules").hidden = view.item === null;
  one("#item-rules ul").replaceChildren(...found.slice(0, RULES_OF_ITEM).map((rule) => element("li", "", ...described(rule))));
  one("#item-rules a").replaceChildren(`See the ${counted(found.length)}`, ...withItem(), " in the table");
  showTable(found);
  showCharts(found);
}

function change(settings) {
  Object.assign(view, { rows: FIRST_ROWS }, settings);
  show();
}

function startExplorer() {
  one("#filters").addEventListener("input", () => change({}));
  one("#filters").addEventListener("submit", (event) => event.preventDefault());
  one("#more").addEventListener("click", () => change({ rows: view.rows + MORE_ROWS }));
  one("#reset").addEventListener("click", () => {
    one("#filters").reset();
    change({ item: null });
  });
  for (const button of all("[data-sort]")) {
    const sort = button.dataset.sort;
    button.addEventListener("click", () =>
      change({ sort, descending: sort === view.sort ? !view.descending : data.measures.includes(sort) }),
    );
  }
  for (const mark of all("[data-item]")) {
    const item = Number(mark.dataset.item);
    const choose = () => change({ item: item === view.item ? null : item });
    mark.addEventListener("click", choose);
    if (!("node" in mark.dataset)) continue;
    mark.setAttribute("tabindex", 0);
    mark.setAttribute("role", "button");
    mark.setAttribute("aria-label", data.items[item]);
    mark.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    });
  }
  show();
}

function showTip(event) {
  const tip = one("#tip"), mark = event.target.closest("[data-rule], [data-item], [data-tip]")?.dataset;
  tip.hidden = !mark;
  if (!mark) return;
  tip.replaceChildren(...(mark.rule ? described(rules[mark.rule]) : [mark.tip ?? data.items[mark.item]]));
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const above = event.clientY - tip.offsetHeight - 14;
  tip.style.left = `${Math.max(8, Math.min(event.clientX - tip.offsetWidth / 2, room))}px`;
  tip.style.top = `${above > 0 ? above : event.clientY + 18}px`;
}

if (rules.length) startExplorer();
// A finger does not hover, so a tap shows the tip too.
for (const type of ["pointermove", "pointerdown"]) document.addEventListener(type, showTip);
document.addEventListener("scroll", () => (one("#tip").hidden = true));
one("#pairs-group")?.addEventListener("input", (event) => {
  for (const map of all("[data-map]")) map.hidden = map.dataset.map !== event.target.value;
});
