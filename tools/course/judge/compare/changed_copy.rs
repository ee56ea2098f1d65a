//! Makes the copy of the learner's program that a round with `change` lines plays. If there can be
//! no such copy, the answer fails, since a wrong one could pass without that round.

use crate::base::file_set::FileSet;
use crate::base::files;
use crate::compile::{Compiler, Program, Refusal};
use crate::judge::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::model::course::Course;
use crate::model::exercise::{self, Change, Exercise};
use crate::syntax::{Outline, items_around_lines};
use arcade::internal::{Message, message};

pub fn build(
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
    changes: &[Change],
) -> Outcome<Program> {
    let changed = changed_files(compiler.course, exercise, &program.sources, changes)?;
    let changed = program.copy_with(&changed);
    let name = files::stem(&program.path);
    let compiler = compiler.without_tips();
    let errors = match compiler.compile_files(&name, &changed, &program.assets)? {
        Ok(copy) => return Ok(copy),
        Err(Refusal::Errors(errors)) => errors,
        Err(refusal) => return Err(Verdict::from(&refusal).into()),
    };

    let mut happened = message!("the copy does not compile. Have you changed a type?");
    if let Some(error) = errors.first() {
        let said = message!("The compiler says:").and(Message::verbatim(&error.message));
        happened = happened.and_line(said);
    }
    let starter = exercise.starter_files(compiler.course)?;
    let mut suspects: Vec<&Change> = changes.iter().collect();
    suspects.retain(|change| lines_for(change, &program.sources) != lines_for(change, &starter));
    if suspects.is_empty() {
        suspects.extend(changes);
    }
    Err(failure(what_to_keep(&starter, &suspects), happened))
}

fn lines_for(change: &Change, files: &FileSet) -> Vec<String> {
    let mut lines = Vec::new();
    for (_, bytes) in files.iter().filter(|(name, _)| name.ends_with(".rs")) {
        for (_, line) in exercise::lines_to_change(&String::from_utf8_lossy(bytes), &[change]) {
            lines.push(line.trim().to_owned());
        }
    }
    lines
}

fn changed_files(
    course: &Course,
    exercise: &Exercise,
    sources: &FileSet,
    changes: &[Change],
) -> Outcome<FileSet> {
    let unfit = match exercise::changed(sources, changes) {
        Ok(changed) => return Ok(changed),
        Err(unfit) => unfit,
    };
    require_parsed(sources)?;
    let expected = what_to_keep(&exercise.starter_files(course)?, &unfit);
    let happened = message!("the check cannot find {names}.", names = names_of(&unfit));
    Err(failure(expected, happened))
}

/// A file with no syntax tree hides its values from a change.
fn require_parsed(sources: &FileSet) -> Outcome {
    for (file, bytes) in sources {
        let source = String::from_utf8_lossy(bytes);
        if file.ends_with(".rs") && !Outline::of(&source).is_parsed {
            return Err(failure(
                message!("the check can read all of {file}.", file),
                message!("it cannot. Is one statement very long? Split it into shorter ones."),
            ));
        }
    }
    Ok(())
}

/// It quotes only the starter, since the solution may be hidden.
fn what_to_keep(starter: &FileSet, changes: &[&Change]) -> Message {
    let mut words = message!("your game has {names}.", names = names_of(changes));
    for (path, bytes) in starter {
        let source = String::from_utf8_lossy(bytes);
        let lines = exercise::lines_to_change(&source, changes);
        let items = items_around_lines(&source);
        let file = path.rsplit('/').next().unwrap_or(path);
        for group in lines.chunk_by(|(one, _), (next, _)| items.get(one) == items.get(next)) {
            let code = Message::joined(
                " ",
                group
                    .iter()
                    .map(|(_, line)| as_code(line.trim()))
                    .collect::<Vec<_>>(),
            );
            let (first_line, _) = group[0];
            words = words.and_line(match items.get(&first_line) {
                Some(item) => message!(
                    "Keep {code} in `{item}` in {file}, or put it back.",
                    code,
                    item,
                    file
                ),
                None => message!("Keep {code} in {file}, or put it back.", code, file),
            });
        }
    }
    words
}

fn as_code(code: &str) -> Message {
    Message::verbatim(format!("`{code}`"))
}

fn names_of(changes: &[&Change]) -> Message {
    let mut names = Vec::new();
    for change in changes {
        names.push(as_code(&change.old));
    }
    Message::joined(", ", names)
}

fn failure(expected: Message, happened: Message) -> Stop {
    let reason = message!("the check must also play a copy of your game with other values.");
    let kind = Kind::wrong_because(expected, happened, reason);
    Verdict::new(kind, When::Starting).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{self, Edit, lexer};

    /// The files, with another name wherever the first name in `old` stands.
    fn without(old: &str, mut files: FileSet) -> FileSet {
        let mut words = lexer::code(old).into_iter().map(|token| token.text);
        let first_word = words.find(|word| *word != "fn").unwrap();
        for bytes in files.values_mut() {
            let source = String::from_utf8_lossy(bytes).into_owned();
            let mut edits = Vec::new();
            for token in lexer::code(&source) {
                if token.text == first_word {
                    edits.push(Edit::replace(token.place(), "other"));
                }
            }
            *bytes = syntax::edit(&source, edits).into();
        }
        files
    }

    #[test]
    fn an_answer_that_a_change_does_not_fit_fails_and_is_shown_the_starters_line() {
        let course = Course::find().unwrap();
        let mut tried = 0;
        for exercise in exercise::all(&course).unwrap() {
            for round in exercise.check().unwrap() {
                for change in &round.changes {
                    let case = format!("{}: {}", exercise.id, change.old);
                    let solution = exercise.files_of(&exercise.solution(&course).unwrap());
                    let answer = without(&change.old, solution);
                    let outcome = changed_files(&course, &exercise, &answer, &round.changes);
                    let Err(Stop::NotYet(verdict)) = outcome else {
                        panic!("{case} gives no verdict");
                    };
                    let Kind::Wrong { expected, .. } = verdict.kind else {
                        panic!("{case} gives {verdict}");
                    };
                    let words = expected.to_string();
                    let mut code = words.lines().skip(1);
                    assert!(
                        code.any(|line| line.contains(&change.old)),
                        "{case}: {words}"
                    );
                    if case == "bounce_move: speed_x" {
                        assert!(
                            words.contains("`speed_x: f64,` in `struct Bounce`"),
                            "{words}"
                        );
                        assert!(words.contains("`speed_x: 5.0,` in `fn new`"), "{words}");
                    }
                    tried += 1;
                }
            }
        }
        assert!(tried > 40, "{tried}");
    }
}
