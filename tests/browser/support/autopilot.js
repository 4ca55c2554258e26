// Plays any game's one person, badly. These run in the page, so they may use nothing outside.

/** Gives the page `nextControl()`, `playUntil(selector)`, `playOut()` and `playNew(game, level)`. */
export function installAutopilot() {
  let taps = 0;

  const open = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => !it.disabled && it.checkVisibility());
  const named = (name) => open(".dock button").find((it) => name.test(it.textContent.trim()));

  /** The control that moves the game on, if there is one. */
  const obviousControl = () =>
    open("dialog .sheet-head button")[0] ??
    named(/^(Got it|Look at my cards|Believe$|Next round)/) ??
    open("[data-testid=confirm]")[0] ??
    named(/^All /) ??
    named(/^Pass$/);

  function randomControl() {
    // A hand of one kind is tapped twice: to hide a card, and to cover it.
    const unchosen = "[data-testid=hand] button[aria-pressed=false]";
    const cards = open(unchosen).length > 0 ? unchosen : "[data-testid=hand] button";
    const controls = open(
      `${cards}, button.wedge, [data-testid=place]:is(button), [data-testid=place] button, .dock :is(.actions, .picker) button`,
    );
    return controls[Math.floor(Math.abs(Math.sin(++taps) * 1e4)) % controls.length];
  }

  /** What to tap now, if anything. */
  window.nextControl = () => obviousControl() ?? randomControl();

  const waitsForOthers = () =>
    /Waiting for (?!you)|The others are deciding/.test(
      document.querySelector(".dock")?.textContent,
    );

  window.playUntil = async (selector) => {
    while (!document.querySelector(selector)) {
      // Taps out of turn would take the processor from the bots and from other pages.
      const control = waitsForOthers() ? obviousControl() : window.nextControl();
      control?.click();
      await new Promise((resume) => setTimeout(resume, control ? 0 : 10));
    }
  };
  window.playOut = () => window.playUntil("[data-testid=result]");

  /** Deals the shortest game there is, by way of the home screen, and plays it out. */
  window.playNew = async (game, level = "Normal") => {
    const find = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return document.querySelector(selector);
    };
    location.hash = "#/";
    (await find(`.tile[href="#/${game}"]`)).click();
    const start = await find("[data-testid=start]");
    (await find(".discloses")).click();
    await find(".choice");
    for (const choice of document.querySelectorAll(".choice button")) {
      if (["One round", level].includes(choice.textContent)) choice.click();
    }
    start.click();
    await find("[data-testid=table]");
    await window.playOut();
  };
}
