// All values: the game's state as a tree. A name opens its value, and the value asks why.

/** @import { Inside } from "./inside.js" */
/** @import { ValueRow } from "./types" */
import { label, message } from "../common/words.js";
import { insideCode, insideElement, setTextIfNew } from "./elements.js";
import { nameOfPath } from "./why.js";

export class TreeView {
  element = insideElement("div", "inside inside-state");
  #inside;
  #when = insideElement("span", "inside-when");
  #tree = insideElement("div", "inside-tree");
  /** @type {ValueRow[]} */
  #rows = [];
  /** @type {Map<string, HTMLElement>} An item outlasts its frame, so it keeps the focus. */
  #items = new Map();
  /** The key of the tree's one stop for Tab. */
  #activeKey = "";

  /** @param {Inside} inside */
  constructor(inside) {
    this.#inside = inside;
    const heading = insideElement("h2", "", label("All values"));
    const hint = insideElement("p", "inside-hint", message("Click a value to ask why."));
    const keys = message("The arrow keys move and open. Enter asks why.");
    this.#tree.role = "tree";
    this.#tree.ariaLabel = label("All values");
    this.#tree.setAttribute("aria-description", keys);
    this.#tree.onkeydown = (event) => this.#press(event);
    const top = insideElement("div", "inside-top", heading, this.#when, hint);
    this.element.append(top, this.#tree, insideElement("p", "inside-hint inside-keys", keys));
  }

  update() {
    const { phase, values, steps } = this.#inside;
    this.element.hidden = phase !== "ready" && phase !== "loading";
    // While another frame is on its way, the old rows keep the learner's place.
    this.#tree.ariaBusy = String(!values);
    const when = steps?.fault
      ? label("before frame {frame}", { frame: steps.frame })
      : label("after frame {frame}", { frame: values?.frame ?? 0 });
    setTextIfNew(this.#when, values ? when : "");
    const rows = values?.rows ?? (this.element.hidden ? [] : this.#rows);
    if (rows !== this.#rows) this.#showRows(rows);
    this.#tree.hidden = rows.length === 0;
    this.#markAsked();
  }

  /** @param {ValueRow[]} rows */
  #showRows(rows) {
    const hadFocus = this.#tree.contains(document.activeElement);
    const activeIndex = this.#rows.findIndex((row) => row.key === this.#activeKey);
    const keys = new Set(rows.map((row) => row.key));
    for (const [key, item] of this.#items) {
      if (keys.has(key)) continue;
      item.remove();
      this.#items.delete(key);
    }
    // After Show more, the first new part takes its place.
    const wasMore = this.#rows[activeIndex]?.kind === "more";
    this.#rows = rows;
    let following = this.#tree.firstElementChild;
    for (const row of rows) {
      const item = this.#items.get(row.key) ?? this.#newItem(row.key);
      fillTreeItem(item, row);
      if (item === following) following = item.nextElementSibling;
      else this.#tree.insertBefore(item, following);
    }
    const nearest = rows[Math.min(Math.max(activeIndex, 0), rows.length - 1)];
    const key = keys.has(this.#activeKey) && !wasMore ? this.#activeKey : nearest?.key;
    this.#activate(
      key,
      hadFocus && (key !== this.#activeKey || !this.#tree.matches(":focus-within")),
    );
  }

  #markAsked() {
    const subject = this.#inside.why?.subject;
    for (const row of this.#rows) {
      const isValue = subject?.kind === "value" && row.kind === "value";
      const isAsked =
        (isValue && nameOfPath(subject.path) === nameOfPath(row.path)) ||
        (subject?.kind === "watched" && row.level === 1 && subject.name === row.name);
      this.#items.get(row.key)?.classList.toggle("inside-is-asked", isAsked);
    }
  }

  /** @param {string} key */
  #newItem(key) {
    const item = insideElement("div", "inside-item");
    item.role = "treeitem";
    item.tabIndex = -1;
    item.onfocus = () => this.#activate(key, false);
    item.onclick = ({ target }) => {
      const row = this.#rows.find((other) => other.key === key);
      const isOnName = target instanceof Element && target.closest(".inside-name") !== null;
      if (row?.isOpen !== undefined && isOnName) this.#inside.setOpen(row.path, !row.isOpen);
      else if (row) this.#choose(row);
    };
    this.#items.set(key, item);
    return item;
  }

  /**
   * @param {string | undefined} key
   * @param {boolean} takesFocus
   */
  #activate(key, takesFocus) {
    const item = this.#items.get(key ?? "");
    if (key === undefined || !item) return;
    const before = this.#items.get(this.#activeKey);
    if (before) before.tabIndex = -1;
    this.#activeKey = key;
    item.tabIndex = 0;
    if (takesFocus) item.focus();
  }

  /** @param {ValueRow} row */
  #choose({ kind, path, name }) {
    if (kind === "value") this.#inside.askValue(path);
    if (kind === "watched") this.#inside.askWatched(name);
    if (kind === "more") this.#inside.showMore(path);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const rows = this.#rows;
    const index = rows.findIndex((row) => row.key === this.#activeKey);
    const row = rows[index];
    if (!row || event.ctrlKey || event.altKey || event.metaKey) return;
    const moveTo = (/** @type {ValueRow | undefined} */ other) => this.#activate(other?.key, true);
    switch (event.key) {
      case "ArrowDown":
        moveTo(rows[index + 1]);
        break;
      case "ArrowUp":
        moveTo(rows[index - 1]);
        break;
      case "Home":
        moveTo(rows[0]);
        break;
      case "End":
        moveTo(rows.at(-1));
        break;
      case "ArrowRight":
        if (row.isOpen) moveTo(rows[index + 1]);
        if (row.isOpen === false) this.#inside.setOpen(row.path, true);
        break;
      case "ArrowLeft":
        if (row.isOpen) this.#inside.setOpen(row.path, false);
        else moveTo(rows.slice(0, index).findLast((other) => other.level < row.level));
        break;
      case "Enter":
      case " ":
        this.#choose(row);
        break;
      default:
        return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * @param {HTMLElement} item
 * @param {ValueRow} row
 */
function fillTreeItem(item, row) {
  // A click is lost if its element is replaced between the press and the release.
  const contents = JSON.stringify(row);
  if (item.dataset.contents === contents) return;
  item.dataset.contents = contents;
  item.dataset.kind = row.kind;
  item.ariaLevel = String(row.level);
  item.ariaExpanded = row.isOpen === undefined ? null : String(row.isOpen);
  item.style.setProperty("--level", String(row.level - 1));
  item.replaceChildren(...partsOfTreeItem(row));
}

/** @param {ValueRow} row */
function partsOfTreeItem({ kind, name, text, before, isOpen }) {
  if (kind === "text") return [insideCode("inside-long-text", text)];
  if (kind === "more") {
    return [
      insideElement("span", "inside-more", label("Show more ({count} left)", { count: text })),
    ];
  }
  const value = insideElement("span", "inside-value", insideCode("inside-text", text));
  value.title = text;
  if (before === "") {
    value.append(insideElement("span", "inside-note inside-note-set", label("new")));
  } else if (before !== undefined) {
    // The old text of a list or a struct is long, and often starts just like the new one.
    const was = label("was {value}", { value: before });
    const mark = insideCode(
      "inside-note inside-note-set inside-was",
      isOpen === undefined ? was : label("changed"),
    );
    mark.title = was;
    value.append(mark);
  }
  if (kind === "watched") value.append(insideElement("span", "inside-tag", label("watched")));
  const why = insideElement("span", "inside-why", label("Why?"));
  why.ariaHidden = "true";
  value.append(why);
  return [insideCode("inside-name", name), value];
}
