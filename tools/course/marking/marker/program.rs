//! Builds, plays and marks one program.

use super::bare_text::BareText;
use super::cache::Cache;
use super::copies::Originals;
use super::jobs::Job;
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::compile::{Compiler, Refusal};
use crate::judge::{self, ClassCompilers, Kind, Verdict};
use crate::marking::marks::{Answer, Mark};
use crate::model::course::Course;
use crate::model::exercise::Exercise;
use crate::model::sources::{self, source_of};
use crate::model::work::PASSED;
use anyhow::{Context, Result, bail, ensure};
use std::time::{Duration, Instant};

/// A solution takes a second. If it takes this long, the machine is too busy to time anything.
const TIME_WHEN_BUSY: Duration = Duration::from_secs(15);

pub struct ProgramMarker<'a> {
    compilers: &'a ClassCompilers<'a>,
    course: &'a Course,
    /// It tests the machine when no other exercise is at hand.
    first_exercise: Option<Exercise>,
    cache: Cache,
    originals: Originals,
}

/// The sources of a program as they are, or as they were when it passed.
struct Version {
    sources: FileSet,
    is_earlier: bool,
}

struct Outcome {
    verdict: Verdict,
    /// A PNG of the failing frame, or of a game that ran.
    picture: Option<Vec<u8>>,
}

impl<'a> ProgramMarker<'a> {
    pub fn new(
        compilers: &'a ClassCompilers<'a>,
        course: &'a Course,
        first_exercise: Option<Exercise>,
    ) -> Result<ProgramMarker<'a>> {
        Ok(ProgramMarker {
            compilers,
            course,
            first_exercise,
            cache: Cache::of(course)?,
            originals: Originals::default(),
        })
    }

    /// Their file as it is; or, if that fails, the version that once passed, played again.
    pub fn best_answer(&self, job: &Job) -> Result<Answer> {
        let mut current = Answer::default();
        if job.work.source(&job.name).exists() {
            current = self.current_answer(job)?;
        }
        if current.mark == Mark::Passed {
            return Ok(current);
        }
        let Some(version) = version_that_passed(job)? else {
            return Ok(current);
        };
        let earlier = self.answer(job, version)?;
        let is_better = match current.mark {
            Mark::NotStarted => true,
            // Whoever has passed by themselves may try out the solution afterwards.
            Mark::Identical => earlier.mark == Mark::Passed,
            _ => earlier.mark.is_pass(),
        };
        Ok(if is_better { earlier } else { current })
    }

    /// A file that is still the starter is not started, until it has been checked. It is played
    /// if it can be, since the whole answer may be a picture, or a space in a string.
    fn current_answer(&self, job: &Job) -> Result<Answer> {
        let version = Version {
            sources: sources::of_program(&job.work.folder, &job.name)?,
            is_earlier: false,
        };
        if !self.is_starter(job, &version.sources)? {
            return self.answer(job, version);
        }
        if self.compilers.for_exercise(job.exercise).is_some() {
            let answer = self.answer(job, version)?;
            if answer.mark.is_pass() || job.was_checked {
                return Ok(answer);
            }
        }
        Ok(Answer::default())
    }

    fn is_starter(&self, job: &Job, sources: &FileSet) -> Result<bool> {
        let Some(exercise) = job.exercise else {
            return Ok(false);
        };
        let forms = BareText::forms_of(&exercise.starter(self.course)?);
        Ok(forms.contains(&BareText::of(sources, &job.name)))
    }

    fn answer(&self, job: &Job, version: Version) -> Result<Answer> {
        // A mark that was kept from a run with `--unconfined` is not given without it either.
        self.compiler_for(job.exercise)?;
        let key = cache_key(job, &version.sources)?;
        let mut answer = match self.cache.get(&key) {
            Some(answer) => answer,
            None => self.new_answer(job, &version, &key)?,
        };
        answer.sources = version.sources;
        answer.is_earlier = version.is_earlier;
        Ok(answer)
    }

    /// A verdict that a busy machine could have caused gets a second try, and is never cached.
    fn new_answer(&self, job: &Job, version: &Version, key: &str) -> Result<Answer> {
        let mut outcome = self.build_and_play(job, version)?;
        let is_in_doubt = could_be_from_busy_machine(job, &outcome.verdict);
        if is_in_doubt {
            outcome = self.build_and_play(job, version)?;
            if !outcome.verdict.passed() {
                self.test_speed(job.exercise)?;
            }
        }
        let Outcome { verdict, picture } = outcome;
        let mut copy_of = None;
        if let Some(exercise) = job.exercise
            && verdict.passed()
        {
            copy_of = self
                .originals
                .find(self.course, exercise, &version.sources)?;
        }
        let answer = Answer {
            mark: mark_for(job, &verdict, copy_of.is_some()),
            copy_of,
            feedback: verdict.to_string(),
            cause: verdict.cause(),
            may_pass_at_home: judge::may_pass_at_home(&verdict, &version.sources),
            picture,
            ..Answer::default()
        };
        if !is_in_doubt {
            self.cache.put(key, &answer);
        }
        Ok(answer)
    }

    fn build_and_play(&self, job: &Job, version: &Version) -> Result<Outcome> {
        let compiler = self.compiler_for(job.exercise)?;
        let built = if version.is_earlier {
            compiler.compile_files(&job.name, &version.sources, &job.work.assets())?
        } else {
            compiler.compile(&job.work, &job.name)?
        };
        let program = match &built {
            Ok(program) => program,
            Err(refusal) => {
                return Ok(Outcome {
                    verdict: refusal.into(),
                    picture: None,
                });
            }
        };
        if let Some(exercise) = job.exercise {
            let verdict = judge::judge_with(1, compiler, exercise, program)?;
            let picture = judge::failing_frame(program, &verdict);
            Ok(Outcome { verdict, picture })
        } else {
            let (verdict, picture) = judge::photograph(program)?;
            Ok(Outcome { verdict, picture })
        }
    }

    fn compiler_for(&self, exercise: Option<&Exercise>) -> Result<&Compiler<'a>> {
        let compiler = self.compilers.for_exercise(exercise);
        compiler.context("lesson 7's programs call SDL themselves, and this computer cannot run them safely. See docs/confinement.md.")
    }

    /// Fails if a right answer does not pass here and now, so that no pupil is blamed.
    pub fn test_machine(&self, exercise: Option<&Exercise>) -> Result<()> {
        let Some(exercise) = exercise.or(self.first_exercise.as_ref()) else {
            bail!("this course has no exercises.");
        };
        let compiler = self.compiler_for(Some(exercise))?;
        let scratch = compiler.scratch()?;
        scratch.ensure_room()?;
        let solution = exercise.files_of(&exercise.solution(self.course)?);
        let built = compiler.compile_files(&exercise.id, &solution, &scratch.path)?;
        let program = match built {
            Ok(program) => program,
            Err(refusal) => {
                bail!("this machine cannot build games. Run scripts/doctor.\n{refusal}")
            }
        };
        let verdict = judge::judge_with(1, compiler, exercise, &program)?;
        ensure!(
            verdict.passed(),
            "a right answer does not pass on this machine. Run scripts/doctor.\n{verdict}"
        );
        Ok(())
    }

    /// Fails unless a right answer passes here and now, in the usual time.
    fn test_speed(&self, exercise: Option<&Exercise>) -> Result<()> {
        let start = Instant::now();
        ensure!(
            self.test_machine(exercise).is_ok() && start.elapsed() < TIME_WHEN_BUSY,
            "this machine is too busy to check a right answer in time. Close other programs, and \
             mark again."
        );
        Ok(())
    }
}

fn mark_for(job: &Job, verdict: &Verdict, is_copy: bool) -> Mark {
    if matches!(verdict.kind, Kind::NotCompiled(_)) {
        Mark::DoesNotBuild
    } else if !verdict.passed() {
        Mark::NotYet
    } else if job.exercise.is_none() {
        Mark::Runs
    } else if is_copy {
        Mark::Identical
    } else {
        Mark::Passed
    }
}

fn version_that_passed(job: &Job) -> Result<Option<Version>> {
    if job.exercise.is_none() {
        return Ok(None);
    }
    let folder = job.work.folder.join(PASSED).join(&job.name);
    let mut sources = FileSet::new();
    // Each of these paths starts with a slash.
    for (path, bytes) in file_set::gather(&folder, &[""])? {
        sources.insert(format!("src/bin{path}"), bytes);
    }
    if source_of(&sources, &job.name).is_none() {
        return Ok(None);
    }
    Ok(Some(Version {
        sources,
        is_earlier: true,
    }))
}

fn cache_key(job: &Job, sources: &FileSet) -> Result<String> {
    // A program that may include other files depends on them all.
    let mut other_files = FileSet::new();
    if sources::reaches_out(sources) {
        other_files = file_set::gather(&job.work.folder, &["src"])?;
    }
    Ok(fingerprint((
        &job.name,
        job.exercise.is_some(),
        sources,
        &job.assets_fingerprint,
        other_files,
    )))
}

/// The interpreter counts a program's work, and no real time. The compiler and a native program are timed.
fn could_be_from_busy_machine(job: &Job, verdict: &Verdict) -> bool {
    match verdict.kind {
        Kind::NotCompiled(Refusal::TooSlow) => true,
        Kind::Stuck | Kind::Slow | Kind::OutOfMemory => job.exercise.is_some_and(judge::calls_sdl),
        _ => false,
    }
}
