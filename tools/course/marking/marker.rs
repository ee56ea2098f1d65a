//! Builds and plays a whole class's programs, on copies of their sources and assets.

use super::cache::Cache;
use super::cause::cause_of;
use super::marks::{Answer, Mark, Pupil};
use crate::base::bundle::{self, Bundle, fingerprint};
use crate::compile::{Compiler, Program, Refusal};
use crate::judge::{self, Kind, Verdict, together};
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::model::sources::{self, source_of};
use crate::model::work::{PASSED, Work};
use anyhow::{Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::convert::Infallible;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// A shorter answer has few right forms, so its being the solution's says nothing.
const LINES_TO_BE_IDENTICAL: usize = 12;
/// A solution takes a second. If it takes this long, the machine is too busy to time anything.
const BUSY: Duration = Duration::from_secs(15);

pub struct Marker<'a> {
    compiler: &'a Compiler<'a>,
    course: &'a Course,
    set: &'a [Exercise],
    all: Vec<Exercise>,
    cache: Cache,
}

/// One pupil's program.
struct Job {
    pupil: usize,
    work: Work,
    name: String,
    assets: String,
}

impl<'a> Marker<'a> {
    /// `course` has the teacher's exercises as they are now. The compiler's may be older.
    pub fn new(
        compiler: &'a Compiler<'a>,
        course: &'a Course,
        set: &'a [Exercise],
    ) -> Result<Marker<'a>> {
        Ok(Marker {
            compiler,
            course,
            set,
            all: exercise::all(course)?,
            cache: Cache::of(course)?,
        })
    }

    /// Fills in every pupil's answers. `progress` is told how many programs are done, of how many.
    pub fn mark(
        &self,
        class: &mut [Pupil],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<()> {
        let mut jobs = Vec::new();
        for (pupil, folder) in class
            .iter()
            .enumerate()
            .filter_map(|(at, pupil)| Some((at, pupil.work.as_ref()?)))
        {
            let assets = fingerprint(bundle::gather(folder, &["assets"])?);
            let kept = bundle::children(&folder.join(PASSED))
                .into_iter()
                .map(|(id, _)| id);
            let names = BTreeSet::from_iter(
                kept.filter(|id| self.exercise(id).is_some())
                    .chain(sources::programs_in(folder)),
            );
            for name in names {
                let work = Work::copy_in(folder, &Bundle::new())?;
                let is_set_for_later = self.exercise(&name).is_none()
                    && exercise::find(&self.all, &name).is_ok_and(|it| work.has_started(it));
                jobs.extend((!is_set_for_later).then(|| Job {
                    pupil,
                    work,
                    name,
                    assets: assets.clone(),
                }));
            }
        }
        if !jobs.is_empty() {
            self.prove_machine(None)?;
        }
        let done = AtomicUsize::new(0);
        let answers: Vec<OnceLock<Result<Answer>>> = jobs.iter().map(|_| OnceLock::new()).collect();
        let Ok(()) = together::side_by_side(
            &Vec::from_iter(jobs.iter().zip(&answers)),
            together::cores() + 1,
            |(job, answer)| {
                let attempt = || {
                    panic::catch_unwind(AssertUnwindSafe(|| self.best_answer(job)))
                        .unwrap_or_else(|_| Err(anyhow!("a check itself failed on this work.")))
                };
                answer.get_or_init(|| attempt().or_else(|_| attempt()));
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
                Ok::<_, Infallible>(())
            },
        );
        for pupil in class.iter_mut().filter(|pupil| pupil.work.is_some()) {
            let blank = |it: &Exercise| Answer {
                name: it.id.clone(),
                record: pupil.progress.record(&it.id),
                ..Answer::default()
            };
            pupil.answers = self.set.iter().map(blank).collect();
        }
        for (job, answer) in jobs
            .iter()
            .zip(answers.into_iter().filter_map(OnceLock::into_inner))
        {
            let (pupil, name) = (&mut class[job.pupil], job.name.clone());
            let answer = answer.unwrap_or_else(|fault| {
                pupil.problem.get_or_insert(
                    format!("{name} has no mark, because {fault:#}").replace(char::is_control, " "),
                );
                Answer {
                    mark: Mark::Unmarked,
                    ..Answer::default()
                }
            });
            let answer = Answer {
                record: pupil.progress.record(&name),
                name,
                ..answer
            };
            if answer.record.passed && answer.mark.is_failure() {
                pupil.notes.push(format!(
                    "Their progress says that {} passed, but no version that passes was handed in.",
                    answer.name
                ));
            }
            match self
                .set
                .iter()
                .position(|it| it.id == answer.name)
                .filter(|_| self.is_exercise(job))
            {
                Some(at) => pupil.answers[at] = answer,
                None => pupil.games.push(answer),
            }
        }
        Ok(())
    }

    fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.set.iter().find(|exercise| exercise.id == id)
    }

    fn is_exercise(&self, job: &Job) -> bool {
        self.exercise(&job.name)
            .is_some_and(|it| job.work.has_started(it) || !job.work.source(&it.id).exists())
    }

    /// Their file as it is; or, if that fails, the version that once passed, played again.
    fn best_answer(&self, job: &Job) -> Result<Answer> {
        let Job { work, name, .. } = job;
        let now = match work.source(name).exists() {
            true => self.answer(job, sources::of_program(&work.folder, name)?, false)?,
            false => Answer::default(),
        };
        let kept = bundle::gather(&work.folder.join(PASSED).join(name), &[""])?;
        let kept: Bundle = kept
            .into_iter()
            .map(|(path, bytes)| (format!("src/bin{path}"), bytes))
            .collect();
        if now.mark.is_pass() || source_of(&kept, name).is_none() || !self.is_exercise(job) {
            return Ok(now);
        }
        let earlier = self.answer(job, kept, true)?;
        Ok(if earlier.mark.is_pass() { earlier } else { now })
    }

    fn answer(&self, job: &Job, sources: Bundle, is_earlier: bool) -> Result<Answer> {
        let exercise = self.exercise(&job.name).filter(|_| self.is_exercise(job));
        // A program that reaches for other files depends on them all.
        let others = sources::reaches_out(&sources)
            .then(|| bundle::gather(&job.work.folder, &["src"]))
            .transpose()?;
        let key = fingerprint((&job.name, exercise.is_some(), &sources, &job.assets, others));
        if let Some(answer) = self.cache.get(&key) {
            return Ok(Answer {
                sources,
                is_earlier,
                ..answer
            });
        }
        let play = || -> Result<(Verdict, Option<Vec<u8>>)> {
            let built = match is_earlier {
                true => self
                    .compiler
                    .compile_files(&job.name, &sources, &job.work.assets())?,
                false => self.compiler.compile(&job.work, &job.name)?,
            };
            match &built {
                Ok(program) => self.play(exercise, program),
                Err(refusal) => Ok((refusal.into(), None)),
            }
        };
        let (mut verdict, mut picture) = play()?;
        let is_steady = !is_about_time(&verdict);
        if !is_steady {
            (verdict, picture) = play()?;
            if !verdict.passed() {
                self.prove_machine(exercise)?;
            }
        }
        let mark = match (&verdict.kind, exercise) {
            (Kind::Passed, Some(exercise)) if self.is_identical(exercise, &sources)? => {
                Mark::Identical
            }
            (Kind::Passed, _) => Mark::Passed,
            (Kind::NotCompiled(_), _) => Mark::DoesNotBuild,
            _ => Mark::NotYet,
        };
        let answer = Answer {
            mark,
            feedback: verdict.to_string(),
            cause: cause_of(&verdict),
            picture,
            sources,
            is_earlier,
            ..Answer::default()
        };
        if is_steady {
            self.cache.put(&key, &answer);
        }
        Ok(answer)
    }

    fn play(
        &self,
        exercise: Option<&Exercise>,
        program: &Program,
    ) -> Result<(Verdict, Option<Vec<u8>>)> {
        let Some(exercise) = exercise else {
            return judge::photograph(program);
        };
        let verdict = judge::judge_with(1, self.compiler, exercise, program)?;
        let picture = judge::failing_frame(program, &verdict);
        Ok((verdict, picture))
    }

    /// If a right answer does not pass here and now, no pupil is blamed.
    fn prove_machine(&self, exercise: Option<&Exercise>) -> Result<()> {
        let (course, start) = (self.course, Instant::now());
        let exercise = exercise
            .or(self.all.first())
            .ok_or_else(|| anyhow!("this course has no exercises"))?;
        let scratch = self.compiler.scratch()?;
        scratch.ensure_room()?;
        let built = self.compiler.compile_files(
            &exercise.id,
            &exercise.files_of(&exercise.solution(course)?),
            &scratch.path,
        )?;
        let program = built.map_err(|refusal| {
            anyhow!("this machine cannot build games. Run scripts/doctor.\n{refusal}")
        })?;
        let verdict = judge::judge_with(1, self.compiler, exercise, &program)?;
        ensure!(
            verdict.passed() && start.elapsed() < BUSY,
            "this machine is too busy to check a right answer in time. Close other programs, and mark again."
        );
        Ok(())
    }

    fn is_identical(&self, exercise: &Exercise, sources: &Bundle) -> Result<bool> {
        let (solution, starter) = (
            exercise.solution(self.course)?,
            exercise.starter(self.course)?,
        );
        let bare = |source: &str| {
            exercise::without_header(source.trim_start_matches('\u{feff}'))
                .replace(char::is_whitespace, "")
        };
        let given: BTreeSet<&str> = starter.lines().map(str::trim).collect();
        let is_added = |line: &&str| !given.contains(line) && !line.starts_with("//");
        Ok(
            solution.lines().map(str::trim).filter(is_added).count() >= LINES_TO_BE_IDENTICAL
                && source_of(sources, &exercise.id)
                    .is_some_and(|source| bare(&source) == bare(&solution)),
        )
    }
}

/// Could a busy machine have caused this?
fn is_about_time(verdict: &Verdict) -> bool {
    matches!(
        verdict.kind,
        Kind::Stuck | Kind::Slow | Kind::OutOfMemory | Kind::NotCompiled(Refusal::TooSlow)
    )
}
