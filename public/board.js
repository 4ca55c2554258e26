// Measures the board, moves cards to it and vibrates. `src/platform/board.rs` describes each export.
// @ts-check
import { afterPaint } from "./input.js";

/** @type {(board: HTMLElement, size: DOMRectReadOnly) => void} */
function resize(board, { width, height }) {
  board.style.setProperty("--w", `${width / 100}px`);
  board.style.setProperty("--h", `${height / 100}px`);
  // A wide board has room for labels on either side of a dial.
  board.dataset.shape = width > height + 120 ? "wide" : "tall";
}

// A CSS size container would restyle the whole board whenever anything in it changes.
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) sizes.unobserve(target);
    if (!(target instanceof HTMLElement) || contentRect.height === 0) continue;
    // When a tap resizes the control panel, that is painted first and the board follows.
    if (target.dataset.shape) setTimeout(resize, 0, target, contentRect);
    else resize(target, contentRect);
  }
});

/** @type {(board: Element) => void} */
export const measure = (board) => sizes.observe(board);

/**
 * Safari cannot vibrate, Firefox only pretends to, and a device without touch has no motor.
 * @type {() => boolean}
 */
export const canVibrate = () =>
  "vibrate" in navigator && navigator.maxTouchPoints > 0 && !/Firefox\//.test(navigator.userAgent);

/** @param {number} millis */
export function vibrate(millis) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(millis);
}

/** @type {(card: Element, back: Node, landing: HTMLElement) => HTMLElement} */
function flier(card, back, landing) {
  const [from, to] = [card.getBoundingClientRect(), landing.getBoundingClientRect()];
  const x = to.left + to.width / 2 - (from.left + from.width / 2);
  const y = to.top + to.height / 2 - (from.top + from.height / 2);
  const ghost = Object.assign(document.createElement("div"), { className: "ghost flying" });
  ghost.style.cssText = `left: ${from.left}px; top: ${from.top}px; --card: ${from.width}px;
    --to: ${x}px ${y}px; --shrink: ${landing.offsetHeight / from.height}`;
  ghost.append(back.cloneNode());
  ghost.addEventListener("animationend", () => ghost.remove());
  return ghost;
}

/** @type {(backSelector: string, then: () => void) => void} */
export function layCards(backSelector, then) {
  const place = document.querySelector('[data-drop][aria-pressed="true"], div[data-drop]');
  const [landing, table] = [place?.querySelector(".pile, .landing"), place?.closest(".table")];
  const back = table?.querySelector(backSelector);
  if (!(landing instanceof HTMLElement) || !table || !back) return then();
  if (Number(getComputedStyle(table).getPropertyValue("--pace")) === 0) return then();
  const cards = table.querySelectorAll('.held[aria-pressed="true"] > :first-child');
  table.append(...[...cards].map((card) => flier(card, back, landing)));
  afterPaint(then);
}

/** A press that has moved this many pixels is a drag, not a tap. */
const DRAG_THRESHOLD = 12;

/**
 * @typedef {object} Drag
 * @property {HTMLElement} card
 * @property {PointerEvent} down
 * @property {Element} [row] The card's hand, if that is long enough to scroll.
 * @property {number} scrolled The hand's scroll position at the press.
 * @property {boolean} [hasMoved] The press has become a drag.
 * @property {HTMLElement} [ghost] The copy that follows the finger.
 * @property {HTMLElement} [place] The drop target under the finger.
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
  // A stack's badges count the cards that stay behind too.
  ghost.querySelectorAll(".amount, .fresh").forEach((badge) => badge.remove());
  ghost.dataset.depth = `${Math.min(Number(card.dataset.carries ?? 1), 3)}`;
  if (Number(card.dataset.carries) > 1) {
    const amount = { className: "amount", textContent: `×${card.dataset.carries}` };
    ghost.append(Object.assign(document.createElement("span"), amount));
  }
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

/** @type {(element: Element, event: PointerEvent) => boolean} */
function isOver(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** @param {PointerEvent} event */
function move(event) {
  const { pointerId, clientX, clientY, buttons } = event;
  if (drag?.down.pointerId !== pointerId) return;
  // Pressing a second mouse button is reported as a move.
  if (buttons > 1 || !drag.card.isConnected) return cancelDrag();
  const [x, y] = [clientX - drag.down.clientX, clientY - drag.down.clientY];
  drag.hasMoved ||= Math.hypot(x, y) >= DRAG_THRESHOLD;
  if (!drag.hasMoved) return;
  if (!drag.ghost) {
    // A long hand scrolls under the finger, which takes the card along only as it leaves the hand.
    const scrolls = drag.row && isOver(drag.row, event);
    if (drag.row) drag.row.scrollLeft = drag.scrolled - (scrolls ? x : 0);
    if (scrolls) return;
    if (drag.card.dataset.carries === "0") return cancelDrag();
    drag.ghost = ghostOf(drag.card);
    drag.card.setAttribute("data-lifted", "");
  }
  drag.ghost.style.translate = `${x}px ${y}px`;
  const place = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
  hover(drag, place instanceof HTMLElement ? place : undefined);
}

/** Whether the game takes the card. @type {(card: HTMLElement, place: HTMLElement) => boolean} */
function offerDrop(card, place) {
  dropped = Uint8Array.of(Number(card.dataset.drag), Number(place.dataset.drop));
  return !dispatchEvent(new Event("tell-time:dropped", { cancelable: true }));
}

/** The press that is ending was a drag, so its click is ignored. */
let wasDrag = false;

/** @type {(ended: Drag) => void} */
function end(ended) {
  hover(ended, undefined);
  [drag, wasDrag] = [undefined, ended.hasMoved ?? false];
}

/** @type {(ended: Drag) => void} */
function putDown({ ghost, card }) {
  ghost?.remove();
  card.removeAttribute("data-lifted");
}

/** Puts the card back at once, since the boss key or the curtain may be about to cover the table. */
function cancelDrag() {
  if (!drag?.hasMoved) return;
  putDown(drag);
  end(drag);
}

/** @param {PointerEvent} event */
async function release({ pointerId, type }) {
  if (drag?.down.pointerId !== pointerId) return;
  const ended = drag;
  const { card, ghost, place } = ended;
  end(ended);
  if (!ghost) return;
  if (type === "pointercancel" || !place || !card.isConnected || !offerDrop(card, place)) {
    ghost.classList.add("returning");
    ghost.style.translate = "0 0";
    await Promise.allSettled(ghost.getAnimations().map((animation) => animation.finished));
  }
  putDown(ended);
}

addEventListener("pointerdown", (down) => {
  const card = down.target instanceof Element && down.target.closest("[data-drag]");
  wasDrag = false;
  if (!(card instanceof HTMLElement) || down.button !== 0 || drag?.ghost) return;
  const row = card.closest(".groups.long");
  const isTooLong = row !== null && row.scrollWidth > row.clientWidth + 1;
  drag = { card, down, row: isTooLong ? row : undefined, scrolled: row?.scrollLeft ?? 0 };
});
addEventListener("pointermove", move);
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
for (const name of ["keydown", "contextmenu", "visibilitychange"]) {
  addEventListener(name, cancelDrag, true);
}
addEventListener(
  "click",
  (click) => {
    // A key or a screen reader clicks with no press.
    if (wasDrag && click.detail > 0) click.stopImmediatePropagation();
    wasDrag = false;
  },
  true,
);
