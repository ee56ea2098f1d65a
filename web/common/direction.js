// Keeps code, numbers and keys in their own order, among words that run from right to left.
// It follows src/values/direction.rs, and both are tested on the same examples.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {string} text */
export function hasRightToLeftLetter(text) {
  return RIGHT_TO_LEFT.test(text);
}

/** @param {string} text */
export function withDirectionMarks(text) {
  const lines = text.replace(/[\u2066\u2069]/g, "").split("\n");
  return lines.map((line) => (RIGHT_TO_LEFT.test(line) ? markedLine(line) : line)).join("\n");
}

/** @param {string} line */
function markedLine(line) {
  let marked = "";
  let part = "";
  let gap = "";
  const finished = () => marked + (part && `\u2066${part}\u2069`) + gap;
  for (let rest = line; rest; ) {
    const length =
      rest[0] === "\u0060"
        ? rest.indexOf(rest[0], 1) + 1
        : lengthOfQuoted(gap.slice(-1), rest) || lengthOfRun(rest);
    const next = rest.slice(0, length || 1);
    if (length === 0) gap += next;
    else if (part && goesOn(part, gap, next)) [part, gap] = [part + gap + next, ""];
    else [marked, part, gap] = [finished(), next, ""];
    rest = rest.slice(next.length);
  }
  return finished();
}

/**
 * Latin text between quotation marks is one part.
 * @param {string} before One letter.
 * @param {string} rest
 */
function lengthOfQuoted(before, rest) {
  const closing = { '"': '"', "«": "»", "“": "”" }[before];
  const inside = closing ? rest.slice(0, Math.max(0, rest.indexOf(closing))) : "";
  return /^[\p{L}\p{N}]/u.test(inside) && !RIGHT_TO_LEFT.test(inside) ? inside.length : 0;
}

/**
 * Are two parts of one English sentence?
 * @param {string} part
 * @param {string} gap
 * @param {string} next
 */
function goesOn(part, gap, next) {
  const startsWithWord = /^[a-z]/.test(next);
  const endsInWords = /(^[a-z]| ).*[a-z]$/.test(part);
  if (gap === " ") return startsWithWord || endsInWords;
  return startsWithWord && (gap === ", " || (gap === ": " && endsInWords));
}

/** @param {string} text */
function lengthOfRun(text) {
  let length = 0;
  let openBrackets = 0;
  let hasWord = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text.charAt(index);
    const isPunctuation = ".,:;!?".includes(letter) && text[index - 1] !== "+";
    const endsSentence = isPunctuation && letter !== "," && !text.charAt(index + 1).trim();
    const endsOutside = endsSentence || '")]}'.includes(letter);
    const cannotStart = index === 0 && /[\s,]/.test(letter);
    const isQuote = "\u0060«»“”".includes(letter);
    if (RIGHT_TO_LEFT.test(letter) || isQuote || cannotStart || (endsOutside && !openBrackets))
      break;
    openBrackets += Number("([{".includes(letter)) - Number(")]}".includes(letter));
    hasWord ||= /[\p{L}\p{N}]/u.test(letter);
    if (hasWord && !openBrackets && letter.trim() && !isPunctuation) length = index + 1;
  }
  return length;
}
