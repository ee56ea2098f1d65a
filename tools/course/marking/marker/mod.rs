//! Builds and plays a whole class's programs, on copies of their sources and assets.

mod cache;
mod identical;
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
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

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
        for (job, result) in jobs.iter().zip(results) {
            self.record(&mut class[job.pupil], job, result);
        }
        for pupil in class {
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

    fn record(&self, pupil: &mut Pupil, job: &Job, result: Result<Answer>) {
        let name = &job.name;
        let mut answer = match result {
            Ok(answer) => answer,
            Err(fault) => {
                let problem = format!("{name} has no mark, because {}", problem_from(&fault));
                pupil.problem.get_or_insert(problem);
                unmarked(job)
            }
        };
        answer.name = name.clone();
        answer.record = pupil.progress.record(name);
        if !pupil.is_on_board && answer.record.passed && answer.mark.is_failure() {
            pupil.notes.push(note_on_lost_pass(name, &answer));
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
