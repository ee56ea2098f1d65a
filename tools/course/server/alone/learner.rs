//! A learner alone. The code is their own, so it is built and checked as the terminal does it.

use super::added_exercises::AddedExercises;
use crate::base::file_set::FileSet;
use crate::base::usage_line::UsageLines;
use crate::class::secrets;
use crate::compile::Compiler;
use crate::judge::ClassCompilers;
use crate::language::Translation;
use crate::model::exercise::Exercise;
use crate::model::work::Work;
use crate::model::{package, sources};
use crate::server::builds::{Build, BuildRequest};
use crate::server::host::{Host, Identity};
use crate::server::reply::refused;
use crate::server::state::State;
use crate::syntax::ProgramOutline;
use anyhow::{Result, bail};
use arcade::internal::language::ENGLISH;
use arcade::internal::{Message, message, shell_word};
use std::fs;
use std::net::IpAddr;
use std::sync::Arc;

pub struct Learner<'a> {
    pub state: State<'a>,
    pub work: Work,
    /// Each start has a new one. While the server is stopped, another user's program could take its
    /// port, and an open tab would give the old key away.
    pub key: String,
    /// The work folder's real path, as one word.
    id: String,
    /// What they type before a command.
    command_prefix: String,
}

impl<'a> Learner<'a> {
    /// The work folder must exist.
    pub fn new(
        work: &Work,
        command_prefix: String,
        compilers: ClassCompilers<'a>,
        exercises: AddedExercises,
        usage_lines: UsageLines,
    ) -> Result<Learner<'a>> {
        let real_path = fs::canonicalize(&work.folder)?;
        Ok(Learner {
            state: State::new(compilers, Arc::new(exercises), usage_lines),
            work: Work {
                // The editor finds an error's file by this name.
                shown: "work".into(),
                ..work.clone()
            },
            key: secrets::key()?,
            id: form_urlencoded::byte_serialize(real_path.as_os_str().as_encoded_bytes()).collect(),
            command_prefix,
        })
    }

    pub fn ensure_key(&self, key: &str) -> Result<()> {
        if !secrets::is_exactly(&self.key, key) {
            let words = message!(
                "This page needs a new link. Open the link that the course printed in your terminal."
            );
            bail!(refused(401, words));
        }
        Ok(())
    }

    fn added_crate_in(&self, program: &ProgramOutline) -> Option<String> {
        let mut crates = package::added_crates(&self.work).into_iter();
        crates.find(|name| program.names_crate(&name.replace('-', "_")))
    }
}

impl Host for Learner<'_> {
    fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.id,
            name: "",
            own_code: "",
        }
    }

    fn today(&self) -> Vec<String> {
        Vec::new()
    }

    fn hides_solutions(&self) -> bool {
        false
    }

    fn default_language(&self) -> String {
        ENGLISH.to_owned()
    }

    /// The games that they play from a terminal follow.
    fn note_language(&self, translation: &Translation) -> Result<()> {
        self.work.update_game_words(translation)
    }

    fn programs(&self, work: &Work) -> Vec<String> {
        work.programs()
    }

    fn compiler_for_check(&self, _: &Exercise) -> Option<&Compiler<'_>> {
        self.state.compilers.native()
    }

    /// A copy of the files is built where that is enough, so that typing can go on meanwhile.
    fn build(&self, compiler: &Compiler, request: &BuildRequest, from: IpAddr) -> Result<Build> {
        let needs_cargo = !compiler.is_for_browser() && package::has_own_lines(&self.work);
        if !needs_cargo && !sources::reaches_out(request.files) {
            return self.state.build(compiler, request, from);
        }
        let _turn = self.state.build_queue.wait_for_turn(from);
        package::prepare(compiler.course, &self.work)?;
        Ok(Build::from(compiler.compile(&self.work, request.name)?))
    }

    fn terminal_advice(&self, name: &str, files: &FileSet) -> Option<Message> {
        let program = ProgramOutline::of(files);
        let reason = if program.names_crate("sdl2") {
            message!("This program opens a window with SDL itself, so it cannot play in a browser.")
        } else {
            message!(
                "This program uses the crate `{name}`, which you added, so it cannot play here.",
                name = self.added_crate_in(&program)?
            )
        };
        let command = format!("{} play {}", self.command_prefix, shell_word(name));
        Some(reason.and(message!(
            "To play it, type `{command}` in another terminal.",
            command
        )))
    }
}
