//! A program that runs while the test watches it. It is stopped if the test fails.

use crate::common::Ran;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

/// Only a program that hangs takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Running(Option<Child>);

impl Running {
    pub fn start(command: &mut Command) -> Running {
        let command = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Running(Some(command.spawn().unwrap()))
    }

    fn child(&mut self) -> &mut Child {
        self.0.as_mut().unwrap()
    }

    fn has_ended(&mut self) -> bool {
        self.child().try_wait().unwrap().is_some()
    }

    pub fn stdout(&mut self) -> ChildStdout {
        self.child().stdout.take().unwrap()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut has_happened: impl FnMut() -> bool) {
        poll(what, || has_happened() || self.has_ended());
        assert!(
            has_happened(),
            "it ended before {what}: {:?}",
            self.finish()
        );
    }

    /// Sends a signal by name, as in `"INT"` for Ctrl-C, and waits for the end.
    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> Ran {
        let kill = format!("kill -{name} {}", self.child().id());
        Ran::of(Command::new("sh").args(["-c", &kill])).succeeded();
        self.finish()
    }

    /// Waits for the end of a program that prints little.
    #[track_caller]
    pub fn finish(&mut self) -> Ran {
        poll("the end", || self.has_ended());
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

#[track_caller]
fn poll(what: &str, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
