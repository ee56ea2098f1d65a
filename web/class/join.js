// The form that lets a pupil in.

import { hasStatus, Server, STATUS } from "./api.js";
import { element, input } from "./dom.js";
import { report } from "./status.js";
import { forget, store, stored } from "./storage.js";

const STORED_KEY = "pupil's key";
const RETRY_MS = 2000;

/** Waits until the pupil is in the class. */
export async function join() {
  const server = new Server(stored(STORED_KEY) ?? "");
  takeCode();
  // A QR code that is scanned while this page is open loads no page, since only its `#` part differs.
  addEventListener("hashchange", takeCode);
  while (true) {
    if (!server.key) server.key = await keyFromForm();
    try {
      return { server, standing: await server.call("standing") };
    } catch (error) {
      if (hasStatus(error, STATUS.unknownKey)) server.key = "";
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Moves the class code from the address into the form. */
function takeCode() {
  // Unlike `decodeURIComponent`, this never throws.
  input("code").value = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code") ?? "";
  history.replaceState(null, "", "/");
}

/** Forgets the pupil on this device, and shows the form again. */
export function leave() {
  forget(STORED_KEY);
  location.reload();
}

/** @param {string} ownCode It is easier to copy as `ABCD-EFGH`. */
export function withDash(ownCode) {
  return `${ownCode.slice(0, 4)}-${ownCode.slice(4)}`;
}

/** @returns {Promise<string>} */
function keyFromForm() {
  element("join").hidden = false;
  const firstEmpty = input("code").value ? "name" : "code";
  input(firstEmpty).focus();
  return new Promise((resolve) => {
    element("join").onsubmit = (event) => {
      event.preventDefault();
      report(element("join-status"), async () => {
        const key = await sendForm();
        store(STORED_KEY, key);
        element("join").hidden = true;
        resolve(key);
        return "";
      });
    };
  });
}

async function sendForm() {
  const request = { code: input("code").value, name: input("name").value, own: input("own").value };
  try {
    const { key } = await new Server("").call("join", request);
    return key;
  } catch (error) {
    if (hasStatus(error, STATUS.nameIsTaken)) {
      element("own-label").hidden = false;
      input("own").focus();
    }
    throw error;
  }
}
