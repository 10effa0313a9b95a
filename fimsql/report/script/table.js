// The table of rules, and the panel of a chosen item.

const RULES_OF_ITEM = 5;
const collator = new Intl.Collator(undefined, { numeric: true });

function written(items) {
  const names = items.map((item) => data.items[item]);
  return names.join(names.some((name) => name.includes(",")) ? " + " : ", ");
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

function showTable(found, filters, most) {
  const titles = all("#rules th.number").map((header) => header.textContent);
  const rows = sorted(found).slice(0, most).map((rule) => {
    const row = element("tr", "");
    if (isGrouped) row.append(element("td", "group", element("bdi", "", data.groups[rule.group])));
    for (const side of ["antecedent", "consequent"]) row.append(element("td", side, ...chips(rule[side], filters.chosen)));
    rule.cells.forEach((text, column) => {
      row.appendChild(element("td", isWord(column) ? "number word" : "number", text)).dataset.title = titles[column];
    });
    return row;
  });
  one("#rules tbody").replaceChildren(...rows);
  one("#more").hidden = found.length <= most;
  for (const button of all("[data-sort]")) {
    const direction = view.descending ? "descending" : "ascending";
    button.parentNode.setAttribute("aria-sort", button.dataset.sort === view.sort ? direction : "none");
  }
  const words = filtersInWords(filters), among = words.length ? `, among the ${counted(rules.length, "rule")}` : "";
  one("#status").replaceChildren(counted(found.length, "rule"), ...words, `${among} in this page`);
  one("#reset").hidden = !filters.items.length && !filters.limits.length;
}

function showItem(found, filters) {
  const { chosen, group } = filters;
  one("#item").hidden = !chosen.size;
  const companions = companionsOf(chosen, group).map((pair) => {
    const own = chosen.has(pair.items[0]) ? 0 : 1;
    const share = `${percent(pair.count / pair.counts[own])} of its baskets, ${pair.lift.toFixed(1)} times the usual`;
    const whose = chosen.size > 1 ? [...chips([pair.items[own]], chosen), " with "] : [];
    const names = [...inGroup(pair.group), ...whose, ...chips([pair.items[1 - own]])];
    return element("li", "", ...names, element("span", "hint", ` in ${share}`));
  });
  one("#companions h3").replaceChildren("What goes with ", ...chips([...chosen], chosen));
  one("#companions p").textContent = companions.length ? "" : "Nothing clearly does, among the pairs in this page.";
  one("#companions ul").replaceChildren(...companions);
  one("#item-rules h3").replaceChildren(counted(found.length, "rule"), ...filtersInWords(filters));
  one("#item-rules ul").replaceChildren(
    ...found.slice(0, RULES_OF_ITEM).map((rule) => element("li", "", ...described(rule, chosen))),
  );
  one("#item-rules button").hidden = found.length <= RULES_OF_ITEM;
}
