// Follows the game on show: fetches its probed copy, and asks it about each frame that is paused at.

/** @import { Shown } from "../types" */
/** @import { GameFrame } from "../embed/frame.js" */
/** @import { FollowerListener, Phase, Probed, StepChoice, ValueRow } from "./types" */
import { FrameSteps } from "./frame-steps.js";
import { fieldsOfKind, ProbeLink } from "./probe-link.js";
import { ValueTree } from "./value-tree.js";

/** Of each place in the code, so many runs in a frame can be stepped through, and the last. */
const RUNS_KEPT = 100;
/** The lights of the frame before stay this long, so that scrubbing does not flicker. */
const OLD_LIGHTS_MS = 300;

export class Follower {
  /** @type {Probed["sources"]} */
  sources = {};
  /** @type {Shown | undefined} */
  shown;
  /** @type {FrameSteps | undefined} */
  steps;
  differs = false;
  /** @type {{frame: number, rows: ValueRow[]} | undefined} */
  values;
  /** A game has been sent, and has not shown its first picture. */
  isOpening = false;
  /** The learner steps through `draw` too. */
  withDraw = false;
  link;
  tree;

  #listener;
  /** @type {{load: () => Promise<Probed | null>, is: "unasked" | "asked" | "sent" | "unavailable"} | undefined} */
  #program;
  #hasFailed = false;
  #isDrawBrief = false;
  /** It changes whenever the answers that are on their way become worthless. */
  #era = 0;
  /** @type {{frame: number, step: StepChoice} | undefined} Where the learner is going. */
  #landing;
  /** @type {number | undefined} The frame that the game has been told to show, and has not yet. */
  #pictureAskedFor;
  #needsSteps = false;
  #needsValues = false;
  #isAsking = false;

  /**
   * @param {GameFrame} gameFrame
   * @param {FollowerListener} listener
   */
  constructor(gameFrame, listener) {
    this.#listener = listener;
    this.link = new ProbeLink(gameFrame, (shown) => this.#show(shown));
    this.tree = new ValueTree(this.link.ask);
  }

  /** @param {(() => Promise<Probed | null>) | undefined} load */
  use(load) {
    this.#program = load && { load, is: "unasked" };
    this.isOpening = load !== undefined;
    this.sources = {};
    this.shown = undefined;
    this.#forget();
    this.link.follow();
    this.#listener.changed();
  }

  /** @returns {Phase} */
  get phase() {
    if (!this.#program || !this.shown) return "off";
    if (!this.shown.paused) return "playing";
    if (this.#program.is === "unavailable") return "unavailable";
    if (this.#hasFailed) return "failed";
    return this.steps ? "ready" : "loading";
  }

  /**
   * @param {number} frame
   * @param {StepChoice} step
   */
  goTo(frame, step) {
    const { shown, steps } = this;
    if (!shown || frame < 0) return;
    const picture = frame === shown.failingFrame ? frame - 1 : frame;
    const isThere = shown.paused && shown.frame === picture;
    // A held key must not send the game on by two frames.
    if (picture !== (this.#pictureAskedFor ?? (isThere ? picture : undefined))) {
      this.link.pauseAt(picture);
      this.#pictureAskedFor = isThere ? undefined : picture;
    }
    // The steps just before it say why it ran.
    const hasStep =
      typeof step !== "number" ||
      steps?.all.find(({ number }) => number === step)?.skippedBefore === 0;
    if (isThere && steps?.frame === frame && hasStep && !this.#needsSteps) {
      this.#landing = undefined;
      this.#listener.lit(step);
      return;
    }
    if (this.#landing?.frame === frame && this.#landing.step === step) return;
    this.#landing = { frame, step };
    if (isThere) this.#askForSteps();
  }

  /** @param {boolean} withDraw */
  setWithDraw(withDraw) {
    this.withDraw = withDraw;
    if (!withDraw || !this.steps || !this.#isDrawBrief) return;
    this.#landing ??= { frame: this.steps.frame, step: "same" };
    this.#askForSteps();
  }

  tryAgain() {
    this.#hasFailed = false;
    this.#fetchProgram();
    this.#askForSteps();
    this.#listener.changed();
  }

  /** One question is out at a time, so scrubbing asks only for the newest frame. */
  async askForValues() {
    this.#needsValues = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#needsValues && this.shown?.paused && this.#program?.is === "sent") {
      const { shown } = this;
      const era = this.#era;
      const needsSteps = this.#needsSteps;
      this.#needsSteps = false;
      this.#needsValues = false;
      if (needsSteps) await this.#loadSteps(shown);
      if (era !== this.#era || !this.steps) continue;
      // A frame that fails ends the probed program, and has the picture and values of the one before.
      if (needsSteps && this.steps.fault && this.values?.frame === shown.frame) continue;
      const rows = await this.tree.rowsAfter(shown.frame);
      if (era !== this.#era) continue;
      this.values = rows && { frame: shown.frame, rows };
      this.#listener.changed();
    }
    this.#isAsking = false;
  }

  #askForSteps() {
    this.#needsSteps = true;
    this.askForValues();
  }

  #putOutLights() {
    this.steps = undefined;
    this.values = undefined;
    this.differs = false;
  }

  #forget() {
    this.#era += 1;
    this.#putOutLights();
    this.#landing = undefined;
    this.#pictureAskedFor = undefined;
    this.#hasFailed = false;
    this.#listener.outdated();
  }

  /** @param {Shown | undefined} shown */
  #show(shown) {
    const before = this.shown;
    if (!shown && !before) return;
    this.shown = shown;
    this.isOpening = false;
    this.#pictureAskedFor = undefined;
    if (!shown?.paused) {
      this.#forget();
    } else if (before?.paused && before.history !== shown.history) {
      // A slider has moved. The old lights stay until the new ones come, as in scrubbing.
      this.#era += 1;
      this.#listener.outdated();
    }
    this.#hasFailed = false;
    if (shown && (shown.paused || shown.frame > 0)) this.#fetchProgram();
    this.#askForSteps();
    this.#listener.moved(before);
  }

  async #fetchProgram() {
    const program = this.#program;
    if (program?.is !== "unasked") return;
    program.is = "asked";
    const probed = await program.load().catch(() => undefined);
    if (program !== this.#program) return;
    if (probed) {
      program.is = "sent";
      this.sources = probed.sources;
      this.link.sendProgram(probed.wasm);
      this.#askForSteps();
    } else {
      program.is = probed === null ? "unavailable" : "unasked";
      this.#hasFailed = true;
    }
    this.#listener.changed();
  }

  /** @param {Shown} shown */
  async #loadSteps(shown) {
    const era = this.#era;
    const landing = this.#landing;
    const isFailing = shown.failingFrame === shown.frame + 1 && landing?.frame === shown.frame + 1;
    const frame = isFailing ? shown.frame + 1 : shown.frame;
    const choice = landing?.frame === frame ? landing.step : undefined;
    const focus = typeof choice === "number" ? [choice] : [];
    const isDrawBrief = !this.withDraw && !isFailing && focus.length === 0;
    const timer = setTimeout(() => {
      this.#putOutLights();
      this.#listener.changed();
    }, OLD_LIGHTS_MS);
    const lines = isDrawBrief
      ? await this.#askWithBriefDraw(frame)
      : await this.link.ask("steps", frame, "all", RUNS_KEPT, ...focus);
    let steps = new FrameSteps(frame, lines);
    // Only now is it known where the frame fails, and so which steps lead up to that.
    const last = steps.all.at(-1);
    if (steps.fault && last && steps.leftOut.size > 0 && focus.length === 0 && era === this.#era) {
      steps = new FrameSteps(
        frame,
        await this.link.ask("steps", frame, "all", RUNS_KEPT, last.number),
      );
    }
    clearTimeout(timer);
    if (era !== this.#era) return;

    if (landing?.frame === frame && landing === this.#landing) this.#landing = undefined;
    this.#hasFailed = !steps.isComplete && steps.all.length === 0;
    if (this.#hasFailed) {
      this.#putOutLights();
      this.#listener.changed();
      return;
    }
    this.steps = steps;
    this.#isDrawBrief = isDrawBrief;
    this.differs = isFailing ? steps.isComplete : steps.fingerprint !== shown.fingerprint;
    this.#listener.lit(choice);
  }

  /**
   * Most of a frame's steps are in the loops of `draw`, whose lights need only each last run.
   * @param {number} frame
   */
  async #askWithBriefDraw(frame) {
    const update = await this.link.ask("steps", frame, "update", RUNS_KEPT);
    if (!fieldsOfKind(update, "done")) return update;
    const brief = await this.link.ask("steps", frame, "all", 1);
    const drawStart = brief.findIndex(([kind, part]) => kind === "part" && part === "draw");
    if (drawStart < 0) return brief;
    return [...update.filter(([kind]) => kind !== "done"), ...brief.slice(drawStart)];
  }
}
