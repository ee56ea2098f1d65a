// The three views of an `Inside` that are not the code. The host puts each where it likes.
// Each is `hidden` while it has nothing to show.

/** @import { Inside } from "./inside.js" */
import { AnswerView } from "./answer-view.js";
import { StepperView } from "./stepper-view.js";
import { TreeView } from "./tree-view.js";

export class InsidePanel {
  /** @param {Inside} inside */
  constructor(inside) {
    const stepper = new StepperView(inside);
    const answer = new AnswerView(inside, () => stepper.focus());
    const tree = new TreeView(inside);
    /** Previous line, Next line and the slider. It shows whenever there is a game. */
    this.stepper = stepper.element;
    /** The answer to the last "why". */
    this.answer = answer.element;
    /** All values. It shows while the game is paused. */
    this.state = tree.element;
    const update = () => {
      for (const view of [stepper, answer, tree]) view.update();
    };
    inside.addEventListener("change", update);
    update();
  }
}
