// The URL's fragment is the page's whole state: the section, every filter, and the open case.
// A link changes only its own part of that state, so that the reader's other choices stay.

const dialog = document.getElementById("case");
const forms = every("form");
const without = (state, names) => Object.fromEntries(Object.entries(state).filter(([name]) => !names.includes(name)));
let shown = null;

function parsed(fragment) {
  const text = fragment.slice(1);
  return text.includes("=") ? Object.fromEntries(new URLSearchParams(text)) : { at: text };
}

function go(state, { replace = false } = {}) {
  const given = Object.entries(state).filter(([, value]) => value);
  const address = given.every(([name]) => name === "at") ? `#${state.at ?? ""}` : link(state);
  // The mark tells Close that the entry before this one is the same page, without the case.
  if (replace || address === location.hash) history.replaceState(history.state, "", address);
  else history.pushState({ openedHere: Boolean(state.case) && !shown.case }, "", address);
  render();
}

function render() {
  const [before, state] = [shown, parsed(location.hash)];
  const changed = (...names) => !before || names.some((name) => (before[name] ?? "") !== (state[name] ?? ""));
  shown = state;
  for (const control of forms.flatMap((form) => [...form.elements])) {
    const value = control.form === moveForm ? columnOf.get(state[control.name])?.target : state[control.name];
    if (control.value !== (value ?? "")) control.value = value ?? "";
  }
  if (changed("from", "to")) showMove(state);
  if (changed("from", "to", ...namesIn(filters))) listCases(state);
  if (changed("from", "to", "rule", "show")) listErrors(state);
  if (!state.case) dialog.close();
  else if (changed("case", "on")) openCase(state);
}

function scrollToPlace() {
  const filtered = namesIn(filters).some((name) => shown[name]);
  const section = document.getElementById(shown.at || (filtered ? "cases" : ""));
  section?.scrollIntoView();
  if (section?.id === "cases" && !shown.case) section.firstElementChild.focus({ preventScroll: true });
}

function openCase(state) {
  const close = element("button", { type: "button", onclick: leaveCase }, "Close");
  const entry = cases.get(state.case);
  const body = entry ? caseView(entry, state) : "This report has no such case.";
  const content = element("div.content", { tabIndex: -1 }, body);
  const title = element("h2", { id: "case-title" }, breakable(state.case));
  dialog.replaceChildren(element("header", {}, title, close), content);
  if (!dialog.open) dialog.showModal();
  content.focus();
}

function leaveCase() {
  if (history.state?.openedHere) history.back();
  else go(without(shown, ["case", "on"]), { replace: true });
}

function onLink(event) {
  const address = event.target.closest("a[href^='#']")?.hash;
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const wanted = parsed(address);
  const kept = without(shown, ["case", "on"]);
  if (wanted.case) return go({ ...kept, ...wanted });
  go({ ...without(kept, wanted.at ? [] : ["at", ...namesIn(filters)]), ...wanted });
  scrollToPlace();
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

for (const form of forms) {
  const at = form.closest("section, header").id;
  form.oninput = () => go({ ...shown, at, ...Object.fromEntries(new FormData(form)) }, { replace: true });
}
document.getElementById("clear").onclick = () => {
  go({ ...without(shown, namesIn(filters)), at: "cases" }, { replace: true });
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
addEventListener("click", onLink);
addEventListener("popstate", (event) => {
  const hadCase = shown.case;
  render();
  // On Back and Forward the browser restores the reader's place. An address that they typed has no place yet.
  if (!event.state && !hadCase && !shown.case) scrollToPlace();
});

// A table that fits keeps its heads under the page's own bar; a wider one scrolls, with its heads, in a box.
const fitting = new ResizeObserver((changes) => {
  for (const box of changes.map(({ target }) => target.closest(".scroll")))
    requestAnimationFrame(() => box.classList.toggle("fits", box.firstElementChild.offsetWidth <= box.clientWidth + 1));
});
for (const part of every(".scroll, .scroll > table")) fitting.observe(part);

for (const part of every(".scripted")) part.hidden = false;
history.replaceState(history.state ?? {}, "");
render();
scrollToPlace();
