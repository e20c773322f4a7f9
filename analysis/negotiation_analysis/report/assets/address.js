// The address says what the transcript browser shows. Links, filters, Back and Forward all act by changing it.
//
// A history entry's state has `left`, the link by which the reader left it, and `trail`, if the reader came from an
// example: its address, and how many entries back its link lies.

const parametersOf = (hash) => new URLSearchParams(hash.includes("=") ? hash.slice(1) : "");
const hashOf = (view) => `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value)).toString() || "transcripts"}`;

class Address {
  constructor(browser) {
    this.browser = browser;
    this.links = [...document.querySelectorAll("a[href^='#']:not(#browser a)")];
    addEventListener("click", (event) => this.click(event));
    addEventListener("popstate", () => this.follow(history.state?.left));
    byId("back").addEventListener("click", () => history.go(-history.state.trail.steps));
    byId("copy").addEventListener("click", () => this.copy());
  }

  click(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (!link.hash.includes("=")) return this.leave(link);
    event.preventDefault();
    this.push(link.hash, link);
    this.follow();
  }

  leave(link) {
    const index = this.links.indexOf(link);
    history.replaceState({ ...history.state, left: index < 0 ? null : { index, top: link.getBoundingClientRect().top } }, "");
  }

  push(hash, link) {
    let trail = history.state?.trail;
    if (this.links.includes(link)) trail = { steps: 0, hash };
    else if (hash === location.hash) return;
    this.leave(link);
    history.pushState({ trail: trail && { ...trail, steps: trail.steps + 1 } }, "", hash);
  }

  replace(hash) {
    history.replaceState(history.state, "", hash);
  }

  follow(left) {
    const parameters = parametersOf(location.hash);
    const target = this.browser.show(parameters);
    byId("back").hidden = !history.state?.trail;
    if (parameters.size) this.replace(hashOf(this.browser.view));
    // A frame later, since the browser restores a position of its own after this event.
    if (left) requestAnimationFrame(() => this.returnTo(this.links[left.index], left.top));
    else if (parameters.size) this.browser.goTo(target);
  }

  returnTo(link, top) {
    unfold(link);
    link?.focus({ preventScroll: true });
    if (link?.closest("main")) scrollBy(0, link.getBoundingClientRect().top - top);
  }

  async copy() {
    const { href } = new URL(hashOf(this.browser.view), location.href);
    try {
      await navigator.clipboard.writeText(href);
      byId("copied").textContent = "Copied";
    } catch {
      // As on a page that is served over plain HTTP.
      const text = make("code", {}, href);
      this.browser.tell("The browser would not copy the link. Here it is, selected: ", text);
      getSelection().selectAllChildren(text);
      byId("notice").scrollIntoView({ block: "nearest" });
    }
  }
}

function unfold(element) {
  for (let folded = element; (folded = folded?.parentElement.closest("details")); ) folded.open = true;
}
