// The theme switch, and the section in view. The script stands in the head, so that no other theme is painted first.

const THEME_KEY = "negotiate-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

// Where storage is blocked, the window's name stands in for it, since that too outlasts a reload.
function chosenTheme(theme) {
  try {
    if (theme) localStorage.setItem(THEME_KEY, theme);
    return localStorage.getItem(THEME_KEY);
  } catch {
    if (theme) window.name = `${THEME_KEY}=${theme}`;
    return new URLSearchParams(window.name).get(THEME_KEY);
  }
}

// Returns the other theme.
function applyTheme(theme = chosenTheme()) {
  const dark = theme ? theme === "dark" : systemIsDark.matches;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  return dark ? "light" : "dark";
}

function setUpThemeSwitch() {
  const button = document.getElementById("theme");
  const offer = (other) => {
    button.value = other;
    button.textContent = other === "dark" ? "Dark" : "Light";
    button.ariaLabel = `Switch to the ${other} theme`;
  };
  offer(applyTheme());
  systemIsDark.addEventListener("change", () => offer(applyTheme()));
  button.addEventListener("click", () => offer(applyTheme(chosenTheme(button.value))));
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

applyTheme();
addEventListener("DOMContentLoaded", setUpThemeSwitch);
addEventListener("DOMContentLoaded", followScrolling);
