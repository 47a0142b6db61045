const MARGIN = 8;

/** Shows the `data-about` of whatever is pointed at, touched or focused. A `title` would reach only a mouse. */
export function showTooltips() {
  const tip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true });
  // Screen readers have the same words in the element's name.
  tip.setAttribute("aria-hidden", "true");
  document.body.append(tip);
  const hide = () => (tip.hidden = true);

  /** @param {Event} event */
  function show({ target }) {
    const owner = target instanceof Element ? target.closest("[data-about]") : null;
    tip.hidden = !owner;
    if (!owner) return;
    tip.textContent = owner.getAttribute("data-about");
    const box = owner.getBoundingClientRect();
    const left = Math.min(
      box.left + (box.width - tip.offsetWidth) / 2,
      document.body.clientWidth - tip.offsetWidth - MARGIN,
    );
    const above = box.top - tip.offsetHeight - MARGIN;
    tip.style.translate = `${Math.max(MARGIN, left)}px ${above > 0 ? above : box.bottom + MARGIN}px`;
  }

  addEventListener("pointerover", show);
  addEventListener("focusin", show);
  addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && hide());
  addEventListener("scroll", hide, { capture: true });
  addEventListener("hashchange", hide);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
}
