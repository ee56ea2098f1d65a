//! What a teacher should read before the marks.

use super::marks::Pupil;

/// Every problem, note and notice, each as one line. `notices` are about files that are nobody's.
pub fn all(class: &[Pupil], notices: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    for pupil in class {
        let Pupil { name, source, .. } = pupil;
        if let Some(refusal) = pupil.refusal() {
            lines.push(format!("{name}: {source} was not marked: {refusal}"));
        } else if let Some(problem) = &pupil.problem {
            lines.push(format!("{name}: {problem}"));
        }
        for note in &pupil.notes {
            lines.push(format!("{name}: {note}"));
        }
    }
    lines.extend_from_slice(notices);
    // A pupil's file name must not steer the teacher's terminal.
    lines
        .iter()
        .map(|line| line.replace(char::is_control, " "))
        .collect()
}
