// The watch page: asks for the totals, the list and the open game a few times a second, and redraws what has changed.

const PAUSE_SECONDS = 0.6;
const PAGE = 50;
const QUIET_SECONDS = 120;
const OUTCOMES = ["optimal", "suboptimal", "overdrawn", "invalid"];

const percent = (share, digits = 1) => (share === null ? "–" : `${(100 * share).toFixed(digits)}%`);
const dollars = (amount) => `$${amount.toFixed(amount && amount < 1 ? 4 : 2)}`;
const whole = (count) => count.toLocaleString("en");
const some = (counts) => Object.entries(counts).filter(([, count]) => count).map(([what, count]) => `${whole(count)} ${what}`).join(", ");
const scrolling = (label, content) => make("div", { class: "scroll", role: "region", "aria-label": label, tabindex: "0" }, content);

function tile(title, value, detail, done, most) {
  const bar = most > 0 && make("progress", { value: `${done}`, max: `${most}`, "aria-label": title });
  return make("div", {}, make("dt", {}, title), make("dd", {}, make("b", {}, value), make("span", {}, detail), bar));
}

function showTiles({ counts, planned_games, planned_tasks, figures, cost, presumed, unpriced, cap, calls, retries }) {
  const { finished = 0, failed = 0, refused = 0, abandoned, playing, joined, tasks = 0, failed_tasks = 0 } = counts;
  const games = finished + failed + refused;
  const spending = [
    cap === null ? "no cap" : `of a cap of ${dollars(cap)}`,
    presumed && `up to ${dollars(presumed)} more for calls with no bill yet`,
    unpriced && `${plural(unpriced, "call")} of unknown cost`,
  ];
  return [
    planned_games && tile("Games", `${whole(games)} / ${whole(planned_games)}`, some({ "in progress": playing, failed, refused, abandoned, joined }), games, planned_games),
    planned_tasks && tile("Tasks", `${whole(tasks + failed_tasks)} / ${whole(planned_tasks)}`, some({ failed: failed_tasks }), tasks + failed_tasks, planned_tasks),
    tile("Spent", unpriced && !cost ? "unknown" : `${unpriced ? "≥ " : ""}${dollars(cost)}`, spending.filter(Boolean).join(", "), cost + presumed, cap),
    planned_games && tile("Efficiency so far", percent(figures.efficiency), figures.rounds ? `over ${plural(figures.rounds, "round")}; the half split gets ${percent(figures.half_split_efficiency)}` : "no game has finished"),
    planned_games && tile("Overdrawn rounds", percent(figures.rounds ? figures.outcomes.overdrawn / figures.rounds : null), some(figures.outcomes)),
    tile("Calls", whole(calls), plural(retries, "failed request")),
  ];
}

function showCells([cells, more]) {
  const row = (cell) => [cell.pair, cell.cell, whole(cell.games), percent(cell.efficiency), percent(cell.half_split_efficiency), ...OUTCOMES.map((name) => whole(cell.outcomes[name]))];
  const caption = "Plain means of the finished games. The report gives their intervals.";
  const headers = ["Pair", "Conditions", "Games", "Efficiency", "Half split", "Optimal", "Suboptimal", "Overdrawn", "Invalid"];
  return [scrolling("By pair and conditions", table(caption, headers, cells.map(row), 2)), more && make("p", { class: "hint" }, `And ${whole(more)} more.`)];
}

function showListed(game, isOpen) {
  return make(
    "li",
    {},
    make(
      "a",
      { href: address(game.game_id), "data-game": game.game_id, "aria-current": isOpen && "true" },
      make("span", {}, game.pair),
      make("b", { class: "score" }, game.efficiency === null ? game.status : percent(game.efficiency, 0)),
      make("small", {}, game.cell === "default" ? game.game_id : game.cell),
      make("span", { class: "pips", "aria-hidden": "true" }, game.outcomes.map((outcome) => make("i", { class: outcome, title: outcome }))),
    ),
  );
}

function showOpenRound({ game, talk }) {
  const heading = make("h4", {}, `Round ${game.rounds.length + 1}`, chip("in progress", "playing"));
  return make("section", { class: "round" }, heading, talk.length ? showChat(talk, game) : make("p", { class: "hint" }, "Nothing has been said yet."));
}

class Watch {
  constructor() {
    this.limit = PAGE;
    this.requests = 0;
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
    byId("filters").addEventListener("input", () => this.refresh((this.limit = PAGE)));
    byId("more").addEventListener("click", () => this.refresh((this.limit += PAGE)));
    addEventListener("hashchange", async () => {
      if (!this.choose()) return;
      await Promise.all([this.refresh(), this.refreshGame()]);
      const round = new URLSearchParams(location.hash.slice(1)).get("round");
      ([...byId("game").querySelectorAll(".round")].find((section) => section.dataset.round === round) ?? byId("game")).focus();
    });
    this.choose();
    this.repeat(() => this.refresh());
    this.repeat(() => this.refreshGame());
  }

  choose() {
    const chosen = new URLSearchParams(location.hash.slice(1)).get("game");
    this.chosen = chosen ?? this.chosen;
    return chosen;
  }

  async repeat(step) {
    for (;;) {
      await step();
      await sleep(PAUSE_SECONDS);
    }
  }

  async refresh() {
    const number = ++this.requests;
    let run;
    try {
      run = await request("overview", { ...Object.fromEntries(new FormData(byId("filters"))), limit: this.limit });
    } catch (error) {
      const gone = `The server has stopped, so this page stands still. For a new address: negotiate serve ${this.folder ?? "DIR"}`;
      return say("trouble", error instanceof Refusal ? error.message : gone);
    }
    if (number === this.requests) this.show(run);
  }

  show(run) {
    const { idle_seconds, games, more, ...totals } = run;
    const isQuiet = run.counts.playing && idle_seconds > QUIET_SECONDS;
    this.folder = run.folder;
    document.title = `${run.name} · negotiate`;
    say("title", run.name);
    say("byline", [run.folder, run.scripted && "† Scripted, not a model"].filter(Boolean).join(" · "));
    say("trouble", !run.caught_up ? "Still reading the folder, so these figures are not complete." : isQuiet ? "Nothing has been written for some minutes. The run may have stopped." : "");
    draw("tiles", totals, showTiles);
    draw("warnings", run.warnings, (texts) => texts.map((text) => make("p", { class: "banner" }, `Warning: ${text}`)));
    draw("failures", run.failures, (rows) => rows.length && scrolling("Failures", table("Failures, commonest first", ["Of a", "Cause", "Count"], rows, 2)));
    draw("cells", [run.cells, run.more_cells], showCells);
    byId("by-cell").hidden = !run.cells.length;
    byId("games").hidden = !run.planned_games;
    byId("more").hidden = !more;
    if (!this.chosen && run.caught_up && (this.chosen = games[0]?.game_id)) this.refreshGame();
    if (!this.chosen) draw("game", null, () => make("p", { class: "hint" }, "No game has begun yet."));
    const focused = document.activeElement.dataset.game;
    draw("list", [games, this.chosen], () => games.length ? games.map((game) => showListed(game, game.game_id === this.chosen)) : make("li", { class: "hint" }, " No game to list."));
    if (focused) [...byId("list").querySelectorAll("a")].find((link) => link.dataset.game === focused)?.focus({ preventScroll: true });
  }

  async refreshGame() {
    const id = this.chosen;
    const seen = this.shown?.id === id ? this.shown?.version : "";
    if (!id || seen === "recorded") return;
    let data;
    try {
      data = await request("game", { id, seen });
    } catch (error) {
      if (error.status === 404) draw("game", error.message, (text) => make("p", { class: "hint" }, text));
      return;
    }
    if (id !== this.chosen || !data.game) return;
    const unfolded = [...byId("game").querySelectorAll("details")].map((fold) => seen && fold.open);
    this.shown = { id, version: data.version };
    draw("game", this.shown, () => [showGame(data.game, { ...data, byKey: new Map() }), data.talk && showOpenRound(data)]);
    byId("game").querySelectorAll("details").forEach((fold, index) => (fold.open ||= unfolded[index]));
  }
}

new Watch();
