// Take the filtered rules out of the page, all of them and in the table's order.

// A leading apostrophe keeps a spreadsheet from running a name as a formula.
const inert = (text) => (/^\s*[=+@-]/.test(text) && !/^[+-]?\d+(\.\d+)?$/.test(text) ? `'${text}` : text);

function asText(found, separator, figures) {
  const needsQuotes = (text) => text.includes('"') || text.includes(separator);
  const quoted = (text) => (needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const header = all("#rules th").map((cell) => inert(cell.textContent));
  const rows = sorted(found).map((rule) => {
    const names = [...(isGrouped ? [data.groups[rule.group]] : []), written(rule.antecedent), written(rule.consequent)];
    const cells = figures(rule).map((cell, column) => (isWord(column) ? inert(cell) : cell));
    return [...names.map(inert), ...cells];
  });
  return [header, ...rows].map((row) => row.map(quoted).join(separator) + "\r\n").join("");
}

function download(found) {
  const exact = (rule) =>
    rule.values.map((value, column) => (value === null ? "" : isWord(column) ? rule.cells[column] : `${value}`));
  // Without the byte order mark, Excel would not read it as UTF-8.
  const file = new Blob(["\ufeff", asText(found, ",", exact)], { type: "text/csv" });
  const link = Object.assign(element("a", ""), { href: URL.createObjectURL(file), download: "rules.csv" });
  link.click();
}

// Unlike navigator.clipboard, this works on a page that is served without TLS.
function copy(found) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", asText(found, "\t", (rule) => rule.cells));
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  one("#copy").textContent = isCopied ? `Copied ${counted(found.length, "rule")}` : "The browser would not copy";
}
