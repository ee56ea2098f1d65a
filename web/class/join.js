// The form that lets a pupil in.

import { Refusal, Server } from "./api.js";
import { box, field, kept, report } from "./dom.js";

export const KEY = "pupil's key";

/** Waits until the pupil is in the class. */
export async function enter() {
  const server = new Server(kept.get(KEY) ?? "");
  field("code").value = location.hash.slice(1);
  history.replaceState(null, "", "/");
  for (;;) {
    server.key ||= await keyFromForm();
    try {
      return { server, standing: await server.call("standing") };
    } catch (error) {
      if (error instanceof Refusal && error.status === 401) server.key = "";
      else await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

/** @returns {Promise<string>} */
function keyFromForm() {
  box("join").hidden = false;
  field(field("code").value ? "name" : "code").focus();
  return new Promise((resolve) => {
    const join = async () => {
      const words = Object.fromEntries(["code", "name", "own"].map((id) => [id, field(id).value]));
      const { key } = await new Server("").call("join", words).catch((error) => {
        if (error instanceof Refusal && error.status === 409) {
          box("own-label").hidden = false;
          field("own").focus();
        }
        throw error;
      });
      kept.set(KEY, key);
      box("join").hidden = true;
      resolve(key);
      return "";
    };
    box("join").onsubmit = (event) => {
      event.preventDefault();
      report(box("join-status"), join);
    };
  });
}
