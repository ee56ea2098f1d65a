// The buttons and the slider that go through a frame's steps, and a few words on where they are.

/** @import { Inside } from "./inside.js" */
/** @import { Fault, Skip } from "./types" */
import { counted, label, message } from "../common/words.js";
import { insideButton, insideElement, setTextIfNew } from "./elements.js";

export class StepperView {
  element = insideElement("div", "inside inside-stepper");
  #inside;
  #previous = insideButton(label("Previous line"), () => this.#inside.previousLine());
  #next = insideButton(label("Next line"), () => this.#inside.nextLine());
  #skip = insideButton("", () => this.#inside.skip());
  #slider = insideElement("input", "inside-slider");
  #drawBox = insideElement("input", "");
  #drawChoice = insideElement("label", "inside-draw", this.#drawBox, label("With draw"));
  #where = insideElement("span", "inside-where");
  /** For those who cannot see the lights. */
  #spokenStep = insideElement("span", "inside-unseen");
  #remark = insideElement("span", "inside-remark");
  #warning = insideElement("p", "inside-warning");
  #wholeFrame = insideButton(label("Whole frame"), () => this.#showWholeFrame());
  #failure = insideButton("", () => this.#showFailure());
  #retry = insideButton(label("Try again"), () => this.#tryAgain());

  /** @param {Inside} inside */
  constructor(inside) {
    this.#inside = inside;
    this.element.role = "group";
    this.element.ariaLabel = label("Inside a frame");
    this.element.onkeydown = (event) => this.#press(event);
    this.#previous.classList.add("inside-previous");
    this.#previous.title = label("Previous line (↑)");
    this.#next.classList.add("inside-next");
    this.#next.title = label("Next line (↓)");
    this.#skip.classList.add("inside-skip");
    this.#skip.title = label("Skip (Shift+↓)");
    this.#wholeFrame.title = label("Whole frame (Esc)");
    this.#slider.type = "range";
    this.#slider.ariaLabel = label("Step in this frame");
    this.#slider.oninput = () => inside.chooseStep(inside.route[this.#slider.valueAsNumber - 1]);
    this.#drawBox.type = "checkbox";
    this.#drawBox.onchange = () => inside.setWithDraw(this.#drawBox.checked);
    this.#drawChoice.title = message("Go through the lines of draw too.");

    const words = insideElement(
      "span",
      "inside-words",
      this.#where,
      this.#spokenStep,
      this.#remark,
    );
    words.role = "status";
    this.#warning.role = "status";
    this.element.append(
      insideElement("div", "inside-row", this.#previous, this.#next, this.#skip, this.#slider),
      insideElement(
        "div",
        "inside-row inside-small",
        words,
        this.#retry,
        this.#failure,
        this.#wholeFrame,
        this.#drawChoice,
      ),
      this.#warning,
    );
  }

  focus() {
    this.#next.focus({ preventScroll: true });
  }

  update() {
    const { phase, steps, step, route, skippable, failingFrame, differs } = this.#inside;
    this.element.hidden = phase === "off";
    this.element.dataset.phase = phase;
    // A button that is only marked so keeps the focus.
    const cannotStep = phase === "unavailable" || phase === "failed";
    const isAtStart = steps?.frame === 0 && step === route[0];
    const isAtFault = steps?.fault !== undefined && step === route.at(-1);
    this.#previous.ariaDisabled = String(cannotStep || isAtStart);
    this.#next.ariaDisabled = String(cannotStep || isAtFault);
    this.#skip.ariaDisabled = String(!skippable);
    setTextIfNew(this.#skip, wordsForSkip(skippable));

    const where = this.#whereWords();
    this.#slider.max = String(route.length);
    this.#slider.value = String(step ? route.indexOf(step) + 1 : 0);
    this.#slider.ariaValueText = where;
    this.#slider.ariaDisabled = String(!steps);
    setTextIfNew(this.#where, where);
    setTextIfNew(this.#spokenStep, this.#stepWords());
    setTextIfNew(this.#remark, this.#remarkWords());

    this.#drawBox.checked = this.#inside.withDraw;
    this.#drawChoice.hidden = !steps;
    this.#wholeFrame.hidden = !step;
    this.#retry.hidden = phase !== "failed";
    this.#failure.hidden = !steps || failingFrame === undefined || steps.frame === failingFrame;
    this.#failure.textContent = label("See frame {frame} fail", { frame: failingFrame ?? 0 });

    const warnings = [];
    if (differs) {
      warnings.push(
        message(
          "These lights may be wrong, because this game does not play the same way twice: does it use a clock, or the order of a HashMap?",
        ),
      );
    }
    if (steps?.fault) warnings.push(wordsForFault(steps.fault));
    setTextIfNew(this.#warning, warnings.join(" "));
  }

  #whereWords() {
    const { phase, steps, step, route } = this.#inside;
    if (phase === "playing") return message("Pause the game to see which lines ran.");
    if (phase === "unavailable") return message("This page cannot look inside this game.");
    if (phase === "failed") return message("This page could not look inside this frame.");
    if (!steps) return message("The lights are on their way.");
    const { frame } = steps;
    if (!step) return label("Frame {frame}", { frame });
    const count = route.at(-1)?.position ?? 0;
    return label("Frame {frame}, step {step} of {count}", { frame, step: step.position, count });
  }

  #stepWords() {
    const { step, sources } = this.#inside;
    if (!step) return "";
    const code = sources[step.file]?.split("\n")[step.line - 1]?.trim() ?? "";
    const notes = step.notes.map((note) => note.text);
    return [label("Line {line}:", { line: this.#inside.numberOnShow(step) }), code, ...notes].join(
      " ",
    );
  }

  #remarkWords() {
    const { steps, step, route } = this.#inside;
    if (!steps) return "";
    if (step) {
      const count = step.skippedBefore;
      if (count === 0) return "";
      return counted(
        "{count} step before this one is left out.",
        "{count} steps before this one are left out.",
        { count },
      );
    }
    if (route.length === 0) return message("No line ran.");
    if (steps.frame === 0) return message("The lit lines made the game.");
    return message("Click a line's number to see when it last ran.");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const isForward = event.key === "ArrowDown" || event.key === "ArrowRight";
    if (isForward && event.shiftKey) this.#skip.click();
    else if (isForward) this.#next.click();
    else if (event.key === "ArrowUp" || event.key === "ArrowLeft") this.#previous.click();
    else if (event.key === "Escape" && this.#inside.step) this.#showWholeFrame();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Each of these three buttons goes away when it is pressed, so it passes the focus on.

  #showWholeFrame() {
    this.focus();
    this.#inside.chooseStep(undefined);
  }

  #showFailure() {
    this.focus();
    this.#inside.goTo(this.#inside.failingFrame ?? 0, "last");
  }

  #tryAgain() {
    this.focus();
    this.#inside.tryAgain();
  }
}

/** @param {Skip | undefined} skip */
function wordsForSkip(skip) {
  switch (skip?.over) {
    case "call":
      return label("Skip the call");
    case "loop":
      return label("Skip the loop");
    case "function":
      return label("Skip the rest");
    default:
      return label("Skip");
  }
}

/** @param {Fault} fault */
function wordsForFault(fault) {
  const before = message("The picture and All values are from before this frame.");
  if (fault.kind === "endless") {
    return `${message("This frame does not end. Look for a loop among its last lines.")} ${before}`;
  }
  const stops = `${message("The game stops at the last step.")} ${before}`;
  if (!fault.message) return stops;
  return `${stops}\n${label("reason: {reason}", { reason: fault.message })}`;
}
