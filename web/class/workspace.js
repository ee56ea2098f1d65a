// What the parts of the pupil's page share, and what its buttons and the lesson's can ask for.
//
// It sends three events. `standing` comes whenever the server has told how the pupil stands.
// `opened` comes when the editor has another program, and `passed` when a check has passed.

/** @import { Server } from "./api.js" */
/** @import { Program, Replies, Standing } from "./types" */
import { message } from "../common/words.js";
import { hasStatus, STATUS } from "./api.js";
import { element } from "./dom.js";
import { GamePane } from "./game-pane.js";
import { Jobs } from "./jobs.js";
import { withDash } from "./join.js";
import { carried } from "./language-reload.js";
import { isAlone } from "./mode.js";
import { nextAfter } from "./next.js";
import { OpenProgram } from "./open-program.js";
import { pause } from "./retrying.js";
import { offerSolution } from "./solution-view.js";
import { noteAnswer } from "./status.js";
import { store, stored } from "./storage.js";
import { showNewHint, showOutdatedPass } from "./task-panel.js";
import { showView } from "./views.js";

const REFRESH_MS = 10_000;

export class Workspace extends EventTarget {
  game = new GamePane();
  /** The `courseVersion` of `course`. */
  #courseVersion;
  #storedLastOpened;

  /**
   * @param {Server} server
   * @param {Standing} standing
   * @param {Replies["course"]} course
   */
  constructor(server, standing, course) {
    super();
    this.server = server;
    this.standing = standing;
    this.course = course;
    this.current = new OpenProgram(server, standing.id, this.game);
    this.jobs = new Jobs(this.current.saver);
    this.#courseVersion = standing.courseVersion;
    this.#storedLastOpened = `last of ${standing.id}`;
    this.current.onRenamed = () => {
      this.#tellOpened();
      this.refreshInBackground();
    };
  }

  /** Call it once every part of the page listens. */
  async begin() {
    this.showLesson();
    setInterval(() => this.refreshInBackground(), REFRESH_MS);
    // The request may get lost, and there is no click to try again.
    while (!this.current.name) {
      await this.#openChosen(() => this.#firstProgram());
      await pause();
    }
  }

  /** @param {string} name Gives nothing for a game of their own. */
  lessonOf(name) {
    return this.course.lessons.find((lesson) => lesson.exercises.some(({ id }) => id === name));
  }

  async refresh() {
    const standing = await this.server.call("standing");
    noteAnswer();
    if (standing.courseVersion !== this.#courseVersion) {
      this.course = await this.server.call("course");
      this.#courseVersion = standing.courseVersion;
      this.jobs.add("task", () => this.current.showChangedTask());
    }
    this.standing = standing;
    showOutdatedPass(standing.outdatedPasses.includes(this.current.name));
    element("solution").hidden = standing.hidesSolutions;
    element("who").textContent = standing.name;
    element("own-code").textContent = withDash(standing.ownCode);
    this.dispatchEvent(new Event("standing"));
  }

  /** It never fails. */
  async refreshInBackground() {
    try {
      await this.refresh();
    } catch (error) {
      // The teacher has given them a new code. What is not saved stays as a draft.
      if (!isAlone && hasStatus(error, STATUS.unknownKey)) location.reload();
    }
  }

  showLesson() {
    showView("lesson");
  }

  showGame() {
    showView("game");
  }

  /**
   * Puts a program in the editor, and builds it. Call it inside a job.
   * @param {Program} program
   * @param {string} [path] The file to show.
   */
  async show(program, path) {
    const { current } = this;
    const newest = await current.saver.upToDate(program);
    const shownPath = current.editor.shownFile().path;
    const isReopened =
      newest.name === current.name && newest.files.some((file) => file.path === shownPath);
    current.show(newest, path || (isReopened ? shownPath : ""));
    current.editor.focus();
    this.#tellOpened();
    await this.refresh();
    if (!program.caveat) await this.current.run({ by: "page" });
  }

  /** @param {string} name Of an exercise, or of a game of their own. */
  open(name) {
    this.#openChosen(() => name);
  }

  next() {
    this.showLesson();
    this.#openChosen(() => nextAfter(this.course.lessons, this.standing, this.current.name));
  }

  run() {
    this.jobs.add("run", () => this.current.run());
  }

  runToSameFrame() {
    this.jobs.add("run", () => this.current.run({ toSameFrame: true }));
  }

  check() {
    this.jobs.add("check", async () => {
      if (await this.current.check()) this.dispatchEvent(new Event("passed"));
      await this.refresh();
    });
  }

  hint() {
    this.jobs.add("hint", async () => {
      showNewHint(await this.server.call("hint", { name: this.current.name }));
    });
  }

  solution() {
    this.jobs.add("solution", () => offerSolution(this.server, this.current.name));
  }

  reset() {
    this.jobs.add("reset", async () => {
      await this.current.reset();
      await this.refresh();
    });
  }

  #tellOpened() {
    store(this.#storedLastOpened, this.current.name);
    this.dispatchEvent(new Event("opened"));
  }

  /** @param {() => string | undefined} chooseName It is asked when the jobs before have ended. */
  #openChosen(chooseName) {
    return this.jobs.add("open", async () => {
      const name = chooseName();
      if (!name) {
        throw new Error(
          message("You have passed every other exercise. Make a game under My work!"),
        );
      }
      await this.show(await this.server.call("open", { name }));
    });
  }

  /** Where the pupil left off, on this device or on another. Or else where they should begin. */
  #firstProgram() {
    const { standing, course } = this;
    let last = stored(this.#storedLastOpened);
    // A terminal may have started another exercise since.
    if (isAlone && last && this.lessonOf(last)) last = standing.current;
    for (const name of [carried.program, last, standing.current]) {
      if (name && (this.lessonOf(name) || standing.games.includes(name))) return name;
    }
    return nextAfter(course.lessons, standing, "") ?? course.lessons[0]?.exercises[0]?.id;
  }
}
