//! What to start, and what it may see.

use super::bubblewrap::{self, View};
use super::caps::Caps;
use super::process::Process;
use crate::model::course::{loader_variable, private_sdl};
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// Every path is absolute.
#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// It gets no others, but for the few that the system itself needs.
    pub variables: Vec<(OsString, OsString)>,
    /// Where it starts. In bubblewrap this is empty, but for what is readable in it.
    pub folder: PathBuf,
    /// Files and folders, besides the program and the system's own. A missing one is passed over.
    pub readable: Vec<PathBuf>,
    /// Its temporary files go here too.
    pub writable: Option<PathBuf>,
    pub caps: Caps,
}

impl Launch {
    /// It starts in the program's own folder, and has nothing to read or write yet.
    pub fn new(program: PathBuf, caps: Caps) -> Launch {
        Launch {
            folder: program.with_file_name(""),
            program,
            arguments: Vec::new(),
            variables: Vec::new(),
            readable: Vec::new(),
            writable: None,
            caps,
        }
    }

    /// Lets the program load the SDL that this one uses.
    pub fn show_sdl(&mut self) {
        if let Some(folder) = private_sdl() {
            let variable = (loader_variable().into(), folder.clone().into());
            self.variables.push(variable);
            self.readable.push(folder);
        }
    }

    pub fn start(&self) -> Result<Process> {
        Process::start(self.command(), self.caps, self.writable.clone())
            .with_context(|| format!("{} could not be started.", self.program.display()))
    }

    fn command(&self) -> Command {
        let mut readable = self.readable.clone();
        readable.push(self.program.clone());
        let view = View {
            folder: &self.folder,
            readable: &readable,
            writable: self.writable.as_deref(),
        };
        let mut command = match bubblewrap::find() {
            Ok(bubblewrap) => bubblewrap.command(&self.program, &view),
            Err(_) => Command::new(&self.program),
        };
        command.args(&self.arguments).current_dir(&self.folder);
        command.env_clear().envs(self.variables_of_the_system());
        command.envs(self.variables.clone());
        command
    }

    fn variables_of_the_system(&self) -> Vec<(&str, OsString)> {
        let mut variables = Vec::new();
        if cfg!(windows) {
            variables.extend(env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        }
        if let Some(folder) = &self.writable {
            let name = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            variables.push((name, folder.into()));
        }
        variables
    }
}
