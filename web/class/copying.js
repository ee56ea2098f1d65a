// A right-to-left sentence has invisible marks round its code and its numbers. They must not be
// copied, or they would get into a pupil's code, a flag or a file's name.

const DIRECTION_MARKS = /[\u2066-\u2069]/g;

export function copyWithoutMarks() {
  addEventListener("copy", (event) => {
    // The editor copies the pupil's own text as it is.
    if (event.defaultPrevented) return;
    const selected = String(getSelection());
    const plain = selected.replace(DIRECTION_MARKS, "");
    if (plain === selected) return;
    event.clipboardData?.setData("text/plain", plain);
    event.preventDefault();
  });
}
