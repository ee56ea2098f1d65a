// @ts-check
// Gives listings a button that copies them. It is no module, since a page on disk may load none.

{
  /**
   * @param {HTMLElement} code
   * @param {HTMLButtonElement} button
   */
  const copy = async (code, button) => {
    try {
      await navigator.clipboard.writeText(code.textContent?.trimEnd() ?? "");
      button.textContent = "Copied";
    } catch {
      // A page that is served by plain http has no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  };

  for (const listing of document.querySelectorAll(".listing")) {
    const code = listing.querySelector("code");
    if (!code) continue;
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", () => void copy(code, button));
    listing.append(button);
  }
}
