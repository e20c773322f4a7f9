// The list of games: its filters, its search, the keyboard, and the links that lead into it.

const PAGE = 50;
const FILTERS = ["search", "run", "pair", "condition", "outcome", "label"];
const byId = (id) => document.getElementById(id);

async function readGames() {
  const { textContent, dataset } = byId("games");
  if (dataset.encoding === "json") return JSON.parse(textContent);
  const binary = atob(textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const literally = (text, flags) => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), flags);

function roundSays(round, pattern) {
  return [round.entries, round.afterword, ...round.discarded].some((entries) =>
    entries.some((entry) => [entryText(entry), entry.thinking, entry.reply].some((text) => text && pattern.test(text))),
  );
}

// Null if the game is filtered out. Outcome, label and text must meet in one round, and the first such is named.
function match(game, wanted, pattern) {
  if (wanted.run && game.run !== wanted.run) return null;
  if (wanted.pair && game.pair !== wanted.pair) return null;
  if (wanted.condition && !game.levels.includes(wanted.condition)) return null;
  const text = pattern && !pattern.test(game.id) && !pattern.test(game.error ?? "") ? pattern : null;
  if (wanted.outcome === "failed" && !game.error) return null;
  const outcome = wanted.outcome === "failed" ? "" : wanted.outcome;
  if (!outcome && !wanted.label && !text) return { game };
  const round = game.rounds.find(
    (round) =>
      (!outcome || (round.outcome === outcome && !round.replayed)) &&
      (!wanted.label || round.labels.includes(wanted.label)) &&
      (!text || roundSays(round, text)),
  );
  return round ? { game, round: round.number } : null;
}

const ORDERS = {
  "": (a, b) => (a.efficiency ?? 2) - (b.efficiency ?? 2),
  best: (a, b) => (b.efficiency ?? -1) - (a.efficiency ?? -1),
  id: (a, b) => (a.key < b.key ? -1 : 1),
};

class Browser {
  constructor(data) {
    this.data = { ...data, byKey: new Map(data.games.map((game) => [game.key, game])) };
    this.fields = byId("filters").elements;
    this.fillOptions();
    this.listen();
    byId("browser").hidden = false;
    this.filter();
    this.follow();
  }

  fillOptions() {
    const { games, labels } = this.data;
    const rounds = games.flatMap((game) => game.rounds);
    const levels = [...new Set(games.flatMap((game) => game.levels))];
    const options = {
      run: games.map((game) => game.run).filter(Boolean),
      pair: games.map((game) => game.pair),
      condition: levels.filter((level) => !games.every((game) => game.levels.includes(level))),
      outcome: [...rounds.map((round) => round.outcome), ...games.filter((game) => game.error).map(() => "failed")],
    };
    for (const [name, values] of Object.entries(options)) {
      for (const value of [...new Set(values)].sort()) this.fields[name].add(new Option(value, value));
      this.fields[name].disabled = !values.length;
    }
    const seen = new Set(rounds.flatMap((round) => round.labels));
    for (const group of ["Failures", "Lost points", "Behaviour"]) {
      const names = Object.keys(labels).filter((name) => seen.has(name) && labels[name].group === group);
      if (names.length) this.fields.label.add(make("optgroup", { label: group }, names.map((name) => new Option(labels[name].title, name))));
    }
    this.fields.run.parentElement.hidden = !options.run.length;
  }

  listen() {
    byId("filters").addEventListener("input", () => this.filter());
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
    byId("clear").addEventListener("click", () => {
      this.setFilters(new URLSearchParams());
      this.fields.search.focus();
    });
    byId("more").addEventListener("click", () => {
      const first = byId("list").children.length;
      this.list(first + PAGE);
      byId("list").children[first].firstChild.focus();
    });
    addEventListener("hashchange", () => this.follow());
    // A link to where the address already points fires no hashchange.
    addEventListener("click", (event) => {
      if (event.target.closest("a")?.href === location.href && this.follow()) event.preventDefault();
    });
    addEventListener("keydown", (event) => this.press(event));
  }

  setFilters(parameters) {
    for (const name of FILTERS) this.fields[name].value = parameters.get(name) ?? "";
    this.filter();
  }

  filter() {
    const wanted = Object.fromEntries(FILTERS.map((name) => [name, this.fields[name].value]));
    this.search = wanted.search.trim();
    const pattern = this.search && literally(this.search, "iu");
    const order = ORDERS[this.fields.order.value];
    const { games } = this.data;
    this.matches = games.map((game) => match(game, wanted, pattern)).filter(Boolean).sort((a, b) => order(a.game, b.game));
    const [found, all] = [this.matches.length, games.length].map((count) => count.toLocaleString("en"));
    byId("count").textContent = `${found} of ${all} ${games.length === 1 ? "game" : "games"}`;
    byId("clear").hidden = !Object.values(wanted).some(Boolean);
    byId("list").replaceChildren();
    byId("list").parentElement.scrollTop = 0;
    this.list(PAGE);
    this.open(this.matches[0]?.game, this.matches[0]?.round);
  }

  list(count) {
    for (const { game, round } of this.matches.slice(byId("list").children.length, count)) {
      const pips = game.rounds.map(({ outcome }) => make("i", { class: outcome, title: outcome }));
      const link = make(
        "a",
        { href: address(game.key, round), "data-game": game.key, tabindex: "-1" },
        make("span", {}, game.pair),
        make("b", { class: "score" }, game.score),
        make("small", {}, [game.run, ...game.conditions].filter(Boolean).join(" · ")),
        make("span", { class: "pips", "aria-hidden": "true" }, pips.slice(0, 12)),
      );
      byId("list").append(make("li", {}, link));
    }
    byId("more").hidden = count >= this.matches.length;
  }

  // Returns the element to read first.
  open(game, round) {
    byId("game").replaceChildren(...(game ? showGame(game, this.data) : [make("p", { class: "hint" }, "No game matches these filters.")]));
    const links = [...byId("list").querySelectorAll("a")];
    const current = links.find((link) => link.dataset.game === game?.key);
    for (const link of links) {
      markCurrent(link, link === current);
      link.tabIndex = link === (current ?? links[0]) ? 0 : -1;
    }
    this.highlight();
    const linked = [...byId("game").querySelectorAll(".round")].find((section) => section.dataset.round === String(round));
    linked?.classList.add("linked");
    return linked ?? byId("game");
  }

  highlight() {
    const ranges = [];
    for (const block of this.search ? byId("game").querySelectorAll(".chat .words") : []) {
      for (const found of block.textContent.matchAll(literally(this.search, "giu"))) {
        ranges.push(rangeIn(block, found.index, found.index + found[0].length));
        for (let folded = block; (folded = folded.parentElement.closest("details")); ) folded.open = true;
      }
    }
    CSS.highlights?.set("found", ranges.reduce((all, range) => all.add(range), new Highlight()));
  }

  // Goes where the address points, and says whether it pointed into the browser.
  follow() {
    const parameters = new URLSearchParams(location.hash.slice(1));
    let target = byId("transcripts");
    if (parameters.has("game")) {
      const game = this.data.byKey.get(parameters.get("game"));
      const place = () => this.matches.findIndex((found) => found.game === game);
      if (game && place() < 0) this.setFilters(new URLSearchParams());
      this.list(Math.max(place() + 1, byId("list").children.length));
      target = this.open(game, parameters.get("round"));
      if (game) revealInList(byId("list").children[place()]);
      else target.firstChild.textContent = `This page does not carry the game ${parameters.get("game")}.`;
    } else if (FILTERS.some((name) => parameters.has(name))) this.setFilters(parameters);
    else return false;
    target.scrollIntoView();
    (target === byId("transcripts") ? this.fields.label : target).focus({ preventScroll: true });
    return true;
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const item = event.target.closest("#list li");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = byId("list").querySelector('[tabindex="0"]');
    if (event.key === "/" && !event.target.matches("input, select")) this.fields.search.focus();
    else if (event.key === "Escape" && event.target.closest("#game")) current?.focus();
    else if (event.target === this.fields.search && ["ArrowDown", "Enter"].includes(event.key) && !event.isComposing) current?.focus();
    else if (item && step) this.choose([...byId("list").children].indexOf(item) + step);
    else return;
    event.preventDefault();
  }

  choose(place) {
    if (!this.matches[place]) return;
    if (place >= byId("list").children.length) this.list(place + PAGE);
    this.open(this.matches[place].game, this.matches[place].round);
    if (byId("game").getBoundingClientRect().top < 0) byId("game").scrollIntoView();
    byId("list").children[place].firstChild.focus();
  }
}

function revealInList(item) {
  const pane = byId("list").parentElement;
  const [inner, outer] = [item.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}

// The characters of an element from `start` to `end`, whatever marks lie between.
function rangeIn(element, start, end) {
  const range = new Range();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let passed = 0, node; passed < end && (node = walker.nextNode()); passed += node.length) {
    if (start >= passed && start < passed + node.length) range.setStart(node, start - passed);
    if (end <= passed + node.length) range.setEnd(node, end - passed);
  }
  return range;
}

if (byId("browser")) readGames().then((data) => new Browser(data));
