// Shows two texts side by side, with their differences marked.

import { MergeView } from "@codemirror/merge";
import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { extensionsFor } from "./editor-extensions.js";

/** A finer comparison of two long texts that have little in common would hold the page up. */
export const DIFF_LIMITS = { scanLimit: 5000, timeout: 300 };

/** @typedef {{title: string, text: string}} Side */

/**
 * Destroy the view when it is not needed any more.
 * @param {HTMLElement} parent
 * @param {string} path
 * @param {Side} left
 * @param {Side} right
 */
export function showTwoTexts(parent, path, left, right) {
  const editorFor = (/** @type {Side} */ { title, text }) => ({
    doc: text,
    extensions: [
      extensionsFor(path, { isReadOnly: true }),
      Prec.high(EditorView.contentAttributes.of({ "aria-label": title })),
    ],
  });
  return new MergeView({
    parent,
    a: editorFor(left),
    b: editorFor(right),
    collapseUnchanged: left.text === right.text ? undefined : { margin: 3, minSize: 6 },
    diffConfig: DIFF_LIMITS,
  });
}
