// One case in full.

const NOT_FINITE = 9;
const MASK_CELLS = { "#": ["blocked", "#"], "-": ["lowered", "−"], "+": ["raised", "+"], ".": ["free", "·"] };
const METER_DECADES = [-2, 6]; // The range of error over budget; page.css puts the budget's tick to match.

const figures = (value) => (value === 0 ? "0" : value < 0.01 || value >= 1e4 ? value.toExponential(1) : String(value));

function facts(entries) {
  const given = entries.filter(([, value]) => value);
  return element(
    "dl.facts",
    {},
    given.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}

function picture(title, rows, cellOf) {
  const cells = rows.map((row) => [...row].map(cellOf));
  const drawn = cells.map((row) =>
    element(
      "div",
      {},
      row.map(([kind, sign]) => element(`i.${kind}`, {}, sign)),
    ),
  );
  const described = `${title}: ${cells.map((row) => row.map(([, sign]) => sign).join(" ")).join("; ")}`;
  const grid = element("div.grid", { role: "img", ariaLabel: described }, drawn);
  return element("figure", {}, element("figcaption", {}, title), grid);
}

function heatMap(heat) {
  const cellOf = (level) =>
    level === NOT_FINITE ? ["nan", "N"] : [`heat${Math.min(Math.ceil(level / 2), 3)}`, level || "·"];
  const key = "· within the budget; k: up to 10ᵏ times it; N: NaN or infinity.";
  return [picture("A row for each sample, a column for each position", heat, cellOf), element("small", {}, key)];
}

function againstBudget({ error, budget }) {
  if (budget === undefined) return null;
  const ratio = error === undefined ? Infinity : error && error / budget;
  const [low, high] = METER_DECADES;
  const bar = element("i");
  bar.style.width = `${100 * Math.min(Math.max((Math.log10(ratio) - low) / (high - low), 0.01), 1)}%`;
  const times = Number.isFinite(ratio) ? ` (${ratio.toLocaleString("en", { maximumSignificantDigits: 2 })}×)` : "";
  const text = `${error === undefined ? "NaN or infinity" : figures(error)} against a budget of ${figures(budget)}${times}`;
  return [element("span.meter", { title: "Logarithmic; the tick is the budget" }, bar), text];
}

function commandLine(command) {
  const code = element("code", {}, command);
  const button = element("button", { type: "button", ariaLive: "polite" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      // Browsers withhold the clipboard from pages served over plain HTTP.
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
  };
  return element("div.command", {}, code, button);
}

function causeLine(id) {
  const cause = data.causes[id];
  const symptom = cause?.kind === "symptom" && element("span.tag", {}, "symptom");
  return element(
    "div",
    {},
    cause?.title ?? "Unknown",
    " ",
    element("a", { href: link({ cause: id }) }, id),
    " ",
    symptom,
  );
}

const howRaised = (raised) => `at ${raised.phase}, ${raised.deliberate ? "deliberate" : "by accident"}`;
const rejection = (raised) => `${raised.type} ${howRaised(raised)}`;

function docsFlag(result) {
  const promise = `⚑ Its docs promise a check that raises ${result.raised?.documented}`;
  return departsFromDocs(result) && element("small.flag", {}, promise);
}

const tagsOf = (result) => [result.expected && "expected", result.unstable && "unstable"].filter(Boolean);
const settingsOf = (entry) => Object.entries(entry.config).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
const inputsOf = (entry) => Object.entries(entry.inputs).map(([name, shape]) => `${name}: ${shape}`);

// One panel stands for all the versions in a column.
function resultPanel(entry, result, chosen, open) {
  const tags = tagsOf(result);
  const traceback = result.causes.map((id) => data.causes[id]?.traceback).find(Boolean);
  const summary = element(
    "summary",
    {},
    chip(result.verdict, data.words[result.verdict]),
    element("b", {}, (result.target === chosen ? targets.get(chosen) : result.column).label),
  );
  const versions = result.column.targets
    .filter((target) => target !== result.target)
    .map((on) => element("a", { href: link({ case: entry.id, on }) }, targets.get(on).label));
  summary.append(...tags.map((tag) => element(`span.tag.${tag}`, {}, tag)));
  if (result.verdict === "pass")
    summary.append(element("small", {}, result.raised ? rejection(result.raised) : againstBudget(result)));
  const details = facts([
    ["Cause", result.cause && result.causes.map(causeLine)],
    ["May be", result.candidates.join(", ")],
    ["Place", result.place],
    ["Code", result.source],
    ["Trigger", result.trigger],
    ["Why", result.known],
    ["Breaks", result.clause && [element("code", {}, result.clause), ` ${data.clauses[result.clause].text}`]],
    [data.causes[result.cause]?.kind === "misuse" ? "Cure" : "Workaround", result.workaround],
    ["Cure", result.cure && `Run ${result.cure}, and import that file first.`],
    ["Fitted to its limits", result.fitted],
    ["Message", result.message && element("pre", {}, result.message)],
    ["Raised", result.raised && [rejection(result.raised), docsFlag(result)]],
    [
      "First traceback",
      traceback && element("details", {}, element("summary", {}, "Of this cause"), element("pre", {}, traceback)),
    ],
    ["Path", result.path],
    ["Error", againstBudget(result)],
    ["Not judged", result.unjudged && `${counted(result.unjudged, "position")}, too ill-conditioned`],
    ["Positions", result.heat && heatMap(result.heat)],
    ["Reproduce", entry.command && commandLine(entry.command + targets.get(result.target).option)],
    ["Alike on", versions.length && element("div.chips", {}, versions)],
  ]);
  return element(`details.result.${result.verdict}`, { open }, summary, details);
}

// The target that the reader came from is first, and in its own version.
function caseView(entry, state) {
  const config = settingsOf(entry);
  const on = state.on ?? state.target;
  const shown = distinct([columnOf.get(on), ...chosenColumns(state)].filter(Boolean));
  const codes = (texts) =>
    element(
      "div.chips",
      {},
      texts.map((text) => element("code", {}, text)),
    );
  const masks = Object.entries(entry.masks).map(([name, rows]) => picture(name, rows, (cell) => MASK_CELLS[cell]));
  const maskKey = "# blocked, − lowered, + raised, · free. A column for each key; of a 3-D mask, the first head.";
  const clauses = entry.clauses.map((clause) =>
    element("a", { href: link({ clause }), title: data.clauses[clause].text }, clause),
  );
  const rank = (result) => (result.target === on ? -1 : gravity([result]));
  const results = shown
    .map((column) => (column.targets.includes(on) ? on : column.target))
    .flatMap((target) => entry.results.filter((result) => result.target === target))
    .sort((first, second) => rank(first) - rank(second));
  return [
    entry.description && element("p", {}, entry.description),
    facts([
      ["Invalid", entry.invalid],
      ["Model", `${entry.component}, ${entry.dtype}`],
      ["Config", config.length ? codes(config) : "The defaults"],
      ["Inputs", codes(inputsOf(entry))],
      ["Masks", masks.length && [element("div.pictures", {}, masks), element("small", {}, maskKey)]],
      [
        "Clauses",
        clauses.length && element("details", {}, element("summary", {}, `${clauses.length} cited`), element("div.chips", {}, clauses)),
      ],
    ]),
    results.map((result, index) =>
      resultPanel(entry, result, on, index === 0 || (!on && (Boolean(result.cause) || departsFromDocs(result)))),
    ),
  ].flat();
}
