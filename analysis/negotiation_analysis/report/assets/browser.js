// The list of games and the open one: the filters, the keyboard, and what a view of them looks like.

const PAGE = 50;
const FILTERS = ["search", "run", "pair", "condition", "outcome", "label"];
const FIELDS = [...FILTERS, "order"];
const byId = (id) => document.getElementById(id);

async function readGames() {
  const { textContent, dataset } = byId("games");
  if (dataset.encoding === "json") return JSON.parse(textContent);
  const binary = atob(textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// `view` is what is shown: a value for each field, and the `game` and `round` if the reader chose them.
class Browser {
  constructor(data) {
    this.data = { ...data, byKey: new Map(data.games.map((game) => [game.key, game])) };
    this.fields = byId("filters").elements;
    this.fillOptions();
    this.address = new Address(this);
    this.listen();
    byId("browser").hidden = false;
    this.address.follow();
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
    byId("filters").addEventListener("input", (event) => {
      // A whole search is one step back, not one for each letter.
      const isTyping = event.target === this.fields.search && this.view.search && !this.view.game;
      this.filter(Object.fromEntries(FIELDS.map((name) => [name, this.fields[name].value])), isTyping ? "replace" : "push");
    });
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
    byId("clear").addEventListener("click", () => {
      this.filter({ order: this.view.order }, "push");
      this.fields.search.focus();
    });
    byId("more").addEventListener("click", () => {
      const first = byId("list").children.length;
      this.list(first + PAGE);
      byId("list").children[first].firstChild.focus();
    });
    addEventListener("keydown", (event) => this.press(event));
    // Not at each step of a key that is held down: browsers limit how often the address may change.
    byId("list").addEventListener("keyup", () => this.view.game && this.address.replace(hashOf(this.view)));
  }

  filter(fields, how) {
    this.show(new URLSearchParams(fields));
    this.address[how](hashOf(this.view));
  }

  tell(...words) {
    byId("notice").append(make("p", { class: "banner" }, words));
  }

  // Shows as much as it can of what is asked for, and tells of the rest. Returns the element to read first.
  show(asked) {
    byId("notice").replaceChildren();
    byId("copied").textContent = "";
    this.setFields(asked);
    const key = asked.get("game");
    const game = this.data.byKey.get(key);
    const place = () => this.matches.findIndex((found) => found.game === game);
    if (key && !game) this.tell(`This page does not carry the game ${key}.`);
    if (game && place() < 0) {
      this.tell(`The game ${game.id} does not match the address’s filters, so they are left out.`);
      this.setFields(new URLSearchParams());
    }
    const round = game?.rounds.find(({ number }) => String(number) === asked.get("round"))?.number;
    if (asked.get("round") && !round && (game || !key)) this.tell(game ? `This game has no round ${asked.get("round")}.` : "The address names a round, but no game.");
    Object.assign(this.view, { game: key, round });
    this.list(place() + 1);
    const target = this.open(this.matches[key ? place() : 0]);
    if (game) revealInList(byId("list").children[place()]);
    return game && !byId("notice").hasChildNodes() ? target : byId("browser");
  }

  setFields(asked) {
    for (const name of new Set(asked.keys())) {
      if (![...FIELDS, "game", "round"].includes(name)) this.tell(`There is no filter “${name}”, so it is left out. There are: ${FIELDS.join(", ")}.`);
      else if (asked.getAll(name).length > 1) this.tell(`The address gives “${name}” more than once, and only the first counts.`);
    }
    for (const name of FIELDS) {
      const [field, value] = [this.fields[name], asked.get(name) ?? ""];
      if (field.value !== value) field.value = value;
      if (field.selectedIndex !== -1) continue;
      this.tell(`“${value}” is not among this page’s choices for “${name}”, so it is left out.`);
      field.value = "";
    }
    const before = this.view;
    this.view = Object.fromEntries(FIELDS.map((name) => [name, this.fields[name].value]));
    if (FIELDS.every((name) => this.view[name] === before?.[name])) return;
    this.matches = matchesOf(this.view, this.data);
    const { games } = this.data;
    const [found, all] = [this.matches.length, games.length].map((count) => count.toLocaleString("en"));
    byId("count").textContent = `${found} of ${all} ${games.length === 1 ? "game" : "games"}`;
    byId("clear").hidden = !FILTERS.some((name) => this.view[name]);
    byId("list").replaceChildren();
    byId("list").parentElement.scrollTop = 0;
    this.list(PAGE);
  }

  linkTo(game, round) {
    return hashOf({ ...this.view, game: game.key, round });
  }

  list(count) {
    for (const { game, rounds } of this.matches.slice(byId("list").children.length, count)) {
      const pips = game.rounds.map(({ outcome }) => make("i", { class: outcome, title: outcome }));
      const link = make(
        "a",
        { href: this.linkTo(game, rounds[0]), "data-game": game.key, tabindex: "-1" },
        make("span", {}, game.pair),
        make("b", { class: "score" }, game.score),
        make("small", {}, [game.run, ...game.conditions].filter(Boolean).join(" · ")),
        make("span", { class: "pips", "aria-hidden": "true" }, pips.slice(0, 12)),
      );
      byId("list").append(make("li", {}, link));
    }
    byId("more").hidden = byId("list").children.length >= this.matches.length;
  }

  // Returns the element to read first.
  open({ game, rounds } = {}) {
    const none = this.view.game ? "Choose another game from the list." : "No game matches these filters.";
    byId("game").replaceChildren(...(game ? showGame(game, this.data) : [make("p", { class: "hint" }, none)]));
    const links = [...byId("list").querySelectorAll("a")];
    const current = links.find((link) => link.dataset.game === game?.key);
    for (const link of links) {
      markCurrent(link, link === current);
      link.tabIndex = link === (current ?? links[0]) ? 0 : -1;
    }
    for (const section of byId("game").querySelectorAll(".round")) {
      const { round } = section.dataset;
      section.querySelector("h4 a").href = this.linkTo(game, round);
      if (round === String(this.view.round ?? rounds[0])) section.classList.add("linked");
      else if (rounds.length && !rounds.includes(round)) dim(section);
    }
    this.highlight();
    stopOnceAtEachTerm(byId("game"));
    return byId("game").querySelector(".linked") ?? byId("game");
  }

  highlight() {
    const pattern = searchPattern(this.view.search, "giu");
    const labels = [this.view.label, ...labelsFound(searchPattern(this.view.search), this.data.labels)];
    for (const label of byId("game").querySelectorAll(".label")) label.hidden &&= !labels.includes(label.dataset.label);
    const ranges = [];
    for (const block of pattern ? byId("game").querySelectorAll(".chat .words, .label, .seats b, h3") : []) {
      for (const found of block.textContent.matchAll(pattern)) {
        ranges.push(rangeIn(block, found.index, found.index + found[0].length));
        unfold(block);
      }
    }
    CSS.highlights?.set("found", ranges.reduce((all, range) => all.add(range), new Highlight()));
  }

  goTo(target) {
    const isWhole = target === byId("browser");
    (isWhole ? byId("transcripts") : target).scrollIntoView();
    if (!(isWhole && byId("filters").contains(document.activeElement))) target.focus({ preventScroll: true });
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const item = event.target.closest("#list li");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = byId("list").querySelector('[tabindex="0"]');
    const trail = history.state?.trail;
    if (event.key === "/" && !event.target.matches("input, select")) this.fields.search.focus();
    else if (event.key === "Escape" && event.target.closest("#game") && trail?.hash !== location.hash) current?.focus();
    else if (event.key === "Escape" && event.target.matches("#browser, #game, #game *, #list a") && trail) byId("back").click();
    else if (event.target === this.fields.search && ["ArrowDown", "Enter"].includes(event.key) && !event.isComposing) current?.focus();
    else if (item && step) this.choose([...byId("list").children].indexOf(item) + step);
    else return;
    event.preventDefault();
  }

  choose(place) {
    if (!this.matches[place]) return;
    if (place >= byId("list").children.length) this.list(place + PAGE);
    const link = byId("list").children[place].firstChild;
    this.show(parametersOf(link.hash));
    if (byId("game").getBoundingClientRect().top < 0) byId("game").scrollIntoView();
    link.focus();
  }
}

// Down to its heading, so that the round that does match is in view while the filters still are.
function dim(round) {
  const button = make("button", { type: "button", "aria-label": `Show round ${round.dataset.round}, which does not match` }, "Show");
  button.addEventListener("click", () => {
    round.classList.remove("dimmed");
    round.focus({ preventScroll: true });
    button.remove();
  });
  round.classList.add("dimmed");
  round.querySelector("h4").append(button);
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

addEventListener("DOMContentLoaded", async () => byId("browser") && new Browser(await readGames()));
