// The lines between the panes, which can be dragged, or moved with the arrow keys.

import { element } from "./dom.js";
import { keepPlaceInLesson } from "./reading-place.js";
import { forget, store, stored } from "./storage.js";

/** Each is a share of the whole, in hundredths. */
const LEAST = 10;
const MOST = 80;
const STEP = 4;

/**
 * @typedef {object} Splitter
 * @property {string} id
 * @property {string} pane The ID of what it gives a size.
 * @property {boolean} isPaneAfter The pane is below the line.
 * @property {string} [name] Under which the size is stored, if that is not the pane's ID.
 */

/** @type {Splitter[]} */
const SPLITTERS = [
  { id: "side-splitter", pane: "view-side", isPaneAfter: false },
  { id: "task-splitter", pane: "task-pane", isPaneAfter: false },
  { id: "results-splitter", pane: "below-view", isPaneAfter: true, name: "results" },
];

export function setUpSplitters() {
  for (const splitter of SPLITTERS) setUpSplitter(splitter);
}

/** @param {Splitter} splitter */
function setUpSplitter({ id, pane: paneId, isPaneAfter, name = paneId }) {
  const line = element(id);
  const pane = element(paneId);
  const whole = pane.parentElement ?? pane;
  const storedName = `size of ${name}`;
  // An upright tablet has the two sides one above the other.
  const isSideBySide = () => getComputedStyle(whole).flexDirection === "row";
  const isMirrored = () => isSideBySide() && document.dir === "rtl";
  const shareNow = () =>
    isSideBySide()
      ? (100 * pane.offsetWidth) / whole.offsetWidth
      : (100 * pane.offsetHeight) / whole.offsetHeight;

  const setShare = (/** @type {number} */ wanted) => {
    const share = Math.min(Math.max(wanted, LEAST), MOST).toFixed(1);
    keepPlaceInLesson(() => {
      pane.classList.add("sized");
      pane.style.setProperty("--share", `${share}%`);
    });
    store(storedName, share);
  };
  const reset = () => {
    keepPlaceInLesson(() => pane.classList.remove("sized"));
    forget(storedName);
  };

  Object.assign(line, { role: "separator", tabIndex: 0 });
  new ResizeObserver(() => {
    line.ariaOrientation = isSideBySide() ? "vertical" : "horizontal";
    line.ariaValueNow = String(Math.round(shareNow()) || 0);
  }).observe(pane);
  const storedShare = Number(stored(storedName));
  if (storedShare) setShare(storedShare);

  line.onpointerdown = (event) => {
    event.preventDefault();
    line.setPointerCapture(event.pointerId);
  };
  line.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!line.hasPointerCapture(pointerId)) return;

    const { left, right, top, bottom } = pane.getBoundingClientRect();
    const width = isMirrored() ? right - clientX : clientX - left;
    if (isSideBySide()) setShare((100 * width) / whole.offsetWidth);
    else setShare((100 * (isPaneAfter ? bottom - clientY : clientY - top)) / whole.offsetHeight);
  };
  line.ondblclick = reset;
  line.onkeydown = (event) => {
    const isOnward = event.key === "ArrowRight" || event.key === "ArrowDown";
    const isBack = event.key === "ArrowLeft" || event.key === "ArrowUp";
    if (event.key === "Enter") reset();
    if (!isOnward && !isBack) return;
    event.preventDefault();
    setShare(shareNow() + (isOnward === (isPaneAfter || isMirrored()) ? -STEP : STEP));
  };
}
