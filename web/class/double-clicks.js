// Many people click everything twice. The second click must not do a job again, or land on what a
// dialog has just shown or uncovered.

/** A button with `data-repeats`, or inside an element with it, is meant to be clicked many times. */
export function ignoreSecondClicks() {
  const openDialogs = () => [...document.querySelectorAll("dialog[open]")];
  let atFirstClick = openDialogs();

  const filter = (/** @type {MouseEvent} */ event) => {
    const { type, target, detail: clicks } = event;
    const now = openDialogs();
    if (clicks <= 1) {
      if (type === "mousedown") atFirstClick = now;
      return;
    }
    const isSameView =
      now.length === atFirstClick.length && now.every((each) => atFirstClick.includes(each));
    const isOnButton =
      target instanceof Element && target.closest("button:not([data-repeats], [data-repeats] *)");
    if (isSameView && !isOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    addEventListener(type, filter, { capture: true });
  }
}
