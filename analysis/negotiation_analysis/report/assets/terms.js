// A term shows its meaning on hover, focus or tap. Without a script, its title still does on hover.

function explainTerms() {
  const tip = make("div", { id: "meaning", role: "tooltip", hidden: "hidden" });
  let shown = null;
  document.body.append(tip);
  for (const section of document.querySelectorAll("main > section")) stopOnceAtEachTerm(section);
  const place = () => {
    const [near, own] = [shown?.getClientRects()[0], tip.getBoundingClientRect()];
    if (!near) return;
    tip.style.left = `${Math.max(8, Math.min(near.left, document.documentElement.clientWidth - own.width - 8))}px`;
    tip.style.top = `${near.bottom + own.height + 8 > innerHeight ? near.top - own.height - 2 : near.bottom + 2}px`;
  };
  const show = (term) => {
    shown?.removeAttribute("aria-describedby");
    shown = term;
    tip.hidden = !term;
    if (!term) return;
    tip.textContent = term.dataset.meaning ??= term.title;
    term.removeAttribute("title");
    term.setAttribute("aria-describedby", tip.id);
    place();
  };
  // Not mouseover, which also fires when the page scrolls under a mouse at rest, and would hide what focus has shown.
  for (const kind of ["mousemove", "focusin", "click"]) {
    addEventListener(kind, (event) => event.target !== tip && show(event.target.closest?.(".term, mark") ?? null));
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !shown) return;
    if (shown === document.activeElement) event.stopImmediatePropagation();
    show(null);
  });
  addEventListener("scroll", place, true);
}

// Tab stops at a term's first use, and passes over the rest. One inside a fold may not be seen, so it does not count.
function stopOnceAtEachTerm(section) {
  const seen = new Set();
  for (const term of section.querySelectorAll(".term")) {
    term.tabIndex = seen.has(term.title) ? -1 : 0;
    if (!term.closest("details")) seen.add(term.title);
  }
}

addEventListener("DOMContentLoaded", explainTerms);
