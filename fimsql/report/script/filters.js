// Which rules the reader has chosen. The choice is kept in the address, so a reload or a link keeps it.

const folded = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
const searchable = data.items.map(folded);
const itemsWhere = (test) => new Set(data.items.flatMap((_, item) => (test(item) ? [item] : [])));
const SIDES = { search: ["items", "with"], antecedent: ["antecedent", "from"], consequent: ["consequent", "leading to"] };
const controls = all("#group, #filters input");
const view = { sort: "", descending: false };

// A slider stops at each value that some rule has, so that a skewed measure is as easy to set.
const sliders = all("#filters [type=range]").map((input) => {
  const column = data.measures.indexOf(input.id);
  const cells = new Map(rules.map((rule) => [rule.values[column], rule.cells[column]]));
  cells.delete(null);
  const stops = cells.size ? [...cells].sort(([a], [b]) => a - b) : [[0, "0"]];
  input.max = stops.length - 1;
  return { input, column, stop: () => stops[input.value] };
});

// An item's whole name means that item alone. In other text, each word must be part of some item's name.
function readItems(input) {
  const text = input.value.trim(), wanted = folded(text), [side, word] = SIDES[input.id];
  const spelledSo = itemsWhere((item) => data.items[item] === text);
  const named = spelledSo.size ? spelledSo : itemsWhere((item) => searchable[item] === wanted);
  const byWord = wanted.split(" ").map((part) => itemsWhere((item) => searchable[item].includes(part)));
  return { side, word, text, named, needed: named.size ? [named] : byWord };
}

function readFilters() {
  const items = all("#filters [type=search]").filter((input) => input.value.trim()).map(readItems);
  return {
    group: one("#group")?.value ?? "",
    items,
    chosen: new Set(items.flatMap(({ named }) => [...named])),
    limits: sliders.filter(({ input }) => input.value > 0),
  };
}

function matching({ group, items, limits }) {
  return rules.filter(
    (rule) =>
      (!group || rule.group === Number(group)) &&
      limits.every(({ column, stop }) => rule.values[column] >= stop()[0]) &&
      items.every(({ side, needed }) => needed.every((fitting) => rule[side].some((item) => fitting.has(item)))),
  );
}

function filtersInWords({ group, items, limits }) {
  const parts = [
    ...items.map(({ word, text, named }) => [`${word} `, ...(named.size ? chips([...named], named) : [`“${text}”`])]),
    ...limits.map(({ input, stop }) => [`with ${input.id} at least ${stop()[1]}`]),
    ...(group ? [["in ", element("bdi", "", data.groups[group])]] : []),
  ];
  return parts.flatMap((part, place) => [place ? ", " : " ", ...part]);
}

const unset = (control) => (control.type === "range" ? "0" : "");

function saveChoice() {
  const set = controls.filter((control) => control.value !== unset(control));
  const state = new URLSearchParams(set.map((control) => [control.id, control.value]));
  if (view.sort) state.set(view.descending ? "down" : "up", view.sort);
  try {
    history.replaceState(null, "", `#${state}`);
  } catch {
    // A preview, as of an attachment, has no address of its own.
  }
}

function restoreChoice() {
  const state = new URLSearchParams(location.hash.slice(1)), sort = state.get("down") ?? state.get("up");
  for (const control of controls) control.value = state.get(control.id) ?? unset(control);
  const choice = one("#group");
  if (choice && choice.selectedIndex < 0) choice.value = "";
  view.sort = all("[data-sort]").some((button) => button.dataset.sort === sort) ? sort : "";
  view.descending = state.has("down");
}
