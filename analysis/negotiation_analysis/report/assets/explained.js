// An explained round: the expected points beside the talk, the seats' beliefs under it, and the fresh endings.

const GROUPS = { search: "Open an ending from here", confirm: "Fresh endings that test the fall", control: "Control" };

function showBeliefs(beliefs, game) {
  const piece = (part) => (Array.isArray(part) ? make("strong", { class: "differs", title: "The partner sees this differently" }, part[0]) : part);
  return make(
    "div",
    { class: "beliefs" },
    beliefs.map((parts, seat) => make("div", { class: `seat-${seat}` }, make("b", {}, `${game.seats[seat].name} `), parts.map(piece))),
  );
}

// One stretch of the curve, which runs downwards: from the point before a message to the point after it.
function showStretch(from, to, optimum) {
  const place = (points) => `${(100 * points) / optimum}%`;
  const known = to.points !== null;
  const interval = to.low === null ? "" : `, 95% interval ${to.low.toFixed(1)} to ${to.high.toFixed(1)}`;
  const label = known ? `${to.points.toFixed(1)} points expected${interval}` : "No ending has finished here";
  const picture = svg("svg", { "aria-hidden": "true" });
  if (known && from && from.points !== null) picture.append(svg("line", { x1: place(from.points), y1: 0, x2: place(to.points), y2: "100%" }));
  if (known && to.low !== null) picture.append(svg("line", { class: "interval", x1: place(to.low), x2: place(to.high), y1: "100%", y2: "100%" }));
  if (known) picture.append(svg("circle", { cx: place(to.points), cy: "100%", r: 4 }));
  return make("div", { class: "stretch", role: "img", "aria-label": label, title: label }, picture, make("span", {}, known ? to.points.toFixed(1) : "–"));
}

function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

function showEndings(endings, game) {
  const opened = make("div", { class: "ending", "aria-live": "polite" });
  const all = make("div", { class: "endings" });
  const toggle = (button, ending) => {
    const opening = button.ariaPressed !== "true";
    for (const other of all.querySelectorAll("button")) other.ariaPressed = String(opening && other === button);
    opened.replaceChildren(...(opening ? [showChat(ending.entries, game), make("p", { class: "verdict" }, ending.result)] : []));
  };
  for (const group of new Set(endings.map((ending) => ending.group))) {
    const buttons = endings.filter((ending) => ending.group === group).map((ending) => {
      const label = `Open an ending: ${ending.score}`;
      const button = make("button", { type: "button", class: `chip ${ending.outcome}`, "aria-pressed": "false", "aria-label": label, title: label });
      button.addEventListener("click", () => toggle(button, ending));
      return button;
    });
    all.append(make("div", {}, make("small", {}, `${GROUPS[group] ?? `With ${group}`}: `), buttons));
  }
  all.append(opened);
  return all;
}

function showExplained(round, game, terms) {
  const { curve, beliefs, turningPoint } = round.explained;
  const step = (number, entries) =>
    make(
      "div",
      { class: `step${number && number === turningPoint ? " turning" : ""}` },
      curve[number] && showStretch(curve[number - 1], curve[number], round.optimum),
      make(
        "div",
        {},
        number > 0 && number === turningPoint && make("p", { class: "flag" }, term("Turning point", terms["Turning point"])),
        number === 0 ? make("p", { class: "who" }, `Expected points, from 0 to ${round.optimum}, before the talk`) : showChat(entries, game),
        beliefs[number - 1] && showBeliefs(beliefs[number - 1], game),
        curve[number] && showEndings(curve[number].endings, game),
      ),
    );
  const steps = curve.length ? [step(0, [])] : [];
  let [waiting, spoken] = [[], 0];
  for (const entry of round.entries) {
    waiting.push(entry);
    if (entry.kind === "message") steps.push(step(++spoken, waiting.splice(0)));
  }
  return make("div", { class: "explained" }, steps, showChat(waiting, game));
}
