// Inside a frame: what the paused game's code did, step by step, and why a value is what it is.
//
//     const inside = new Inside(gameFrame);
//     gameFrame.play(game);
//     inside.use(() => fetchProbed());
//     inside.addEventListener("change", () => paint(inside.lights(file)));
//     inside.addEventListener("reveal", ({ detail }) => scrollTo(detail.file, detail.line));
//
// Call `use` after each `play` of another program. Views only read the public fields.

/** @import { GameFrame } from "../embed/frame.js" */
/** @import { FrameSteps } from "./frame-steps.js" */
/** @import { Light, Probed, SourceLine, Step, StepChoice, Subject, Why } from "./types" */
import { Follower } from "./follower.js";
import { addAskedLight, lightsAtStep, lightsOfFrame } from "./lights.js";
import { skipFrom } from "./skipping.js";
import { findChangesBeforePanic, findWhy } from "./why.js";

export class Inside extends EventTarget {
  /** @type {Why | undefined} */
  why;
  /** @type {number | undefined} The frame that was on show before an answer led away from it. */
  cameFrom;
  /** A host whose text can be edited sets this, since a line may have moved. */
  numberOnShow = (/** @type {SourceLine} */ { line }) => line;
  #follower;
  /** @type {Step | undefined} */
  #step;
  /** @type {number | undefined} */
  #lastLitFrame;
  /** @type {((steps: FrameSteps) => void) | undefined} What the learner wants, once there are lights. */
  #wish;

  /** @param {GameFrame} gameFrame */
  constructor(gameFrame) {
    super();
    this.#follower = new Follower(gameFrame, {
      changed: () => this.#changed(),
      moved: (before) => {
        if (before?.paused && this.frame === undefined) this.#wish = undefined;
        if (this.#wish) this.pause();
        this.#changed();
      },
      lit: (choice) => this.#arrive(choice),
      outdated: () => {
        this.why = undefined;
        this.cameFrom = undefined;
      },
    });
  }

  /**
   * For the game that was just sent.
   * @param {(() => Promise<Probed | null>) | undefined} loadProbed It is called once that game first
   * plays or pauses. It gives null if no probed copy can be made.
   */
  use(loadProbed) {
    this.#wish = undefined;
    this.#follower.use(loadProbed);
  }

  get phase() {
    return this.#follower.phase;
  }

  /** The text that the lights belong to. It is empty until the probed copy has arrived. */
  get sources() {
    return this.#follower.sources;
  }

  /** The frame whose picture is on show, while the game is paused. */
  get frame() {
    const { shown } = this.#follower;
    return shown?.paused ? shown.frame : undefined;
  }

  /** The frame in which the game panicked or got stuck. Only the probed copy plays it. */
  get failingFrame() {
    return this.#follower.shown?.failingFrame;
  }

  /** Those of the frame that is lit. */
  get steps() {
    return this.#follower.steps;
  }

  /** The current step, if the learner is stepping. */
  get step() {
    return this.steps && this.#step;
  }

  /** The probed copy has not played this frame as the game on show did. */
  get differs() {
    return this.#follower.differs;
  }

  /** The rows of All values, and their frame. */
  get values() {
    return this.#follower.values;
  }

  /** Stepping goes through `draw` too. */
  get withDraw() {
    return this.#follower.withDraw;
  }

  /** The steps that Previous line and Next line go through. */
  get route() {
    const all = this.steps?.all ?? [];
    if (this.withDraw || this.steps?.fault) return all;
    const withoutDraw = all.filter((step) => step.part !== "draw");
    return withoutDraw.length > 0 ? withoutDraw : all;
  }

  /** What `skip` would pass over. */
  get skippable() {
    return this.step && skipFrom(this.route, this.step);
  }

  /**
   * The lit lines of a file, from top to bottom. There are none unless the game is paused.
   * @param {string} file
   * @returns {Light[]}
   */
  lights(file) {
    const { steps, step, why } = this;
    if (!steps) return [];
    const lights = step ? lightsAtStep(steps, file, step) : lightsOfFrame(steps, file);
    const isFromStart =
      why?.finding.kind === "changed" && why.finding.frame === 0 && steps.frame > 0;
    const isAskedHere = !step && why?.stays && why.upTo === steps.frame;
    if (why && (isFromStart || isAskedHere)) addAskedLight(lights, file, why.finding);
    return [...lights.values()].sort((one, other) => one.line - other.line);
  }

  /**
   * Where a file is worth opening: at its latest step so far, or else at its first.
   * @param {string} file
   */
  lineToShow(file) {
    const { steps, step } = this;
    const inFile = steps?.all.filter((other) => other.file === file) ?? [];
    const latest = step && inFile.findLast(({ position }) => position <= step.position);
    return (latest ?? inFile[0])?.line;
  }

  pause() {
    if (this.phase === "playing") this.#follower.link.pauseAt();
  }

  nextLine() {
    this.#onceLit(({ frame }) => {
      const { route, step } = this;
      this.#stepOrGo(route[step ? route.indexOf(step) + 1 : 0], frame + 1, "first");
    });
  }

  previousLine() {
    this.#onceLit(({ frame }) => {
      const { route, step } = this;
      this.#stepOrGo(step ? route[route.indexOf(step) - 1] : route.at(-1), frame - 1, "last");
    });
  }

  skip() {
    const skip = this.skippable;
    if (!skip || !this.steps) return;
    const { frame, fault, all } = this.steps;
    this.#stepOrGo(skip.to ?? (fault && all.at(-1)), frame + 1, "first");
  }

  /** @param {Step | undefined} step With none, the whole frame is lit. */
  chooseStep(step) {
    this.#step = step;
    if (step && !this.route.includes(step)) this.#follower.setWithDraw(true);
    this.#changed();
    if (step) this.reveal(step);
  }

  /** @param {boolean} withDraw */
  setWithDraw(withDraw) {
    this.#follower.setWithDraw(withDraw);
    const { route, step } = this;
    if (step && !route.includes(step)) this.chooseStep(route.at(-1));
    else this.#changed();
  }

  /**
   * @param {number} frame
   * @param {StepChoice} [step]
   */
  goTo(frame, step) {
    this.#follower.goTo(frame, step);
  }

  /**
   * Goes to a frame that an answer names, and remembers the way back.
   * @param {number} frame
   * @param {StepChoice} step
   */
  visit(frame, step) {
    const here = this.steps?.frame ?? this.frame;
    if (frame !== here) this.cameFrom ??= here;
    this.goTo(frame, step);
  }

  goBack() {
    const frame = this.cameFrom;
    this.closeAnswer();
    if (frame !== undefined) this.goTo(frame);
  }

  /** @param {SourceLine} where */
  reveal({ file, line }) {
    this.dispatchEvent(new CustomEvent("reveal", { detail: { file, line } }));
  }

  /**
   * @param {string} file
   * @param {number} line
   */
  askLine(file, line) {
    this.#askOnceLit({ kind: "line", file, line }, false);
  }

  /** @param {string[]} path Such as `["bats", "[2]", "age"]`. */
  askValue(path) {
    this.#askOnceLit({ kind: "value", path }, false);
  }

  /**
   * It may be called straight after `use`, and then waits for the game.
   * @param {string} name
   * @param {{stays?: boolean}} options With `stays`, the frame on show is not left.
   */
  askWatched(name, { stays = false } = {}) {
    this.#askOnceLit({ kind: "watched", name }, stays);
  }

  /** Asks the same again, from the frame before the one that the answer names. */
  askEarlier() {
    const { why } = this;
    if (why && "frame" in why.finding && why.finding.frame > 0) {
      this.#askWhy(why.subject, why.finding.frame - 1, false);
    }
  }

  closeAnswer() {
    this.why = undefined;
    this.cameFrom = undefined;
    this.#changed();
  }

  /**
   * @param {string[]} path
   * @param {boolean} isOpen
   */
  setOpen(path, isOpen) {
    this.#follower.tree.setOpen(path, isOpen);
    this.#follower.askForValues();
  }

  /** @param {string[]} path */
  showMore(path) {
    this.#follower.tree.showMore(path);
    this.#follower.askForValues();
  }

  tryAgain() {
    this.#follower.tryAgain();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {StepChoice} choice */
  #arrive(choice) {
    // An answer knows nothing of the frames after the one that it was asked at.
    const frame = this.steps?.frame ?? 0;
    if (this.why && frame > this.why.upTo && frame !== this.#lastLitFrame) {
      this.why = undefined;
      this.cameFrom = undefined;
    }
    this.#lastLitFrame = frame;
    this.chooseStep(this.#stepFor(choice));
    const wish = this.#wish;
    this.#wish = undefined;
    if (this.steps) wish?.(this.steps);
  }

  /** @param {StepChoice} choice */
  #stepFor(choice) {
    if (choice === "first") return this.route[0];
    if (choice === "last") return this.route.at(-1);
    const number = choice === "same" ? this.#step?.number : choice;
    return this.steps?.all.find((step) => step.number === number);
  }

  /**
   * @param {Step | undefined} step
   * @param {number} frame Where to go if there is no such step.
   * @param {StepChoice} end
   */
  #stepOrGo(step, frame, end) {
    if (step) this.chooseStep(step);
    else if (end === "last" || !this.steps?.fault) this.goTo(frame, end);
  }

  /** @param {(steps: FrameSteps) => void} act The game is paused for it, if it is playing. */
  #onceLit(act) {
    if (this.steps) {
      act(this.steps);
    } else if (this.phase !== "off" || this.#follower.isOpening) {
      this.#wish = act;
      this.pause();
    }
  }

  /**
   * @param {Subject} subject
   * @param {boolean} stays
   */
  #askOnceLit(subject, stays) {
    this.#onceLit((steps) => {
      // A search cannot go through a frame that fails, but its steps are at hand.
      const isItsLine = (/** @type {Step} */ { file, line, lastLine }) =>
        subject.kind === "line" &&
        subject.file === file &&
        line <= subject.line &&
        subject.line <= lastLine;
      const step = steps.fault && steps.all.findLast(isItsLine);
      if (step) {
        const { frame } = steps;
        const finding = /** @type {const} */ ({ kind: "ran", frame, step: step.number });
        this.why = { subject, upTo: frame, stays, finding };
        this.chooseStep(step);
      } else {
        this.#askWhy(subject, this.frame ?? 0, stays, steps);
      }
    });
  }

  /**
   * @param {Subject} subject
   * @param {number} upTo
   * @param {boolean} stays
   * @param {FrameSteps} [lit] If this frame panics, it is searched first.
   */
  async #askWhy(subject, upTo, stays, lit) {
    /** @type {Why} */
    const waiting = { subject, upTo, stays, finding: { kind: "waiting" } };
    this.why = waiting;
    this.#changed();
    const { ask } = this.#follower.link;
    const beforePanic =
      lit?.fault?.kind === "panic" && subject.kind === "value"
        ? await findChangesBeforePanic(ask, subject.path, lit)
        : undefined;
    const finding = beforePanic ?? (await findWhy(ask, subject, upTo));
    if (this.why !== waiting) return;
    this.why = { ...waiting, upTo: beforePanic ? upTo + 1 : upTo, finding };
    this.#changed();
    this.#leadToAnswer(this.why);
  }

  /** @param {Why} why */
  #leadToAnswer({ subject, stays, finding }) {
    const change = finding.kind === "changed" ? finding.changes.at(-1) : undefined;
    // Frame 0 is far from what the learner was looking at, so they go there only by choice.
    const goes =
      "frame" in finding && (finding.frame === this.frame || (!stays && finding.frame > 0));
    if (goes) this.visit(finding.frame, finding.kind === "ran" ? finding.step : change?.step);
    else if (subject.kind === "line") this.reveal(subject);
    else if (change) this.reveal(change);
    else if (finding.kind === "never" && finding.start) this.reveal(finding.start);
    this.#changed();
  }
}
