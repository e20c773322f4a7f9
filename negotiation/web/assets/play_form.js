// The form for a move. The server knows the rules: it prices each purchase as it is typed, and refuses what is illegal.

const PREVIEW_DELAY = 120;
const BUYS_NOTHING = "This bid buys nothing. Press the button again if you mean that.";

function counts(names, details = []) {
  const field = (name) => make("input", { type: "number", min: "0", step: "1", inputmode: "numeric", placeholder: "0", "data-name": name });
  return names.map((name, index) => make("label", {}, name, details[index] && make("small", {}, ` ${details[index]}`), field(name)));
}

const inputsOf = (id) => [...byId(id).querySelectorAll("input")];
const valuesOf = (id) => Object.fromEntries(inputsOf(id).map((input) => [input.dataset.name, Number(input.value)]));
const areWhole = (...ids) => ids.flatMap(inputsOf).every((input) => input.validity.valid && input.value <= 1e9);
const radio = (name, value, text) => make("label", { class: "choice" }, make("input", { type: "radio", name, value: `${value}`, required: "required" }), text);

class MoveForm {
  // `post` sends a request, and `show` takes the page that a move leads to.
  constructor(post, show, longest) {
    Object.assign(this, { post, show, previews: 0 });
    byId("text").maxLength = longest;
    byId("move").addEventListener("submit", (event) => {
      event.preventDefault();
      // Enter in a quantity must not lock a bid, or send a message, by accident.
      const isQuantity = document.activeElement.type === "number";
      if (this.ask?.kind === "bid" || !isQuantity) this.send(this.ask?.kind === "bid");
    });
    // A quick partner has answered before a double click or a held key is over, which would then make the next move too.
    byId("send").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    byId("bid").addEventListener("click", (event) => event.detail > 1 || this.send(true));
    byId("move").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    byId("text").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || this.ask?.kind !== "talk") return;
      event.preventDefault();
      if (byId("text").value.trim()) this.send(false);
    });
    byId("move").addEventListener("input", (event) => {
      say("refused", "");
      this.update();
      this.keepDraft();
      if (!event.target.closest("#bidding")) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.preview(), PREVIEW_DELAY);
    });
  }

  // Returns whether this is another move than the one that was shown.
  open(game) {
    const { ask, market } = game;
    const isNew = ask?.name !== this.ask?.name;
    this.ask = ask;
    byId("move").hidden = !ask;
    if (!ask || !isNew) return false;
    const resources = market.resources.map(({ name }) => name);
    // A purchase that was tried out during the talk stays until the round ends.
    const details = market.resources.map(({ supply, cost }) => `${supply} at ${cost} each`);
    for (const id of ["buy", "mine", "yours"]) draw(id, [game.round, market.resources], () => counts(resources, details));
    draw("runs", [game.round, market.projects], () => counts(market.projects.map(({ name }) => name)));
    byId("picks").replaceChildren(...Array.from({ length: ask.choices ?? 0 }, (_, index) => radio("pick", index + 1, `Conversation ${index + 1}`)));
    const accepting = (ask.plans ?? []).map((number) => new Option(`Accept plan ${number}`, number));
    byId("plan").replaceChildren(new Option("None", ""), new Option("Propose one", "new"), ...accepting);
    for (const input of ask.held ? inputsOf("buy") : []) input.value = Object.hasOwn(ask.held, input.dataset.name) ? ask.held[input.dataset.name] : "";
    byId("text").value = "";
    byId("ready").checked = false;
    byId("running").hidden = !market.choose_runs;
    say("refused", "");
    this.restoreDraft();
    this.update();
    if (ask.kind !== "question") this.preview();
    return true;
  }

  focus() {
    [...byId("move").querySelectorAll("textarea, input")].find((field) => field.offsetParent)?.focus();
  }

  update() {
    const { kind, lock, words, plans, choices, text } = this.ask;
    const isTalk = kind === "talk";
    const shown = {
      speaking: kind !== "bid" && !choices,
      picking: choices,
      planning: plans,
      shares: byId("plan").value === "new",
      readiness: isTalk && !lock,
      sending: kind !== "bid",
      bidding: kind !== "question",
      bid: kind === "bid" || lock,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    const isSilent = !byId("text").value.trim() && !byId("plan").value;
    say("asked", text ?? "");
    say("text-label", isTalk ? "Your message" : "Your answer, which your partner does not see");
    say("text-hint", isTalk ? `${words ? `At most ${plural(words, "word")}. ` : ""}Enter sends it.` : "");
    say("send", !isTalk ? "Answer" : isSilent ? "Say nothing" : "Send message");
    say("bid-legend", !isTalk ? "Your bid" : lock ? "Try out a purchase, or lock it as your bid" : "Try out a purchase");
    say("bid", !isTalk ? "Place bid" : isSilent ? "Lock bid" : "Send message and lock bid");
    byId("bid").className = isTalk ? "" : "main";
  }

  get purchase() {
    return { buy: valuesOf("buy"), runs: valuesOf("runs") };
  }

  async preview() {
    const number = ++this.previews;
    const found = areWhole("buy", "runs")
      ? await this.post("preview", this.purchase).catch(() => ({}))
      : { problem: "Quantities are whole numbers from 0." };
    if (number !== this.previews) return;
    const earned = found.points == null ? "" : ` Earns ${plural(found.points, "point")}${found.runs && ` (${found.runs}), unless together you exceed the supply`}.`;
    say("preview", "cost" in found ? `Costs ${found.cost}. Budget left: ${found.left}.${earned}` : "");
    say("illegal", found.problem ?? found.warning ?? "");
    byId("bid").setAttribute("aria-disabled", Boolean(found.problem));
  }

  async send(withBid) {
    if (!this.ask || this.isSending) return;
    const choice = byId("plan").value;
    const pick = byId("picks").querySelector(":checked")?.value;
    if (this.ask.choices && !pick) return say("refused", "Choose a conversation.");
    if (!areWhole(...(withBid ? ["buy", "runs"] : []), ...(choice === "new" ? ["mine", "yours"] : []))) return say("refused", "Quantities are whole numbers from 0.");
    const move = {
      ask: this.ask.name,
      text: pick ?? byId("text").value.replace(/\p{Surrogate}/gu, "\ufffd"),
      bid: withBid ? this.purchase : null,
      plan: choice === "new" ? { mine: valuesOf("mine"), yours: valuesOf("yours") } : choice ? { accept: Number(choice) } : null,
      ready: byId("ready").checked,
    };
    const buysNothing = withBid && !Object.values(move.bid.buy).some(Boolean);
    if (buysNothing && byId("refused").textContent !== BUYS_NOTHING) return say("refused", BUYS_NOTHING);
    this.isSending = true;
    try {
      this.show(await this.post("move", move));
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : "That did not reach the server. Please try again.";
      if (reason !== byId("illegal").textContent) say("refused", reason);
    } finally {
      this.isSending = false;
    }
  }

  // So that a reload loses nothing that was typed.
  keepDraft() {
    const values = [byId("text"), ...inputsOf("buy")].map((field) => field.value);
    sessionStorage.setItem("draft", JSON.stringify({ where: location.href + this.ask.name, values }));
  }

  restoreDraft() {
    const draft = JSON.parse(sessionStorage.getItem("draft"));
    if (draft?.where !== location.href + this.ask.name) return;
    [byId("text"), ...inputsOf("buy")].forEach((field, index) => (field.value = draft.values[index]));
  }
}
