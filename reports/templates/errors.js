// The error matrix: what each target does with invalid input, side by side.

const ERROR_KINDS = new Map([
  ["Accepted, or otherwise not passed", (result) => result.cause],
  ["Departs from its own docs", departsFromDocs],
  ["Rejected by accident", (result) => result.raised && !result.raised.deliberate],
]);

function errorCell(entry, result) {
  if (!result) return element("td.unsupported", {}, element("span", {}, "not run"));
  const { verdict, raised } = result;
  const accident = verdict === "pass" && raised && !raised.deliberate;
  const what = raised?.type ?? (result.cause?.startsWith("accepts-") ? "accepted" : data.words[verdict]);
  const content = [
    element("b", {}, `${data.marks[verdict]} ${what}`),
    raised && element("small", {}, howRaised(raised)),
    docsFlag(result),
    element("small.message", {}, shortened((raised?.message ?? result.message).trim().split("\n")[0], 200)),
  ];
  return element(
    `td.${accident ? "accident" : verdict}`,
    {},
    element("a", { href: link({ case: entry.id, on: result.target }), tabIndex: -1 }, content),
  );
}

function errorRow({ entry, shown }) {
  const name = element(
    "th",
    { scope: "row" },
    element("a", { href: link({ case: entry.id }) }, breakable(entry.invalid)),
    element("small", {}, breakable(entry.id)),
  );
  const cells = [];
  for (const { target, label } of shown) {
    const cell = errorCell(
      entry,
      entry.results.find((result) => result.target === target),
    );
    const last = cells.at(-1);
    // A phone stacks the cells, and names their targets with this attribute.
    if (last?.textContent === cell.textContent) {
      last.colSpan += 1;
      last.dataset.who += `; ${visible(label)}`;
    } else {
      cell.dataset.who = visible(label);
      cells.push(cell);
    }
  }
  return element("tr", {}, name, cells);
}

// One case of each rule, then a second of each, and so on: the first pages give the overview.
function interleavedByRule(entries) {
  const seen = new Map();
  const interest = (entry) => gravity(entry.results) - (entry.results.some(departsFromDocs) ? 1.5 : 0);
  const ranked = entries
    .sort((first, second) => interest(first) - interest(second))
    .map((entry) => {
      const rule = entry.clauses[0];
      seen.set(rule, (seen.get(rule) ?? 0) + 1);
      return [seen.get(rule), entry];
    });
  return ranked.sort(([first], [second]) => first - second).map(([, entry]) => entry);
}

// Returns the function that fills the matrix.
function startErrorMatrix(section) {
  const invalid = interleavedByRule(inOrder.filter((entry) => entry.invalid));
  const menus = section.querySelector("form").elements;
  const showRows = paged(section.querySelector("tbody"), section.querySelector(".pager"), 7, errorRow);
  fillSelect(menus.rule, distinct(invalid.flatMap((entry) => entry.clauses)).sort());
  fillSelect(menus.show, [...ERROR_KINDS.keys()]);
  return (state) => {
    const shown = chosenColumns(state);
    const ofKind = ERROR_KINDS.get(state.show) ?? (() => true);
    const fits = (entry) =>
      (!state.rule || entry.clauses.includes(state.rule)) &&
      entry.results.some((result) => shown.includes(result.column) && ofKind(result));
    showRows(invalid.filter(fits).map((entry) => ({ entry, shown })));
  };
}

const errorSection = document.getElementById("errors");
const listErrors = errorSection ? startErrorMatrix(errorSection) : () => {};
