// A term shows its meaning on hover, focus or tap. Without a script, its title still does on hover.

function explainTerms() {
  const tip = Object.assign(document.createElement("div"), { id: "meaning", role: "tooltip", hidden: true });
  let shown = null;
  document.body.append(tip);
  for (const term of document.querySelectorAll(".term")) {
    term.dataset.meaning = term.title;
    term.removeAttribute("title");
  }
  const place = () => {
    if (!shown) return;
    const [near, own] = [shown.getClientRects()[0], tip.getBoundingClientRect()];
    tip.style.left = `${Math.max(8, Math.min(near.left, innerWidth - own.width - 8))}px`;
    tip.style.top = `${near.bottom + own.height + 8 > innerHeight ? near.top - own.height - 2 : near.bottom + 2}px`;
  };
  const show = (term) => {
    shown?.removeAttribute("aria-describedby");
    shown = term;
    tip.hidden = !term;
    if (!term) return;
    tip.textContent = term.dataset.meaning;
    term.setAttribute("aria-describedby", tip.id);
    place();
  };
  for (const kind of ["mouseover", "focusin", "click"]) {
    addEventListener(kind, (event) => event.target !== tip && show(event.target.closest?.(".term") ?? null));
  }
  addEventListener("keydown", (event) => event.key === "Escape" && show(null));
  addEventListener("scroll", place, true);
}

explainTerms();
