//! A class of pupils who have each changed the answer to the first exercise.

use crate::common::{Ran, Scratch, course};
use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub const EXERCISE: &str = "bounce_move";
/// What the canary file holds. No result may have it.
pub const SECRET: &str = "canary-7f3a91";

pub struct Class {
    pub scratch: Scratch,
    solution: String,
}

impl Class {
    pub fn new() -> Class {
        let scratch = Scratch::new();
        scratch.write("canary.txt", SECRET);
        let solution = course(&scratch, &format!("solution {EXERCISE}"));
        // Marks are remembered by their sources, and every run must play these anew.
        let own_line = format!("// {}\n", scratch.0.display());
        let solution = solution.succeeded().stdout + &own_line;
        Class { scratch, solution }
    }

    /// A file of the teacher's, outside the class's folder.
    pub fn canary(&self) -> PathBuf {
        self.scratch.path("canary.txt")
    }

    /// The right answer, with some code at the top of `main` and some items after its end.
    pub fn answer_with(&self, in_main: &str, items: &str) -> String {
        let main = "fn main() {";
        let changed = self.solution.replace(main, &format!("{main} {in_main}"));
        format!("{changed}{items}\n")
    }

    /// The right answer, with some code at the top of `update`.
    pub fn answer_with_update(&self, code: &str) -> String {
        let update = "fn update(&mut self, _frame: &mut Frame) {";
        assert!(self.solution.contains(update));
        self.solution.replace(update, &format!("{update} {code}"))
    }

    pub fn add_pupil(&self, name: &str, source: &str) {
        self.add_file(name, &format!("src/bin/{EXERCISE}.rs"), source);
    }

    /// `path` is from the pupil's work folder.
    pub fn add_file(&self, pupil: &str, path: &str, contents: impl AsRef<[u8]>) {
        self.scratch
            .write(&format!("class/{pupil}/{path}"), contents);
    }

    /// `course grade`, on a computer where bubblewrap does not work.
    pub fn grade_command(&self, exercises: &str) -> Command {
        let mut grade = self.scratch.program("course");
        grade.args(["grade", "class", "--only", exercises]);
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let script =
                "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n";
            let bwrap = self.scratch.write("no-bubblewrap/bwrap", script);
            fs::set_permissions(bwrap, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let mut folders = vec![self.scratch.path("no-bubblewrap")];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        grade.env("PATH", env::join_paths(folders).unwrap());
        grade
    }

    /// Marks the first exercise with no bubblewrap, so that the other guards stand alone.
    pub fn grade(&self) -> Ran {
        let ran = Ran::of(&mut self.grade_command(EXERCISE)).succeeded();
        self.assert_canary_is_safe(&ran);
        ran
    }

    /// The HTML of a pupil's feedback page.
    pub fn feedback(&self, pupil: &str) -> String {
        self.scratch
            .read(&format!("class-report-feedback/{pupil}.html"))
    }

    /// The words of the first verdict on that page. A pass has none.
    pub fn verdict(&self, pupil: &str) -> String {
        let page = self.feedback(pupil);
        let (_, rest) = page.split_once("<pre>").unwrap_or_default();
        let (html, _) = rest.split_once("</pre>").unwrap_or_default();
        let mut words = html.to_owned();
        for (code, letter) in [
            ("&quot;", "\""),
            ("&#x27;", "'"),
            ("&#x2f;", "/"),
            ("&lt;", "<"),
            ("&gt;", ">"),
            ("&amp;", "&"),
        ] {
            words = words.replace(code, letter);
        }
        words
    }

    /// It is as it was, and nothing that the teacher or a pupil is shown has its words.
    pub fn assert_canary_is_safe(&self, ran: &Ran) {
        assert_eq!(self.scratch.read("canary.txt"), SECRET);
        let mut shown = vec![ran.stdout.clone(), ran.stderr.clone()];
        shown.push(self.scratch.read("class-report.html"));
        for page in fs::read_dir(self.scratch.path("class-report-feedback")).unwrap() {
            shown.push(fs::read_to_string(page.unwrap().path()).unwrap());
        }
        for text in shown {
            assert!(!text.contains(SECRET), "{text}");
        }
    }
}

/// Did this pupil pass at least one exercise?
#[track_caller]
pub fn has_passed(ran: &Ran, pupil: &str) -> bool {
    let start = format!("{pupil},");
    let row = ran.stdout.lines().find_map(|row| row.strip_prefix(&start));
    let row = row.unwrap_or_else(|| panic!("{pupil} has no row: {ran:?}"));
    !row.starts_with("0,")
}
