// The list of cases, with its search and filters.

const filters = document.getElementById("filters");
const currentFilters = () => new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));

// The rule of tallies.by_clause, so that a cell leads to exactly the results that it counts.
function countsFor(clause, entry, result) {
  if (result.clause) return result.clause === clause;
  return (result.verdict === "pass" || !data.judged.includes(result.verdict)) && entry.clauses.includes(clause);
}

function searchText(entry, result) {
  const { id, description, invalid, component, config, inputs } = entry;
  entry.text ??= [id, description, invalid, component, JSON.stringify([config, inputs])].join(" ").toLowerCase();
  const titles = result.causes.map((cause) => data.causes[cause]?.title);
  result.text ??= [result.target, result.verdict, result.cause, result.clause, result.message, ...titles]
    .join(" ")
    .toLowerCase();
  return [entry.text, result.text];
}

function matching({ q = "", target, verdict, area, clause, cause, against }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (entry, result) =>
    (!target || result.target === target) &&
    (!verdict || result.verdict === verdict) &&
    (!area || entry.area === area) &&
    (!clause || countsFor(clause, entry, result)) &&
    (!cause || result.causes.includes(cause)) &&
    (!against ||
      (result.target !== against &&
        entry.disagree.some((pair) => pair.includes(against) && pair.includes(result.target)))) &&
    words.every((word) => searchText(entry, result).some((text) => text.includes(word)));
  return [...cases.values()]
    .map((entry) => ({ entry, results: entry.results.filter((result) => fits(entry, result)) }))
    .filter(({ results }) => results.length)
    .sort((first, second) => gravity(first.results) - gravity(second.results));
}

function caseItem({ entry, results }) {
  const chips = verdicts.flatMap((verdict) => {
    const targets = results.filter((result) => result.verdict === verdict).map((result) => result.target);
    const where =
      targets.length > (verdict === "pass" ? 1 : 2) ? counted(targets.length, "target") : targets.join(", ");
    return targets.length ? [chip(verdict, `${data.words[verdict]} on ${where}`)] : [];
  });
  const causes = distinct(results.flatMap((result) => result.causes)).join(", ");
  const name = element(
    "div",
    {},
    element("b", {}, entry.id),
    element("small", {}, shortened(entry.description || causes || entry.invalid || "", 160)),
  );
  return element("li", {}, element("a", { href: link({ case: entry.id }) }, name, element("span.chips", {}, chips)));
}

const caseList = document.getElementById("case-list");
const showCases = paged(caseList, document.querySelector("#cases .pager"), 20, caseItem);

function listCases() {
  const state = currentFilters();
  const found = matching(Object.fromEntries(state));
  const results = found.reduce((sum, { results }) => sum + results.length, 0);
  document.getElementById("found").textContent = `${counted(results, "result")} in ${counted(found.length, "case")}`;
  document.getElementById("clear").hidden = !String(state);
  showCases(found);
}

fillSelect(filters.elements.target, data.targets);
fillSelect(filters.elements.against, data.targets);
fillSelect(filters.elements.verdict, verdicts, (verdict) => data.words[verdict]);
fillSelect(filters.elements.area, distinct([...cases.values()].map((entry) => entry.area)));
fillSelect(filters.elements.clause, Object.keys(data.clauses));
fillSelect(
  filters.elements.cause,
  distinct([...cases.values()].flatMap((entry) => entry.results.flatMap((result) => result.causes))).sort(),
);
