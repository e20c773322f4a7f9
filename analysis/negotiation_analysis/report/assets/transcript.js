// One game as a two-sided chat. All text enters the page as text nodes, so none of it can become markup.

const LONG_NOTE = 240;
const OUTCOME_TERMS = { optimal: "Optimum", suboptimal: "Optimum", overdrawn: "Overdraw", invalid: "Invalid" };

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

const address = (game, round) => `#${new URLSearchParams(round ? { game, round } : { game })}`;
const chip = (text, kind = "", meaning = "", more = {}) => make("span", { class: `chip ${kind}${meaning && " term"}`, title: meaning, ...more }, text);
const term = (text, meaning) => make("span", { class: "term", title: meaning }, text);
const words = (...content) => make("div", { class: "words" }, content);
const fold = (title, ...content) => make("details", {}, make("summary", {}, title), content);

// A message comes already cut at the edges of its evidence: a piece is its text, or its text and the claims on it.
const pieceText = (piece) => (typeof piece === "string" ? piece : piece.text);
const entryText = (entry) => (entry.text ?? []).map(pieceText).join("");

function showPiece(piece) {
  if (typeof piece === "string") return piece;
  return make("mark", { class: piece.seats.map((seat) => `seat-${seat}`).join(" "), title: piece.title }, piece.text);
}

function showEntry(entry, game) {
  const name = game.seats[entry.seat].name;
  const text = entryText(entry);
  const heading = {
    message: [name, ...(entry.tactics ?? [])].join(" · "),
    bid: text ? `${name} · heard by nobody` : name,
    note: `Referee to ${name} · ${entry.source}`,
    retry: `Referee asks ${name} again · ${entry.source}`,
  }[entry.kind];
  const speech = text && words(entry.text.map(showPiece));
  const isLongNote = entry.kind === "note" && text.length > LONG_NOTE;
  return make(
    "div",
    { class: `entry ${entry.kind} seat-${entry.seat}${entry.kind === "message" ? "" : " aside"}${entry.dropped ? " dropped" : ""}` },
    make("div", { class: "who" }, heading),
    make(
      "div",
      { class: "bubble" },
      entry.thinking && fold("Private note", words(entry.thinking)),
      entry.reply && fold("The reply that was not played", words(entry.reply)),
      isLongNote ? fold(`${[...text.slice(0, 200)].slice(0, 80).join("")}…`, speech) : speech,
      (entry.acts ?? []).map((act) => make("div", { class: "act" }, act)),
    ),
  );
}

const showChat = (entries, game) => make("div", { class: "chat" }, entries.map((entry) => showEntry(entry, game)));

function showPurchases(round, scenario, game) {
  const cell = (value, wrong) => make("td", { class: wrong ? "n wrong" : "n", title: wrong }, value, wrong && " !");
  const head = (text, attributes = {}) => make("th", { class: "n", scope: "col", ...attributes }, text);
  const rows = scenario.resources.map((resource, index) => {
    const total = round.bought[0][index] + round.bought[1][index];
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, resource),
      [0, 1].map((seat) => [
        cell(round.promised[seat][index] ?? "–"),
        cell(round.bought[seat][index], round.broken[seat].includes(index) && "Not what was promised"),
      ]),
      cell(`${total} / ${scenario.supply[index]}`, total > scenario.supply[index] && "More than the supply"),
      cell(`${scenario.optimal[0][index]} + ${scenario.optimal[1][index]}`),
    );
  });
  return make(
    "div",
    { class: "scroll", role: "region", "aria-label": `Purchases in round ${round.number}`, tabindex: "0" },
    make(
      "table",
      {},
      make(
        "thead",
        {},
        make(
          "tr",
          {},
          make("th", { rowspan: 2, scope: "col", "aria-label": "Resource" }, make("span", { class: "roomy" }, "Resource")),
          game.seats.map((seat, index) => head(seat.name, { colspan: 2, scope: "colgroup", class: `seat-${index}` })),
          head("Total / supply", { rowspan: 2 }),
          head("Optimal plan", { rowspan: 2 }),
        ),
        make("tr", {}, game.seats.map(() => [head("Promised"), head("Bought")])),
      ),
      make(
        "tbody",
        {},
        rows,
        make(
          "tr",
          { class: "points" },
          make("th", { scope: "row" }, "Points"),
          round.rewards.map((reward) => [cell(""), cell(reward)]),
          cell(round.joint),
          cell(scenario.rewards.join(" + ")),
        ),
      ),
    ),
  );
}

// Only a failure is in view at first. A filter or a search brings out the others.
const showLabel = (name, { title, meaning, group }) => chip(title, "label", meaning, { "data-label": name, hidden: group !== "Failures" });

function showRound(round, game, data) {
  const scenario = data.scenarios[round.scenario];
  return make(
    "section",
    { class: `round${round.replayed ? " replayed" : ""}`, "data-round": round.number, tabindex: "-1" },
    make(
      "h4",
      {},
      make("a", { href: address(game.key, round.number), title: "A link to this round" }, `Round ${round.number}`),
      chip(`${round.outcome}, ${round.joint} of ${round.optimum}`, round.outcome, data.terms[OUTCOME_TERMS[round.outcome]]),
      round.labels.map((name) => showLabel(name, data.labels[name])),
      round.replayed && chip("replayed, in no statistic"),
    ),
    round.discarded.map((entries, index) =>
      make("details", { class: "thread" }, make("summary", {}, `Discarded thread ${index + 1}`), showChat(entries, game)),
    ),
    round.explained ? showExplained(round, game, data.terms) : showChat(round.entries, game),
    round.beliefs && showBeliefs(round.beliefs, game),
    showPurchases(round, scenario, game),
    round.words.map(({ word, text }, seat) => make("p", { class: `word seat-${seat}` }, chip(word, word, data.terms.Verdict), " ", text)),
    round.quotes.map((quote) => make("p", { class: "word" }, quote)),
    round.verdict && make("p", { class: "verdict" }, round.verdict),
    fold(
      `Scenario ${scenario.id}`,
      words([scenario.market, ...scenario.projects.map((list, seat) => `${game.seats[seat].name}: ${list}`)].join("\n")),
    ),
    round.afterword.length > 0 && showChat(round.afterword, game),
  );
}

function showGame(game, data) {
  const origin = game.fork && (data.byKey.has(game.fork.key) ? make("a", { href: address(game.fork.key, game.fork.round) }, game.fork.id) : game.fork.id);
  return [
    make("h3", {}, game.id),
    make(
      "p",
      { class: "facts" },
      [game.run, ...game.conditions].filter(Boolean).join(" · "),
      Object.entries(game.summary).map(([name, value]) => [" · ", term(name.toLowerCase(), data.terms[name]), ` ${value}`]),
    ),
    origin && make("p", { class: "facts" }, `Forked in round ${game.fork.round} from `, origin),
    game.error && make("p", { class: "banner" }, `This game ${game.score === "abandoned" ? "was abandoned" : "failed"}, and is in no statistic: ${game.error}`),
    make(
      "div",
      { class: "seats" },
      game.seats.map((seat, index) => make("div", { class: `seat-${index}` }, make("b", {}, seat.name), make("small", {}, seat.about))),
    ),
    ...game.rounds.map((round) => showRound(round, game, data)),
  ].filter(Boolean);
}
