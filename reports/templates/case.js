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

function resultPanel(result, open) {
  const tags = [result.expected && "expected", result.unstable && "unstable"].filter(Boolean);
  const traceback = result.causes.map((id) => data.causes[id]?.traceback).find(Boolean);
  const summary = element(
    "summary",
    {},
    chip(result.verdict, data.words[result.verdict]),
    element("b", {}, result.target),
  );
  summary.append(...tags.map((tag) => element(`span.tag.${tag}`, {}, tag)));
  if (result.verdict === "pass")
    summary.append(element("small", {}, result.raised ? rejection(result.raised) : againstBudget(result)));
  const details = facts([
    ["Cause", result.cause && result.causes.map(causeLine)],
    ["May be", result.candidates.join(", ")],
    ["Why", result.known],
    ["Breaks", result.clause && [element("code", {}, result.clause), ` ${data.clauses[result.clause].text}`]],
    ["Workaround", result.workaround],
    ["Message", result.message && element("pre", {}, result.message)],
    ["Raised", result.raised && [rejection(result.raised), docsFlag(result)]],
    [
      "First traceback",
      traceback && element("details", {}, element("summary", {}, "Of this cause"), element("pre", {}, traceback)),
    ],
    ["Path", result.path],
    ["Error", againstBudget(result)],
    ["Not judged", result.unjudged && `${counted(result.unjudged, "position")}, too ill-conditioned`],
    ["Where", result.heat && heatMap(result.heat)],
    ["Reproduce", commandLine(result.command)],
  ]);
  return element(`details.result.${result.verdict}`, { open }, summary, details);
}

function caseView(entry) {
  const config = Object.entries(entry.config).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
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
  const results = [...entry.results].sort((first, second) => gravity([first]) - gravity([second]));
  return [
    entry.description && element("p", {}, entry.description),
    facts([
      ["Invalid", entry.invalid],
      ["Model", `${entry.component}, ${entry.dtype}`],
      ["Config", config.length ? codes(config) : "The defaults"],
      ["Inputs", codes(Object.entries(entry.inputs).map(([name, shape]) => `${name}: ${shape}`))],
      ["Masks", masks.length && [element("div.pictures", {}, masks), element("small", {}, maskKey)]],
      [
        "Clauses",
        element("details", {}, element("summary", {}, `${clauses.length} cited`), element("div.chips", {}, clauses)),
      ],
    ]),
    results.map((result, index) =>
      resultPanel(result, index === 0 || Boolean(result.cause) || departsFromDocs(result)),
    ),
  ].flat();
}
