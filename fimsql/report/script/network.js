// The network of the items that attract each other in the filtered rules.

const CELL_WIDTH = 105, ROW_HEIGHT = 76, MOST_COLUMNS = 6, ITEMS_PER_COLUMN = 6, LINES_PER_ITEM = 2;
// Spare cells let linked items stay near each other.
const CELLS_PER_ITEM = 1.15;

// The companions of what was searched for come first, and then the lines of the best rules.
function linesOf(found, filters, mostItems) {
  const sought = filters.chosen.size ? filters.chosen : itemsWhere(
    (item) => filters.items.some(({ needed }) => needed.every((fitting) => fitting.has(item))),
  );
  const ofRules = found.flatMap((rule) =>
    rule.antecedent.flatMap((a) => rule.consequent.map((b) => pairs.get(pairKey(rule.group, a, b)))),
  );
  const lines = new Map(), items = new Set();
  for (const pair of [...companionsOf(sought, filters.group), ...ofRules]) {
    const key = pair?.strength && pairKey("", ...pair.items);
    if (!key || lines.has(key) || new Set([...items, ...pair.items]).size > mostItems) continue;
    lines.set(key, pair);
    for (const item of pair.items) items.add(item);
    if (lines.size === LINES_PER_ITEM * mostItems) break;
  }
  return [...lines.values()];
}

// Give each item a cell of a honeycomb, with room for its name. Then swap cells while that shortens the lines.
function layOut(lines, columns) {
  const neighbours = new Map();
  for (const { items } of lines) {
    for (const [a, b] of [items, [items[1], items[0]]]) neighbours.set(a, [...(neighbours.get(a) ?? []), b]);
  }
  const ordered = new Set(), visit = (item) => ordered.has(item) || (ordered.add(item), neighbours.get(item).forEach(visit));
  [...neighbours.keys()].forEach(visit);
  const cells = [];
  for (let row = 0; cells.length < CELLS_PER_ITEM * ordered.size; row++) {
    const inRow = Array.from({ length: columns - (row % 2) }, (_, column) => ({ x: column + 0.5 + (row % 2) / 2, y: row }));
    cells.push(...(row % 2 ? inRow.reverse() : inRow));
  }
  const places = new Map([...ordered].map((item, turn) => [item, cells[Math.floor((turn * cells.length) / ordered.size)]]));
  const holders = new Map([...places].map(([item, cell]) => [cell, item]));
  const distance = (a, b) => (a.x - b.x) ** 2 + 0.75 * (a.y - b.y) ** 2;
  const pull = (cell) =>
    (neighbours.get(holders.get(cell)) ?? []).reduce((sum, other) => sum + distance(cell, places.get(other)), 0);
  function swap(a, b) {
    for (const [cell, item] of [[a, holders.get(b)], [b, holders.get(a)]]) {
      holders.set(cell, item);
      if (item !== undefined) places.set(item, cell);
    }
  }
  for (let hasImproved = true; hasImproved; ) {
    hasImproved = false;
    for (const [a, b] of cells.flatMap((cell, place) => cells.slice(0, place).map((other) => [cell, other]))) {
      const before = pull(a) + pull(b);
      swap(a, b);
      if (pull(a) + pull(b) < before) hasImproved = true;
      else swap(a, b);
    }
  }
  return places;
}

function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function showNetwork(found, filters) {
  const network = one("#network"), room = Math.max(2, Math.min(Math.floor(network.clientWidth / CELL_WIDTH), MOST_COLUMNS));
  const lines = linesOf(found, filters, ITEMS_PER_COLUMN * room);
  if (!lines.length) {
    network.style.height = "";
    network.replaceChildren(element("p", "hint", "No two of these items clearly attract each other."));
    return;
  }
  const columns = Math.min(room, Math.ceil(Math.sqrt(new Set(lines.flatMap((pair) => pair.items)).size)) + 1);
  const places = layOut(lines, columns), rows = [...places.values()].map(({ y }) => y);
  const top = Math.min(...rows), height = (Math.max(...rows) - top + 1) * ROW_HEIGHT + 12;
  const at = (item) => [places.get(item).x * CELL_WIDTH, (places.get(item).y - top) * ROW_HEIGHT + 16];
  const drawing = svgElement("svg", { viewBox: `0 0 ${columns * CELL_WIDTH} ${height}`, preserveAspectRatio: "none" });
  const most = Math.max(...lines.map((pair) => pair.count));
  for (const { items, count } of lines) {
    const [[x1, y1], [x2, y2]] = items.map(at);
    // Curved, so that a line does not seem to end at an item that it only passes.
    const d = `M${x1} ${y1}Q${(x1 + x2) / 2 + 0.18 * (y2 - y1)} ${(y1 + y2) / 2 - 0.18 * (x2 - x1)} ${x2} ${y2}`;
    drawing.append(svgElement("path", { d, "stroke-width": 1 + (2.5 * count) / most, "data-line": items.join(" ") }));
  }
  const nodes = [...places.keys()].map((item) => {
    const node = element("button", "node", element("bdi", "", data.items[item])), [x, y] = at(item);
    Object.assign(node.style, { left: `${(100 * x) / (columns * CELL_WIDTH)}%`, top: `${y}px`, width: `${100 / columns}%` });
    node.dataset.item = item;
    node.setAttribute("aria-pressed", filters.chosen.has(item));
    return node;
  });
  const focused = network.contains(document.activeElement) && document.activeElement.dataset.item;
  network.style.height = `${height}px`;
  network.replaceChildren(drawing, ...nodes);
  nodes.find((node) => node.dataset.item === focused)?.focus({ preventScroll: true });
}
