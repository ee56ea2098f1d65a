//! Starts a decoder's process, and exchanges messages with it.

use super::protocol::{self, Facts, FileName, Reply, Request};
use crate::sandbox::{Caps, Launch, Process};
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::env;
use std::time::Duration;

/// With this as its only argument, `course` is a decoder.
pub const DECODER_FLAG: &str = "--decoder";

const CAPS: Caps = Caps {
    memory_bytes: 1_500_000_000,
    disk_bytes: 0,
    error_bytes: 1_000_000,
    processor_time: Duration::from_secs(30),
    wall_time: Duration::from_secs(300),
};

pub struct Connection {
    process: Process,
    files_given: HashSet<FileName>,
}

impl Connection {
    /// An `Err` is the machine's fault, since the decoder has seen no file yet.
    pub fn start() -> Result<Connection> {
        let mut launch = Launch::new(env::current_exe()?, CAPS);
        launch.arguments.push(DECODER_FLAG.into());
        launch.show_sdl();
        // The fonts of Windows are in this folder.
        if let Some(folder) = env::var_os("WINDIR") {
            launch.variables.push(("WINDIR".into(), folder));
        }
        let mut process = launch.start()?;
        let greeting = process.exchange(|_, output| protocol::receive::<String>(output));
        if !matches!(greeting, Ok(Ok(_))) {
            let said = match process.finish()? {
                Ok(finished) => finished.stderr,
                Err(_) => String::new(),
            };
            bail!(
                "this computer could not start SDL, to read pictures. Run scripts/doctor.\n{said}"
            );
        }
        Ok(Connection {
            process,
            files_given: HashSet::new(),
        })
    }

    /// The reply, or the decoder's reason for giving none. `None` if its process has ended.
    pub fn exchange(&mut self, request: &Request, bytes: &[u8]) -> Option<Result<Reply, String>> {
        let is_known = match request {
            Request::About(file, _) => !self.files_given.insert(file.clone()),
            _ => false,
        };
        let bytes = if is_known { &[] } else { bytes };
        let exchanged = self.process.exchange(|input, output| {
            protocol::send(input, request, bytes)?;
            protocol::receive::<Result<Facts, String>>(output)
        });
        let (facts, bytes) = exchanged.ok()?.ok()?;
        Some(facts.map(|facts| Reply { facts, bytes }))
    }
}
