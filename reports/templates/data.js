// The embedded results, unpacked from their pool of strings.

const data = JSON.parse(document.getElementById("data").textContent);
const unpooled = (rows) => rows.map((row) => row.map((index) => data.pool[index]));
const verdicts = Object.keys(data.marks); // Gravest first.
const targets = new Map(data.targets);

// Versions with the same results share a column, which shows the newest one's.
const columns = data.columns.map((column, number) => ({ ...column, number, target: column.targets.at(-1) }));
const columnOf = new Map(columns.flatMap((column) => column.targets.map((target) => [target, column])));

const cases = new Map();
for (const [id, fields, clauses, command] of unpooled(data.cases)) {
  const defaults = { description: "", masks: {} };
  cases.set(id, { ...defaults, ...JSON.parse(fields), id, command, clauses: JSON.parse(clauses), results: [] });
}
for (const [id, target, fields, bearing] of unpooled(data.results)) {
  const result = { message: "", candidates: [], ...JSON.parse(fields), target, bearing, column: columnOf.get(target) };
  result.causes = result.cause?.split("+") ?? [];
  cases.get(id).results.push(result);
}

const pairKey = (first, second) => String([first.number, second.number].sort());
const inOrder = [...cases.values()];
const disagreements = new Map(
  data.disagree.map(([first, second, found]) => [
    pairKey(columnOf.get(first), columnOf.get(second)),
    new Set(found.map((index) => inOrder[index])),
  ]),
);
const disagreeOn = (first, second) => disagreements.get(pairKey(first, second)) ?? new Set();

const gravity = (results) => Math.min(...results.map((result) => verdicts.indexOf(result.verdict)));
const distinct = (values) => [...new Set(values)];

// The columns that the reader has chosen, as `state` names them; else all.
function chosenColumns(state) {
  const chosen = distinct([state.from, state.to].map((target) => columnOf.get(target)).filter(Boolean));
  return chosen.length ? chosen : columns;
}

function departsFromDocs(result) {
  const raised = result.raised;
  return Boolean(raised?.documented && (raised.type !== raised.documented || !raised.deliberate));
}
