// Inside a frame: what the paused game's code did, step by step, and why a value is what it is.
//
//     const inside = new Inside(gameFrame);
//     gameFrame.play(game);
//     inside.use(() => fetchProbed());
//     inside.addEventListener("change", () => paint(inside.lights(file)));
//     inside.addEventListener("reveal", ({ detail }) => scrollTo(detail.file, detail.line));
//
// Call `use` after each `play` of another program. Views only read the public fields.

/** @import { Shown } from "../types" */
/** @import { GameFrame } from "../embed/frame.js" */
/** @import { Light, Phase, Probed, SourceLine, Step, StepChoice, Subject, ValueRow, Why } from "./types" */
import { label } from "../common/words.js";
import { FrameSteps, noteOfChange } from "./frame-steps.js";
import { lightsAtStep, lightsOfFrame } from "./lights.js";
import { ProbeLink } from "./probe-link.js";
import { skipFrom } from "./skipping.js";
import { ValueTree } from "./value-tree.js";
import { findWhy } from "./why.js";

/** Of each place in the code, so many runs in a frame can be stepped through, and the last. */
const RUNS_KEPT = 100;
/** The lights of the frame before stay this long, so that scrubbing does not flicker. */
const OLD_LIGHTS_MS = 300;

export class Inside extends EventTarget {
  /** @type {Probed["sources"]} The text that the lights belong to. Empty until it has arrived. */
  sources = {};
  /** @type {FrameSteps | undefined} Those of the frame that is lit. */
  steps;
  /** @type {Step | undefined} The current step, if the learner is stepping. */
  step;
  /** Stepping goes through `draw` too. */
  withDraw = false;
  /** The probed copy has not played this frame as the game on show did. */
  differs = false;
  /** @type {{frame: number, rows: ValueRow[]} | undefined} */
  values;
  /** @type {Why | undefined} */
  why;
  /** @type {number | undefined} The frame that was on show before an answer led away from it. */
  cameFrom;

  #link;
  #tree;
  /** @type {(() => Promise<Probed | null>) | undefined} */
  #loadProbed;
  /** @type {"unasked" | "asked" | "sent" | "unavailable"} */
  #program = "unasked";
  #hasFailed = false;
  /** @type {Shown | undefined} */
  #shown;
  /** It changes whenever answers that are on their way become worthless. */
  #era = 0;
  /** @type {{frame: number, step: StepChoice} | undefined} Where the learner is going. */
  #landing;
  /** @type {number | undefined} The frame that the game has been told to show, and has not yet. */
  #frameAskedFor;
  /** @type {(() => void) | undefined} What the learner wants, once there are lights. */
  #wish;
  #needsSteps = false;
  #needsValues = false;
  #isAsking = false;

  /** @param {GameFrame} gameFrame */
  constructor(gameFrame) {
    super();
    this.#link = new ProbeLink(gameFrame, (shown) => this.#show(shown));
    this.#tree = new ValueTree(this.#link.ask);
  }

  /**
   * For the game that was just sent.
   * @param {(() => Promise<Probed | null>) | undefined} loadProbed It is called once that game first
   * plays or pauses. It gives null if no probed copy can be made.
   */
  use(loadProbed) {
    this.#loadProbed = loadProbed;
    this.#program = "unasked";
    this.sources = {};
    this.#shown = undefined;
    this.#wish = undefined;
    this.#forget();
    this.#link.follow();
    this.#changed();
  }

  /** @returns {Phase} */
  get phase() {
    if (!this.#loadProbed || !this.#shown) return "off";
    if (!this.#shown.paused) return "playing";
    if (this.#program === "unavailable") return "unavailable";
    if (this.#hasFailed) return "failed";
    return this.steps ? "ready" : "loading";
  }

  /** The frame whose picture is on show, while the game is paused. */
  get frame() {
    return this.#shown?.paused ? this.#shown.frame : undefined;
  }

  /** The frame in which the game panicked or got stuck. Only the probed copy plays it. */
  get failingFrame() {
    return this.#shown?.failingFrame;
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
    if (!this.steps) return [];
    const lights = this.step
      ? lightsAtStep(this.steps, file, this.step)
      : lightsOfFrame(this.steps, file);
    const finding = this.why?.finding;
    if (finding?.kind === "changed" && finding.frame !== this.steps.frame && !this.#landing) {
      const change = finding.changes.at(-1);
      if (change?.file === file && !this.step) {
        const note = noteOfChange(change.before, change.after);
        note.text = label("frame {frame}: {change}", { frame: finding.frame, change: note.text });
        const { line } = change;
        lights.set(line, { line, lastLine: line, state: "asked", notes: [note], count: 1 });
      }
    }
    return [...lights.values()].sort((one, other) => one.line - other.line);
  }

  pause() {
    if (this.#shown && !this.#shown.paused) this.#link.pauseAt();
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
    if (skip && this.steps) this.#stepOrGo(skip.to, this.steps.frame + 1, "first");
  }

  /** @param {Step | undefined} step With none, the whole frame is lit. */
  chooseStep(step) {
    this.step = step;
    if (step && !this.route.includes(step)) this.withDraw = true;
    this.#changed();
    if (step) this.reveal(step);
  }

  /** @param {boolean} withDraw */
  setWithDraw(withDraw) {
    this.withDraw = withDraw;
    const { route, step } = this;
    if (step && !route.includes(step)) this.chooseStep(route.at(-1));
    else this.#changed();
  }

  /**
   * @param {number} frame
   * @param {StepChoice} [step]
   */
  goTo(frame, step) {
    if (!this.#shown || frame < 0) return;
    this.#landing = { frame, step };
    const picture = frame === this.failingFrame ? frame - 1 : frame;
    if (picture !== this.frame || this.#frameAskedFor !== undefined) {
      if (picture !== this.#frameAskedFor) this.#link.pauseAt(picture);
      this.#frameAskedFor = picture === this.frame ? undefined : picture;
      if (picture !== this.frame) return;
    }
    const isKnown = typeof step !== "number" || this.#stepFor(step) !== undefined;
    if (this.steps?.frame === frame && isKnown) this.#land();
    else this.#askForSteps();
  }

  /**
   * Goes to a frame that an answer names, and remembers the way back.
   * @param {number} frame
   * @param {StepChoice} step
   */
  visit(frame, step) {
    if (frame !== this.steps?.frame) this.cameFrom ??= this.steps?.frame;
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
    this.#tree.setOpen(path, isOpen);
    this.#askForValues();
  }

  /** @param {string[]} path */
  showMore(path) {
    this.#tree.showMore(path);
    this.#askForValues();
  }

  tryAgain() {
    this.#hasFailed = false;
    this.#fetchProgram();
    this.#askForSteps();
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  #putOutLights() {
    this.steps = undefined;
    this.step = undefined;
    this.values = undefined;
    this.differs = false;
  }

  /** The game has moved on, or its past has changed. */
  #forget() {
    this.#era += 1;
    this.#putOutLights();
    this.why = undefined;
    this.cameFrom = undefined;
    this.#landing = undefined;
    this.#frameAskedFor = undefined;
    this.#hasFailed = false;
  }

  /** @param {Shown | undefined} shown */
  #show(shown) {
    const before = this.#shown;
    this.#shown = shown;
    this.#frameAskedFor = undefined;
    if (!shown?.paused) {
      if (before?.paused) this.#wish = undefined;
      this.#forget();
    } else if (before?.paused && before.history !== shown.history) {
      // A slider has moved. The old lights stay until the new ones come, as in scrubbing.
      this.#era += 1;
      this.why = undefined;
    }
    if (shown && (shown.paused || shown.frame > 0)) {
      this.#hasFailed = false;
      this.#fetchProgram();
    }
    if (this.#wish) this.pause();
    this.#askForSteps();
    this.#changed();
  }

  async #fetchProgram() {
    const load = this.#loadProbed;
    if (!load || this.#program !== "unasked") return;
    this.#program = "asked";
    const probed = await load().catch(() => undefined);
    if (load !== this.#loadProbed || this.#program !== "asked") return;
    if (probed) {
      this.#program = "sent";
      this.sources = probed.sources;
      this.#link.sendProgram(probed.wasm);
      this.#askForSteps();
    } else {
      this.#program = probed === null ? "unavailable" : "unasked";
      this.#hasFailed = true;
    }
    this.#changed();
  }

  #askForSteps() {
    this.#needsSteps = true;
    this.#askForValues();
  }

  /** One question is out at a time, so scrubbing asks only for the newest frame. */
  async #askForValues() {
    this.#needsValues = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#needsValues && this.#shown?.paused && this.#program === "sent") {
      const shown = this.#shown;
      const era = this.#era;
      const needsSteps = this.#needsSteps;
      this.#needsSteps = false;
      this.#needsValues = false;
      if (needsSteps) await this.#loadSteps(shown);
      if (era !== this.#era || !this.steps) continue;
      const rows = await this.#tree.rowsAfter(shown.frame);
      if (era !== this.#era) continue;
      this.values = rows && { frame: shown.frame, rows };
      this.#changed();
    }
    this.#isAsking = false;
  }

  /** @param {Shown} shown */
  async #loadSteps(shown) {
    const era = this.#era;
    const landing = this.#landing;
    const isFailing = shown.failingFrame === shown.frame + 1 && landing?.frame === shown.frame + 1;
    const frame = isFailing ? shown.frame + 1 : shown.frame;
    const focus =
      landing?.frame === frame && typeof landing.step === "number" ? [landing.step] : [];
    const timer = setTimeout(() => {
      this.#putOutLights();
      this.#changed();
    }, OLD_LIGHTS_MS);
    const lines = await this.#link.ask("steps", frame, "all", RUNS_KEPT, ...focus);
    clearTimeout(timer);
    if (era !== this.#era) return;

    const steps = new FrameSteps(frame, lines);
    this.#hasFailed = !steps.isComplete && steps.all.length === 0;
    if (this.#hasFailed) {
      this.#putOutLights();
      this.#changed();
      return;
    }
    this.steps = steps;
    this.step = undefined;
    this.differs = isFailing ? steps.isComplete : steps.fingerprint !== shown.fingerprint;
    if (landing?.frame === frame && landing === this.#landing) this.#land();
    else this.#changed();
    const wish = this.#wish;
    this.#wish = undefined;
    wish?.();
  }

  #land() {
    const step = this.#stepFor(this.#landing?.step);
    this.#landing = undefined;
    this.chooseStep(step);
  }

  /** @param {StepChoice} choice */
  #stepFor(choice) {
    if (choice === "first") return this.route[0];
    if (choice === "last") return this.route.at(-1);
    return this.steps?.all.find((step) => step.number === choice);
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
    } else if (this.#loadProbed) {
      this.#wish = () => this.#onceLit(act);
      this.pause();
    }
  }

  /**
   * @param {Subject} subject
   * @param {boolean} stays
   */
  #askOnceLit(subject, stays) {
    this.#onceLit((steps) => {
      // No question can be asked about a frame that does not end, but its steps are at hand.
      const isItsLine = (/** @type {Step} */ { file, line, lastLine }) =>
        subject.kind === "line" &&
        subject.file === file &&
        line <= subject.line &&
        subject.line <= lastLine;
      const step = steps.fault && steps.all.findLast(isItsLine);
      if (step) {
        const { frame } = steps;
        this.why = { subject, upTo: frame, finding: { kind: "ran", frame, step: step.number } };
        this.chooseStep(step);
      } else {
        this.#askWhy(subject, this.frame ?? 0, stays);
      }
    });
  }

  /**
   * @param {Subject} subject
   * @param {number} upTo
   * @param {boolean} stays
   */
  async #askWhy(subject, upTo, stays) {
    /** @type {Why} */
    const waiting = { subject, upTo, finding: { kind: "waiting" } };
    this.why = waiting;
    this.#changed();
    const finding = await findWhy(this.#link.ask, subject, upTo);
    if (this.why !== waiting) return;
    this.why = { subject, upTo, finding };
    if (finding.kind === "ran") this.visit(finding.frame, finding.step);
    const change = finding.kind === "changed" ? finding.changes.at(-1) : undefined;
    const goes = finding.kind === "changed" && (!stays || finding.frame === this.frame);
    if (goes) this.visit(finding.frame, change?.step);
    this.#changed();
    if (change && !goes) this.reveal(change);
    if (finding.kind === "never" && finding.start) this.reveal(finding.start);
  }
}
