// Show the page for the reader's choice, and answer to what they do.

const FIRST_ROWS = 10, MORE_ROWS = 100;
let rowsShown = FIRST_ROWS;

function show(mostRows = rowsShown) {
  const filters = readFilters(), found = matching(filters), kept = new Set(found);
  for (const part of all("[data-for]")) part.hidden = part.dataset.for !== filters.group;
  const undetailed = one("#undetailed");
  if (undetailed) undetailed.hidden = one("#highlights [data-for]:not([hidden])") !== null;
  if (one("#pairs")) showHeatMap(filters);
  if (!rules.length) return;
  for (const { input, stop } of sliders) {
    one(`output[for=${input.id}]`).value = stop()[1];
    input.setAttribute("aria-valuetext", stop()[1]);
  }
  for (const dot of all("[data-rule]")) dot.classList.toggle("faded", !kept.has(rules[dot.dataset.rule]));
  one("#copy").textContent = "Copy";
  showTable(found, filters, mostRows);
  showItem(found, filters);
  showNetwork(found, filters);
}

function filtersChanged() {
  rowsShown = FIRST_ROWS;
  saveChoice();
  show();
}

function releaseItems() {
  for (const input of all("#filters [type=search]")) input.value = "";
  filtersChanged();
}

function chooseItem(item) {
  const wasChosen = readFilters().chosen.has(item);
  for (const input of all("#filters [type=search]")) input.value = "";
  one("#search").value = wasChosen ? "" : data.items[item];
  filtersChanged();
  if (!wasChosen) one("#item").scrollIntoView({ block: one("#item").offsetHeight > innerHeight / 2 ? "start" : "nearest" });
}

function startExplorer() {
  const onClick = (selector, act) => one(selector).addEventListener("click", act);
  one("#names").append(...[...new Set(data.items)].map((name) => new Option("", name)));
  one("#filters").addEventListener("submit", (event) => event.preventDefault());
  onClick("#more", () => show((rowsShown += MORE_ROWS)));
  onClick("#reset", () => (one("#filters").reset(), filtersChanged()));
  onClick("#download", () => download(matching(readFilters())));
  onClick("#copy", () => copy(matching(readFilters())));
  onClick("#item-rules button", () => one("#listing").scrollIntoView());
  onClick("#network", (event) => {
    const node = event.target.closest("[data-item]");
    if (node) chooseItem(Number(node.dataset.item));
  });
  for (const button of all("[data-sort]")) {
    const sort = button.dataset.sort;
    button.addEventListener("click", () => {
      Object.assign(view, { sort, descending: sort === view.sort ? !view.descending : data.measures.includes(sort) });
      saveChoice();
      show();
    });
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && readFilters().items.length && releaseItems());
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
for (const control of controls) control.addEventListener("input", filtersChanged);
// A finger does not hover, so a tap shows the tip too.
for (const type of ["pointermove", "pointerdown"]) document.addEventListener(type, showTip);
document.addEventListener("scroll", () => (one("#tip").hidden = true));
// After Back, a browser puts its own memory into the controls, and does so once the script has run.
for (const type of ["pageshow", "hashchange"]) addEventListener(type, () => (restoreChoice(), show()));
let width = innerWidth, isPrinting = false;
addEventListener("beforeprint", () => ((isPrinting = true), show(Infinity)));
addEventListener("afterprint", () => ((isPrinting = false), show()));
addEventListener("resize", () => {
  if (isPrinting || width === innerWidth) return;
  width = innerWidth;
  show();
});
