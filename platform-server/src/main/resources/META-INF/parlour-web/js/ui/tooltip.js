const MARGIN = 8;

/** @param {Element} element */
const hidesSomething = (element) =>
  [...element.querySelectorAll(".text, .facts, .title, .counters, .card, .who strong")].some(
    (each) => !each.checkVisibility() || (each.matches("strong") && each.scrollWidth > each.clientWidth),
  );

/**
 * A copy of a compact card or panel, which away from the table is drawn in full.
 * @param {Element} owner
 */
function wholeOf(owner) {
  const copy = /** @type {Element} */ (owner.cloneNode(true));
  copy.querySelectorAll(".pick, .clock").forEach((each) => each.remove());
  for (const each of [copy, ...copy.querySelectorAll("*")]) {
    each.classList.remove("lit", "chosen", "spare", "idle");
    for (const name of ["data-about", "data-opens", "tabindex"]) each.removeAttribute(name);
  }
  if (!owner.matches(".card")) return copy;
  const row = /** @type {Element} */ (owner.parentElement?.cloneNode());
  row.append(copy);
  return row;
}

/**
 * Over its owner, or else under it, or else beside it; and clear of the dock, whose button may be wanted next.
 * @type {(tip: HTMLElement, owner: Element) => void}
 */
function position(tip, owner) {
  const box = owner.getBoundingClientRect();
  const [width, height] = [tip.offsetWidth, tip.offsetHeight];
  const { right, bottom } = owner.closest(".tabletop")?.getBoundingClientRect() ?? {
    right: document.body.clientWidth,
    bottom: innerHeight,
  };
  let [x, y] = [box.left + (box.width - width) / 2, box.top - height - MARGIN];
  if (y < 0) y = box.bottom + MARGIN;
  if (y + height > bottom) {
    x = box.left > width + MARGIN ? box.left - width - MARGIN : box.right + MARGIN;
    y = Math.max(0, bottom - height - MARGIN);
  }
  tip.style.translate = `${Math.max(MARGIN, Math.min(x, right - width - MARGIN))}px ${y}px`;
}

/**
 * Shows the `data-about` of whatever is pointed at, touched or focused, since a `title` would reach only a mouse. If it
 * has `data-opens` and is drawn compactly, the whole of it is shown too.
 */
export function showTooltips() {
  /** @type {Element | null} */
  let owner = null;
  /** @type {string | null} */
  let face = null;
  const shown = () => document.querySelector(".tooltip");
  const hide = () => shown()?.remove();

  /** @param {Event} event */
  function show(event) {
    const { target } = event;
    if (!(target instanceof Element) || target.closest(".tooltip")) return;
    // A tap also focuses what it touches.
    if (event.type === "focusin" && !target.matches(":focus-visible")) return;
    const next = target.closest("[data-about], [data-opens]");
    if (next === owner && shown()) return;
    hide();
    owner = next;
    const about = owner?.getAttribute("data-about");
    const opens = owner?.hasAttribute("data-opens") && hidesSomething(owner);
    if (!owner || !(about || opens)) return;
    const tip = Object.assign(document.createElement("div"), { className: "tooltip" });
    if (opens) tip.append(wholeOf(owner));
    if (about) tip.append(Object.assign(document.createElement("p"), { textContent: about }));
    // Screen readers have the same words in the element's name.
    tip.setAttribute("aria-hidden", "true");
    tip.classList.toggle("touched", Boolean(opens) && event instanceof PointerEvent && event.pointerType !== "mouse");
    tip.addEventListener("click", hide);
    document.body.append(tip);
    face = owner.textContent;
    position(tip, owner);
  }

  addEventListener("pointerover", show);
  addEventListener("focusin", show);
  // A finger that chooses a compact card leaves it open, to be read before it is played.
  addEventListener(
    "click",
    ({ target }) => target instanceof HTMLButtonElement && !shown()?.matches(".touched") && hide(),
  );
  addEventListener("scroll", ({ target }) => target instanceof Node && target.contains(owner) && hide(), {
    capture: true,
  });
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("parlour-drawn", () => {
    const tip = shown();
    if (!(tip instanceof HTMLElement)) return;
    const words = tip.querySelector(":scope > p");
    if (!owner?.isConnected || owner.textContent !== face) return hide();
    if ((owner.getAttribute("data-about") ?? "") !== (words?.textContent ?? "")) {
      if (!tip.matches(".touched")) return hide();
      // It said what choosing would play, which the dock's button says now.
      words?.remove();
    }
    position(tip, owner);
  });
}
