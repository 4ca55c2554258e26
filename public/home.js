// Shows the home screen before the program has started, with the words and the saved games that it
// had last time. `src/platform/home.rs` then takes it over.
// @ts-check
(() => {
  /** No save: all of it is made again from the saves. */
  const KEY = "tell-time-home";
  const MOST_RESUMES = 20;
  const LONGEST_TEXT = 400;

  /** @typedef {{ title: string, detail: string, href: string }} Resume */
  /** @type {{ words: Record<string, string>, resumes: Resume[] }} */
  const memory = { words: {}, resumes: [] };
  /** @type {HTMLElement | undefined} */
  let page;
  let isTakenOver = false;

  /** @type {(text: unknown) => text is string} */
  const isText = (text) => typeof text === "string" && text.length <= LONGEST_TEXT;
  /** @type {(it: Resume) => boolean} */
  const isResume = (it) => [it?.title, it?.detail, it?.href].every(isText) && /^#\//.test(it.href);
  /** @type {(id: string) => HTMLElement} */
  const copyOf = (id) => {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
    return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  };
  /** @type {(parent: Element, selector: string) => HTMLElement} */
  const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

  function recall() {
    try {
      const { words, resumes } = JSON.parse(localStorage.getItem(KEY) ?? "");
      memory.words = Object.fromEntries(Object.entries(words).filter(([, text]) => isText(text)));
      memory.resumes = resumes.filter(isResume).slice(0, MOST_RESUMES);
    } catch {
      // The program will fill it in.
    }
  }

  function remember() {
    const text = JSON.stringify(memory);
    try {
      if (localStorage.getItem(KEY) !== text) localStorage.setItem(KEY, text);
    } catch {
      // The next start is only slower.
    }
  }

  /** @type {(page: HTMLElement, word: (key: string) => string | undefined) => void} */
  function label(page, word) {
    page.lang = word("language.tag") ?? "en";
    for (const element of page.querySelectorAll("[data-text]")) {
      const text = word(element.getAttribute("data-text") ?? "") ?? element.textContent;
      if (element.textContent !== text) element.textContent = text;
    }
  }

  /** @param {HTMLElement} page */
  function list(page) {
    const links = memory.resumes.map(({ title, detail, href }) => {
      const link = copyOf("resume");
      link.setAttribute("href", href);
      part(link, ".label").textContent = title;
      part(link, ".detail").textContent = detail;
      return link;
    });
    part(page, ".resumes").replaceChildren(...links);
    part(page, ".unfinished").hidden = links.length === 0;
  }

  function show() {
    if (page) return page;
    page = copyOf("home");
    label(page, (key) => memory.words[key]);
    list(page);
    document.body.prepend(page);
    return page;
  }

  function close() {
    page?.remove();
    page = undefined;
  }

  function followAddress() {
    const knowsWords = "language.tag" in memory.words || navigator.language.startsWith("en");
    if (isTakenOver || document.documentElement.dataset.start === "too-old") return;
    if (/^#?\/*$/.test(location.hash) && knowsWords) show();
    else close();
  }

  const homeScreen = {
    /** @param {(key: string) => string} word */
    open(word) {
      const isReturn = isTakenOver && !page;
      const shown = show();
      isTakenOver = true;
      label(shown, (key) => (memory.words[key] = word(key)));
      remember();
      requestAnimationFrame(() => {
        if (isReturn) scrollTo(0, 0);
        if (document.activeElement === document.body)
          part(shown, "h1").focus({ preventScroll: true });
      });
      return part(shown, ".lively");
    },
    close() {
      isTakenOver = true;
      close();
    },
    /** @param {string} json */
    list(json) {
      if (json === JSON.stringify(memory.resumes)) return;
      memory.resumes = JSON.parse(json);
      remember();
      if (page) list(page);
    },
    latest: () => memory.resumes[0]?.href ?? "",
  };

  Object.assign(window, { homeScreen });
  recall();
  followAddress();
  addEventListener("hashchange", followAddress);
})();
