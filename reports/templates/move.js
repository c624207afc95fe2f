// "From this framework to that one": hide what concerns neither, and say what the move changes.

const moveForm = document.getElementById("move");
const moveSummary = document.getElementById("move-summary");
const every = (selector, within = document) => [...within.querySelectorAll(selector)];
const lists = (numbers, column) => numbers.split(" ").includes(String(column.number));

function showMove(state) {
  const chosen = chosenColumns(state);
  const listsChosen = (numbers) => chosen.some((column) => lists(numbers, column));
  for (const part of every("[data-columns]")) part.hidden = !listsChosen(part.dataset.columns);

  for (const section of every("section:has(.finding)")) {
    const count = every(".finding:not([hidden])", section).length;
    section.hidden = !count;
    retile(section.id, count, count === 1 ? "cause" : "causes");
  }
  const clauses = every("#safe-clauses li");
  const required = clauses.filter((clause) => listsChosen(clause.dataset.required));
  for (const clause of clauses) clause.hidden = !required.includes(clause) || listsChosen(clause.dataset.unsafe);
  if (clauses.length) {
    const tile = retile("safe", required.filter(({ hidden }) => !hidden).length, `of ${required.length} required clauses`);
    if (columns.length > 1) tile.lastElementChild.textContent = `Safe on ${whichTargets(chosen)}`;
  }

  const [from, to] = [state.from, state.to].map((target) => columnOf.get(target));
  moveSummary.hidden = !from || !to || from === to;
  for (const row of every("#porting tbody tr")) {
    const texts = every("td:not([hidden])", row).map((cell) => cell.textContent.trim());
    row.classList.toggle("changes", !moveSummary.hidden && distinct(texts).length > 1);
  }
  if (!moveSummary.hidden) moveSummary.replaceChildren(...describeMove(from, to).filter(Boolean));
}

const whichTargets = (chosen) => (chosen === columns ? "every target" : chosen.length > 1 ? "both" : chosen[0].label);

function retile(id, count, unit) {
  const tile = document.querySelector(`.tiles [href="#${id}"]`);
  tile.querySelector("strong span").textContent = count;
  tile.querySelector("small").textContent = unit;
  return tile;
}

function describeMove(from, to) {
  const faults = every("section:not(#conventions) .finding");
  const title = (fault) => fault.firstElementChild.textContent;
  const on = (column) => faults.filter(({ dataset }) => lists(dataset.columns, column));
  const listed = (heading, column, other, shared) => {
    const own = on(column).filter((fault) => on(other).map(title).includes(title(fault)) === shared);
    const items = own.map((fault) => {
      const { id, firstElementChild: kindOfFault } = fault.closest("section");
      const example = fault.querySelector(`.chip[data-columns="${column.number}"]`);
      const kind = element(`span.chip.${id}`, {}, kindOfFault.textContent);
      return element("li", {}, kind, " ", element("a", { href: example.hash }, title(fault)));
    });
    const summary = element("summary", {}, `${heading}: ${own.length}`);
    return own.length > 0 && element("details", { open: column === to && !shared }, summary, element("ul", {}, items));
  };
  const differing = disagreeOn(from, to).size;
  const href = link({ target: to.target, against: from.target });
  const conventions = every("#porting .changes th").map((head) => head.textContent);
  const gaps = document.querySelector(`.target[data-columns="${to.number}"] .gaps`);
  return [
    element("p", {}, element("b", {}, `From ${from.label} to ${to.label}. `), "The page now shows only these two."),
    listed(`Faults found only on ${to.label}`, to, from, false) || element("p", {}, `No fault was found only on ${to.label}.`),
    listed(`Faults found only on ${from.label}`, from, to, false),
    listed("Faults of both", to, from, true),
    differing > 0 && element("p", {}, "They give different answers in ", element("a", { href }, counted(differing, "case")), "."),
    conventions.length > 0 &&
      element("p", {}, element("a", { href: "#porting" }, "Conventions that change"), `: ${conventions.join("; ")}.`),
    gaps && element("p", {}, `Not everything was tested on ${to.label}: `, element("a", { href: "#targets" }, "see what"), "."),
  ];
}

for (const menu of moveForm.elements)
  fillSelect(
    menu,
    columns.map(({ target }) => target),
    (target) => columnOf.get(target).label,
  );
