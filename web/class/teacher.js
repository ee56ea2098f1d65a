// The teacher's board.

/** @import { Board, Lesson, Settings } from "./types" */
import { drawAddresses } from "./addresses.js";
import { Server } from "./api.js";
import { drawBoard } from "./board.js";
import { dialog, download, element, input, takeFiles } from "./dom.js";
import { Review } from "./review.js";
import { Seats } from "./seats.js";
import { errorText, report } from "./status.js";
import { drawToday, tickedIds } from "./today.js";

const REFRESH_MS = 2000;
const STORED_KEY = "teacher's key";

const server = new Server(takeKey());
const review = new Review(server);
const seats = new Seats(server, takeBoard);
/** @type {Lesson[]} */
let lessons = [];
/** @type {Board | undefined} */
let board;
let lastChange = Promise.resolve();

/** The key leaves the address at once, since this page may be on the projector. */
function takeKey() {
  if (location.hash) sessionStorage.setItem(STORED_KEY, location.hash.slice(1));
  history.replaceState(null, "", "/teacher");
  return sessionStorage.getItem(STORED_KEY) ?? "";
}

function draw() {
  if (!board) return;
  drawAddresses(board);
  drawBoard(board, lessons, reviewPupil);
  seats.draw(board);
}

/** @param {Board} latest */
function takeBoard(latest) {
  board = latest;
  draw();
}

/** @param {string} id */
function reviewPupil(id) {
  const pupil = board?.pupils.find((each) => each.id === id);
  if (pupil) review.show(pupil, lessons);
}

async function fetchLessons() {
  const course = await server.call("teacher/course");
  lessons = course.lessons;
}

async function keepRefreshing() {
  try {
    if (lessons.length === 0) await fetchLessons();
    const latest = await server.call("teacher/board");
    // Only the first time, or a slow reply could undo the teacher's click.
    if (!board) {
      input("hide-solutions").checked = latest.hidesSolutions;
      input("close-class").checked = latest.isClosed;
    }
    board = latest;
    draw();
    element("lost").hidden = true;
  } catch (error) {
    element("lost").textContent = errorText(error);
    element("lost").hidden = false;
  }
  setTimeout(keepRefreshing, REFRESH_MS);
}

/**
 * Changes are sent one after another, so that the last click is the one that stays.
 * @param {Settings} settings
 */
function changeSettings(settings, statusLine = element("status")) {
  lastChange = lastChange.then(() => report(statusLine, () => sendSettings(settings)));
}

/** @param {Settings} settings */
async function sendSettings(settings) {
  board = await server.call("teacher/set", settings);
  draw();
  return "It is saved. Pupils have it within ten seconds.";
}

function saveToday() {
  changeSettings({ today: tickedIds().join(" ") }, element("today-status"));
}

function chooseToday() {
  drawToday(lessons, board?.today ?? []);
  dialog("today-dialog").showModal();
}

async function addOwnExercise() {
  const [file] = takeFiles("own-exercise");
  if (!file) return "";
  const { id } = await server.call("teacher/add-exercise", { file: file.name }, file);
  await fetchLessons();
  drawToday(lessons, [...(board?.today ?? []), id]);
  saveToday();
  return "";
}

/** @param {"xlsx" | "csv"} kind */
function downloadMarks(kind) {
  const job = async () => {
    download(await server.call("teacher/marks", { kind }));
    return "The marks are downloaded.";
  };
  report(element("status"), job, "Every program is played again. This can take a minute…");
}

element("show-joining").onclick = () => dialog("joining-dialog").showModal();
element("which-address").onchange = draw;
element("choose").onclick = chooseToday;
element("lessons").onchange = saveToday;
element("own-exercise").onchange = () => report(element("today-status"), addOwnExercise);
element("marks-xlsx").onclick = () => downloadMarks("xlsx");
element("marks-csv").onclick = () => downloadMarks("csv");
element("hide-names").onchange = draw;
element("hide-solutions").onchange = () => {
  changeSettings({ hidesSolutions: `${input("hide-solutions").checked}` });
};
element("close-class").onchange = () => {
  changeSettings({ isClosed: `${input("close-class").checked}` });
};
// A link with another key loads no page by itself, since only its `#` part differs.
addEventListener("hashchange", () => location.reload());

keepRefreshing();
