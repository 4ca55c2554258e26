// Finds what a player cannot read or reach. This runs in the page, so it may use nothing outside.

/** Describes each fault of the open sheet, or else of the page. */
export function layoutFaults() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".page");
  const faults = new Set();
  const brief = (it) => (it.textContent.trim() || it.className).replace(/\s+/g, " ").slice(0, 40);
  const report = (what, ...elements) => faults.add(`${what}: ${elements.map(brief).join(" / ")}`);

  /** These lie over the board for a moment, on purpose. */
  const PASSING = ".speech, .stamp, .ceremony, .sparks, .swirl, .glimpse, .progress, .handed";
  /** Cards that lie on one another, as on a real table. A hand has to show each card's corner. */
  const STACKED = ":is(.pile, .held-cards, .groups) .card-face";
  const isStacked = (it) => it.closest(STACKED) && !it.closest(".groups .index");
  /** Rows that may be narrower than a thumb, down to WCAG's minimum. */
  const NARROW = ".groups, .picker, .days, .pad, .dial";

  const styles = new Map();
  const style = (it) => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
  const ancestors = (it) =>
    it && it !== document.body ? [it, ...ancestors(it.parentElement)] : [];
  const isShown = (it) =>
    it.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ancestors(it).every((above) => style(above).clipPath !== "inset(50%)");
  const isPainted = (it) =>
    style(it).backgroundImage !== "none" || !/, 0(\.[0-4]\d*)?\)$/.test(style(it).backgroundColor);
  const overlap = (one, other) => {
    const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
    const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
    return right - left > 1.5 && bottom - top > 1.5 ? { left, right, top, bottom } : undefined;
  };
  const rectsOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };
  /** A line of text less the room above and below its letters. */
  const ink = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 4,
    bottom: bottom - height / 4,
  });

  /** What shows of `rect` at present. It is a fault if scrolling could not bring the rest. */
  function visiblePart(element, rect) {
    const isReachable = { x: false, y: false };
    let part = rect;
    for (const above of ancestors(element)) {
      const { overflowX, overflowY } = style(above);
      if (overflowX === "visible" && overflowY === "visible") continue;
      const box = above.getBoundingClientRect();
      isReachable.x ||= overflowX === "auto" && above.matches(".groups, .counts .panel");
      isReachable.y ||= overflowY === "auto" && above.clientHeight >= rect.bottom - rect.top;
      const isOutX = rect.left < box.left - 1 || rect.right > box.right + 1;
      const isOutY = overflowY !== "visible" && (rect.top < box.top || rect.bottom > box.bottom);
      if ((isOutX && !isReachable.x) || (isOutY && !isReachable.y)) report("cut off", element);
      part &&= overlap(part, box);
    }
    if (!isReachable.x && (rect.left < -1 || rect.right > innerWidth + 1))
      report("cut off", element);
    return part;
  }

  function checkWords(node) {
    const words = node.data.matchAll(/[\p{Script=Latin}\p{N}’]{2,}/gu);
    for (const { 0: word, index } of words) {
      const rects = rectsOf(node, index, index + word.length);
      if (rects.some((rect) => rect.top > rects[0].top + 4)) faults.add(`broken: ${word}`);
    }
  }

  const lines = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || element.closest("select, textarea") || !isShown(element)) continue;
    if (isStacked(element)) continue;
    // A range knows nothing of how SVG squeezes a text.
    const rects = element.matches("text") ? [element.getBoundingClientRect()] : rectsOf(node);
    const isTurned = element.closest(".dial, .stamp, .tucked");
    if (rects.length > 1 && !isTurned) checkWords(node);
    const size = parseFloat(style(element).fontSize);
    if (size > 0 && size < 11.95 && !element.closest(".dial")) report(`${size}px`, element);
    const holder = ancestors(element).find(isPainted);
    const bounds =
      holder && style(holder).overflowX === "visible" && holder.getBoundingClientRect();
    for (const rect of rects) {
      const spills = bounds && (rect.left < bounds.left - 1.5 || rect.right > bounds.right + 1.5);
      if (spills && !isTurned) report("spills out of its box", element);
      const part = visiblePart(element, ink(rect));
      if (part && !element.closest(PASSING)) lines.push({ element, rect: part });
    }
  }

  const controls = [...root.querySelectorAll("a, button, .select, input, textarea")].filter(
    isShown,
  );

  for (const control of controls) {
    const rect = control.getBoundingClientRect();
    const least = control.closest(NARROW) ? 24 : 44;
    if (Math.min(rect.width, rect.height) < least - 0.5) report("too small to tap", control);
    if (!control.closest(".dial")) visiblePart(control, ink(rect));
  }

  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      if (one.element !== other.element && overlap(one.rect, other.rect))
        report("overprinted", one.element, other.element);
    }
  });

  // Whether one thing lies over another is a hit test, which needs the point on screen.
  const everythingIsHit = new CSSStyleSheet();
  everythingIsHit.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [everythingIsHit];
  function stackAt(x, y) {
    const before = scrollY;
    // A sheet stays where it is when the page scrolls.
    if ((y < 0 || y >= innerHeight) && !root.matches("dialog")) scrollBy(0, y - innerHeight / 2);
    const stack = document.elementsFromPoint(x, y - (scrollY - before));
    scrollTo(0, before);
    return stack;
  }

  const covers = [...root.querySelectorAll("*")]
    .filter((it) => isPainted(it) && !it.closest(PASSING) && !it.matches(".wedge, .centre"))
    .map((element) => ({ element, rect: element.getBoundingClientRect() }));
  for (const line of lines) {
    for (const { element, rect } of covers) {
      const shared = overlap(line.rect, rect);
      if (!shared || element.contains(line.element)) continue;
      const stack = stackAt((shared.left + shared.right) / 2, (shared.top + shared.bottom) / 2);
      const depth = stack.indexOf(element);
      if (depth >= 0 && depth < stack.indexOf(line.element) && isShown(element))
        report("covered", line.element, element);
    }
  }

  // On a dial and around it, no piece may reach into another.
  const PIECES = ".dial :is(.glyph, .pill, .card, .outline), .player > *, .allowance, .draw-pile";
  for (const piece of root.querySelectorAll(".dial :is(.glyph, .pill, .card, .numeral > *)")) {
    if (!isShown(piece)) continue;
    const { left, top, width, height } = piece.getBoundingClientRect();
    // A hit test is exact only to a pixel or two.
    const reach = Math.min(piece.offsetWidth, piece.offsetHeight) / 2 - 2.5;
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) {
      const [x, y] = [reach * Math.cos(turn), reach * Math.sin(turn)];
      const others = stackAt(left + width / 2 + x, top + height / 2 + y).filter(
        (it) => it !== piece && it.matches(PIECES) && !it.matches(PASSING) && root.contains(it),
      );
      if (others.length > 0) report("overlap on the dial", piece, others[0]);
    }
  }
  document.adoptedStyleSheets = [];

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  const board = root.querySelector(".board");
  if (board && Math.min(board.clientWidth, board.clientHeight) < 220)
    faults.add("the board is tiny");
  return [...faults];
}
