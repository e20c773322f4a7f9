// The theme switch, and the section in view.

function setUpTheme() {
  const button = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (dark) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.textContent = dark ? "Light" : "Dark";
    button.setAttribute("aria-label", `Switch to the ${dark ? "light" : "dark"} theme`);
  };
  apply(system.matches);
  system.addEventListener("change", () => apply(system.matches));
  button.addEventListener("click", () => apply(document.documentElement.dataset.theme !== "dark"));
  button.hidden = false;
}

function followScrolling() {
  const links = [...document.querySelectorAll("nav a")];
  const observer = new IntersectionObserver(
    (entries) => {
      const section = entries.findLast((entry) => entry.isIntersecting)?.target;
      if (!section) return;
      for (const link of links) markCurrent(link, link.hash === `#${section.id}`);
      const current = document.querySelector("nav a[aria-current]");
      current.closest("ol").scrollLeft = current.offsetLeft - 100;
    },
    { rootMargin: "-25% 0px -74% 0px" },
  );
  for (const section of document.querySelectorAll("main > section")) observer.observe(section);
}

function markCurrent(link, isCurrent) {
  if (isCurrent) link.setAttribute("aria-current", "true");
  else link.removeAttribute("aria-current");
}

setUpTheme();
followScrolling();
