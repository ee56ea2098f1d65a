//! A pupil who has a seat in a class.

use super::activity::RunBy;
use super::builds::{Build, BuildRequest};
use super::class_state::ClassState;
use super::host::{Host, Identity};
use crate::base::file_set::FileSet;
use crate::class::roll::Seat;
use crate::compile::{Built, Compiler};
use crate::judge::Verdict;
use crate::model::exercise::Exercise;
use crate::model::sources;
use crate::model::work::Work;
use anyhow::Result;
use std::net::IpAddr;

pub struct InClass<'a> {
    pub state: &'a ClassState<'a>,
    pub seat: &'a Seat,
}

impl Host for InClass<'_> {
    fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.seat.id,
            name: &self.seat.name,
            own_code: &self.seat.own_code,
        }
    }

    fn today(&self) -> Vec<String> {
        self.state.syllabus().today(&self.state.class.roll())
    }

    fn hides_solutions(&self) -> bool {
        self.state.class.roll().hides_solutions
    }

    fn default_language(&self) -> String {
        self.state.class.roll().language.clone()
    }

    /// The page puts a game's modules in its folder, so no file need be read.
    fn programs(&self, work: &Work) -> Vec<String> {
        sources::files_in(&work.folder)
    }

    fn compiler_for_check(&self, exercise: &Exercise) -> Option<&Compiler<'_>> {
        self.state.common.compilers.for_exercise(Some(exercise))
    }

    fn build(&self, compiler: &Compiler, request: &BuildRequest, from: IpAddr) -> Result<Build> {
        self.state.common.build(compiler, request, from)
    }

    fn note_opened(&self, name: &str) {
        self.state.activities.note_opened(self.seat, name);
    }

    fn note_new_name(&self, old_name: &str, new_name: Option<&str>) {
        let activities = &self.state.activities;
        activities.follow_game(self.seat, old_name, new_name);
    }

    fn note_build(&self, name: &str, files: &FileSet, by: RunBy, built: &Built) {
        let activities = &self.state.activities;
        activities.note_build(self.seat, name, files, by, built);
    }

    fn note_stop(&self, name: &str, verdict: &Verdict) {
        self.state.activities.note_stop(self.seat, name, verdict);
    }

    fn note_check(&self, name: &str, verdict: &Verdict) {
        self.state.activities.note_check(self.seat, name, verdict);
    }
}
