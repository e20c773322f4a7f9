// Which games and rounds a view's filters and search pick, and in what order.

const ALIKE = [/['‘’ʼ]/g, /["“”„]/g, /\s+/g];

// The text as it is, but for case, the shape of its quotes and the kind of its spaces.
function searchPattern(text, flags = "iu") {
  const literal = text.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return literal ? new RegExp(ALIKE.reduce((source, kind) => source.replace(kind, kind.source), literal), flags) : null;
}

const labelsFound = (pattern, labels) => Object.keys(labels).filter((name) => pattern?.test(labels[name].title) || pattern?.exec(name)?.[0] === name);

function roundSays(round, pattern) {
  return [round.entries, round.afterword, ...round.discarded].some((entries) =>
    entries.some((entry) => [entryText(entry), entry.thinking, entry.reply].some((text) => text && pattern.test(text))),
  );
}

// Each game that matches, with the `rounds` in which outcome, label and text meet. There are none if all of it matches.
function matchesOf(view, { games, labels }) {
  const pattern = searchPattern(view.search);
  const named = labelsFound(pattern, labels);
  const outcome = view.outcome === "failed" ? "" : view.outcome;
  const match = (game) => {
    if (view.run && game.run !== view.run) return [];
    if (view.pair && game.pair !== view.pair) return [];
    if (view.condition && !game.levels.includes(view.condition)) return [];
    if (view.outcome === "failed" && !game.error) return [];
    const names = [game.id, game.pair, game.error ?? "", ...game.seats.map((seat) => seat.name)];
    const text = names.some((name) => pattern?.test(name)) ? null : pattern;
    if (!outcome && !view.label && !text) return { game, rounds: [] };
    const rounds = game.rounds.filter(
      (round) =>
        (!outcome || (round.outcome === outcome && !round.replayed)) &&
        (!view.label || round.labels.includes(view.label)) &&
        (!text || round.labels.some((name) => named.includes(name)) || roundSays(round, text)),
    );
    return rounds.length ? { game, rounds: rounds.map((round) => String(round.number)) } : [];
  };
  return games.flatMap(match).sort((a, b) => ORDERS[view.order](a.game, b.game));
}

const ORDERS = {
  "": (a, b) => (a.efficiency ?? 2) - (b.efficiency ?? 2),
  best: (a, b) => (b.efficiency ?? -1) - (a.efficiency ?? -1),
  id: (a, b) => (a.key < b.key ? -1 : 1),
};
