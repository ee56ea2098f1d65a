//! Reads a game's command line.

use super::flag_value::{decimal, file, signed, switch, unsigned};
use super::usage::{FlagUsage, Takes, common_flags};
use crate::game::flag::{Flag, FlagKind};
use crate::platform::files::real_name;
use crate::values::limits::LAST_FRAME;
use crate::values::message::{Message, message};
use crate::values::words::{did_you_mean, quoted};
use lexopt::Arg::{Long, Short};
use lexopt::Parser;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A file that the command line names.
struct NamedFile<'a> {
    flag: &'static str,
    path: &'a Path,
}

#[derive(Debug, Default)]
pub struct Arguments {
    pub seed: Option<u64>,
    pub frames: Option<u64>,
    pub pause_at: Option<u64>,
    pub scale: Option<f64>,
    pub replay: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub trace: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub gif_from: Option<u64>,
    pub headless: bool,
    pub lockstep: bool,
    pub uncapped: bool,
    pub fullscreen: bool,
    pub mute: bool,
    pub help: bool,
    pub version: bool,
    /// The game's own flags that were given, with their values.
    own: Vec<(&'static str, OsString)>,
}

impl Arguments {
    /// An error is wrong usage.
    pub fn parse(words: Vec<OsString>, own_flags: &[Flag]) -> Result<Arguments, Message> {
        let mut known: Vec<FlagUsage> = own_flags.iter().map(FlagUsage::of).collect();
        known.extend(common_flags());
        let mut arguments = Arguments::default();
        // `--` is a habit from `cargo run --`, and does not end the flags.
        let mut parser = Parser::from_args(words.into_iter().filter(|word| word != "--"));
        while let Some(given) = next_flag(&mut parser, &known)? {
            let value = next_value(&mut parser, given)?;
            match own_flags.iter().find(|flag| flag.name == given.name) {
                Some(flag) => arguments.set_own(flag, value)?,
                None => arguments.set_common(given.name, &value)?,
            }
        }
        if !arguments.help && !arguments.version {
            arguments.check_flags_agree()?;
            arguments.check_files_differ(own_flags)?;
        }
        Ok(arguments)
    }

    /// Only what decides the game. It then has no window, and writes no file.
    pub fn only_inputs(self) -> Arguments {
        Arguments {
            seed: self.seed,
            replay: self.replay,
            own: self.own,
            lockstep: true,
            ..Arguments::default()
        }
    }

    /// The value given for one of the game's own flags.
    pub fn own(&self, flag: &Flag) -> Option<&OsStr> {
        let (_, value) = self.own.iter().rfind(|(name, _)| *name == flag.name)?;
        Some(value)
    }

    /// Someone plays from the start, in a window. Only then are scores and saved values kept.
    pub fn is_live(&self) -> bool {
        !(self.headless || self.lockstep || self.uncapped || self.replay.is_some())
    }

    /// Someone can see the game.
    pub fn has_window(&self) -> bool {
        !self.headless && !self.lockstep
    }

    /// The files to be written, apart from standard output.
    pub fn outputs(&self) -> Vec<&Path> {
        let paths = self.named_outputs().into_iter().map(|output| output.path);
        paths.filter(|path| *path != Path::new("-")).collect()
    }

    /// The files to be read. One may be the name of a built-in file.
    pub fn inputs(&self, own_flags: &[Flag]) -> Vec<&Path> {
        let inputs = self.named_inputs(own_flags).into_iter();
        inputs.map(|input| input.path).collect()
    }

    fn named_outputs(&self) -> Vec<NamedFile<'_>> {
        let mut outputs = Vec::new();
        for (flag, path) in [
            ("record", &self.record),
            ("trace", &self.trace),
            ("screenshot", &self.screenshot),
            ("gif", &self.gif),
        ] {
            if let Some(path) = path {
                outputs.push(NamedFile { flag, path });
            }
        }
        outputs
    }

    fn named_inputs(&self, own_flags: &[Flag]) -> Vec<NamedFile<'_>> {
        let mut inputs = Vec::new();
        for flag in own_flags {
            if FlagUsage::of(flag).takes == Takes::File
                && let Some(value) = self.own(flag)
            {
                inputs.push(NamedFile {
                    flag: flag.name,
                    path: Path::new(value),
                });
            }
        }
        if let Some(path) = &self.replay {
            inputs.push(NamedFile {
                flag: "replay",
                path,
            });
        }
        inputs
    }

    /// The value is only checked here. It is read when the replay's options are known too.
    fn set_own(&mut self, flag: &Flag, value: OsString) -> Result<(), Message> {
        let name = &with_dashes(flag.name);
        match flag.kind {
            FlagKind::Switch => {
                switch(name, &value)?;
            }
            FlagKind::Number { least, most } => {
                signed(name, &value, least, most)?;
            }
            FlagKind::TextFile | FlagKind::Picture { .. } | FlagKind::Sound { .. } => {
                file(name, &value)?;
            }
        }
        self.own.push((flag.name, value));
        Ok(())
    }

    fn set_common(&mut self, name: &str, value: &OsStr) -> Result<(), Message> {
        let flag = &with_dashes(name);
        match name {
            "seed" => self.seed = Some(unsigned(flag, value, u64::MAX)?),
            "frames" => self.frames = Some(unsigned(flag, value, LAST_FRAME)?),
            "pause-at" => self.pause_at = Some(unsigned(flag, value, LAST_FRAME)?),
            "scale" => self.scale = Some(decimal(flag, value, 0.1, 8.0)?),
            "replay" => self.replay = Some(file(flag, value)?),
            "record" => self.record = Some(file(flag, value)?),
            "screenshot" => self.screenshot = Some(file(flag, value)?),
            "gif" => self.gif = Some(file(flag, value)?),
            "gif-from" => self.gif_from = Some(unsigned(flag, value, LAST_FRAME)?),
            "trace" if value == "-" => self.trace = Some(value.into()),
            "trace" => self.trace = Some(file(flag, value)?),
            "headless" => self.headless = switch(flag, value)?,
            "lockstep" => self.lockstep = switch(flag, value)?,
            "uncapped" => self.uncapped = switch(flag, value)?,
            "fullscreen" => self.fullscreen = switch(flag, value)?,
            "mute" => self.mute = switch(flag, value)?,
            "help" => self.help = true,
            "version" => self.version = true,
            _ => unreachable!("--{name} is one of common_flags(), but is not read"),
        }
        Ok(())
    }

    fn check_flags_agree(&self) -> Result<(), Message> {
        if self.headless && !self.lockstep && self.frames.is_none() && self.replay.is_none() {
            return Err(message!(
                "--headless needs to know when to stop. Add --frames N or --replay FILE."
            ));
        }
        if !self.has_window() && self.pause_at.is_some() {
            return Err(message!(
                "--pause-at needs a window. With no window, use --frames N."
            ));
        }
        if self.gif_from.is_some() && self.gif.is_none() {
            return Err(message!(
                "--gif-from says where a GIF starts. Add --gif FILE."
            ));
        }
        Ok(())
    }

    fn check_files_differ(&self, own_flags: &[Flag]) -> Result<(), Message> {
        let mut in_use = self.named_inputs(own_flags);
        for output in self.named_outputs() {
            for other in &in_use {
                // Recording over the replay that is being played is how one is made longer.
                let extends_replay = output.flag == "record" && other.flag == "replay";
                if !extends_replay && is_same_file(output.path, other.path) {
                    return Err(message!(
                        "--{flag} would write over the file of --{other_flag}. Give it another name.",
                        flag = output.flag,
                        other_flag = other.flag
                    ));
                }
            }
            in_use.push(output);
        }
        Ok(())
    }
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    let name = real_name(first);
    name.is_some() && name == real_name(second)
}

fn with_dashes(name: &str) -> Message {
    Message::verbatim(format!("--{name}"))
}

/// `None` at the end of the command line.
fn next_flag<'a>(
    parser: &mut Parser,
    known: &'a [FlagUsage],
) -> Result<Option<&'a FlagUsage>, Message> {
    // The parser takes a word apart, but an error shows it whole.
    let mut word = String::new();
    if let Some(rest) = parser.try_raw_args()
        && let Some(next) = rest.peek()
    {
        word = next.to_string_lossy().into_owned();
    }
    let name = match parser.next() {
        Ok(None) => return Ok(None),
        Ok(Some(Short('h'))) if word == "-h" => "help",
        Ok(Some(Short('V'))) if word == "-V" => "version",
        Ok(Some(Long(name))) => name,
        _ => return Err(unknown_flag(&word, known)),
    };
    match known.iter().find(|flag| flag.name == name) {
        Some(flag) => Ok(Some(flag)),
        None => Err(unknown_flag(&word, known)),
    }
}

/// What follows the `=`, or else the next word. A switch that stands alone is `true`.
fn next_value(parser: &mut Parser, flag: &FlagUsage) -> Result<OsString, Message> {
    if let Some(value) = parser.optional_value() {
        return Ok(value);
    }
    if flag.takes == Takes::Nothing {
        return Ok("true".into());
    }
    match parser.value() {
        Ok(value) if !value.as_encoded_bytes().starts_with(b"--") => Ok(value),
        _ => Err(message!(
            "--{flag} needs a value. Write it as {example}.",
            flag = flag.name,
            example = flag.example()
        )),
    }
}

fn unknown_flag(word: &str, known: &[FlagUsage]) -> Message {
    let given = word.split('=').next().unwrap_or_default();
    let names: Vec<String> = known
        .iter()
        .map(|flag| format!("--{}", flag.name))
        .collect();
    let meant = format!("--{}", given.trim_start_matches('-'));
    message!("{word} is not a flag of this game.", word = quoted(given))
        .and(did_you_mean(&meant, names.iter().map(String::as_str)))
}
