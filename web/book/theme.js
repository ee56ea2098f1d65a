// Light or dark colours. The pages follow the system until the reader chooses.

import { label } from "../common/words.js";

const THEME_KEY = "smiley-arcade-theme";

export function restoreTheme() {
  try {
    const theme = localStorage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Storage is blocked, so no choice was kept.
  }
}

function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(THEME_KEY, theme);
  } catch {
    // Storage is blocked, so the choice lasts for this page only.
  }
}

export function addThemeButton() {
  const button = document.createElement("button");
  button.textContent = label("Light or dark");
  button.onclick = switchTheme;
  document.querySelector(".tools")?.append(button);
}
