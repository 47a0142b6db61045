const MARGIN = 8;

/** Shows the `data-about` of whatever is pointed at, touched or focused. A `title` would reach only a mouse. */
export function showTooltips() {
  /** @type {Element | null} */
  let owner = null;
  const shown = () => document.querySelector(".tooltip");
  const hide = () => shown()?.remove();

  /** @param {Event} event */
  function show({ target }) {
    hide();
    owner = target instanceof Element ? target.closest("[data-about]") : null;
    if (!owner) return;
    const tip = Object.assign(document.createElement("div"), {
      className: "tooltip",
      textContent: owner.getAttribute("data-about"),
    });
    // Screen readers have the same words in the element's name.
    tip.setAttribute("aria-hidden", "true");
    document.body.append(tip);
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
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("parlour-drawn", () => {
    if (!owner?.isConnected || owner.getAttribute("data-about") !== shown()?.textContent) hide();
  });
}
