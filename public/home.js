// Shows the home screen before the program has started, with the words and the saved game that it
// had last time. `src/platform/home.rs` then takes it over.
// @ts-check
(() => {
  /** Only a cache: the program rebuilds it from the saves. */
  const KEY = "tell-time-home";

  const MAX_TEXT_LENGTH = 400;

  /** @typedef {{ title: string, detail: string, href: string }} Resume A link to a saved game. */
  /** @type {{ words: Record<string, string>, resume: Resume | null }} */
  const cached = { words: {}, resume: null };
  /** @type {HTMLElement | undefined} */
  let page;
  let isTakenOver = false;

  /** @type {(text: unknown) => text is string} */
  const isText = (text) => typeof text === "string" && text.length <= MAX_TEXT_LENGTH;
  /** @type {(link: Resume) => boolean} */
  const isResume = (link) =>
    [link?.title, link?.detail, link?.href].every(isText) && /^#\//.test(link.href);
  /** @type {(id: string) => HTMLElement} */
  const copyOf = (id) => {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
    return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  };
  /** @type {(parent: Element, selector: string) => HTMLElement} */
  const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

  function loadCache() {
    try {
      const { words, resume } = JSON.parse(localStorage.getItem(KEY) ?? "");
      cached.words = Object.fromEntries(Object.entries(words).filter(([, text]) => isText(text)));
      cached.resume = isResume(resume) ? resume : null;
    } catch {
      // The program will fill it in.
    }
  }

  function saveCache() {
    const text = JSON.stringify(cached);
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
  function offer(page) {
    const link = part(page, ".onward");
    link.hidden = !cached.resume;
    if (!cached.resume) return;
    link.setAttribute("href", cached.resume.href);
    part(link, ".detail").textContent = `${cached.resume.title} · ${cached.resume.detail}`;
  }

  function show() {
    if (page) return page;
    page = copyOf("home");
    label(page, (key) => cached.words[key]);
    offer(page);
    document.body.prepend(page);
    return page;
  }

  function close() {
    page?.remove();
    page = undefined;
  }

  function followAddress() {
    const knowsWords = "language.tag" in cached.words || navigator.language.startsWith("en");
    if (isTakenOver || document.documentElement.dataset.start === "too-old") return;
    if (/^#?\/*$/.test(location.hash) && knowsWords) show();
    else close();
  }

  const homeScreen = {
    open() {
      const isReturn = isTakenOver && !page;
      const shown = show();
      isTakenOver = true;
      label(shown, (key) => cached.words[key]);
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
    offer(json) {
      cached.resume = JSON.parse(json);
      saveCache();
      if (page) offer(page);
    },
    /** Remembers the words that the next visit shows before the program has started. @param {(key: string) => string} word */
    remember(word) {
      const parts = [copyOf("home"), part(document.body, "#loading")];
      for (const shown of parts) label(shown, (key) => (cached.words[key] = word(key)));
      saveCache();
    },
    latest: () => cached.resume?.href ?? "",
  };

  Object.assign(window, { homeScreen });
  loadCache();
  label(part(document.body, "#loading"), (key) => cached.words[key]);
  followAddress();
  addEventListener("hashchange", followAddress);
})();
