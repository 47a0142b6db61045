// What every table owes its player. Each check gives a list of what is wrong. See TableFitsIT.
window.tableChecks = (() => {
  const THINGS = ".bar, .panel, .card, .room, .figures, .plaque, [data-tab], .dock, .last-line, .log, .chat";
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const drawn = (element) => element.checkVisibility({ visibilityProperty: true });
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.classList[0]} "${(element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 24)}"`;
  const holds = (outer, inner) =>
    ["left", "top"].every((side) => inner[side] >= outer[side] - 1.5) &&
    ["right", "bottom"].every((side) => inner[side] <= outer[side] + 1.5);

  function inSight(element) {
    const box = boxOf(element);
    if (!drawn(element) || !box.width || !holds(new DOMRect(0, 0, innerWidth, innerHeight), box)) return false;
    for (let outer = element.parentElement; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).overflow !== "visible" && !holds(boxOf(outer), box)) return false;
    return true;
  }

  /** A board that can be panned counts as a whole, and so does a dock that has so many buttons that it scrolls. */
  function outOfSight() {
    const tall = (dock) => dock && boxOf(dock).height > innerHeight * 0.45;
    const wanted = all(".prompt, .held .card, .pick, .move, .last-line, .panel")
      .filter((each) => (!each.matches(".last-line") || drawn(each)) && !each.closest(".tooltip"))
      .map((each) => each.closest("parlour-zoom") ?? (tall(each.closest(".dock")) ? each.closest(".dock") : each))
      .map((each) => {
        const folded = each.closest(".part[hidden]");
        return folded ? all("[data-tab]").find((tab) => tab.dataset.tab === folded.dataset.part) : each;
      });
    const page = document.documentElement;
    return [
      ...(page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["the page scrolls"] : []),
      ...[...new Set(wanted)].filter((each) => !inSight(each)).map((each) => `out of sight: ${nameOf(each)}`),
    ];
  }

  function covered() {
    const things = all(THINGS)
      .filter((each) => drawn(each) && !each.closest(".tooltip"))
      .map((element) => ({ element, box: boxOf(element) }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return things.flatMap((one, index) =>
      things
        .slice(index + 1)
        .filter(({ element, box }) => (one.element.contains(element) ? !holds(one.box, box) : overlap(one.box, box)))
        .map(({ element }) => `overlap: ${nameOf(one.element)} and ${nameOf(element)}`),
    );
  }

  /** Words on cards are 10 px or more, whole, and inside their card. */
  function unreadable() {
    return all(".card :is(.label, .text, .cost, .count)")
      .filter(drawn)
      .filter((words) => {
        const text = [...words.childNodes].find((node) => node instanceof Text && node.data.trim());
        const range = new Range();
        const isWhole = ({ index, 0: word }) => {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length === 1 && holds(boxOf(words.closest(".card")), boxOf(range));
        };
        return parseFloat(getComputedStyle(words).fontSize) < 10 || ![...text.data.matchAll(/\w+/g)].every(isWhole);
      })
      .map((words) => `unreadable: ${nameOf(words)}`);
  }

  const look = () => [...outOfSight(), ...covered(), ...unreadable()];

  /** Also after one tap on each tab and on a small board, which must bring that part into sight. */
  function faults() {
    const found = look();
    for (const opener of [...all("[data-tab]").filter(drawn), ...all(".small > .opener").filter(drawn).slice(-1)]) {
      const id = opener.dataset.tab ?? opener.parentElement.dataset.part;
      opener.click();
      const part = all(".part").find((each) => each.dataset.part === id);
      if (!inSight(part) || part.matches(".small")) found.push(`does not open: ${id}`);
      found.push(...look().map((fault) => `with ${id} open, ${fault}`));
    }
    return found;
  }

  const places = (selector = `${THINGS}, .dock button`) =>
    all(selector)
      .filter((each) => drawn(each) && !each.closest(".tooltip"))
      .map((each) => `${nameOf(each).split(" ")[0]} ${Object.values(boxOf(each).toJSON()).map(Math.round)}`);

  return { faults, look, places };
})();
