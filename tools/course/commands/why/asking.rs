//! Asks a probed game the questions of `docs/probes.md`.

use crate::base::file_set::FileSet;
use crate::base::messages::tell;
use crate::compile::Program;
use crate::compile::program::start_with_pipes;
use crate::judge::panicked_line;
use anyhow::{Result, bail};
use arcade::internal::inside::END_OF_NOTES;
use arcade::internal::{Message, PanicFacts, fields, is_in_rust_itself, message};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

/// A probed game says twice a second that it is still busy.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
const MOST_BYTES_IN_A_LINE: u64 = 1_000_000;
const MOST_NOTES: usize = 20;

#[derive(Default)]
pub struct Answer {
    /// Each is its kind, and then its fields.
    pub lines: Vec<Vec<String>>,
    pub fault: Option<Fault>,
}

/// The fields of a `fault` line. It has none if the game has ended, or is stuck, without a word.
pub struct Fault(Vec<String>);

pub struct Asker {
    game: Child,
    sources: FileSet,
    lines: Receiver<Vec<String>>,
    notes: Receiver<Vec<String>>,
}

impl Asker {
    pub fn start(program: &Program, flags: &[OsString]) -> Result<Asker> {
        let mut command = program.confined();
        // The flags name files from here.
        command.current_dir(env::current_dir()?).args(flags);
        let (game, output, errors) = start_with_pipes(&mut command)?;

        let (line_sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Some(line) = next_line(&mut output) {
                // The game may print what it likes.
                if let Some(ours) = line.strip_prefix("@@") {
                    let _ = line_sender.send(fields(ours));
                }
            }
        });
        let (note_sender, notes) = mpsc::channel();
        thread::spawn(move || {
            let mut errors = BufReader::new(errors);
            let lines = std::iter::from_fn(|| next_line(&mut errors));
            let notes = lines.take_while(|line| line != END_OF_NOTES);
            let _ = note_sender.send(notes.take(MOST_NOTES).collect());
            let _ = io::copy(&mut errors, &mut io::sink());
        });
        Ok(Asker {
            game,
            sources: program.sources.clone(),
            lines,
            notes,
        })
    }

    /// Prints what the library has said of the replay.
    pub fn pass_on_notes(&self) {
        let notes = self.notes.recv_timeout(Duration::from_secs(1));
        for note in notes.unwrap_or_default() {
            tell!("{note}");
        }
    }

    /// The answer may end in a fault.
    pub fn try_to_ask(&mut self, question: &[String]) -> Answer {
        let escaped: Vec<String> = question
            .iter()
            .map(|field| field.replace('\\', r"\\").replace(['\t', '\n'], " "))
            .collect();
        if let Some(input) = &mut self.game.stdin {
            // A game that has ended says why in its output.
            let _ = writeln!(input, "{}", escaped.join("\t"));
        }
        let mut answer = Answer::default();
        loop {
            let fault = match self.lines.recv_timeout(LONGEST_SILENCE) {
                Ok(line) if line[0] == "done" => return answer,
                Ok(line) if line[0] == "fault" => line[1..].to_vec(),
                Ok(line) => {
                    answer.lines.push(line);
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => vec!["stuck".to_owned()],
                Err(RecvTimeoutError::Disconnected) => Vec::new(),
            };
            answer.fault = Some(Fault(fault));
            return answer;
        }
    }

    /// A value after this frame, with its first parts.
    pub fn state(&mut self, frame: u64, path: &[String]) -> Result<Answer> {
        let from_first_part = ["0".to_owned()];
        self.ask("state", frame, &[&from_first_part, path].concat())
    }

    pub fn ask(&mut self, kind: &str, frame: u64, rest: &[String]) -> Result<Answer> {
        let question = [&[kind.to_owned(), frame.to_string()], rest].concat();
        let answer = self.try_to_ask(&question);
        if let Some(fault) = &answer.fault {
            let words = fault.in_game(frame, &self.sources);
            bail!(words.unwrap_or_else(|| fault.as_error()));
        }
        Ok(answer)
    }
}

impl Drop for Asker {
    fn drop(&mut self) {
        let _ = self.game.kill();
        let _ = self.game.wait();
    }
}

fn next_line(stream: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let mut start = stream.take(MOST_BYTES_IN_A_LINE);
    if start.read_until(b'\n', &mut line).ok()? == 0 {
        return None;
    }
    let text = String::from_utf8_lossy(&line);
    Some(text.trim_end_matches(['\r', '\n']).to_owned())
}

impl Answer {
    /// The fields of the first line of this kind.
    pub fn first(&self, kind: &str) -> Option<&[String]> {
        let line = self.lines.iter().find(|line| line[0] == kind)?;
        Some(&line[1..])
    }

    pub fn all(&self, kind: &str) -> Vec<&[String]> {
        let lines = self.lines.iter().filter(|line| line[0] == kind);
        lines.map(|line| &line[1..]).collect()
    }
}

impl Fault {
    fn field(&self, index: usize) -> &str {
        self.0.get(index).map_or("", String::as_str)
    }

    pub fn frame(&self) -> Option<u64> {
        self.field(3).parse().ok()
    }

    /// What the game's own code has done, on the way to the frame `wanted`. `None` for an error,
    /// such as a wrong flag.
    pub fn in_game(&self, wanted: u64, sources: &FileSet) -> Option<Message> {
        let frame = self.field(3);
        let mut words = match self.field(0) {
            "error" => return None,
            "panic" => message!("The game panicked at frame {frame}.", frame)
                .and_line(self.about_panic(wanted, sources)),
            "endless" => message!(
                "Frame {frame} had not ended after {count} steps. Look for a loop that never ends.",
                frame,
                count = self.field(1)
            ),
            "overflow" => message!("Your game overflowed its stack.").and(message!(
                "Look for a function that calls itself without end, or a huge array."
            )),
            "stuck" => message!("Your game got stuck, and was stopped."),
            _ => message!("Your game ended too early. Does a list grow without end?"),
        };
        if self.frame().is_some_and(|frame| frame < wanted) {
            words = words.and_line(message!(
                "So there is no frame {wanted}. To see what went wrong, ask for --frame {frame}.",
                wanted,
                frame
            ));
        }
        Some(words)
    }

    fn about_panic(&self, wanted: u64, sources: &FileSet) -> Message {
        // The probes have moved the columns.
        let (place, _column) = self.field(2).rsplit_once(':').unwrap_or_default();
        let facts = PanicFacts {
            message: self.field(1),
            place,
            code: &panicked_line(sources, self.field(2)),
        };
        let details = facts.rows().and_line(facts.tip_rows());
        if is_in_rust_itself(place) && self.frame() == Some(wanted) {
            return details.and_line(message!("Look for that call in the last lines above."));
        }
        details
    }

    pub fn as_error(&self) -> Message {
        Message::verbatim(self.field(1))
    }
}
