// The URL's fragment is the page's state: a section, a set of filters, or an open case.

const dialog = document.getElementById("case");
let cameFromThisPage = false;

function openCase(id) {
  const close = element("button", { type: "button", onclick: leaveCase }, "Close");
  const body = cases.has(id) ? caseView(cases.get(id)) : "This report has no such case.";
  const content = element("div.content", { tabIndex: -1 }, body);
  dialog.replaceChildren(element("header", {}, element("h2", { id: "case-title" }, id), close), content);
  if (!dialog.open) dialog.showModal();
  content.focus();
}

function leaveCase() {
  if (cameFromThisPage) return history.back();
  dialog.close();
  location.replace("#cases");
}

function follow(event) {
  const state = new URLSearchParams(location.hash.slice(1));
  if (state.has("case")) {
    cameFromThisPage = Boolean(event) && !dialog.open;
    return openCase(state.get("case"));
  }
  const wasOpen = dialog.open;
  const before = String(currentFilters());
  dialog.close();
  for (const control of filters.elements) control.value = state.get(control.name) ?? "";
  const changed = String(currentFilters()) !== before;
  if (changed) listCases();
  // Coming back from a case, the reader keeps their place.
  if (String(currentFilters()) && (changed || !wasOpen)) {
    document.getElementById("cases").scrollIntoView();
    document.querySelector("#cases h2").focus({ preventScroll: true });
  }
}

function filtersEdited() {
  history.replaceState(null, "", String(currentFilters()) ? link(currentFilters()) : "#cases");
  listCases();
}

function onKey(event) {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const search = filters.elements.q;
  const stops = [search, ...caseList.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  let next = null;
  if (event.key === "/" && event.target !== search) next = search;
  if (step && stops.includes(event.target)) next = stops[stops.indexOf(event.target) + step];
  if (next) {
    event.preventDefault();
    next.focus();
  }
}

filters.oninput = filtersEdited;
document.getElementById("clear").onclick = () => {
  filters.reset();
  filtersEdited();
  filters.elements.q.focus();
};
document.getElementById("theme").onclick = () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
};
dialog.oncancel = (event) => {
  event.preventDefault();
  leaveCase();
};
dialog.onclick = (event) => {
  if (event.target === dialog) leaveCase();
};
addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", onKey);
addEventListener("hashchange", follow);
addEventListener("click", (event) => {
  // A link to the current fragment fires no hashchange.
  if (event.target.closest("a[href]")?.hash === location.hash) follow();
});

for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
listCases();
follow();
document.getElementById(location.hash.slice(1))?.scrollIntoView();
