//! All in which a pupil in a class differs from a learner alone. `in_class` and `alone` each give it.

use super::activity::RunBy;
use super::builds::{Build, BuildRequest};
use crate::base::file_set::FileSet;
use crate::compile::{Built, Compiler};
use crate::judge::Verdict;
use crate::language::Translation;
use crate::model::exercise::Exercise;
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::Message;
use std::net::IpAddr;

pub struct Identity<'a> {
    /// A browser keeps its drafts under this.
    pub id: &'a str,
    /// A learner alone has no name and no own code.
    pub name: &'a str,
    pub own_code: &'a str,
}

pub trait Host {
    fn identity(&self) -> Identity<'_>;

    /// The IDs of the exercises that are set.
    fn today(&self) -> Vec<String>;

    fn hides_solutions(&self) -> bool;

    /// The code of their language, until they choose one.
    fn default_language(&self) -> String;

    /// They have chosen it.
    fn note_language(&self, _translation: &Translation) -> Result<()> {
        Ok(())
    }

    /// The names of the exercises and games that are in the folder.
    fn programs(&self, work: &Work) -> Vec<String>;

    /// `None` if this exercise cannot be checked here.
    fn compiler_for_check(&self, exercise: &Exercise) -> Option<&Compiler<'_>>;

    fn build(&self, compiler: &Compiler, request: &BuildRequest, from: IpAddr) -> Result<Build>;

    /// Sends someone who has a terminal to it, if the page cannot play this program.
    fn terminal_advice(&self, _name: &str, _files: &FileSet) -> Option<Message> {
        None
    }

    // The rest is news for a board.

    fn note_opened(&self, _name: &str) {}

    /// A deleted game has none.
    fn note_new_name(&self, _old_name: &str, _new_name: Option<&str>) {}

    fn note_build(&self, _name: &str, _files: &FileSet, _by: RunBy, _built: &Built) {}

    fn note_stop(&self, _name: &str, _verdict: &Verdict) {}

    fn note_check(&self, _name: &str, _verdict: &Verdict) {}
}
