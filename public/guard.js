// Says so when the browser is too old, or the program is slow to start, fails to, or stops dead.
// No Rust can run at those times. Any browser has to get as far as the first of them, so this
// uses no newer syntax than arrow functions.
// @ts-check
(() => {
  /** What the style sheets need. Every browser that has these has all that the program needs. */
  const NEEDS = ["selector(:has(a))", "container-type: size", "width: calc(sin(1deg) * 1dvh)"];
  const isRecent =
    "CSS" in window &&
    NEEDS.every((need) => CSS.supports(need)) &&
    matchMedia("(width >= 0px)").matches;

  /** Tells the style sheet what to show in the place of the app. @param {string} state */
  const show = (state) => document.documentElement.setAttribute("data-start", state);
  show(isRecent ? "loading" : "too-old");

  function showWayBack() {
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
    const state = document.documentElement.getAttribute("data-start");
    if (!dialog) return addEventListener("DOMContentLoaded", showWayBack);
    if (state === "too-old")
      return document.querySelectorAll("#try-anyway").forEach((it) => it.remove());
    if (state === "loading") show("failed");
    if (!dialog.open) dialog.showModal();
  }

  /**
   * Extensions and in-app browsers add scripts, and their errors stop nothing of ours.
   * @param {unknown} error
   */
  function onError(error) {
    const isWasm = "WebAssembly" in window && error instanceof WebAssembly.RuntimeError;
    const isOverflow = error instanceof RangeError && /wasm/.test(`${error.stack}`);
    if (isWasm || isOverflow) showWayBack();
  }

  addEventListener("tell-time:started", () => isRecent && show("running"));
  addEventListener("tell-time:crashed", showWayBack);
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  // A script that fails to download reports only to listeners that capture.
  addEventListener(
    "error",
    (event) => (idOf(event.target) === "boot" ? showWayBack() : onError(event.error)),
    true,
  );
  addEventListener("cancel", (it) => idOf(it.target) === "crash" && it.preventDefault(), true);
  addEventListener("click", (event) => {
    const id = idOf(event.target);
    if (id === "try-anyway") show("running");
    if (id === "crash-home") history.replaceState(null, "", "#/");
    if (id === "crash-home" || id === "crash-reload" || id === "slow-reload") location.reload();
  });

  /** @param {EventTarget | null} target */
  function idOf(target) {
    return target instanceof HTMLElement ? target.id : "";
  }
})();
