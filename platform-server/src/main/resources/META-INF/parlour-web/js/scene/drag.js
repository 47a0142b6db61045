// Dragging a piece or a card does what two clicks would: it chooses it, and then what it is dropped on.

import { onDrag } from "../input/pointer.js";

/**
 * @param {() => void} lifted draws the table alone, to light up where it may go
 * @param {AbortSignal} signal
 */
export function allowDragging(lifted, signal) {
  onDrag((button, down) => {
    const held = button.matches(".pick.drags") && button.parentElement;
    if (!held) return undefined;
    button.dispatchEvent(new Event("lift"));
    lifted();
    const copy = held.matches(".card") ? floatingCopy(held) : undefined;
    const [moving, marked] = copy ? [copy, held] : [held, held.parentElement];
    marked?.classList.add("dragged");
    return {
      move: ({ clientX, clientY }) =>
        (moving.style.transform = `translate(${clientX - down.clientX}px, ${clientY - down.clientY}px)`),
      end(drop) {
        moving.style.transform = "";
        copy?.remove();
        marked?.classList.remove("dragged");
        if (!drop) return;
        const under = document.elementsFromPoint(drop.clientX, drop.clientY);
        // A square that has scrolled under the dock cannot be aimed at.
        if (under[0]?.closest(".tabletop, .seats"))
          under.find((each) => each.matches(".lit:not(.piece, .card) > .pick"))?.dispatchEvent(new Event("choose"));
      },
    };
  }, signal);
}

/**
 * A hand clips what leaves it, so a card's copy is dragged. As a popover beside the card, it has the same styles.
 * @param {HTMLElement} card
 */
function floatingCopy(card) {
  const { x, y, width, height } = card.getBoundingClientRect();
  const copy = Object.assign(/** @type {HTMLElement} */ (card.cloneNode(true)), { popover: "manual", inert: true });
  copy.style.cssText += `position:fixed;inset:${y}px auto auto ${x}px;width:${width}px;height:${height}px`;
  copy.classList.add("floating");
  card.after(copy);
  copy.showPopover();
  return copy;
}
