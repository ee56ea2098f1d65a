// The lesson, in the pupil's page: which page it shows, where it stands, and what its buttons ask for.

/** @import { Workspace } from "./workspace.js" */
import { label } from "../common/words.js";
import { isAction, perform } from "./actions.js";
import { element, find, make } from "./dom.js";
import { carried } from "./language-reload.js";
import { inBookOnShow } from "./languages.js";
import { keepPlaceOfGame, placeOfGame } from "./own-game-places.js";
import { scrollToReadingPlace } from "./reading-place.js";
import { takeAction } from "./waiting-action.js";

const REFERENCE_PAGE = inBookOnShow("/book/lessons/reference.html");

/** @param {Workspace} workspace */
export function setUpLessonPane(workspace) {
  const pane = new LessonPane(workspace);
  workspace.addEventListener("opened", () => pane.followProgram());
  workspace.addEventListener("passed", () => pane.offerToReadOn());
  addEventListener("message", (event) => pane.receive(event));
  // It captures, so that it sees the view from before the click.
  element("show-lesson").addEventListener("click", () => pane.comeBack(), { capture: true });

  const waiting = takeAction();
  if (isAction(waiting)) {
    workspace.addEventListener("opened", () => perform(workspace, waiting), { once: true });
  }
}

class LessonPane {
  #frame = find("lesson", HTMLIFrameElement);
  /** The program that was open at the last look. */
  #program = "";
  /** The page of that program is on its way. */
  #isLoading = false;
  /** @type {string[]} The programs that the lesson's own buttons are working on. */
  #askedFor = [];
  /** Where they were reading before the page changed its language. */
  #placeBefore = carried.lesson;
  #workspace;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    this.#frame.addEventListener("load", () => {
      if (this.#isLoading) {
        if (this.#placeBefore) scrollToReadingPlace(this.#placeBefore);
        else this.#scrollToPlace();
        this.#placeBefore = undefined;
      }
      this.#isLoading = false;
      // A lesson loads itself again when the teacher hides the solutions.
      workspace.refreshInBackground();
    });
  }

  /** Someone who has pressed a button of the lesson is in the middle of reading it. */
  followProgram() {
    const { name } = this.#workspace.current;
    const isAnother = name !== this.#program;
    if (name !== carried.program) this.#placeBefore = undefined;
    this.#program = name;
    if (isAnother && !this.#askedFor.includes(name)) this.#showPlace();
  }

  /** Lesson, pressed while another page of the book is on show, leads back to the program's. */
  comeBack() {
    const isOnShow = element("show-lesson").ariaPressed === "true";
    if (isOnShow && this.#program && !this.#showsPageOfProgram()) this.#showPlace();
  }

  /** The lesson goes on after the exercise's own Check button. */
  offerToReadOn() {
    const { contentDocument: lesson, contentWindow: view } = this.#frame;
    const check = lesson && firstCheckOf(lesson, this.#program);
    if (!check) return;
    const button = make("button", { id: "read-on", className: "main" }, label("Read on"));
    button.onclick = () => {
      this.#workspace.showLesson();
      if (check.ownerDocument !== this.#frame.contentDocument) this.#showPlace();
      else view?.scrollBy(0, check.getBoundingClientRect().top - 8);
      this.#frame.focus({ preventScroll: true });
    };
    element("result").querySelector(".passed")?.after(button);
  }

  /** @param {MessageEvent} event */
  async receive({ source, origin, data, ports }) {
    if (source !== this.#frame.contentWindow || origin !== location.origin) return;
    if (data?.type === "myPlace") this.#showPlace();
    if (data?.type !== "action" || !isAction(data.action)) return;
    const { name } = data.action;
    this.#askedFor.push(name);
    const place =
      this.#frame.contentDocument && placeOfBusyButton(this.#frame.contentDocument, name);
    await perform(this.#workspace, data.action);
    const { id, games } = this.#workspace.standing;
    if (place && games.includes(name)) keepPlaceOfGame(id, name, place);
    this.#askedFor.splice(this.#askedFor.indexOf(name), 1);
    ports[0]?.postMessage("done");
  }

  #placeOfOwnGame() {
    return placeOfGame(this.#workspace.standing.id, this.#program);
  }

  #pageOfProgram() {
    const place = this.#workspace.lessonOf(this.#program) ?? this.#placeOfOwnGame();
    return place?.page ?? REFERENCE_PAGE;
  }

  /** The frame's `src` does not follow the links that the pupil has taken. */
  #showsPageOfProgram() {
    return this.#frame.contentDocument?.location.pathname === this.#pageOfProgram();
  }

  #showPlace() {
    if (this.#showsPageOfProgram() && !this.#isLoading) {
      this.#scrollToPlace();
    } else {
      this.#isLoading = true;
      const before = this.#placeBefore;
      this.#frame.src = before ? inBookOnShow(before.page) : this.#pageOfProgram();
    }
  }

  /** `scrollIntoView` would scroll the pupil's page too. */
  #scrollToPlace() {
    const { contentDocument: lesson, contentWindow: view } = this.#frame;
    const isExercise = this.#workspace.lessonOf(this.#program) !== undefined;
    const place = this.#placeOfOwnGame();
    if (!lesson || !view || !(isExercise || place)) return;
    const start = isExercise
      ? startOfStep(lesson, this.#program)
      : lesson.getElementById(place?.heading ?? "");
    view.scrollTo(0, start ? view.scrollY + start.getBoundingClientRect().top - 8 : 0);
  }
}

/**
 * Where the text that leads to an exercise begins: at a heading, or after the exercise before.
 * Gives nothing for a lesson's first exercise, which needs the lesson from its top.
 * @param {Document} lesson
 * @param {string} name
 */
function startOfStep(lesson, name) {
  /** @type {Element | null | undefined} */
  let start;
  let isFirstExercise = true;
  for (const block of lesson.querySelectorAll("main > *")) {
    if (block.matches("h2, h3")) start = block;
    for (const button of block.querySelectorAll("button[data-action]")) {
      const action = JSON.parse(button.getAttribute("data-action") ?? "");
      if (action.does !== "start" || action.name === "") continue;
      if (action.name === name) return isFirstExercise ? undefined : start;
      isFirstExercise = false;
      start = block.nextElementSibling;
    }
  }
  return undefined;
}

/**
 * @param {Document} lesson
 * @param {string} name An exercise's.
 */
function firstCheckOf(lesson, name) {
  const isItsCheck = (/** @type {Element} */ button) => {
    const action = JSON.parse(button.getAttribute("data-action") ?? "");
    return action.does === "check" && action.name === name;
  };
  return [...lesson.querySelectorAll("button[data-action]")].find(isItsCheck);
}

/**
 * Where the button stands that has just been pressed for this program.
 * @param {Document} lesson
 * @param {string} name
 */
function placeOfBusyButton(lesson, name) {
  let heading = "";
  for (const part of lesson.querySelectorAll("main :is(h2, h3, [data-action][aria-busy=true])")) {
    const action = part.getAttribute("data-action");
    if (action === null) heading = part.id;
    else if (JSON.parse(action).name === name) return { page: lesson.location.pathname, heading };
  }
  return undefined;
}
