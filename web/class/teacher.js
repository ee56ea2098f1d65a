// The teacher's board.

/** @import { Board, Lesson, Settings } from "./types" */
import { drawAddresses } from "./addresses.js";
import { Server } from "./api.js";
import { drawBoard } from "./board.js";
import { Boxes } from "./boxes.js";
import { ClassLanguage } from "./class-language.js";
import { showConnected, showConnectionLost } from "./connection.js";
import { dialog, element } from "./dom.js";
import { ignoreSecondClicks } from "./double-clicks.js";
import { keepFocusInPlace } from "./focus.js";
import { rememberHideNames } from "./hide-names.js";
import { setUpLessonProjector } from "./lesson-projector.js";
import { listenToMarksButtons } from "./marks.js";
import { OwnExercises } from "./own-exercises.js";
import { Review } from "./review.js";
import { Seats } from "./seats.js";
import { Today } from "./today.js";

const REFRESH_MS = 2000;
const STORED_KEY = "teacher's key";

const server = new Server(takeKey());
const review = new Review(server);
const seats = new Seats(server, takeBoard);
/** @type {Lesson[]} */
let lessons = [];
/** @type {Board | undefined} */
let board;
/** The `courseVersion` of `lessons`. */
let lessonsVersion = "";
/** It goes up with each request for the board and each change, so that an old reply can be dropped. */
let requestNumber = 0;
let numberOfBoard = 0;
const boxes = new Boxes(sendSettings, draw);
const classLanguage = new ClassLanguage(sendSettings);
const today = new Today(boxes);
const ownExercises = new OwnExercises(server, refresh);

/** The key leaves the address at once, since this page may be on the projector. */
function takeKey() {
  if (location.hash) sessionStorage.setItem(STORED_KEY, location.hash.slice(1));
  history.replaceState(null, "", "/teacher");
  return sessionStorage.getItem(STORED_KEY) ?? "";
}

function draw() {
  if (!board) return;
  boxes.draw(board);
  classLanguage.draw(board);
  today.draw(lessons, board.today);
  ownExercises.draw(board);
  drawAddresses(board);
  review.follow(board, lessons);
  drawBoard(board, lessons, review);
  seats.draw(board);
}

async function refresh() {
  const number = ++requestNumber;
  try {
    const latest = await server.call("teacher/board");
    if (latest.courseVersion !== lessonsVersion) {
      lessons = (await server.call("teacher/course")).lessons;
      lessonsVersion = latest.courseVersion;
    }
    takeBoard(latest, number);
  } catch (error) {
    if (number > numberOfBoard) showConnectionLost(error);
  }
}

/**
 * A slow reply must not undo what a newer one has said.
 * @param {Board} latest
 * @param {number} number The reply to a change counts as newer than all that was asked for meanwhile.
 */
function takeBoard(latest, number = ++requestNumber) {
  if (number < numberOfBoard) return;
  numberOfBoard = number;
  board = latest;
  draw();
  showConnected();
}

async function keepRefreshing() {
  await refresh();
  setTimeout(keepRefreshing, REFRESH_MS);
}

/** @param {Settings} settings */
async function sendSettings(settings) {
  takeBoard(await server.call("teacher/set", settings));
}

// It is no link, since the address's `#` part is for the teacher's key.
element("skip").onclick = () => element("class-table").focus();
element("show-joining").onclick = () => dialog("joining-dialog").showModal();
element("which-address").onchange = draw;
element("choose").onclick = () => dialog("today-dialog").showModal();
listenToMarksButtons(server);
setUpLessonProjector(server);
element("hide-names").onchange = draw;
// A link with another key loads no page by itself, since only its `#` part differs.
addEventListener("hashchange", () => location.reload());
// A tab that is out of sight refreshes only once a minute.
document.addEventListener("visibilitychange", refresh);

ignoreSecondClicks();
keepFocusInPlace();
rememberHideNames();
keepRefreshing();
