// Dragging a piece does what two clicks would: it chooses the piece, and then what it is dropped on.

/** Less is a click with an unsteady hand. */
const LEAST_PIXELS = 8;

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function allowDragging(root, signal) {
  root.addEventListener(
    "pointerdown",
    (down) => {
      const piece =
        down.target instanceof Element && down.target.matches(".piece > .pick") ? down.target.parentElement : null;
      if (piece && down.isPrimary && down.button === 0) drag(piece, down);
    },
    { signal },
  );
}

/** @type {(piece: HTMLElement, down: PointerEvent) => void} */
function drag(piece, down) {
  const ended = new AbortController();
  const { signal } = ended;
  let moved = false;

  /** @param {Element | null | undefined} button */
  const choose = (button) => button?.dispatchEvent(new Event("choose"));

  function end() {
    ended.abort();
    piece.style.transform = "";
    piece.parentElement?.classList.remove("dragged");
  }

  addEventListener(
    "pointermove",
    ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!moved && Math.hypot(x, y) < LEAST_PIXELS) return;
      if (!moved && !piece.matches(".chosen")) choose(piece.querySelector(".pick"));
      moved = true;
      piece.parentElement?.classList.add("dragged");
      piece.style.transform = `translate(${x}px, ${y}px)`;
    },
    { signal },
  );
  addEventListener(
    "pointerup",
    ({ clientX, clientY }) => {
      end();
      if (!moved) return;
      choose(document.elementsFromPoint(clientX, clientY).find((each) => each.matches(".lit:not(.piece) > .pick")));
      // The click that follows would let go of the piece again.
      const soon = AbortSignal.timeout(0);
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: soon });
    },
    { signal },
  );
  addEventListener("pointercancel", end, { signal });
}
