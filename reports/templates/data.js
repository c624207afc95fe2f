// The embedded results, unpacked from their pool of strings.

const data = JSON.parse(document.getElementById("data").textContent);
const unpooled = (rows) => rows.map((row) => row.map((index) => data.pool[index]));
const verdicts = Object.keys(data.marks); // Gravest first.

const cases = new Map();
for (const [id, fields, clauses] of unpooled(data.cases)) {
  const defaults = { description: "", masks: {}, disagree: [], uncompared: [] };
  cases.set(id, { ...defaults, ...JSON.parse(fields), id, clauses: JSON.parse(clauses), results: [] });
}
for (const [id, target, fields, ...command] of unpooled(data.results)) {
  const result = { message: "", candidates: [], ...JSON.parse(fields), target, command: command.join(" ") };
  result.causes = result.cause?.split("+") ?? [];
  cases.get(id).results.push(result);
}

const gravity = (results) => Math.min(...results.map((result) => verdicts.indexOf(result.verdict)));
const distinct = (values) => [...new Set(values)];

function departsFromDocs(result) {
  const raised = result.raised;
  return Boolean(raised?.documented && (raised.type !== raised.documented || !raised.deliberate));
}
