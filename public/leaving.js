// Ways out of a page: closing it, and Back.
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

// An open sheet has an entry in the history, for Back to take. Taking that out again is not done
// at once, and would race the next tap. So it stays, and Back steps over it if the sheet is shut.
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
