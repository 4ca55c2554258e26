// Warns before the page is closed, and lets Back close a dialog.
// @ts-check

/** @type {(event: BeforeUnloadEvent) => void} */
const objectToLeaving = (event) => {
  event.preventDefault();
  // Chrome before 119 goes by this alone.
  event.returnValue = true;
};

/** @type {(isWanted: boolean) => void} */
export const warnOnLeaving = (isWanted) =>
  // A page that always listened would be kept out of Firefox's cache for Back.
  isWanted
    ? addEventListener("beforeunload", objectToLeaving)
    : removeEventListener("beforeunload", objectToLeaving);

// An open dialog (a "sheet") adds a history entry for Back. Removing that is asynchronous, and
// would race the next tap. So the entry stays, and Back skips it if the dialog is closed.
let visited = { href: location.href, isSheet: history.state === "sheet" };

export function noteSheet() {
  if (history.state === "sheet") return;
  history.replaceState("under a sheet", "");
  history.pushState("sheet", "");
  visited = { href: location.href, isSheet: true };
}

addEventListener("popstate", ({ state }) => {
  const before = visited;
  visited = { href: location.href, isSheet: state === "sheet" };
  if (!before.isSheet || before.href !== location.href || state !== "under a sheet") return;
  const sheet = document.querySelector("#sheet[open]");
  if (sheet) sheet.dispatchEvent(new Event("cancel"));
  else history.back();
});
