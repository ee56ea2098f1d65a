// The form that lets a pupil in.

/** @import { Replies, Requests, Standing } from "./types" */
import { message } from "../common/words.js";
import { hasStatus, Server, STATUS } from "./api.js";
import { element, input } from "./dom.js";
import { carried } from "./language-reload.js";
import { pause } from "./retrying.js";
import { errorText, report, showStatus } from "./status.js";
import { forget, store, stored } from "./storage.js";

const STORED_KEY = "pupil's key";
/** Holds the key whose own code the pupil has. A new code always comes with a new key. */
const STORED_NOTED = "own code is noted";

/**
 * Waits until the pupil is in the class.
 * @param {() => Promise<void>} beforeForm
 */
export async function join(beforeForm) {
  const server = new Server(stored(STORED_KEY) ?? carried.key ?? "");
  takeCode();
  // A QR code that is scanned while this page is open loads no page, since only its `#` part differs.
  addEventListener("hashchange", takeCode);
  let isNew = false;
  while (true) {
    if (!server.key) {
      await beforeForm();
      ({ key: server.key, isNew } = await replyToForm());
    }
    try {
      const standing = await server.call("standing");
      showOwnCode(standing, server.key, isNew);
      return { server, standing };
    } catch (error) {
      if (hasStatus(error, STATUS.unknownKey)) {
        server.key = "";
        showStatus(element("join-status"), errorText(error), "bad");
      } else {
        await pause();
      }
    }
  }
}

/**
 * It is in nobody's way, but it stays, and comes again after a reload, until the pupil has the code.
 * @param {Standing} standing
 * @param {string} key
 * @param {boolean} isNew
 */
function showOwnCode({ name, ownCode }, key, isNew) {
  element("welcome").hidden = stored(STORED_NOTED) === key;
  element("welcome-words").textContent = isNew
    ? message("You are new here, {name}. Write down your own code, and keep it secret:", { name })
    : message("Welcome back, {name}. Write down your own code, and keep it secret:", { name });
  element("welcome-code").textContent = withDash(ownCode);
  element("welcome-done").onclick = () => {
    store(STORED_NOTED, key);
    element("welcome").hidden = true;
  };
}

/** Moves the class code from the address into the form. */
function takeCode() {
  // Unlike `decodeURIComponent`, this never throws.
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  if (code) input("code").value = code;
  history.replaceState(history.state, "", `/${location.search}`);
}

/** @param {string} key Would a new tab come in with it? */
export function isRemembered(key) {
  return stored(STORED_KEY) === key;
}

/** Forgets the pupil on this device, and shows the form again. */
export function leave() {
  forget(STORED_KEY);
  forget(STORED_NOTED);
  location.reload();
}

/** @param {string} ownCode It is easier to copy as `ABCD-EFGH`. */
export function withDash(ownCode) {
  return `${ownCode.slice(0, 4)}-${ownCode.slice(4)}`;
}

/** @returns {Promise<Replies["join"]>} */
function replyToForm() {
  element("join").hidden = false;
  const firstEmpty = input("code").value ? "name" : "code";
  input(firstEmpty).focus();
  return new Promise((resolve) => {
    element("join").onsubmit = (event) => {
      event.preventDefault();
      report(element("join-status"), async () => {
        const reply = await sendForm(event.submitter === element("join-as-new"));
        store(STORED_KEY, reply.key);
        if (input("own").value.trim()) store(STORED_NOTED, reply.key);
        element("join").hidden = true;
        // A change of language would carry it along.
        input("own").value = "";
        resolve(reply);
        return "";
      });
    };
  });
}

/** @param {boolean} saysIsNew */
async function sendForm(saysIsNew) {
  /** @type {Requests["join"]} */
  const request = { code: input("code").value, name: input("name").value, own: input("own").value };
  if (saysIsNew) request.new = "true";
  try {
    return await new Server("").call("join", request);
  } catch (error) {
    element("join-as-new").hidden = !hasStatus(error, STATUS.unknownName);
    if (hasStatus(error, STATUS.nameIsTaken)) input("own").focus();
    throw error;
  }
}
