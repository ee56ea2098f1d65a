//! Plays a game frame by frame through `--lockstep`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// More than this, in one line, one answer or all messages, is a game printing without end.
const MOST_BYTES: u64 = 16 * 1024 * 1024;

/// The fields of each line of one answer.
type Answer = Vec<Vec<String>>;

/// Why a game did not answer.
#[derive(Debug)]
pub enum Silence {
    /// It was still busy when the time ran out, and has been stopped.
    Stuck,
    /// It ended. This is what it wrote on standard error.
    Ended(String),
}

/// Something that was drawn or marked. `docs/lockstep.md` lists the kinds.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub kind: String,
    pub rect: arcade::Rect,
    pub color: Option<arcade::Color>,
    /// A text's size, or a line's thickness.
    pub size: f64,
    pub mirrored: bool,
    /// A picture's or area's name, or a text's words.
    pub text: String,
}

/// One frame's drawing.
#[derive(Clone, Debug)]
pub struct Scene {
    pub title: String,
    pub shapes: Vec<Shape>,
}

pub struct Pilot {
    child: Child,
    input: ChildStdin,
    unsent: String,
    answers: Receiver<Answer>,
    messages: Option<JoinHandle<String>>,
    patience: Duration,
    pub size: (i32, i32),
    pub frame: u64,
    pub values: Vec<(String, String)>,
    pub music: Option<String>,
    /// Every sound so far, with its frame.
    pub sounds: Vec<(u64, String)>,
    /// All input so far, as the lines of a replay.
    pub events: Vec<String>,
}

impl Pilot {
    /// Starts the game, and waits for frame 0. `patience` is the longest wait for any one answer.
    pub fn start(command: &mut Command, patience: Duration) -> Result<Pilot, Silence> {
        command
            .arg("--lockstep")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command
            .spawn()
            .map_err(|error| Silence::Ended(error.to_string()))?;
        let input = child.stdin.take().unwrap();
        let output = child.stdout.take().unwrap();
        let errors = child.stderr.take().unwrap();
        let (sender, answers) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Some(answer) = read_answer(&mut output) {
                if sender.send(answer).is_err() {
                    break;
                }
            }
        });
        let mut pilot = Pilot {
            child,
            input,
            unsent: String::new(),
            answers,
            messages: Some(thread::spawn(move || read_messages(errors))),
            patience,
            size: (0, 0),
            frame: 0,
            values: Vec::new(),
            music: None,
            sounds: Vec::new(),
            events: Vec::new(),
        };
        let answer = pilot.ask("")?;
        pilot.take_state(answer);
        Ok(pilot)
    }

    /// Gives the next frame an event, in a replay's words: `"press left"`, `"mouse 400 300"`.
    pub fn send(&mut self, event: &str) {
        self.unsent += &format!("{event}\n");
        self.events.push(format!("{} {event}", self.frame + 1));
    }

    pub fn step(&mut self, frames: u64) -> Result<(), Silence> {
        let answer = self.ask(&format!("step {frames}\n"))?;
        self.take_state(answer);
        Ok(())
    }

    /// A watched value, as a trace would write it.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values
            .iter()
            .find(|(watched, _)| watched == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn look(&mut self) -> Result<Scene, Silence> {
        let mut lines = self.ask("look\n")?.into_iter();
        let title = lines
            .next()
            .and_then(|mut fields| fields.pop())
            .unwrap_or_default();
        Ok(Scene {
            title,
            shapes: lines.filter_map(|fields| shape(&fields)).collect(),
        })
    }

    /// The colour at a place that is on the screen.
    pub fn pixel(&mut self, x: u32, y: u32) -> Result<Option<arcade::Color>, Silence> {
        let answer = self.ask(&format!("pixel {x} {y}\n"))?;
        Ok(answer.first().and_then(|fields| color(fields.get(1)?)))
    }

    pub fn screenshot(&mut self, path: &std::path::Path) -> Result<(), Silence> {
        self.ask(&format!("screenshot {}\n", path.display()))?;
        Ok(())
    }

    fn ask(&mut self, command: &str) -> Result<Answer, Silence> {
        let text = std::mem::take(&mut self.unsent) + command;
        // If the game has ended, the missing answer says so.
        let _ = self.input.write_all(text.as_bytes());
        let answer = self.answers.recv_timeout(self.patience);
        answer.map_err(|why| self.give_up(why))
    }

    fn give_up(&mut self, why: RecvTimeoutError) -> Silence {
        let _ = self.child.kill();
        if why == RecvTimeoutError::Timeout {
            return Silence::Stuck;
        }
        let messages = self.messages.take().and_then(|reader| reader.join().ok());
        Silence::Ended(messages.unwrap_or_default())
    }

    fn take_state(&mut self, answer: Answer) {
        self.values.clear();
        self.music = None;
        for fields in answer {
            let fields: Vec<&str> = fields.iter().map(String::as_str).collect();
            match fields[..] {
                ["size", width, height] => {
                    self.size = (width.parse().unwrap_or(0), height.parse().unwrap_or(0))
                }
                ["frame", number] => self.frame = number.parse().unwrap_or(0),
                ["value", name, value] => self.values.push((name.to_owned(), value.to_owned())),
                ["music", name] => self.music = Some(name.to_owned()),
                ["sound", frame, name] => self
                    .sounds
                    .push((frame.parse().unwrap_or(0), name.to_owned())),
                _ => {}
            }
        }
    }
}

impl Drop for Pilot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `None` once the game has ended.
fn read_answer(output: &mut impl BufRead) -> Option<Answer> {
    let mut answer = Vec::new();
    let mut bytes_kept = 0;
    loop {
        let mut line = Vec::new();
        let length = output.take(MOST_BYTES).read_until(b'\n', &mut line).ok()?;
        if length == 0 {
            return None;
        }
        let line = String::from_utf8_lossy(&line);
        // Any other line is one that the game itself printed.
        let Some(fields) = line.trim_end_matches('\n').strip_prefix("@@") else {
            continue;
        };
        if fields == "done" {
            return Some(answer);
        }
        if bytes_kept < MOST_BYTES {
            bytes_kept += length as u64;
            answer.push(fields.split('\t').map(unescape).collect());
        }
    }
}

fn read_messages(mut errors: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = errors.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
    let _ = io::copy(&mut errors, &mut io::sink());
    String::from_utf8_lossy(&bytes).into_owned()
}

fn unescape(field: &str) -> String {
    if !field.contains('\\') {
        return field.to_owned();
    }
    let parts = field.split(r"\\").map(|part| {
        part.replace(r"\t", "\t")
            .replace(r"\n", "\n")
            .replace(r"\r", "\r")
    });
    parts.collect::<Vec<_>>().join("\\")
}

fn color(hex: &str) -> Option<arcade::Color> {
    let [red, green, blue, alpha] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some(arcade::Color {
        red,
        green,
        blue,
        alpha,
    })
}

fn shape(fields: &[String]) -> Option<Shape> {
    let number = |index: usize| fields.get(index)?.parse::<f64>().ok();
    Some(Shape {
        kind: fields.first()?.clone(),
        rect: arcade::Rect::new(number(1)?, number(2)?, number(3)?, number(4)?),
        color: color(fields.get(5)?),
        size: number(6).unwrap_or(0.0),
        mirrored: fields.get(6).is_some_and(|field| field == "true"),
        text: fields.get(7).cloned().unwrap_or_default(),
    })
}
