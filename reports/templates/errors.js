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
    element("a", { href: link({ case: entry.id }), tabIndex: -1 }, content),
  );
}

function errorRow(entry) {
  const name = element(
    "th",
    { scope: "row" },
    element("a", { href: link({ case: entry.id }) }, entry.invalid),
    element("small", {}, entry.id),
  );
  const cells = [];
  for (const target of data.targets) {
    const cell = errorCell(
      entry,
      entry.results.find((result) => result.target === target),
    );
    if (cells.at(-1)?.textContent === cell.textContent) cells.at(-1).colSpan += 1;
    else cells.push(cell);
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

function startErrorMatrix(section) {
  const invalid = interleavedByRule([...cases.values()].filter((entry) => entry.invalid));
  const form = section.querySelector("form");
  const { rule, show } = form.elements;
  const showRows = paged(section.querySelector("tbody"), section.querySelector(".pager"), 7, errorRow);
  const having = (kind, entries) =>
    kind ? entries.filter((entry) => entry.results.some(ERROR_KINDS.get(kind))) : entries;
  fillSelect(rule, distinct(invalid.flatMap((entry) => entry.clauses)).sort());
  fillSelect(show, [...ERROR_KINDS.keys()], (kind) => `${kind} (${having(kind, invalid).length})`);
  form.oninput = () =>
    showRows(
      having(
        show.value,
        invalid.filter((entry) => !rule.value || entry.clauses.includes(rule.value)),
      ),
    );
  showRows(invalid);
}

const errorSection = document.getElementById("errors");
if (errorSection) startErrorMatrix(errorSection);
