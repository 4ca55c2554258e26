// What a table asks of the browser. `src/platform/board.rs` describes each.
// @ts-check

/** @type {(board: HTMLElement, size: DOMRectReadOnly) => void} */
function resize(board, { width, height }) {
  board.style.setProperty("--w", `${width / 100}px`);
  board.style.setProperty("--h", `${height / 100}px`);
  // A wide one has room for labels on either side of a dial.
  board.dataset.shape = width > height + 120 ? "wide" : "tall";
}

// A size container would do, but has the whole board styled again whenever anything in it changes.
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) sizes.unobserve(target);
    if (!(target instanceof HTMLElement) || contentRect.height === 0) continue;
    // When a tap changes the dock's height, the dock is shown first and the board follows.
    if (target.dataset.shape) setTimeout(resize, 0, target, contentRect);
    else resize(target, contentRect);
  }
});

/** @type {(board: Element) => void} */
export const measure = (board) => sizes.observe(board);

/** @param {number} millis */
export function vibrate(millis) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(millis);
}

/** A press that has moved this many pixels is a drag, and no tap. */
const SLOP = 12;

/**
 * @typedef {object} Drag
 * @property {HTMLElement} card
 * @property {PointerEvent} down
 * @property {HTMLElement} [ghost] The copy that follows the finger.
 * @property {HTMLElement} [place] What that is over.
 */

/** @type {Drag | undefined} */
let drag;
let dropped = new Uint8Array();

/** @type {() => Uint8Array} */
export const lastDrop = () => dropped;

/** @type {(card: HTMLElement) => HTMLElement} */
function ghostOf(card) {
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  const { left, top, width } = card.getBoundingClientRect();
  ghost.className = "ghost";
  ghost.removeAttribute("data-drag");
  ghost.setAttribute("aria-hidden", "true");
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px` });
  ghost.style.setProperty("--card", `${width}px`);
  return document.body.appendChild(ghost);
}

/** @type {(drag: Drag, place: HTMLElement | undefined) => void} */
function hover(drag, place) {
  if (drag.place === place) return;
  drag.place?.removeAttribute("data-over");
  drag.place = place;
  place?.setAttribute("data-over", "");
}

/** @param {PointerEvent} event */
function move({ pointerId, clientX, clientY }) {
  if (drag?.down.pointerId !== pointerId) return;
  const [x, y] = [clientX - drag.down.clientX, clientY - drag.down.clientY];
  if (!drag.ghost && Math.hypot(x, y) < SLOP) return;
  if (!drag.ghost) {
    drag.ghost = ghostOf(drag.card);
    drag.card.setAttribute("data-lifted", "");
    dispatchEvent(new Event("tell-time:lifted"));
  }
  drag.ghost.style.translate = `${x}px ${y}px`;
  const place = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
  hover(drag, place instanceof HTMLElement ? place : undefined);
}

/** @type {(card: HTMLElement, place: HTMLElement) => boolean} */
function isTaken(card, place) {
  dropped = Uint8Array.of(Number(card.dataset.drag), Number(place.dataset.drop));
  return !dispatchEvent(new Event("tell-time:dropped", { cancelable: true }));
}

/** @param {PointerEvent} event */
async function release({ pointerId, type }) {
  if (drag?.down.pointerId !== pointerId) return;
  const { card, ghost, place } = drag;
  hover(drag, undefined);
  drag = undefined;
  if (!ghost) return;
  if (type === "pointercancel" || !place || !card.isConnected || !isTaken(card, place)) {
    ghost.classList.add("returning");
    ghost.style.translate = "0 0";
    await Promise.allSettled(ghost.getAnimations().map((it) => it.finished));
  }
  ghost.remove();
  card.removeAttribute("data-lifted");
}

addEventListener("pointerdown", (down) => {
  const card = down.target instanceof Element && down.target.closest("[data-drag]");
  if (card instanceof HTMLElement && down.button === 0 && !drag?.ghost) drag = { card, down };
});
addEventListener("pointermove", move);
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
