"""What a page shows, as read from a Playwright tab."""

_SMALL_TEXT = """() => {
  document.querySelectorAll("details").forEach((fold) => (fold.open = true));
  const size = (element) => parseFloat(getComputedStyle(element).fontSize) * scale(element.getScreenCTM?.());
  const scale = (matrix) => (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
  return [...document.querySelectorAll("body *")]
    .filter((element) => [...element.childNodes].some((node) => node.nodeName === "#text" && node.data.trim()))
    .filter((element) => element.getBoundingClientRect().width && size(element) < 11.99)
    .map((element) => [element.textContent, size(element)]);
}"""


def count(tab):
    return int(tab.inner_text("#count").split()[0])


def listed(tab):
    return tab.eval_on_selector_all("#list a", "links => links.map(link => link.dataset.game)")


def small_text(tab):
    """Opens every fold, and gives each text that is drawn at under 12 pixels, in figures too."""
    return tab.evaluate(_SMALL_TEXT)
