//! One check, as the learner's own work folder remembers it.

use crate::compile::{Built, Compiler};
use crate::judge::{self, Verdict};
use crate::model::exercise::Exercise;
use crate::model::progress::Progress;
use crate::model::work::Work;
use anyhow::Result;

/// Judges a build, counts the try, and keeps a version that passes. After an `Err`, nothing is counted.
pub fn judge_and_keep(
    compiler: &Compiler,
    work: &Work,
    exercise: &Exercise,
    built: &Built,
) -> Result<Verdict> {
    let verdict = match built {
        Ok(program) => judge::judge(compiler, exercise, program)?,
        Err(refusal) => Verdict::from(refusal),
    };
    if let Ok(program) = built
        && verdict.passed()
    {
        let _lock = work.lock()?;
        work.keep_pass(&exercise.id, &program.sources)?;
    }
    Progress::update(work, |progress| {
        progress.current = Some(exercise.id.clone());
        let record = progress.record_mut(&exercise.id);
        if verdict.passed() {
            record.passed = true;
        }
        // Only the tries before the first pass count.
        if !record.passed {
            record.tries = record.tries.saturating_add(1);
        }
    })?;
    Ok(verdict)
}
