// Finds the lines of an earlier text in a later one. In doubt, a line is taken to be gone.

/**
 * For each line that is unchanged but for its indent, its new number by its old one.
 *
 * A line is known by being the only one of its kind in both texts, or by standing next to a line
 * that is known. This is Heckel's way to compare two files.
 * @param {string[]} oldLines
 * @param {string[]} newLines
 */
export function sameLines(oldLines, newLines) {
  const before = ["", ...oldLines.map((line) => line.trim())];
  const after = ["", ...newLines.map((line) => line.trim())];
  /** @type {Map<number, number>} */
  const numbers = new Map();
  /** @type {Set<number>} */
  const taken = new Set();

  /** @type {(oldNumber: number, newNumber: number, step: 1 | -1) => void} */
  const matchFrom = (oldNumber, newNumber, step) => {
    for (let old = oldNumber, now = newNumber; old > 0 && now > 0; old += step, now += step) {
      const isSame = old < before.length && before[old] === after[now];
      if (!isSame || numbers.has(old) || taken.has(now)) return;
      numbers.set(old, now);
      taken.add(now);
    }
  };

  const onlyAfter = linesThatComeOnce(after);
  const known = [];
  for (const [text, oldNumber] of linesThatComeOnce(before)) {
    const newNumber = onlyAfter.get(text);
    if (newNumber) known.push({ oldNumber, newNumber });
  }
  matchFrom(1, 1, 1);
  for (const { oldNumber, newNumber } of known) matchFrom(oldNumber, newNumber, 1);
  matchFrom(oldLines.length, newLines.length, -1);
  for (const { oldNumber, newNumber } of known) matchFrom(oldNumber - 1, newNumber - 1, -1);
  return numbers;
}

/** @param {string[]} lines Gives the index of each, by its text. */
function linesThatComeOnce(lines) {
  /** @type {Map<string, number>} */
  const indexes = new Map();
  const repeated = new Set([""]);
  for (const [index, text] of lines.entries()) {
    if (indexes.has(text)) repeated.add(text);
    indexes.set(text, index);
  }
  for (const text of repeated) indexes.delete(text);
  return indexes;
}
