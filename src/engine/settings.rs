//! Settles the seed and the game's own options between the command line and a replay.

use crate::formats::arguments::Arguments;
use crate::formats::flag_value;
use crate::formats::replay::setting::MOST_SETTINGS;
use crate::formats::replay::{Header, Setting};
use crate::game::files::Files;
use crate::game::flag::{Choice, Choices, Flag, FlagKind};
use crate::game::text_file::TextFile;
use crate::media::disk;
use crate::media::find::{self, Kind, Source};
use crate::platform::notes::{explained, note};
use crate::platform::program::fresh_seed;
use crate::values::message::{Message, label, message};
use crate::values::text;
use crate::values::words::{at_place, did_you_mean, one_word, quoted};
use anyhow::{Result, anyhow, bail};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The values for the game, and the header of a recording that gives the same ones.
pub fn resolve(
    program: &str,
    flags: &[Flag],
    arguments: &Arguments,
    recorded: &Header,
) -> Result<(Choices, Header)> {
    // A picture or a sound does not affect play, so no replay has it.
    let flags: Vec<&Flag> = flags
        .iter()
        .filter(|flag| !matches!(flag.kind, FlagKind::Picture { .. } | FlagKind::Sound { .. }))
        .collect();
    let game = one_word(program);
    let sources = Sources {
        arguments,
        recorded,
        replay: arguments.replay.as_deref().unwrap_or(Path::new("")),
    };
    sources.note_other_game(&game);
    sources.check_options_exist(&flags)?;

    let mut header = Header {
        game: Some(game),
        seed: sources.seed(),
        saved: recorded.saved.clone(),
        ..Header::default()
    };
    let mut choices = Vec::new();
    for flag in flags {
        let choice = sources.choice(flag)?;
        if let Some(value) = sources.value(flag) {
            let one_line = value.to_string_lossy().replace(['\n', '\r'], " ");
            header.options.push(Setting::new(flag.name, one_line));
        }
        if let Choice::TextFile(Some(file)) = &choice {
            let fingerprint = text::fingerprint(&file.text);
            sources.check_fingerprint(flag, &file.name, &fingerprint)?;
            header
                .fingerprints
                .push(Setting::new(flag.name, fingerprint));
        }
        choices.push((flag.name, choice));
    }
    Ok((Choices(choices.into()), header))
}

/// The two places that a value may come from. The command line wins.
struct Sources<'a> {
    arguments: &'a Arguments,
    recorded: &'a Header,
    /// The replay's file. Empty if there is none.
    replay: &'a Path,
}

impl Sources<'_> {
    fn at_line_of(&self, setting: &Setting, problem: Message) -> Message {
        at_place(
            &format!("{}:{}", self.replay.display(), setting.line),
            problem,
        )
    }

    fn note_other_game(&self, game: &str) {
        if let Some(other) = &self.recorded.game
            && other != game
        {
            note(message!(
                "{file} was recorded with {other_game}, so it may play differently here.",
                file = self.replay.display(),
                other_game = quoted(other)
            ));
        }
    }

    fn check_options_exist(&self, flags: &[&Flag]) -> Result<()> {
        for option in &self.recorded.options {
            if !flags.iter().any(|flag| is_for(flag, option)) {
                let problem = message!(
                    "this game has no option {name}.",
                    name = quoted(&option.name)
                )
                .and(did_you_mean(
                    &option.name,
                    flags.iter().map(|flag| flag.name),
                ))
                .and(message!("Correct the line, or remove it."));
                bail!(self.at_line_of(option, problem));
            }
        }
        Ok(())
    }

    fn seed(&self) -> u64 {
        if let Some(seed) = self.arguments.seed {
            seed
        } else if self.arguments.replay.is_some() {
            self.recorded.seed
        } else {
            fresh_seed()
        }
    }

    /// The flag's value as it was written, if it was.
    fn value(&self, flag: &Flag) -> Option<&OsStr> {
        if let Some(value) = self.arguments.own(flag) {
            return Some(value);
        }
        let option = setting_for(flag, &self.recorded.options)?;
        Some(OsStr::new(&option.value))
    }

    fn choice(&self, flag: &Flag) -> Result<Choice> {
        if let Some(value) = self.arguments.own(flag) {
            return choose(flag, value, None);
        }
        let Some(option) = setting_for(flag, &self.recorded.options) else {
            return Ok(default(flag));
        };
        choose(flag, OsStr::new(&option.value), self.replay.parent())
            .map_err(|error| anyhow!(self.at_line_of(option, explained(&error))))
    }

    /// A level that has changed is played only if the command line names it.
    fn check_fingerprint(&self, flag: &Flag, file: &str, fingerprint: &str) -> Result<()> {
        let Some(old) = setting_for(flag, &self.recorded.fingerprints) else {
            return Ok(());
        };
        if old.value.eq_ignore_ascii_case(fingerprint) {
            return Ok(());
        }
        if self.arguments.own(flag).is_none() {
            let problem = message!(
                "{file} has changed since this replay was recorded. To play it anyway, name it with --{flag}.",
                file,
                flag = flag.name
            );
            bail!(self.at_line_of(old, problem));
        }
        note(self.at_line_of(old, may_play_differently(file)));
        Ok(())
    }
}

fn is_for(flag: &Flag, setting: &Setting) -> bool {
    flag.name.eq_ignore_ascii_case(&setting.name)
}

fn setting_for<'a>(flag: &Flag, settings: &'a [Setting]) -> Option<&'a Setting> {
    settings.iter().rfind(|setting| is_for(flag, setting))
}

fn may_play_differently(file: &str) -> Message {
    message!(
        "{file} has changed since this replay was recorded, so it may play differently.",
        file
    )
}

/// Adds a fingerprint to `header` for each file that `load` has read by name. Gives a note for
/// each that has changed: no error, since a level's author plays one replay through many drafts.
pub fn compare_files(files: &Files, recorded: &Header, header: &mut Header) -> Vec<Message> {
    let mut notes = Vec::new();
    for read in files.read.borrow().iter() {
        let name = format!("{}:{}", read.kind, one_word(&read.asked_for));
        let fingerprint = read.fingerprint.clone();
        let old = recorded.fingerprints.iter().find(|old| old.name == name);
        if old.is_some_and(|old| !old.value.eq_ignore_ascii_case(&fingerprint)) {
            notes.push(may_play_differently(&read.label));
        }
        let is_new = header.fingerprints.iter().all(|known| known.name != name);
        if is_new && header.fingerprints.len() < MOST_SETTINGS {
            header.fingerprints.push(Setting::new(&name, fingerprint));
        }
    }
    notes
}

fn default(flag: &Flag) -> Choice {
    match flag.kind {
        FlagKind::Switch => Choice::Switch(false),
        FlagKind::Number { least, .. } => Choice::Number(least),
        _ => Choice::TextFile(None),
    }
}

/// `replay_folder` is given if the value comes from a replay.
fn choose(flag: &Flag, value: &OsStr, replay_folder: Option<&Path>) -> Result<Choice> {
    let name = label!("the option {name}", name = flag.name);
    Ok(match flag.kind {
        FlagKind::Switch => Choice::Switch(flag_value::switch(&name, value)?),
        FlagKind::Number { least, most } => {
            Choice::Number(flag_value::signed(&name, value, least, most)?)
        }
        _ => {
            let source = find_text(value, replay_folder)?;
            Choice::TextFile(Some(TextFile {
                text: text::decode(&source.bytes),
                name: source.label,
            }))
        }
    })
}

/// A replay may have come from another folder or system, with its level beside it.
fn find_text(name: &OsStr, replay_folder: Option<&Path>) -> Result<Source> {
    let found = find::find(Kind::Text, name);
    if found.is_err()
        && let Some(folder) = replay_folder
        && let Some(path) = find_near_replay(name, folder)
    {
        return find::read(Kind::Text, &path);
    }
    found
}

fn find_near_replay(name: &OsStr, replay_folder: &Path) -> Option<PathBuf> {
    let portable = name.to_string_lossy().replace('\\', "/");
    let path = Path::new(&portable);
    disk::existing(Path::new(""), path)
        .or_else(|| disk::existing(replay_folder, path))
        .or_else(|| disk::existing(replay_folder, path.file_name()?.as_ref()))
}
