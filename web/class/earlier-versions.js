// Lists the earlier versions of a pupil's files, shows one against the present text, and restores it.

/** @import { MergeView } from "@codemirror/merge" */
/** @import { Version } from "./types" */
/** @import { Workspace } from "./workspace.js" */
import { label, message, pageLanguage } from "../common/words.js";
import { dialog, element, find, make, prose, select } from "./dom.js";
import { fileName } from "./editor.js";
import { errorText, noteError, showStatus } from "./status.js";
import { showResult } from "./task-panel.js";
import { showTwoTexts } from "./two-texts.js";

/** @type {Record<Version["reason"], string>} */
const REASONS = {
  typing: label("While you typed"),
  deleting: label("Before a big change"),
  restoring: label("Before you restored"),
  conflict: label("Changed in two places"),
  gone: label("Typed after the file went"),
  replaced: label("Reset, replaced or deleted"),
  passed: label("It passed"),
};
const TIME = new Intl.DateTimeFormat(pageLanguage()?.code ?? [], {
  // As in the lessons and the code.
  numberingSystem: "latn",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @type {MergeView | undefined} */
let view;
/** Only the newest request's reply is shown. */
let requestCount = 0;

/** @param {Workspace} workspace */
export function setUpVersions(workspace) {
  element("versions").onclick = () => showVersions(workspace);
  dialog("versions-dialog").onclose = clearTexts;
}

/**
 * @param {Workspace} workspace
 * @param {string} path The file to begin with.
 */
export async function showVersions(workspace, path = workspace.current.editor.cursorLine().path) {
  select("versions-file").replaceChildren();
  select("versions-list").replaceChildren();
  dialog("versions-dialog").showModal();
  const reply = await request(async () => {
    await workspace.current.saver.outbox.sendAll();
    return workspace.server.call("versions");
  });
  if (!reply) return;

  const files = select("versions-file");
  files.replaceChildren(...fileGroups(reply.versions, path));
  files.value = path;
  files.onchange = () => {
    const ofFile = reply.versions.filter((version) => version.path === files.value);
    listVersions(workspace, ofFile);
  };
  files.dispatchEvent(new Event("change"));
}

/**
 * Gives nothing if it fails, or if the pupil has chosen something else meanwhile.
 * @template Reply
 * @param {() => Promise<Reply>} call
 */
async function request(call) {
  clearTexts();
  const count = requestCount;
  const status = element("versions-status");
  showStatus(status, label("One moment…"));
  try {
    const reply = await call();
    return count === requestCount ? reply : undefined;
  } catch (error) {
    if (count !== requestCount) return undefined;
    showStatus(status, errorText(error), "bad");
    noteError(status, error);
    return undefined;
  }
}

function clearTexts() {
  requestCount++;
  view?.destroy();
  view = undefined;
  element("versions-titles").hidden = true;
  find("restore", HTMLButtonElement).disabled = true;
}

/**
 * @param {Version[]} versions
 * @param {string} firstPath It is listed even if it has no version.
 */
function fileGroups(versions, firstPath) {
  const isGoneByPath = new Map([[firstPath, false]]);
  for (const { path, isGone } of versions) isGoneByPath.set(path, isGone);
  const present = make("optgroup", { label: label("Your files") });
  const gone = make("optgroup", { label: label("Deleted or renamed") });
  for (const path of [...isGoneByPath.keys()].sort()) {
    const option = make("option", { value: path, translate: false }, shortPath(path));
    (isGoneByPath.get(path) ? gone : present).append(option);
  }
  return [present, gone].filter((group) => group.children.length > 0);
}

/** @param {string} path */
export function shortPath(path) {
  return path.replace(/^src\/bin\//, "");
}

/**
 * @param {Workspace} workspace
 * @param {Version[]} versions Of one file, with the newest first.
 */
function listVersions(workspace, versions) {
  const list = select("versions-list");
  list.replaceChildren();
  for (const { time, reason } of versions) {
    const blanks = { time: TIME.format(time), reason: REASONS[reason] };
    list.append(new Option(label("{time}: {reason}", blanks)));
  }
  list.selectedIndex = 0;
  list.onchange = () => {
    const version = versions[list.selectedIndex];
    if (version) {
      showVersion(workspace, version);
    } else {
      clearTexts();
      showStatus(element("versions-status"), message("This file has no earlier version yet."));
    }
  };
  list.dispatchEvent(new Event("change"));
}

/**
 * @param {Workspace} workspace
 * @param {Version} version
 */
async function showVersion(workspace, version) {
  const { place, path, isGone } = version;
  const reply = await request(() => workspace.server.call("version", { place, path }));
  if (!reply) return;
  const { texts } = reply;
  const isSame = !isGone && texts !== null && texts.earlier === texts.present;

  let words = message("If you restore it, the file as it is now is kept here too.");
  if (isGone) words = message("This file is not there now. Restore brings it back.");
  if (isSame) words = message("This version is the same as the file now.");
  if (!texts) words = `${message("This file cannot be shown here.")} ${words}`;
  showStatus(element("versions-status"), words);

  const button = find("restore", HTMLButtonElement);
  button.disabled = isSame;
  button.onclick = () => {
    dialog("versions-dialog").close();
    workspace.jobs.add("restore", () => restore(workspace, version));
  };
  if (!texts) return;
  element("versions-titles").hidden = false;
  view = showTwoTexts(
    element("versions-texts"),
    path,
    { title: label("The earlier version"), text: texts.earlier },
    { title: label("Now"), text: texts.present },
  );
}

/**
 * @param {Workspace} workspace
 * @param {Version} version
 */
async function restore(workspace, version) {
  const { server, current } = workspace;
  const { path, program } = await server.call("restore", {
    place: version.place,
    path: version.path,
  });
  if (program || !current.saver.isProgramGone) {
    const opened = await server.call("open", { name: program ?? current.name });
    const isInEditor = opened.files.some((file) => file.path === path);
    await workspace.show(opened, isInEditor ? path : undefined);
  }
  const words = message("`{file}` is restored.", { file: fileName(path) });
  showResult([prose(words, "note"), ...element("result").childNodes]);
}
