//! Gives a check the right and wrong answers that its exercise lists.

use super::{Kind, Verdict, build, judge_with};
use crate::compile::{Built, Compiler, Diagnostic, Refusal};
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise, Role};
use anyhow::Result;
use arcade::internal::{Message, message};

/// How a check treated one answer.
pub struct Trial {
    pub role: Role,
    pub outcome: TrialOutcome,
}

pub enum TrialOutcome {
    NotCompiled(Refusal),
    /// Learners would be shown this warning.
    Warned(Diagnostic),
    Judged(Verdict),
}

impl Trial {
    /// What is wrong with the exercise, if this trial shows anything. It starts with the file and
    /// the line, and ends with what the compiler or the check said.
    pub fn fault(&self, exercise: &Exercise) -> Option<Message> {
        let (problem, line) = match &self.outcome {
            TrialOutcome::NotCompiled(refusal) => {
                let error = match refusal {
                    Refusal::Errors(errors) => errors.first(),
                    _ => None,
                };
                (does_not_compile(self.role), self.line_of(exercise, error))
            }
            TrialOutcome::Warned(warning) => (
                message!("the compiler warns about this code, and learners would see that."),
                self.line_of(exercise, Some(warning)),
            ),
            TrialOutcome::Judged(Verdict {
                kind: Kind::MissingWatch { name },
                ..
            }) if self.role == Role::Solution => {
                let problem = message!("the solution watches nothing called {name}.", name);
                return Some(at_line(exercise, exercise.watches_line, problem));
            }
            TrialOutcome::Judged(verdict) => {
                let problem = wrong_verdict(self.role, verdict)?;
                let line = self.line_of(exercise, None);
                if verdict.passed() {
                    return Some(at_line(exercise, line, problem));
                }
                (problem, line)
            }
        };
        Some(at_line(exercise, line, problem).and_line(Message::verbatim(self.remark())))
    }

    /// What the check or the compiler said.
    pub fn remark(&self) -> String {
        match &self.outcome {
            TrialOutcome::NotCompiled(refusal) => refusal.to_string(),
            TrialOutcome::Warned(warning) => warning.to_string(),
            TrialOutcome::Judged(verdict) => verdict.to_string(),
        }
    }

    fn line_of(&self, exercise: &Exercise, said: Option<&Diagnostic>) -> usize {
        let mark = said.and_then(|said| said.marks.first());
        exercise.line_to_mend(self.role, mark.map(|mark| mark.source.as_str()))
    }
}

fn at_line(exercise: &Exercise, line: usize, problem: Message) -> Message {
    Message::verbatim(format!("{}: line {line}: {problem}", exercise.shown_file()))
}

fn does_not_compile(role: Role) -> Message {
    match role {
        Role::Solution => message!("the solution does not compile."),
        Role::SecondSolution(_) => message!("this second solution does not compile."),
        Role::Starter => message!("the starter does not compile."),
        Role::Wrong(_) => message!("this wrong answer does not compile."),
        Role::Empty => message!("the course's blank game does not compile."),
    }
}

/// `None` if it is the verdict that such an answer should get.
fn wrong_verdict(role: Role, verdict: &Verdict) -> Option<Message> {
    let problem = match (role, &verdict.kind) {
        (Role::Solution | Role::SecondSolution(_), Kind::Passed) => return None,
        (Role::Solution, _) => message!("the solution does not pass the check."),
        (Role::SecondSolution(_), _) => message!("this second solution does not pass the check."),
        (Role::Starter, Kind::Passed) => message!(
            "the starter passes the check already. Take the answer out of the starter, or make the \
             check stricter."
        ),
        (Role::Wrong(_), Kind::Passed) => {
            message!("this wrong answer passes the check. Make the check stricter.")
        }
        (Role::Empty, Kind::Passed) => {
            message!("a game that does nothing passes the check. Make the check stricter.")
        }
        (Role::Starter | Role::Wrong(_), Kind::NotAGame) => {
            message!("this program is not a game, so it shows nothing about the check.")
        }
        _ => return None,
    };
    Some(problem)
}

/// Builds the programs that no check may accept. They can be judged for any exercise.
pub fn empty_programs(compiler: &Compiler, exercise: &Exercise) -> Result<[Built; 2]> {
    let blank_game = exercise::stage::blank(compiler.course)?;
    Ok([
        build(compiler, exercise, "fn main() {}\n")?,
        build(compiler, exercise, &blank_game)?,
    ])
}

/// Each answer is built and played only when its trial is asked for. The solution comes first.
pub fn trials<'a>(
    compiler: &'a Compiler,
    exercise: &'a Exercise,
    empty_programs: &'a [Built],
) -> Result<impl Iterator<Item = Result<Trial>>> {
    let answers = answers_of(compiler.course, exercise)?;
    let of_answers = answers.into_iter().map(move |Answer { role, source }| {
        let built = build(compiler, exercise, &source)?;
        try_one(compiler, exercise, role, &built)
    });
    let of_empty_programs = empty_programs
        .iter()
        .map(move |built| try_one(compiler, exercise, Role::Empty, built));
    Ok(of_answers.chain(of_empty_programs))
}

/// Stops at the first fault, and gives that as its error.
#[cfg(feature = "teacher")]
pub fn prove(compiler: &Compiler, exercise: &Exercise) -> Result<()> {
    let ensure_no_fault = |trial: Trial| match trial.fault(exercise) {
        Some(fault) => Err(anyhow::Error::new(fault)),
        None => Ok(()),
    };
    // Most faults show in the answers, so the empty programs are built only after those.
    for trial in trials(compiler, exercise, &[])? {
        ensure_no_fault(trial?)?;
    }
    for built in empty_programs(compiler, exercise)? {
        ensure_no_fault(try_one(compiler, exercise, Role::Empty, &built)?)?;
    }
    Ok(())
}

struct Answer {
    role: Role,
    source: String,
}

fn answers_of(course: &Course, exercise: &Exercise) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    let mut add = |role, source| answers.push(Answer { role, source });
    add(Role::Solution, exercise.solution(course)?);
    for (index, source) in exercise.second_solutions(course)?.into_iter().enumerate() {
        add(Role::SecondSolution(index), source);
    }
    add(Role::Starter, exercise.starter(course)?);
    for (index, source) in exercise.wrong_answers(course)?.into_iter().enumerate() {
        add(Role::Wrong(index), source);
    }
    Ok(answers)
}

fn try_one(compiler: &Compiler, exercise: &Exercise, role: Role, built: &Built) -> Result<Trial> {
    let is_shown_to_learners = role == Role::Starter || role == Role::Solution;
    let outcome = match built {
        Err(refusal) => TrialOutcome::NotCompiled(refusal.clone()),
        Ok(program) if is_shown_to_learners && !program.warnings.is_empty() => {
            TrialOutcome::Warned(program.warnings[0].clone())
        }
        Ok(program) => TrialOutcome::Judged(judge_with(1, compiler, exercise, program)?),
    };
    Ok(Trial { role, outcome })
}
