// Building blocks. Text only ever enters the page as text nodes, so markup in the results stays text.

const CONTROL = /(?!\n)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function visible(text) {
  return String(text).replace(CONTROL, (character) => {
    const code = character.codePointAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
  });
}

// element("a.chip", { href }, "text", child). Children that are false, null or empty are left out.
function element(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(
    ...children
      .flat()
      .filter(Boolean)
      .map((child) => (child instanceof Node ? child : visible(child))),
  );
  return made;
}

const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const shortened = (text, limit) => (text.length > limit ? `${text.slice(0, limit - 1)}…` : text);
const namesIn = (form) => [...form.elements].map((control) => control.name);
// As words() in page.py: a narrow screen may break a name between its words.
const breakable = (name) => name.split(/(?<=[_/:])|(?<=[a-z]\.)/).flatMap((word) => [word, element("wbr")]);

function link(state) {
  const given = new URLSearchParams(Object.entries(state).filter(([, value]) => value));
  return `#${given}`.replaceAll("%2F", "/").replaceAll("%3A", ":");
}

const chip = (verdict, text) => element(`span.chip.${verdict}`, {}, `${data.marks[verdict]} ${text}`);

function fillSelect(select, values, label = (value) => value) {
  select.append(new Option("Any", ""), ...values.map((value) => new Option(visible(label(value)), value)));
}

// Returns a function that shows a list one page at a time, so the document stays small however long the list is.
function paged(container, pager, size, draw) {
  let items = [];
  let start = 0;
  const turn = (step) => () => {
    show(items, start + step);
    container.closest("section").scrollIntoView();
    container.querySelector("a").focus({ preventScroll: true });
  };
  const previous = element("button", { type: "button", onclick: turn(-size) }, "Previous");
  const next = element("button", { type: "button", onclick: turn(size) }, "Next");
  const place = element("span");
  pager.append(previous, place, next);

  function show(list, from = 0) {
    [items, start] = [list, from];
    const end = Math.min(start + size, items.length);
    container.replaceChildren(...items.slice(start, end).map(draw));
    place.textContent = items.length ? `${start + 1}–${end} of ${number(items.length)}` : "Nothing matches.";
    previous.disabled = start === 0;
    next.disabled = end === items.length;
    previous.hidden = next.hidden = items.length <= size;
  }
  return show;
}
