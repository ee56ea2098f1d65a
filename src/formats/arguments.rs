//! Reads a game's command line.

use super::usage::{COMMON_FLAGS, takes};
use crate::game::flag::{Flag, FlagKind};
use crate::platform::files::real_name;
use crate::values::limits::LAST_FRAME;
use crate::values::words::{old_did_you_mean, quoted};
use lexopt::Arg::{Long, Short};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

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
    pub fn parse(
        words: impl Iterator<Item = OsString>,
        flags: &[Flag],
    ) -> Result<Arguments, String> {
        let own = flags.iter().map(|flag| (flag.name, takes(flag)));
        let known: Vec<_> = own
            .chain(COMMON_FLAGS.iter().map(|(name, takes, _)| (*name, *takes)))
            .collect();
        let mut arguments = Arguments::default();
        // `--` is a habit from `cargo run --`, and does not end the flags.
        let mut parser = lexopt::Parser::from_args(words.filter(|word| word != "--"));
        loop {
            let raw = parser.try_raw_args();
            let word = raw.and_then(|raw| Some(raw.peek()?.to_string_lossy().into_owned()));
            let given = match parser.next().map_err(|error| error.to_string())? {
                None => break,
                Some(Short('h')) if word.as_deref() == Some("-h") => "help",
                Some(Short('V')) if word.as_deref() == Some("-V") => "version",
                Some(Long(name)) => name,
                Some(_) => "",
            };
            let Some(&(name, takes)) = known.iter().find(|(name, _)| *name == given) else {
                return Err(unknown_flag(&word.unwrap_or_default(), &known));
            };
            let value = match parser.optional_value() {
                Some(value) => value,
                None if takes.is_empty() => "true".into(),
                None => (parser.value().ok())
                    .filter(|value| !value.as_encoded_bytes().starts_with(b"--"))
                    .ok_or_else(|| format!("--{name} needs a value: --{name} {takes}"))?,
            };
            let result = match flags.iter().find(|flag| flag.name == name) {
                Some(flag) => arguments.set_own(flag, value),
                None => arguments.set_common(name, &value),
            };
            result.map_err(|problem| format!("--{name} {problem}"))?;
        }
        if !arguments.help && !arguments.version {
            arguments.check(flags)?;
        }
        Ok(arguments)
    }

    /// The value given for one of the game's own flags.
    pub fn own(&self, flag: &Flag) -> Option<&OsStr> {
        self.own
            .iter()
            .rfind(|(name, _)| *name == flag.name)
            .map(|(_, value)| value.as_os_str())
    }

    /// Someone plays from the start, in a window. Only then are scores and saved values kept.
    pub fn is_live(&self) -> bool {
        !(self.headless || self.lockstep || self.uncapped || self.replay.is_some())
    }

    /// The files to be written, apart from standard output.
    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        let paths = [&self.record, &self.trace, &self.screenshot, &self.gif]
            .into_iter()
            .flatten();
        paths
            .map(PathBuf::as_path)
            .filter(|path| *path != Path::new("-"))
    }

    fn set_own(&mut self, flag: &Flag, value: OsString) -> Result<(), String> {
        match flag.kind {
            FlagKind::Switch => drop(switch(&value)?),
            FlagKind::Number { least, most } => drop(number(&value, least, most)?),
            _ => drop(file(&value)?),
        }
        self.own.push((flag.name, value));
        Ok(())
    }

    fn set_common(&mut self, name: &str, value: &OsStr) -> Result<(), String> {
        match name {
            "seed" => self.seed = Some(number(value, 0, u64::MAX)?),
            "frames" => self.frames = Some(number(value, 0, LAST_FRAME)?),
            "pause-at" => self.pause_at = Some(number(value, 0, LAST_FRAME)?),
            "scale" => self.scale = Some(number(value, 0.1, 8.0)?),
            "replay" => self.replay = Some(file(value)?),
            "record" => self.record = Some(file(value)?),
            "screenshot" => self.screenshot = Some(file(value)?),
            "gif" => self.gif = Some(file(value)?),
            "gif-from" => self.gif_from = Some(number(value, 0, LAST_FRAME)?),
            "trace" if value == "-" => self.trace = Some(value.into()),
            "trace" => self.trace = Some(file(value)?),
            "headless" => self.headless = switch(value)?,
            "lockstep" => self.lockstep = switch(value)?,
            "uncapped" => self.uncapped = switch(value)?,
            "fullscreen" => self.fullscreen = switch(value)?,
            "mute" => self.mute = switch(value)?,
            "help" => self.help = true,
            "version" => self.version = true,
            _ => unreachable!("--{name} is in COMMON_FLAGS, but is not read"),
        }
        Ok(())
    }

    fn check(&self, flags: &[Flag]) -> Result<(), String> {
        if self.headless && !self.lockstep && self.frames.is_none() && self.replay.is_none() {
            return Err(
                "--headless needs to know when to stop. Add --frames N or --replay FILE."
                    .to_owned(),
            );
        }
        if (self.headless || self.lockstep) && self.pause_at.is_some() {
            return Err("--pause-at needs a window. With no window, use --frames N.".to_owned());
        }
        if self.gif_from.is_some() && self.gif.is_none() {
            return Err("--gif-from says where a GIF starts. Add --gif FILE.".to_owned());
        }
        self.check_files_differ(flags)
    }

    fn check_files_differ(&self, flags: &[Flag]) -> Result<(), String> {
        let inputs = flags.iter().filter(|flag| takes(flag) == "FILE");
        let mut files: Vec<_> = inputs
            .map(|flag| (flag.name, self.own(flag).map(Path::new)))
            .chain([("replay", self.replay.as_deref())])
            .filter_map(|(flag, path)| Some((flag, real_name(path?)?)))
            .collect();
        let outputs = [
            ("record", &self.record),
            ("trace", &self.trace),
            ("screenshot", &self.screenshot),
            ("gif", &self.gif),
        ];
        for (flag, path) in outputs {
            let Some(path) = path.as_deref().and_then(real_name) else {
                continue;
            };
            // Recording over the replay that is being played is how one is made longer.
            let clash = files
                .iter()
                .find(|(other, used)| *used == path && (flag, *other) != ("record", "replay"));
            if let Some((other, _)) = clash {
                return Err(format!(
                    "--{flag} would write over the file of --{other}. Give it another name."
                ));
            }
            files.push((flag, path));
        }
        Ok(())
    }
}

fn unknown_flag(word: &str, known: &[(&str, &str)]) -> String {
    let given = word.split('=').next().unwrap_or_default();
    let spelt: Vec<String> = known.iter().map(|(name, _)| format!("--{name}")).collect();
    let meant = format!("--{}", given.trim_start_matches('-'));
    let hint = old_did_you_mean(&meant, spelt.iter().map(String::as_str));
    format!("{} is not a flag of this game.{hint}", quoted(given))
}

pub fn number<T: FromStr + PartialOrd + Display>(
    value: &OsStr,
    least: T,
    most: T,
) -> Result<T, String> {
    let value = value.to_string_lossy();
    let number = value
        .parse()
        .ok()
        .filter(|number| least <= *number && *number <= most);
    let kind = if "0.5".parse::<T>().is_ok() {
        "number"
    } else {
        "whole number"
    };
    number.ok_or_else(|| {
        format!(
            "takes a {kind} from {least} to {most}, not {}.",
            quoted(&value)
        )
    })
}

pub fn switch(value: &OsStr) -> Result<bool, String> {
    let value = value.to_string_lossy();
    value.to_lowercase().parse().map_err(|_| {
        format!(
            "is true or false, not {}.{}",
            quoted(&value),
            old_did_you_mean(&value, ["true", "false"])
        )
    })
}

fn file(value: &OsStr) -> Result<PathBuf, String> {
    if value.is_empty() || value == "-" {
        Err("needs the name of a file.".to_owned())
    } else {
        Ok(value.into())
    }
}
