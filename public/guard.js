// Tells the player if the browser is too old, or if the program starts slowly, fails to start or
// crashes. No Rust can run then. This has to run in old browsers, so it uses no newer syntax than
// arrow functions.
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

  function showCrashDialog() {
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
    const state = document.documentElement.getAttribute("data-start");
    if (!dialog) return addEventListener("DOMContentLoaded", showCrashDialog);
    if (state === "too-old")
      return document.querySelectorAll("#try-anyway").forEach((button) => button.remove());
    if (state === "loading") show("failed");
    if (!dialog.open) dialog.showModal();
  }

  /**
   * Extensions and in-app browsers add scripts, so only errors from wasm count as a crash.
   * @param {unknown} error
   */
  function onError(error) {
    const isWasm = "WebAssembly" in window && error instanceof WebAssembly.RuntimeError;
    const isOverflow = error instanceof RangeError && /wasm/.test(`${error.stack}`);
    if (isWasm || isOverflow) showCrashDialog();
  }

  addEventListener("tell-time:started", () => isRecent && show("running"));
  addEventListener("tell-time:crashed", showCrashDialog);
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  // A script that fails to download reports only to listeners that capture.
  addEventListener(
    "error",
    (event) => (idOf(event.target) === "boot" ? showCrashDialog() : onError(event.error)),
    true,
  );
  addEventListener(
    "cancel",
    (event) => idOf(event.target) === "crash" && event.preventDefault(),
    true,
  );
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
