//! Settles the seed and the game's own options between the command line and a replay.

use crate::formats::arguments::{self, Arguments};
use crate::formats::replay::setting::MOST_SETTINGS;
use crate::formats::replay::{Header, Setting};
use crate::game::files::Files;
use crate::game::flag::{Choice, Choices, Flag, FlagKind};
use crate::game::text_file::TextFile;
use crate::media::disk;
use crate::media::find::{self, Kind, Source};
use crate::platform::program::{fresh_seed, tell};
use crate::values::text;
use crate::values::words::{old_did_you_mean, one_word, quoted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::ffi::OsStr;
use std::path::Path;

/// The values for the game, and the header of a recording that gives the same ones.
pub fn settle(
    program: &str,
    flags: &[Flag],
    arguments: &Arguments,
    recorded: &Header,
) -> Result<(Choices, Header)> {
    let flags: Vec<&Flag> = flags
        .iter()
        .filter(|flag| !matches!(flag.kind, FlagKind::Picture { .. } | FlagKind::Sound { .. }))
        .collect();
    let replay = arguments.replay.as_deref().unwrap_or(Path::new(""));
    let place = |setting: &Setting| format!("{}:{}", replay.display(), setting.line);
    let game = one_word(program);
    if let Some(other) = recorded.game.as_ref().filter(|other| **other != game) {
        tell(&format!(
            "note: {} was recorded with {}, so it may play differently here.",
            replay.display(),
            quoted(other)
        ));
    }
    for option in &recorded.options {
        if !flags
            .iter()
            .any(|flag| flag.name.eq_ignore_ascii_case(&option.name))
        {
            let hint = old_did_you_mean(&option.name, flags.iter().map(|flag| flag.name));
            bail!(
                "{}: this game has no option {}.{hint} Correct the line, or remove it.",
                place(option),
                quoted(&option.name)
            );
        }
    }

    let seed = arguments
        .seed
        .or(arguments.replay.as_ref().map(|_| recorded.seed));
    let mut header = Header {
        game: Some(game),
        seed: seed.unwrap_or_else(fresh_seed),
        saved: recorded.saved.clone(),
        ..Header::default()
    };
    let mut choices = Vec::new();
    for flag in flags {
        let is_this = |setting: &&Setting| flag.name.eq_ignore_ascii_case(&setting.name);
        let (value, choice) = match (arguments.own(flag), recorded.options.iter().rfind(is_this)) {
            (Some(value), _) => (Some(value), choose(flag, value, None)?),
            (None, Some(option)) => {
                let value = OsStr::new(&option.value);
                (
                    Some(value),
                    choose(flag, value, replay.parent()).with_context(|| place(option))?,
                )
            }
            (None, None) => (None, default(flag)),
        };
        let setting = |value: String| Setting {
            name: flag.name.to_owned(),
            value,
            line: 0,
        };
        header
            .options
            .extend(value.map(|value| setting(value.to_string_lossy().replace(['\n', '\r'], " "))));
        if let Choice::TextFile(Some(file)) = &choice {
            let fingerprint = text::fingerprint(&file.text);
            if let Some(old) = recorded.fingerprints.iter().rfind(is_this)
                && !old.value.eq_ignore_ascii_case(&fingerprint)
            {
                let problem = format!(
                    "{}: {} has changed since this replay was recorded",
                    place(old),
                    file.name
                );
                ensure!(
                    arguments.own(flag).is_some(),
                    "{problem}. To play it anyway, name it with --{}.",
                    flag.name
                );
                tell(&format!("note: {problem}, so it may play differently."));
            }
            header.fingerprints.push(setting(fingerprint));
        }
        choices.push((flag.name, choice));
    }
    Ok((Choices(choices.into()), header))
}

/// Adds a fingerprint to `header` for each file that `load` has read by name. Gives a note for
/// each that has changed: no error, since a level's author plays one replay through many drafts.
pub fn compare_files(files: &Files, recorded: &Header, header: &mut Header) -> Vec<String> {
    let mut notes = Vec::new();
    for (asked, file) in files.read.borrow().iter() {
        let name = format!("file:{}", one_word(asked));
        let value = text::exact_fingerprint(&file.text);
        let old = recorded.fingerprints.iter().find(|old| old.name == name);
        if old.is_some_and(|old| !old.value.eq_ignore_ascii_case(&value)) {
            notes.push(format!(
                "{} has changed since this replay was recorded, so it may play differently.",
                file.name
            ));
        }
        let known = &mut header.fingerprints;
        if known.len() < MOST_SETTINGS && known.iter().all(|known| known.name != name) {
            known.push(Setting {
                name,
                value,
                line: 0,
            });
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
    let wrong = |problem| anyhow!("the option {} {problem}", flag.name);
    Ok(match flag.kind {
        FlagKind::Switch => Choice::Switch(arguments::switch(value).map_err(wrong)?),
        FlagKind::Number { least, most } => {
            Choice::Number(arguments::number(value, least, most).map_err(wrong)?)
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
    find::find(Kind::Text, name).or_else(|error| {
        let Some(folder) = replay_folder else {
            return Err(error);
        };
        let portable = name.to_string_lossy().replace('\\', "/");
        let path = Path::new(&portable);
        let found = disk::existing(Path::new(""), path)
            .or_else(|| disk::existing(folder, path))
            .or_else(|| disk::existing(folder, path.file_name()?.as_ref()));
        found.map_or(Err(error), |path| find::read(Kind::Text, &path))
    })
}
