//! Builds and plays a whole class's programs, on copies of their sources and assets.

mod bare_text;
mod cache;
mod copies;
mod jobs;
mod program;

use super::board_count;
use super::marks::{Answer, Mark, Pupil, problem_from};
use crate::base::file_set;
use crate::judge::{ClassCompilers, parallel};
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::model::sources;
use crate::model::work::PASSED;
use anyhow::{Result, bail};
use arcade::internal::message;
use jobs::Job;
use program::ProgramMarker;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The programs of one pupil that have no mark, by the reason.
type Faults<'a> = BTreeMap<String, Vec<&'a str>>;

pub struct Marker<'a> {
    programs: ProgramMarker<'a>,
    set: &'a [Exercise],
    all: Vec<Exercise>,
}

impl<'a> Marker<'a> {
    /// `course` has the teacher's exercises as they are now. That of the compilers may be older.
    pub fn new(
        compilers: &'a ClassCompilers<'a>,
        course: &'a Course,
        set: &'a [Exercise],
    ) -> Result<Marker<'a>> {
        let all = exercise::all(course)?;
        let programs = ProgramMarker::new(compilers, course, all.first().cloned())?;
        Ok(Marker { programs, set, all })
    }

    /// Fills in every pupil's answers. `progress` is told how many programs are done, of how many.
    pub fn mark(
        &self,
        class: &mut [Pupil],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<()> {
        let jobs = jobs::of_class(class, self.set, &self.all)?;
        if !jobs.is_empty() {
            self.programs.test_machine(None)?;
        }
        let done = AtomicUsize::new(0);
        let results = parallel::map(&jobs, parallel::cores() + 1, |job| {
            // A fault of the machine may be brief, so it gets a second try.
            let result = self.try_job(job).or_else(|_| self.try_job(job));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
            result
        });

        for pupil in class.iter_mut() {
            if pupil.work.is_some() {
                pupil.answers = self.answers_not_started(pupil);
            }
        }
        let mut faults = vec![Faults::new(); class.len()];
        for (job, result) in jobs.iter().zip(results) {
            let answer = result.unwrap_or_else(|fault| {
                let names = faults[job.pupil].entry(problem_from(&fault)).or_default();
                names.push(&job.name);
                unmarked(job)
            });
            self.record(&mut class[job.pupil], job, answer);
        }
        for (pupil, faults) in class.iter_mut().zip(faults) {
            if !faults.is_empty() {
                pupil.problem = Some(problem_of(&faults));
            }
            if pupil.is_on_board {
                pupil.notes.extend(board_count::reasons(pupil));
            }
        }
        Ok(())
    }

    /// A check that panics on one program must not cost the class its marks.
    fn try_job(&self, job: &Job) -> Result<Answer> {
        match panic::catch_unwind(AssertUnwindSafe(|| self.programs.best_answer(job))) {
            Ok(result) => result,
            Err(_) => bail!("a check itself failed on this work."),
        }
    }

    fn answers_not_started(&self, pupil: &Pupil) -> Vec<Answer> {
        let mut answers = Vec::new();
        for exercise in self.set {
            answers.push(Answer {
                name: exercise.id.clone(),
                mark: Mark::NotStarted,
                record: pupil.progress.record(&exercise.id),
                ..Answer::default()
            });
        }
        answers
    }

    fn record(&self, pupil: &mut Pupil, job: &Job, mut answer: Answer) {
        let name = &job.name;
        answer.name = name.clone();
        answer.record = pupil.progress.record(name);
        let has_no_pass = answer.mark.is_failure() || answer.mark == Mark::NotStarted;
        if answer.record.passed && has_no_pass && !pupil.is_on_board {
            pupil.notes.push(note_on_lost_pass(name, &answer));
        }
        if let Some(original) = &answer.copy_of {
            let note = format!("Their {name} has the same text as {original}.");
            pupil.notes.push(note);
        }

        if job.exercise.is_some()
            && let Some(index) = self.set.iter().position(|exercise| exercise.id == *name)
        {
            pupil.answers[index] = answer;
        } else {
            pupil.games.push(answer);
        }
    }
}

fn problem_of(faults: &Faults) -> String {
    let mut sentences = Vec::new();
    for (reason, names) in faults {
        sentences.push(match names[..] {
            [name] => format!("{name} has no mark, because {reason}"),
            _ => format!("{} have no mark, because {reason}", names.join(", ")),
        });
    }
    sentences.join(" ")
}

/// It has all the code that marking would run, so that a teacher can read that before they trust it.
fn unmarked(job: &Job) -> Answer {
    let folder = &job.work.folder;
    let mut sources = sources::of_program(folder, &job.name).unwrap_or_default();
    let version_that_passed = file_set::gather(folder, &[&format!("{PASSED}/{}", job.name)]);
    sources.extend(version_that_passed.unwrap_or_default());
    let feedback = message!("The teacher's computer could not check this. That is not your fault.");
    Answer {
        mark: Mark::Unmarked,
        feedback: feedback.to_string(),
        sources,
        ..Answer::default()
    }
}

fn note_on_lost_pass(name: &str, answer: &Answer) -> String {
    if answer.may_pass_at_home {
        format!(
            "Their progress says that {name} passed. It may pass at home, but it does something that cannot be confined. Its verdict says what."
        )
    } else {
        format!("Their progress says that {name} passed, but no version that passes was handed in.")
    }
}
