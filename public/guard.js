// Shows a way back when the program fails to start or stops dead. It has to be JavaScript:
// after a panic no Rust can run.
// @ts-check
(() => {
  let started = false;

  function showWayBack() {
    const dialog = document.getElementById("crash");
    if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
  }

  /** @param {unknown} error */
  function onError(error) {
    const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    if (isTrap || !started) showWayBack();
  }

  addEventListener("tell-time:started", () => (started = true));
  addEventListener("tell-time:crashed", showWayBack);
  // A script that fails to download reports only to listeners that capture.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement)
        onError(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener(
    "cancel",
    (event) => isCrashPart(event.target, "crash") && event.preventDefault(),
    true,
  );
  addEventListener("click", ({ target }) => {
    if (isCrashPart(target, "crash-home")) history.replaceState(null, "", "#/");
    if (isCrashPart(target, "crash-home") || isCrashPart(target, "crash-reload")) location.reload();
  });

  /**
   * @param {EventTarget | null} target
   * @param {string} id
   */
  function isCrashPart(target, id) {
    return target instanceof HTMLElement && target.id === id;
  }
})();
