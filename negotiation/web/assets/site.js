// What both pages share. `make` is from the report's transcript.js, and puts all text into the page as text.

const byId = (id) => document.getElementById(id);
const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// The server's own words on why it said no. Any other failure means that it could not be reached.
class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

async function request(path, query, options = {}) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(40_000), ...options });
  if (response.ok) return response.json();
  if (!response.headers.get("Content-Type")?.startsWith("text/plain")) throw new Error(response.statusText);
  throw new Refusal(response.status, await response.text());
}

// A screen reader announces every change to a live region, even to the same words.
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Redraws only when the data differ, so that focus, selection and open folds stay as they are.
const drawn = new Map();
function draw(id, data, children) {
  const text = JSON.stringify(data);
  if (drawn.get(id) === text) return false;
  drawn.set(id, text);
  byId(id).replaceChildren(...[children(data)].flat(Infinity).filter(Boolean));
  return true;
}

// Each row begins with its heading. `textColumns` are aligned left, and the figures after them right.
function table(caption, headers, rows, textColumns = 1) {
  const align = (index) => index >= textColumns && "n";
  const cell = (value, index) => make(index ? "td" : "th", { class: align(index), scope: !index && "row" }, value);
  return make(
    "table",
    {},
    make("caption", {}, caption),
    make("thead", {}, make("tr", {}, headers.map((text, index) => make("th", { scope: "col", class: align(index) }, text)))),
    make("tbody", {}, rows.map((row) => make("tr", {}, row.map(cell)))),
  );
}
