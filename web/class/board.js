// The table of who is on what.

/** @import { Board, Lesson, Row } from "./types" */
import { box, field, make, prose } from "./dom.js";

/** A page calls every ten seconds, or once a minute from a hidden tab. */
const AWAY_SECONDS = 90;
const STUCK = { seconds: 300, count: 3 };

const isHere = (/** @type {Row} */ { silence }) => silence !== null && silence < AWAY_SECONDS;
const isStuck = (/** @type {Row} */ row) =>
  isHere(row) &&
  !!row.trouble &&
  (row.trouble.seconds >= STUCK.seconds || row.trouble.count >= STUCK.count);

/** @type {Map<string, number>} With names hidden, the order must not give them away. */
const numbers = new Map();

/** @param {Row} row */
export function nameOf({ id, name }) {
  return field("hide-names").checked ? `Pupil ${numbers.get(id)}` : name;
}

/**
 * @param {Lesson[]} lessons
 * @param {string} name
 */
export function titleOf(lessons, name) {
  const found = lessons.flatMap((lesson) => lesson.exercises).find(({ id }) => id === name);
  return found?.title ?? (name && (field("hide-names").checked ? "a game of their own" : name));
}

/**
 * @param {Board} board
 * @param {Lesson[]} lessons
 * @param {(row: Row) => void} look
 */
export function drawBoard({ pupils, today }, lessons, look) {
  for (const { id } of pupils) numbers.set(id, numbers.get(id) ?? numbers.size + 1);
  const counts = `Here: ${pupils.filter(isHere).length} of ${pupils.length}. Stuck: ${pupils.filter(isStuck).length}.`;
  const set = today.map((id) => titleOf(lessons, id)).join(", ") || "the whole course";
  box("summary").textContent =
    `${pupils.length > 0 ? counts : "Nobody has joined yet."} Today: ${set}.`;
  drawCommonest(pupils);

  const waited = (/** @type {Row} */ row) => (isStuck(row) ? 1 + (row.trouble?.seconds ?? 0) : 0);
  const sorted = [...pupils].sort(
    (a, b) => waited(b) - waited(a) || nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }),
  );
  // A row that is still the same stays, so that it keeps the focus and a click on it is not lost.
  const old = new Map([...box("pupils").children].map((row) => [row.outerHTML, row]));
  const rows = sorted.map((pupil) => rowOf(pupil, today, lessons, look));
  const wanted = rows.map((row) => old.get(row.outerHTML) ?? row);
  const focused = document.activeElement?.closest("tr")?.id;
  for (const row of old.values()) if (!wanted.includes(row)) row.remove();
  wanted.forEach((row, at) => {
    const there = box("pupils").children[at] ?? null;
    if (there !== row) box("pupils").insertBefore(row, there);
  });
  if (focused)
    document.getElementById(focused)?.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * @param {Row} pupil
 * @param {string[]} today
 * @param {Lesson[]} lessons
 * @param {(row: Row) => void} look
 */
function rowOf(pupil, today, lessons, look) {
  const { doing, passed, trouble, hints, sawSolution } = pupil;
  const notes = [
    passed.includes(doing) && "passed",
    hints > 0 && `hints: ${hints}`,
    sawSolution && "saw the solution",
  ];
  const ofToday = `${today.filter((id) => passed.includes(id)).length} of ${today.length}`;
  const cells = [
    [make("button", {}, nameOf(pupil)), isHere(pupil) ? "" : " away"],
    [titleOf(lessons, doing), " ", make("small", {}, notes.filter(Boolean).join(", "))],
    [today.length > 0 ? ofToday : String(passed.length)],
    [trouble ? `${Math.floor(trouble.seconds / 60)} min, ${trouble.count}×` : ""],
    [prose(trouble?.cause ?? "")],
  ];
  const className = isStuck(pupil) ? "bad" : isHere(pupil) ? "" : "away";
  const properties = {
    id: `pupil-${numbers.get(pupil.id)}`,
    className,
    onclick: () => look(pupil),
  };
  return make("tr", properties, ...cells.map((cell) => make("td", {}, ...cell)));
}

/** @param {Row[]} pupils */
function drawCommonest(pupils) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { trouble } of pupils.filter(isHere)) {
    if (trouble) counts.set(trouble.cause, (counts.get(trouble.cause) ?? 0) + 1);
  }
  const [cause, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ["", 0];
  const heading = `The commonest error now (${count === 1 ? "1 pupil" : `${count} pupils`})`;
  box("commonest").replaceChildren(make("strong", {}, heading), prose(cause));
  box("commonest").hidden = count === 0;
}
