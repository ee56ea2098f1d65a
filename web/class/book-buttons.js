// The server adds this to each page of the book. It hands each button's action to the pupil's page.

import { label } from "../common/words.js";
import { copyWithoutMarks } from "./copying.js";
import { make } from "./dom.js";
import { withdrawCodeWhenHidden } from "./hidden-code.js";
import { leaveAction } from "./waiting-action.js";

const IS_IN_PANE = window !== parent;

/** @param {MouseEvent} event */
function onClick(event) {
  const button = event.target instanceof Element && event.target.closest("[data-action]");
  if (!(button instanceof HTMLElement)) return;
  // In a tab of its own, a finished game plays where it stands.
  if (!IS_IN_PANE && button.classList.contains("playable")) return;
  event.stopPropagation();
  const isSecondClick = event.detail > 1;
  if (isSecondClick || button.ariaBusy === "true") return;

  const action = JSON.parse(button.dataset.action ?? "");
  if (!IS_IN_PANE) {
    leaveAction(action);
    location.assign("/");
    return;
  }
  const { port1, port2 } = new MessageChannel();
  button.ariaBusy = "true";
  port1.onmessage = () => {
    button.ariaBusy = "false";
    port1.close();
  };
  parent.postMessage({ type: "action", action }, location.origin, [port2]);
}

function addWayBack() {
  const button = make("button", { type: "button", id: "my-place" }, label("My place"));
  button.title = label("Go to my exercise in its lesson");
  button.onclick = () => parent.postMessage({ type: "myPlace" }, location.origin);
  document.querySelector(".bar")?.prepend(button);
}

// It captures, so that it comes before a picture's own Play.
addEventListener("click", onClick, { capture: true });
copyWithoutMarks();
if (IS_IN_PANE) addWayBack();
else withdrawCodeWhenHidden();
