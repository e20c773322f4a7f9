// A participant's page: consent, the rules, the game, and its end. All that it shows comes from the server.

const WARNING_SECONDS = 60;
const UNREACHABLE = "The server cannot be reached. Keep this page open: it goes on from the same move when the server is back.";
const ENDINGS = {
  waiting: ["Waiting for a game", "Keep this page open. The game starts as soon as a partner is ready."],
  unmatched: ["No partner has come", "Thank you for waiting. You may stop here, or wait again."],
  finished: ["The game is over", "Thank you for playing."],
  partner_left: ["Your partner has left", "The game ends here, through no fault of yours. Thank you for playing."],
  timed_out: ["Your time ran out", "No move came in time, so your game has ended."],
  stopped: ["The study has stopped", "It cannot go on, through no fault of yours. Thank you for taking part."],
};
const SPEAKERS = { own: ["seat-1", "You"], partner: ["seat-0", "Your partner"], referee: ["aside", "The referee, to you alone"] };

const randomHex = (bytes) => [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const submitted = (id) => new Promise((resolve) => byId(id).addEventListener("submit", (event) => resolve(event.preventDefault()), { once: true }));
const bullets = (texts) => texts.map((text) => make("li", {}, text));

function remembered(name, makeValue) {
  const key = `${location.pathname} ${name}`;
  if (!localStorage.getItem(key)) localStorage.setItem(key, makeValue());
  return localStorage.getItem(key);
}

function showLine(line) {
  if (line.kind === "round") return make("h3", {}, line.text);
  if (line.kind === "result") return make("div", { class: `result ${line.overdrawn ? "overdrawn" : "optimal"}` }, make("b", {}, line.title), line.text);
  const [look, who] = SPEAKERS[line.kind];
  const acts = (line.acts ?? []).map((act) => make("div", { class: "act" }, act));
  return make("div", { class: `entry ${look}` }, make("div", { class: "who" }, who), make("div", { class: "bubble" }, line.text && words(line.text), acts));
}

function showMarket(market) {
  const projects = (caption, list) => table(caption, ["Project", "One run needs", "Points"], list.map((one) => [one.name, one.needs, one.reward]), 2);
  return [
    make("p", {}, "Your budget is ", make("b", {}, market.budget), `, and your partner’s is ${market.partner_budget}. Each of you may buy at most `, make("b", {}, plural(market.max_types, "kind")), " of resource."),
    table("Resources", ["Resource", "Shared supply", "Price of one"], market.resources.map((one) => [one.name, one.supply, one.cost])),
    projects("Your projects", market.projects),
    market.partner_projects && projects("Your partner’s projects", market.partner_projects),
  ];
}

function turnText({ ask, thread }) {
  if (!ask) return "Waiting for your partner…";
  const talk = `Your turn${thread && ` in conversation ${thread}`}. You have ${plural(ask.turns_left ?? 0, "message")} left.`;
  return { talk, bid: "Place your bid.", question: "The referee has a question for you." }[ask.kind];
}

class Page {
  constructor() {
    const given = new URLSearchParams(location.search);
    this.participant = (given.get("PROLIFIC_PID") || given.get("participant"))?.trim() || remembered("guest", () => `guest-${randomHex(4)}`);
    this.key = remembered(`key ${this.participant}`, () => randomHex(24));
    this.lines = [];
  }

  get(path, query = {}) {
    return request(path, { participant: this.participant, ...query }, { headers: { "X-Seat-Key": this.key } });
  }

  post(path, body) {
    const headers = { "X-Seat-Key": this.key, "Content-Type": "application/json" };
    return request(path, { participant: this.participant }, { method: "POST", headers, body: JSON.stringify(body) });
  }

  // Tries until the server answers. What it refuses for good is thrown.
  async insist(path, query) {
    for (;;) {
      try {
        const answer = await this.get(path, query);
        if (byId("trouble").textContent === UNREACHABLE) say("trouble", "");
        return answer;
      } catch (error) {
        if (error instanceof Refusal && error.status < 429) throw error;
        if (error.status !== 429) say("trouble", UNREACHABLE);
        // A server that has restarted counts its responses anew, and gives the whole time again.
        [query, this.serial, this.deadline] = [{}, 0, null];
        await sleep(1);
      }
    }
  }

  async start() {
    while (!(this.welcome = await this.insist("welcome")).joined && !this.welcome.room) {
      say("trouble", "Sorry, every place has been taken. If one comes free, this page will show it.");
      await sleep(3);
    }
    say("trouble", "");
    this.form = new MoveForm(this.post.bind(this), this.show.bind(this), this.welcome.longest);
    if (!this.welcome.joined) await this.join();
    for (const id of ["more-time", "wait-again"]) {
      byId(id).addEventListener("click", () => this.post("more-time", {}).then((page) => (this.show(page), this.form.focus()), () => {}));
    }
    setInterval(() => this.tick(), 500);
    while (!this.isOver) this.show(await this.insist("state", { seen: this.page?.version ?? "" }));
  }

  async join() {
    const { consent, rules, practice, timeout } = this.welcome;
    byId("welcome").hidden = false;
    if (consent) {
      say("consent-text", consent);
      byId("consent").hidden = false;
      await submitted("consent");
      byId("consent").hidden = true;
    }
    const time = timeout % 60 ? plural(timeout, "second") : plural(timeout / 60, "minute");
    draw("common-rules", [...rules, `You have ${time} for each move. If the time runs out, your game ends.`], bullets);
    say("question", practice.question);
    draw("choices", practice.choices, (choices) => choices.map((text, index) => radio("answer", index, text)));
    byId("practice").hidden = false;
    if (consent) byId("rules-heading").focus();
    byId("practice").addEventListener("submit", (event) => event.preventDefault());
    for (let wrong = 0; !byId("welcome").hidden; ) {
      await submitted("practice");
      say("wrong", "");
      try {
        const page = await this.post("join", { consent: Boolean(consent), answer: Number(byId("practice").elements.answer.value), wrong_answers: wrong });
        byId("welcome").hidden = true;
        this.show(page);
      } catch (error) {
        wrong += error.status === 422;
        say("wrong", error instanceof Refusal ? error.message : "That did not reach the server. Please try again.");
      }
    }
  }

  show(page) {
    // The answer to a move and the answer to a wait can overtake each other.
    if (page.serial < this.serial) return;
    this.serial = page.serial;
    const { stage, game } = page;
    const isNewStage = stage !== this.page?.stage;
    const hadFocus = byId("move").contains(document.activeElement);
    const isFirst = byId("table").hidden;
    this.page = page;
    this.isOver = ["finished", "partner_left", "timed_out", "stopped"].includes(stage);
    this.deadline = page.seconds_left === null ? null : performance.now() + 1000 * page.seconds_left;
    byId("table").hidden = !game;
    byId("ending").hidden = stage === "playing";
    const isNewMove = game && this.showGame(this.isOver ? { ...game, ask: null } : game);
    document.title = `${game?.ask ? "Your turn · " : ""}The market game`;
    this.tick();
    if (stage !== "playing") {
      this.showEnding(page);
      if (isNewStage) byId("ending-title").focus();
    } else if (isFirst) byId("title").focus();
    else if (isNewMove && (hadFocus || document.activeElement === byId("turn"))) this.form.focus();
    else if (hadFocus && !game.ask) byId("turn").focus();
  }

  showGame(game) {
    say("byline", `Round ${game.round} of ${game.rounds} · Your points: ${game.points}`);
    draw("market", game.market, showMarket);
    draw("rules", game.rules, bullets);
    const own = game.rules.filter((rule) => !this.welcome.rules.includes(rule));
    draw("own-rules", own, () => own.length && [make("b", {}, "In this game"), make("ul", {}, bullets(own))]);
    this.showLog(game.log);
    say("turn", this.isOver ? "" : turnText(game));
    return this.form.open(game);
  }

  // Only what is new is added, so that a screen reader reads only that.
  showLog(log) {
    const lines = log.map((line) => JSON.stringify(line));
    const differs = this.lines.findIndex((line, index) => line !== lines[index]);
    const kept = differs < 0 ? this.lines.length : differs;
    for (const element of [...byId("log").children].slice(kept)) element.remove();
    byId("log").append(...log.slice(kept).map(showLine));
    if (log.length > kept) byId("log").scrollTop = byId("log").scrollHeight;
    this.lines = lines;
  }

  showEnding({ stage, points, code }) {
    const [title, text] = ENDINGS[stage];
    say("ending-title", title);
    say("ending-text", points === null ? text : `You scored ${plural(points, "point")} in all. ${text}`);
    say("code", code ?? "");
    byId("completion").hidden = !code;
    byId("wait-again").hidden = stage !== "unmatched";
  }

  tick() {
    const ask = !this.isOver && this.page?.game?.ask;
    const left = ask && this.deadline ? Math.max(0, Math.ceil((this.deadline - performance.now()) / 1000)) : Infinity;
    const isShort = left <= Math.min(WARNING_SECONDS, this.welcome.timeout / 2);
    byId("clock").hidden = !isShort;
    byId("more-time").hidden = !ask?.extensions;
    say("seconds", isShort ? `${plural(left, "second")} left for this move.` : "");
    say("hurry", isShort ? `Time is running out for this move.${ask.extensions ? " A button before the form gives you more." : ""}` : "");
  }
}

try {
  await new Page().start();
} catch (error) {
  if (error instanceof DOMException) say("trouble", "This page must keep a key in your browser. Allow it to store site data, and reload.");
  else if (error instanceof Refusal) say("trouble", error.message);
  else throw error;
}
