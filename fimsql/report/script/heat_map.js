// The heat map of how much more often than by chance two common items share a basket.

const NAME_WIDTH = 110, LEAST_CELL_WIDTH = 29;
// Colours are full at this lift or the strongest one, so that weak effects stay pale.
const LEAST_FULL_LIFT = 3;

// At most four characters.
function liftFigure(lift) {
  if (lift >= 999.5) return `${(lift / 1000).toFixed(0)}k`;
  return lift >= 9.95 ? lift.toFixed(0) : lift >= 0.05 ? lift.toFixed(1) : "<.05";
}

function heatCell(a, b, pair, full) {
  const cell = element("td", a === b ? "same" : "", pair ? liftFigure(pair.lift) : "");
  if (a === b) return cell;
  const figures = pair
    ? `Together in ${counted(pair.count, "basket")}, lift ${pair.lift.toFixed(2)}`
    : "No figure for this pair";
  cell.dataset.tip = `${data.items[a]}\n${data.items[b]}\n${figures}`;
  if (pair) {
    const strength = Math.abs(Math.log(pair.lift)) / full;
    cell.style.background = `color-mix(in srgb, var(${pair.lift > 1 ? "--blue" : "--orange"}) ${100 * strength}%, #eef0f2)`;
    cell.classList.toggle("dark", strength > 0.7);
  }
  return cell;
}

function showHeatMap({ group }) {
  const map = one("#heat-map"), key = isGrouped ? group : "0";
  const room = Math.floor((one("#pairs h3").clientWidth - NAME_WIDTH) / LEAST_CELL_WIDTH);
  const pairOf = (a, b) => pairs.get(pairKey(key, a, b));
  const common = (data.commonest[key] ?? []).slice(0, room);
  const items = common.filter((a) => common.some((b) => pairOf(a, b)));
  const lifts = items.flatMap((a) => items.map((b) => pairOf(a, b)?.lift ?? 1));
  const full = Math.max(Math.log(LEAST_FULL_LIFT), ...lifts.map((lift) => Math.abs(Math.log(lift))));
  const name = (item) => Object.assign(element("th", "", element("bdi", "", data.items[item])), { title: data.items[item] });
  const rows = items.map((a) => element("tr", "", name(a), ...items.map((b) => heatCell(a, b, pairOf(a, b), full))));
  map.replaceChildren(...rows, element("tr", "upright", element("th", ""), ...items.map(name)));
  map.hidden = one("#pairs-key").hidden = !items.length;
  one("#pairs-missing").hidden = items.length > 0;
  one("#pairs-missing").textContent =
    isGrouped && !group ? "Choose a group at the top to see its pairs." : "This page has no figures for these pairs.";
  one("#pairs-group").replaceChildren(...(group ? [" in ", element("bdi", "", data.groups[group])] : []));
}
