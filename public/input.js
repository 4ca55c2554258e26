// For every control: ignores accidental taps, and handles keyboard shortcuts.
// `src/ui/widgets/button.rs` sets the attributes that this reads.
// @ts-check

/** Nobody sees a new control and puts a finger on it in less than this, in milliseconds. */
const REACTION = 250;
/** The second half of a double tap comes within this time, and this many pixels of the first. */
const [DOUBLE_TAP, FINGER_SLOP, MOUSE_SLOP] = [500, 48, 6];
/** For this long after a tap, new buttons that cannot be undone are kept away from it. */
const AFTER_TAP = 1200;
const CONTROLS = "button, a, label, dialog";
const FINAL = "[data-final]";

/** @typedef {{ x: number, y: number, time: number }} Tap */

/** When each part of the page was put there. @type {WeakMap<Node, number>} */
const addedAt = new WeakMap();
/** The press that may yet become a click. @type {PointerEvent | undefined} */
let press;
/** The last tap that counted. @type {(Tap & { control: Element, isMouse: boolean }) | undefined} */
let last;

/** How long the latest click was held down, in milliseconds. */
let held = 0;

/** @type {() => number} */
export const pressedAt = () => performance.now() - held;

/**
 * Goes on with the latest tap once the next frame has been painted.
 * @param {() => void} then
 */
export function afterPaint(then) {
  const pressed = pressedAt();
  const resume = () => {
    held = performance.now() - pressed;
    then();
  };
  requestAnimationFrame(() => setTimeout(resume));
}

/** @type {(tap: Tap, event: MouseEvent, slop: number) => boolean} */
const isNear = ({ x, y }, { clientX, clientY }, slop) =>
  Math.hypot(clientX - x, clientY - y) <= slop;

/** @type {(node: Node | null) => number} */
const shownSince = (node) =>
  node ? Math.max(addedAt.get(node) ?? 0, shownSince(node.parentNode)) : 0;

/**
 * Whether `control` has been under `down` for too short a time to have been meant. The click
 * count cannot tell: iOS never raises it, and Android does for a tap on the next card.
 * @param {Element} control
 * @param {PointerEvent} down
 * @returns {boolean}
 */
function isStray(control, down) {
  const [age, isMouse] = [down.timeStamp - shownSince(control), down.pointerType === "mouse"];
  if (!isMouse && age < REACTION) return true;
  if (!last || !isNear(last, down, isMouse ? MOUSE_SLOP : FINGER_SLOP)) return false;
  const since = down.timeStamp - last.time;
  if (since < AFTER_TAP && age < DOUBLE_TAP) return true;
  if (since >= DOUBLE_TAP) return false;
  if (control === last.control) return !control.hasAttribute("data-repeats");
  // The control is not new, but may have been moved or uncovered to where the last one was.
  return document.elementFromPoint(last.x, last.y)?.closest(CONTROLS) === control;
}

/** @param {MouseEvent} click */
function guard(click) {
  const down = press;
  press = undefined;
  held = Math.max(0, performance.now() - (down ?? click).timeStamp);
  // A key or a screen reader clicks with no press, and means it.
  if (!down || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS) ?? click.target;
  if (!isStray(control, down)) {
    const isMouse = down.pointerType === "mouse";
    last = { control, isMouse, x: click.clientX, y: click.clientY, time: click.timeStamp };
  } else {
    click.preventDefault();
    click.stopImmediatePropagation();
  }
}

/**
 * Moves a button that cannot be undone from under the last tap. The style sheet does the moving.
 * @param {HTMLElement} step
 * @param {Tap} tap
 */
function stepAside(step, { x, y }) {
  const { left, right, top, bottom } = step.getBoundingClientRect();
  // A button that is still sliding in may end up this many pixels higher.
  const rise = 24;
  if (x < left || x > right || y < top - rise || y > bottom) return;
  const row = step.parentElement?.matches(".actions") ? step.parentElement : step;
  row.dataset.aside = x < (left + right) / 2 ? "right" : "left";
}

new MutationObserver((changes) => {
  const [now, tap] = [performance.now(), last];
  // A button that is already there may be given a new job.
  const nodes = changes.flatMap((change) =>
    change.attributeName ? [change.target] : [...change.addedNodes],
  );
  for (const node of nodes) {
    addedAt.set(node, now);
    if (!tap || now - tap.time > AFTER_TAP || !(node instanceof HTMLElement)) continue;
    const steps = node.matches(FINAL) ? [node] : node.querySelectorAll(FINAL);
    for (const step of steps)
      requestAnimationFrame(() => stepAside(/** @type {HTMLElement} */ (step), tap));
  }
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-final"] });

addEventListener("pointerdown", (event) => (press = event), true);
addEventListener("pointercancel", () => (press = undefined), true);
addEventListener("click", guard, true);
addEventListener("pointermove", (event) => {
  // After the mouse has moved, the next click is deliberate.
  if (last?.isMouse && !isNear(last, event, MOUSE_SLOP)) last = undefined;
});

// A field that is only there to be copied is selected whole.
addEventListener("focusin", ({ target }) => {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (isField && target.hasAttribute("data-selects")) target.select();
});

/**
 * The key that `event` presses as a command, in capitals. None while it is part of typing.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function commandKey(event) {
  // Safari ends a composition before it reports the key that did so, which then has this code.
  if (event.isComposing || event.keyCode === 229 || event.repeat || !event.key) return;
  if (event.key === "Escape") return "ESCAPE";
  const isTyping =
    event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  // On a keyboard with other letters, or with digits under Shift, the key's position counts.
  const isPlain = /^[a-z\d]$/i.test(event.key);
  return isPlain ? event.key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
}

addEventListener("keydown", (event) => {
  press = last = undefined;
  const key = commandKey(event);
  if (!key || document.querySelector("dialog[open]")) return;
  const control = document.querySelector(`[aria-keyshortcuts="${key}"]`);
  if (control instanceof HTMLElement && control.offsetParent) {
    event.preventDefault();
    control.click();
  }
});
