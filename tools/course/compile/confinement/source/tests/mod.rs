//! Every path that leads out of a work folder here leads to a canary file of the test's own.

mod allowed;
mod generated;
mod pieces;
mod refused;

use super::check;
use crate::base::files;
use crate::compile::diagnostic::Diagnostic;
use crate::compile::job::Job;
use crate::model::work::Work;
use std::path::PathBuf;
use std::{env, fs};

const MAIN: &str = "src/bin/game.rs";

/// A work folder with a few ordinary files, and `canary.rs` beside it.
struct Pupil {
    folder: PathBuf,
    work: Work,
}

impl Pupil {
    fn new() -> Pupil {
        let folder = env::temp_dir().join(format!("arcade-source-{}", files::unique_name()));
        let work = Work {
            folder: folder.join("work"),
            shown: "work".into(),
            has_quota: true,
        };
        let pupil = Pupil { folder, work };
        pupil.write("../canary.rs", "");
        pupil.write("assets/level.txt", "P.K");
        pupil.write("assets/table.txt", "[1, 2]");
        pupil.write("src/shared.rs", "pub fn help() {}");
        pupil.write("src/bin/room.rs", "mod door;");
        pupil.write("src/bin/room/door.rs", "pub struct Door;");
        pupil
    }

    /// The third line of that file includes the canary.
    fn who_reads_the_canary_in(path: &str) -> Pupil {
        let pupil = Pupil::new();
        pupil.write(path, format!("\n\ninclude!({:?});", pupil.canary()));
        pupil
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let file = self.work.folder.join(path);
        files::make_folder_for(&file).unwrap();
        fs::write(file, contents).unwrap();
    }

    /// Its whole path, as it would be written in a string.
    fn canary(&self) -> String {
        let canary = self.folder.join("canary.rs");
        canary.display().to_string().replace('\\', "/")
    }

    fn check(&self, name: &str, is_for_browser: bool) -> Result<PathBuf, Box<Diagnostic>> {
        let job = Job {
            work: &self.work,
            name,
            builds_tests: false,
            only_checks: false,
        };
        check(&job, is_for_browser).unwrap()
    }

    fn objection_to_program(&self, name: &str, is_for_browser: bool) -> Option<Diagnostic> {
        self.check(name, is_for_browser).err().map(|why| *why)
    }

    /// `CANARY` in the source stands for the canary's whole path.
    fn objection(&self, source: &str) -> Option<Diagnostic> {
        self.write(MAIN, source.replace("CANARY", &self.canary()));
        self.objection_to_program("game", true)
    }

    #[track_caller]
    fn assert_allowed(&self, source: &str) {
        if let Some(why) = self.objection(source) {
            panic!("{source}\n\n{why}");
        }
    }
}

impl Drop for Pupil {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
