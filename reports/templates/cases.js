// The list of cases, with its search and filters.

const filters = document.getElementById("filters");
const countsFor = (clause, result) => result.bearing.includes(JSON.stringify(clause));

// All the text that the view of a case shows.
function searchText(entry, result) {
  const lowered = (parts) => parts.flat().join("\n").toLowerCase();
  const { id, description, invalid, component, dtype, clauses } = entry;
  entry.text ??= lowered([id, description, invalid, component, dtype, clauses, settingsOf(entry), inputsOf(entry)]);
  result.text ??= lowered([
    [targets.get(result.target).label, data.words[result.verdict], result.cause, result.candidates, result.clause],
    [result.message, result.known, result.workaround, result.cure, result.place, result.trigger, result.fitted],
    [result.source, result.path, data.clauses[result.clause]?.text, result.raised && rejection(result.raised)],
    result.causes.map((cause) => data.causes[cause]?.title),
    tagsOf(result),
  ]);
  return [entry.text, result.text];
}

function matching(state) {
  const { q = "", target, verdict, area, clause, cause } = state;
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const against = columnOf.get(state.against);
  const shown = new Set(target ? [target] : chosenColumns(state).flatMap((column) => column.targets));
  const fits = (entry, result) =>
    shown.has(result.target) &&
    (!verdict || result.verdict === verdict) &&
    (!area || entry.area === area) &&
    (!clause || countsFor(clause, result)) &&
    (!cause || result.causes.includes(cause)) &&
    (!against || disagreeOn(against, result.column).has(entry)) &&
    words.every((word) => searchText(entry, result).some((text) => text.includes(word)));
  return inOrder
    .map((entry) => ({ entry, results: entry.results.filter((result) => fits(entry, result)) }))
    .filter(({ results }) => results.length)
    .sort((first, second) => gravity(first.results) - gravity(second.results))
    .map((found) => ({ ...found, state }));
}

function caseItem({ entry, results, state }) {
  const shown = [...results, ...entry.results.filter((result) => result.target === state.against)];
  const chips = verdicts.flatMap((verdict) => {
    const own = shown.filter((result) => result.verdict === verdict);
    const labels = distinct(own.map(({ target, column }) => (state.target ? targets.get(target) : column).label));
    const most = verdict === "pass" && !state.against ? 1 : 2;
    const where = labels.length > most ? counted(own.length, "target") : labels.join("; ");
    return own.length ? [chip(verdict, `${data.words[verdict]} on ${where}`)] : [];
  });
  const causes = distinct(shown.flatMap((result) => result.causes)).join(", ");
  const name = element(
    "div",
    {},
    element("b", {}, breakable(entry.id)),
    element("small", {}, shortened(entry.description || causes || entry.invalid || "", 160)),
  );
  const href = link({ case: entry.id, on: state.target });
  return element("li", {}, element("a", { href }, name, element("span.chips", {}, chips)));
}

const caseList = document.getElementById("case-list");
const showCases = paged(caseList, document.querySelector("#cases .pager"), 20, caseItem);

function listCases(state) {
  const found = matching(state);
  const results = found.reduce((sum, { results }) => sum + results.length, 0);
  document.getElementById("found").textContent = `${counted(results, "result")} in ${counted(found.length, "case")}`;
  document.getElementById("clear").hidden = !namesIn(filters).some((name) => state[name]);
  showCases(found);
}

for (const menu of [filters.elements.target, filters.elements.against])
  fillSelect(menu, [...targets.keys()], (target) => targets.get(target).label);
fillSelect(filters.elements.verdict, verdicts, (verdict) => data.words[verdict]);
fillSelect(filters.elements.area, distinct(inOrder.map((entry) => entry.area)));
fillSelect(filters.elements.clause, Object.keys(data.clauses));
fillSelect(filters.elements.cause, distinct(inOrder.flatMap((entry) => entry.results.flatMap((r) => r.causes))).sort());
