//! Builds and verdicts, as a page gets them. `web/class/types.d.ts` has the same types.

use crate::base::file_set::FileSet;
use crate::compile::{Built, Compiler, Diagnostic, Refusal};
use crate::judge;
use crate::judge::wording::{MOST_LETTERS, Wording};
use crate::web::pack;
use anyhow::Result;
use arcade::internal::{Message, PanicFacts};
use serde::Serialize;
use serde_json::value::RawValue;

const MOST_PROBLEMS: usize = 20;
/// A panic says where it starts, but not where it ends. So many letters reach the end of a line.
const REST_OF_LINE: usize = 200;

#[derive(Default, Serialize)]
pub struct Outcome {
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The `Game` of `web/types.d.ts`, without its files.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Box<RawValue>>,
    /// They go after the JSON, as they are.
    #[serde(skip)]
    pub game_files: FileSet,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    is_error: bool,
    /// Short, for the editor.
    message: String,
    /// The same without the tip.
    remark: String,
    /// As the terminal gives it, but without the tip.
    words: String,
    tip: Option<Tip>,
    place: Option<Place>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Tip {
    words: String,
    rust: String,
    /// What stands above `fixed`. Both are empty if the tip changes no line.
    fix_heading: String,
    /// The pupil's own lines, as they would be.
    fixed: String,
}

#[derive(Serialize)]
pub struct PanicTip {
    words: String,
    rust: &'static str,
}

#[derive(Serialize)]
pub struct Place {
    /// From the work folder.
    path: String,
    line: usize,
    column: usize,
    length: usize,
}

#[derive(Serialize)]
pub struct Verdict {
    passed: bool,
    setting: String,
    title: String,
    rows: Vec<Row>,
    /// For a panic.
    tip: Option<PanicTip>,
    /// Of a panic in the pupil's own files.
    place: Option<Place>,
    advice: String,
    moment: Option<Moment>,
}

#[derive(Serialize)]
struct Row {
    label: String,
    words: String,
}

#[derive(Serialize)]
struct Moment {
    frame: u64,
    replay: String,
    value: Option<String>,
}

impl Outcome {
    /// Only what the compiler said.
    pub fn of(built: &Built) -> Outcome {
        let problems = match built {
            Ok(program) => first_problems(&program.warnings),
            Err(Refusal::Errors(errors)) => first_problems(errors),
            Err(Refusal::NotAllowed(why)) => vec![Problem::of_diagnostic(why)],
            Err(other) => vec![Problem::of_refusal(other)],
        };
        Outcome {
            problems,
            ..Outcome::default()
        }
    }

    /// What the compiler said, and the game if there is one. `built` must come from `browser`.
    pub fn with_game(browser: &Compiler, name: &str, built: &Built) -> Result<Outcome> {
        let mut outcome = Outcome::of(built);
        if let Ok(program) = built {
            let (game, files) = pack::unpacked_game(browser.course, program, name)?;
            // `pack` is in the learner's build, which has no `serde`, so its JSON goes on as text.
            outcome.game = Some(RawValue::from_string(game.dump())?);
            outcome.game_files = files;
        }
        Ok(outcome)
    }

    /// A check may find errors that the build did not, since only it builds the tests.
    pub fn add_verdict(&mut self, verdict: &judge::Verdict) {
        if let judge::Kind::NotCompiled(refusal) = &verdict.kind {
            self.problems = Outcome::of(&Err(refusal.clone())).problems;
        }
        self.verdict = Some(Verdict::of(verdict));
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    pub fn take_game_from(&mut self, other: Outcome) {
        self.game = other.game;
        self.game_files = other.game_files;
    }

    /// Changes all the words and paths that a page would show.
    pub fn rewrite(&mut self, words: impl Fn(&str) -> String, path: impl Fn(&str) -> String) {
        for problem in &mut self.problems {
            problem.message = words(&problem.message);
            problem.remark = words(&problem.remark);
            problem.words = words(&problem.words);
            if let Some(tip) = &mut problem.tip {
                tip.words = words(&tip.words);
                tip.rust = words(&tip.rust);
                tip.fix_heading = words(&tip.fix_heading);
                tip.fixed = words(&tip.fixed);
            }
            if let Some(place) = &mut problem.place {
                place.path = path(&place.path);
            }
        }
        if let Some(verdict) = &mut self.verdict {
            verdict.setting = words(&verdict.setting);
            verdict.title = words(&verdict.title);
            verdict.advice = words(&verdict.advice);
            for row in &mut verdict.rows {
                row.words = words(&row.words);
            }
            if let Some(place) = &mut verdict.place {
                place.path = path(&place.path);
            }
        }
    }
}

fn first_problems(diagnostics: &[Diagnostic]) -> Vec<Problem> {
    let first = diagnostics.iter().take(MOST_PROBLEMS);
    first.map(Problem::of_diagnostic).collect()
}

impl PanicTip {
    pub fn of(panic: &PanicFacts) -> Option<PanicTip> {
        let tip = panic.tip()?;
        Some(PanicTip {
            words: tip.words.to_string(),
            rust: tip.rust,
        })
    }
}

impl Place {
    /// `path` is from the work folder.
    pub fn rest_of_line(path: &str, line: usize, column: usize) -> Place {
        Place {
            path: path.to_owned(),
            line,
            column,
            length: REST_OF_LINE,
        }
    }

    /// From `work/FILE:LINE:COLUMN`. `None` for a panic outside the pupil's own files.
    pub fn of_panic(place: &str) -> Option<Place> {
        let place = place.replace('\\', "/");
        let (rest, column) = place.strip_prefix("work/")?.rsplit_once(':')?;
        let (path, line) = rest.rsplit_once(':')?;
        let (line, column) = (line.parse().ok()?, column.parse().ok()?);
        Some(Place::rest_of_line(path, line, column))
    }
}

impl Problem {
    fn of_diagnostic(diagnostic: &Diagnostic) -> Problem {
        let mut lines = vec![diagnostic.message.clone()];
        let mut place = None;
        if let Some(mark) = diagnostic.marks.first() {
            if !mark.label.is_empty() && mark.label != diagnostic.message {
                lines.push(mark.label.clone());
            }
            place = Some(Place {
                path: mark.file.replace('\\', "/").replacen("work/", "", 1),
                line: mark.line,
                column: mark.column,
                length: mark.length,
            });
        }
        let remark = lines.join("\n");
        let mut tip = None;
        if let Some(advice) = &diagnostic.tip {
            lines.push(advice.words.clone());
            tip = Some(Tip {
                words: advice.words.clone(),
                rust: advice.rust.join("\n"),
                fix_heading: advice
                    .fix_heading()
                    .map(|heading| heading.to_string())
                    .unwrap_or_default(),
                fixed: advice.fixed_lines().join("\n"),
            });
        }
        Problem {
            is_error: diagnostic.is_error,
            message: lines.join("\n"),
            remark,
            words: format!("{diagnostic:#}"),
            tip,
            place,
        }
    }

    fn of_refusal(refusal: &Refusal) -> Problem {
        Problem {
            is_error: true,
            message: refusal.to_string(),
            remark: refusal.to_string(),
            words: refusal.to_string(),
            tip: None,
            place: None,
        }
    }
}

impl Verdict {
    pub fn of(verdict: &judge::Verdict) -> Verdict {
        let moment = verdict.moment.as_ref().map(|moment| Moment {
            frame: moment.frame,
            replay: moment.replay.clone(),
            value: moment.value.clone(),
        });
        let wording = Wording::of(verdict);
        let mut rows = Vec::new();
        for row in wording.rows {
            rows.push(Row {
                label: row.label,
                words: shortened(&row.words),
            });
        }
        Verdict {
            passed: verdict.passed(),
            setting: shortened(&wording.setting),
            title: shortened(&wording.title),
            rows,
            tip: verdict.panic().and_then(|panic| PanicTip::of(&panic)),
            place: verdict
                .panic()
                .and_then(|panic| Place::of_panic(panic.place)),
            advice: wording.advice.as_ref().map(shortened).unwrap_or_default(),
            moment,
        }
    }
}

fn shortened(words: &Message) -> String {
    words.to_string().chars().take(MOST_LETTERS).collect()
}
