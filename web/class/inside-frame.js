// Inside a frame, in the pupil's page: where its parts stand, and what opens by itself.

/** @import { Opening } from "../types" */
/** @import { Workspace } from "./workspace.js" */
import { message } from "../common/words.js";
import { InsidePanel } from "../inside/panel.js";
import { element } from "./dom.js";
import { FinishedCode } from "./finished-code.js";
import { LitCode } from "./lit-code.js";

/** @param {Workspace} workspace */
export function setUpInsideFrame(workspace) {
  new InsideFrame(workspace).listen();
}

class InsideFrame {
  /** The lights have been brought into sight since the game last played. */
  #hasRevealed = false;
  /** @type {number | undefined} The failing frame that has been opened. */
  #openedFailure;
  #workspace;
  #inside;
  #own;
  #finished;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    this.#inside = workspace.game.inside;
    this.#own = new LitCode(workspace.current.editor, this.#inside, () => this.#arrange());
    this.#finished = new FinishedCode(workspace, () => this.#arrange());

    this.#inside.numberOnShow = (where) => this.#own.numberNow(where) ?? where.line;

    const panel = new InsidePanel(this.#inside);
    element("inside-controls").append(panel.answer, panel.stepper);
    element("all-values").prepend(panel.state);
    element("run-changed-code").onclick = () => workspace.runToSameFrame();
  }

  listen() {
    const workspace = this.#workspace;
    const inside = this.#inside;
    inside.addEventListener("change", () => this.#update());
    inside.addEventListener("reveal", (event) => {
      if (!(event instanceof CustomEvent)) return;
      this.#hasRevealed = true;
      this.#litCode().reveal(event.detail);
    });
    workspace.game.addEventListener("opening", (event) => {
      if (event instanceof CustomEvent) this.#begin(event.detail);
    });
    // A teacher may hide the solutions at any moment, and a finished game's code holds them.
    workspace.addEventListener("standing", () => {
      const { game, standing } = workspace;
      if (standing.hidesSolutions && game.code?.isOwn === false) game.forgetCode();
    });
    const watcher = new MutationObserver(() => this.#arrange());
    watcher.observe(element("view"), { attributeFilter: ["data-shows"] });
  }

  #litCode() {
    return this.#workspace.game.code?.isOwn === false ? this.#finished.lit : this.#own;
  }

  /** @param {Opening} opening */
  #begin({ resume, pauseAt }) {
    const { code } = this.#workspace.game;
    this.#own.begin(code?.isOwn === true);
    this.#finished.lit.begin(code?.isOwn === false);
    // After Run to the same frame, they are looking at what they have just changed.
    this.#hasRevealed = resume === true;
    this.#openedFailure = undefined;
    if (!resume) this.#makeRoom(code !== undefined && pauseAt !== undefined);
  }

  /**
   * The room stays when the game plays on, so that its Pause button keeps its place.
   * @param {boolean} hasRoom
   */
  #makeRoom(hasRoom) {
    element("panes").classList.toggle("looks-inside", hasRoom);
  }

  /** @param {boolean} isLit On a phone, all the parts then just fit on the screen. */
  #gatherParts(isLit) {
    const isNew = isLit && !element("panes").classList.contains("is-lit");
    element("panes").classList.toggle("is-lit", isLit);
    const isTyping = this.#own.isAtWork && this.#workspace.current.editor.hasFocus();
    if (isNew && !isTyping) element("view-side").scrollIntoView();
  }

  #update() {
    const { phase, failingFrame } = this.#inside;
    if (phase === "playing") this.#hasRevealed = false;
    if (phase === "loading" || phase === "ready") this.#makeRoom(true);
    if (failingFrame === undefined) this.#openedFailure = undefined;
    this.#own.refusal = "";
    this.#finished.update();
    this.#own.update();
    this.#finished.lit.update();
    this.#arrange();
    // The model may be about to lead to a line itself.
    if (phase === "ready") queueMicrotask(() => this.#leadToLights());
  }

  #leadToLights() {
    const { phase, frame, failingFrame, why } = this.#inside;
    if (phase !== "ready" || why?.finding.kind === "waiting") return;
    const failsNext = failingFrame !== undefined && frame === failingFrame - 1;
    if (failsNext && failingFrame !== this.#openedFailure) {
      this.#openedFailure = failingFrame;
      this.#inside.goTo(failingFrame, "last");
    } else if (!this.#hasRevealed) {
      this.#hasRevealed = true;
      this.#litCode().revealFrame();
    }
  }

  #arrange() {
    const { phase, why } = this.#inside;
    const { code } = this.#workspace.game;
    this.#finished.update();
    const isBehindLesson = element("view").dataset.shows !== "game";
    // Only a pupil's own lights are of use beside the lesson.
    const isNeedless = isBehindLesson && (phase === "playing" || code?.isOwn === false);
    const isPutAway = this.#finished.isReady && !this.#finished.isShown;
    element("inside-controls").hidden = isNeedless || isPutAway;
    element("code-side").classList.toggle("has-answer", why?.stays === false);
    this.#gatherParts(!isBehindLesson && (phase === "loading" || phase === "ready"));

    const isPaused = phase !== "off" && phase !== "playing";
    const isChanged = isPaused && (this.#own.isChanged || code?.isOutdated === true);
    const news = isChanged
      ? message("You have changed your code. The lights show the old code.")
      : "";
    const words = this.#own.refusal || news;
    if (element("inside-news-words").textContent !== words) {
      element("inside-news-words").textContent = words;
    }
    element("inside-news").classList.toggle("has-words", words !== "");
    element("run-changed-code").hidden = !isChanged;
    element("code-side").classList.toggle("is-typed-in", isChanged && this.#own.isAtWork);
  }
}
