// Tells a class how to join: the address, the class code, and a QR code that holds both.

/** @import { Address, Board } from "./types" */
import { dialog, element, find, select } from "./dom.js";

/** @param {Board} board */
export function drawAddresses({ addresses, addressWarning, code }) {
  const address = chosenAddress(addresses);
  element("how-to-join").hidden = !address;
  setText("address", address?.url ?? "");
  setText("large-address", address?.url ?? "");
  setText("class-code", code);
  setText("large-class-code", code);
  setText("address-warning", addressWarning ?? "");
  element("address-warning").hidden = !addressWarning;

  element("show-joining").hidden = !address?.qrCode;
  if (!address?.qrCode) {
    dialog("joining-dialog").close();
    return;
  }
  const source = `data:image/svg+xml,${encodeURIComponent(address.qrCode)}`;
  for (const id of ["small-qr-code", "large-qr-code"]) {
    const picture = find(id, HTMLImageElement);
    if (picture.src !== source) picture.src = source;
    picture.alt = `A QR code that opens ${address.url} with the class code ${code}.`;
  }
}

/**
 * The first, unless the teacher has chosen another that the computer still has.
 * @param {Address[]} addresses
 */
function chosenAddress(addresses) {
  const list = select("which-address");
  const urls = addresses.map((address) => address.url);
  const listed = [...list.options].map((option) => option.value);
  if (urls.join() !== listed.join()) {
    const choice = list.selectedIndex > 0 ? list.value : "";
    list.replaceChildren(...urls.map((url) => new Option(url, url, false, url === choice)));
  }
  list.hidden = urls.length < 2;
  return addresses[list.selectedIndex];
}

/**
 * Text that stays the same is left alone, so that it can be selected, and is not read aloud again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
