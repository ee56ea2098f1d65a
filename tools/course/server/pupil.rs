//! What a pupil's page can ask for. Each call reaches that pupil's own folder, and no other.

use super::activity::RunBy;
use super::builds::{Build, BuildRequest};
use super::call::Call;
use super::host::Host;
use super::outcome::Outcome;
use super::pupil_files::{self, SourceFile};
use super::queue::Turn;
use super::reply::{Reply, refused};
use super::starters::has_old_task;
use super::state::State;
use super::syllabus::ListedLesson;
use super::{limits, quota, rechecking};
use crate::base::file_set::FileSet;
use crate::book::commands::tasks::{self, Part};
use crate::class::passes;
use crate::compile::Compiler;
use crate::judge::record;
use crate::model::progress::Progress;
use crate::model::starting;
use crate::model::work::Work;
use crate::web::Source;
use anyhow::{Result, bail};
use arcade::internal::{Message, message};
use serde::{Deserialize, Serialize};

/// The pupil who is calling.
pub struct Pupil<'a> {
    pub state: &'a State<'a>,
    pub host: &'a dyn Host,
    pub work: Work,
    pub call: &'a Call<'a>,
}

impl Pupil<'_> {
    pub fn wait_for_turn(&self) -> Turn<'_> {
        self.state.build_queue.wait_for_turn(self.call.from)
    }

    pub fn wait_for_turn_to_play(&self) -> Turn<'_> {
        self.state.play_queue.wait_for_turn(self.call.from)
    }

    pub fn build(&self, compiler: &Compiler, name: &str, files: &FileSet) -> Result<Build> {
        let work = &self.work;
        let request = BuildRequest { work, name, files };
        self.host.build(compiler, &request, self.call.from)
    }
}

/// Names an exercise, or a game of their own.
#[derive(Deserialize)]
pub struct ProgramRequest {
    pub name: String,
}

#[derive(Serialize)]
struct CourseReply {
    lessons: Vec<ListedLesson>,
    stages: Vec<String>,
    /// The games of the recipes.
    examples: Vec<String>,
}

pub fn course(pupil: &Pupil) -> Result<Reply> {
    let syllabus = pupil.state.syllabus();
    Reply::json(&CourseReply {
        lessons: syllabus.listed_lessons(),
        stages: syllabus.course.stages(),
        examples: syllabus.course.examples(),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing<'a> {
    id: &'a str,
    name: &'a str,
    own_code: &'a str,
    current: Option<&'a str>,
    passed: Vec<String>,
    outdated_passes: Vec<String>,
    today: Vec<String>,
    course_version: &'a str,
    hides_solutions: bool,
    games: Vec<String>,
    assets: Vec<String>,
    /// The code of the language that their page should be in.
    language: String,
    has_chosen_language: bool,
}

pub fn standing(pupil: &Pupil) -> Result<Reply> {
    let identity = pupil.host.identity();
    let syllabus = pupil.state.syllabus();
    let progress = Progress::load(&pupil.work)?;
    let mut games = pupil.host.programs(&pupil.work);
    games.retain(|name| syllabus.find(name).is_none() && pupil_files::is_safe_name(name));
    let chosen = pupil.work.chosen_language(pupil.state.course());
    let has_chosen_language = chosen.is_some();
    let wanted = chosen.unwrap_or_else(|| pupil.host.default_language());
    Reply::json(&Standing {
        id: identity.id,
        name: identity.name,
        own_code: identity.own_code,
        current: progress.current.as_deref(),
        passed: syllabus.passed(&progress),
        outdated_passes: passes::outdated(&pupil.work, &progress),
        today: pupil.host.today(),
        course_version: &syllabus.version,
        hides_solutions: pupil.host.hides_solutions(),
        games,
        assets: pupil_files::assets(&pupil.work),
        language: pupil.state.languages.get(&wanted).language.code.clone(),
        has_chosen_language,
    })
}

#[derive(Deserialize)]
struct LanguageRequest {
    code: String,
}

pub fn choose_language(pupil: &Pupil) -> Result<Reply> {
    let LanguageRequest { code } = pupil.call.request()?;
    let spoken = pupil.state.languages.exactly(&code)?;
    pupil.work.choose_language(&code)?;
    pupil.host.note_language(&spoken.translation)?;
    Reply::json(&())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OpenedProgram<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    exercise: Option<OpenedExercise>,
    files: Vec<SourceFile>,
    has_old_task: bool,
    /// Why it cannot be played in a browser.
    caveat: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OpenedExercise {
    title: String,
    task: Vec<Part>,
    /// Those that they have asked for.
    hints: Vec<Vec<Part>>,
}

pub fn open(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    open_program(pupil, &name)
}

pub fn open_program(pupil: &Pupil, name: &str) -> Result<Reply> {
    let syllabus = pupil.state.syllabus();
    let mut opened_exercise = None;
    if let Some(exercise) = syllabus.find(name) {
        starting::begin(&syllabus.course, &pupil.work, exercise)?;
        let hints_taken = Progress::load(&pupil.work)?.record(name).hints;
        let mut hints = exercise.shown_hints();
        hints.truncate(hints_taken);
        opened_exercise = Some(OpenedExercise {
            title: exercise.shown_title(),
            task: parts_of(pupil, &exercise.shown_task(), Some(name))?,
            hints: parts_of_each(pupil, &hints)?,
        });
    }
    let files = pupil_files::sources(&pupil.work, name)?;
    pupil.host.note_opened(name);
    Reply::json(&OpenedProgram {
        name,
        exercise: opened_exercise,
        files: pupil_files::tabs(&pupil.work, &files),
        has_old_task: has_old_task(&syllabus, name, &files)?,
        caveat: why_not_playable(pupil, name, &files).map(|words| words.to_string()),
    })
}

/// A task or a hint, with a button in place of each command.
fn parts_of(pupil: &Pupil, text: &str, played: Option<&str>) -> Result<Vec<Part>> {
    let state = pupil.state;
    tasks::parts_of(&state.syllabus().course, &state.usage_lines, text, played)
}

pub fn parts_of_each(pupil: &Pupil, texts: &[String]) -> Result<Vec<Vec<Part>>> {
    texts
        .iter()
        .map(|text| parts_of(pupil, text, None))
        .collect()
}

fn why_not_playable(pupil: &Pupil, name: &str, files: &FileSet) -> Option<Message> {
    if let Some(advice) = pupil.host.terminal_advice(name, files) {
        return Some(advice);
    }
    if !Source::of(files).uses_sdl() {
        return None;
    }
    if !pupil.state.compilers.runs_native_programs() {
        return Some(cannot_run_here());
    }
    Some(message!(
        "This program opens a window with SDL itself, so it cannot play in a browser. You can \
         still write it and check it here. To play it, you need the course on a computer of your \
         own."
    ))
}

fn cannot_run_here() -> Message {
    message!(
        "This program opens a window with SDL itself, so it cannot be played or checked here. That \
         is not your fault. You can still write it, and your teacher can mark it later. To play it, \
         you need the course on a computer of your own."
    )
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RunRequest {
    name: String,
    #[serde(default)]
    by: RunBy,
}

#[derive(Serialize)]
struct RunReply<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    /// Of the text that the game was built from. The call `probed` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
}

pub fn run(pupil: &Pupil) -> Result<Reply> {
    let RunRequest { name, by } = pupil.call.request()?;
    let files = playable_sources(pupil, &name)?;
    let wasm = &pupil.state.compilers.wasm;
    let built = pupil.build(wasm, &name, &files)?;
    pupil.host.note_build(&name, &files, by, &built);
    let outcome = Outcome::with_game(wasm, &name, &built)?;
    let mut reply = RunReply {
        outcome: &outcome,
        version: None,
    };
    if let Ok(program) = &*built {
        reply.version = Some(pupil.state.probed.note_run(&pupil.work, &name, program));
    }
    Reply::with_files(&reply, &outcome.game_files)
}

pub fn playable_sources(pupil: &Pupil, name: &str) -> Result<FileSet> {
    let files = pupil_files::sources(&pupil.work, name)?;
    if let Some(words) = why_not_playable(pupil, name, &files) {
        bail!(refused(422, words));
    }
    Ok(files)
}

#[derive(Serialize)]
struct CheckReply {
    #[serde(flatten)]
    outcome: Outcome,
    /// It would give the answer away, so it comes only with a pass.
    explanation: Option<String>,
}

pub fn check(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    let syllabus = pupil.state.syllabus();
    let exercise = syllabus.exercise(&name)?;
    let files = pupil_files::sources(&pupil.work, &name)?;
    let Some(compiler) = pupil.host.compiler_for_check(exercise) else {
        bail!(refused(422, cannot_run_here()));
    };

    let built = pupil.build(compiler, &name, &files)?;
    let _turn = pupil.wait_for_turn_to_play();
    rechecking::protect_earlier_pass(&syllabus, &pupil.work, &name)?;
    let verdict = record::judge_and_keep(compiler, &pupil.work, exercise, &built)?;
    if verdict.passed() {
        rechecking::note_pass(&syllabus, &pupil.work, &name)?;
    }
    pupil.host.note_check(&name, &verdict);

    let mut reply = CheckReply {
        outcome: Outcome::of(&built),
        explanation: None,
    };
    reply.outcome.add_verdict(&verdict);
    if verdict.passed() {
        reply.explanation = Some(exercise.shown_explanation());
    }
    Reply::json(&reply)
}

pub fn reset(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    let syllabus = pupil.state.syllabus();
    // Their text goes to `backups`.
    quota::ensure_space(&pupil.work, limits::SOURCE_BYTES, 1)?;
    starting::reset(&syllabus.course, &pupil.work, syllabus.exercise(&name)?)?;
    open_program(pupil, &name)
}
