// Offers the browser's own language, once. The page never changes its language unasked.

const OFFERED_KEY = "smiley-arcade-language-offered";

export function offerBrowsersLanguage() {
  const links = [...document.querySelectorAll("a")].filter((link) => link.dataset.offer);
  const wanted = navigator.languages.map((code) => linkFor(code, links)).find(Boolean);
  // Somebody who has opened a translation has chosen already.
  if (!wanted || wanted.ariaCurrent || !document.documentElement.lang.startsWith("en")) return;
  try {
    if (localStorage.getItem(OFFERED_KEY)) return;
    localStorage.setItem(OFFERED_KEY, wanted.lang);
  } catch {
    // Storage is blocked, so the offer would come on every page. The menu is still there.
    return;
  }
  const link = document.createElement("a");
  link.href = wanted.href;
  link.textContent = wanted.dataset.offer ?? "";
  const offer = document.createElement("p");
  offer.className = "language-offer";
  offer.lang = wanted.lang;
  offer.dir = "auto";
  offer.append(link);
  document.querySelector(".languages")?.after(offer);
}

/**
 * @param {string} code Such as `ko-KR`.
 * @param {HTMLAnchorElement[]} links
 */
function linkFor(code, links) {
  const withoutRegion = (/** @type {string} */ whole) => whole.split("-")[0];
  return (
    links.find((link) => link.lang === code) ??
    links.find((link) => withoutRegion(link.lang) === withoutRegion(code))
  );
}
