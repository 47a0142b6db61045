// Dragging a piece does what two clicks would: it chooses the piece, and then what it is dropped on.

import { onDrag } from "../input/pointer.js";

/** @param {Element | undefined} button */
const choose = (button) => button?.dispatchEvent(new Event("choose"));

/**
 * @param {() => void} lifted draws the table alone, to light up where the piece may go
 * @param {AbortSignal} signal
 */
export function allowDragging(lifted, signal) {
  onDrag((button, down) => {
    const piece = button.matches(".pick.drags") && button.parentElement;
    if (!piece) return undefined;
    if (!piece.matches(".chosen")) choose(button);
    lifted();
    piece.parentElement?.classList.add("dragged");
    return {
      move: ({ clientX, clientY }) =>
        (piece.style.transform = `translate(${clientX - down.clientX}px, ${clientY - down.clientY}px)`),
      end(drop) {
        piece.style.transform = "";
        piece.parentElement?.classList.remove("dragged");
        if (!drop) return;
        const under = document.elementsFromPoint(drop.clientX, drop.clientY);
        // A square that has scrolled under the dock cannot be aimed at.
        if (under[0]?.closest(".tabletop, .seats"))
          choose(under.find((each) => each.matches(".lit:not(.piece) > .pick")));
      },
    };
  }, signal);
}
