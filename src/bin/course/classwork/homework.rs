//! `hand-in` and `import`.

use super::bundle::{self, size_in_words};
use super::hand_in::{HandIn, suits_windows, tidy_name};
use crate::command::{Context, Usage, say};
use crate::files;
use crate::progress::Progress;
use crate::words::shell_word;
use anyhow::{Context as _, Result, bail, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

pub fn hand_in(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context { work, spelling, .. } = context;
    // A full name needs no quotation marks.
    let name = tidy_name(&arguments.join(" ".as_ref()).to_string_lossy());
    let has_flag = arguments
        .iter()
        .any(|word| word.to_string_lossy().starts_with("--"));
    ensure!(
        !name.is_empty() && !has_flag,
        Usage(format!(
            "give your name, as in `{spelling} hand-in Ada Lovelace`."
        ))
    );
    let (programs, folder) = (work.programs(), files::shown(&work.folder));
    ensure!(
        !programs.is_empty(),
        "there is no work in {folder} yet. Begin with `{spelling} start`."
    );
    let hand_in =
        HandIn::from_folder(&work.folder).with_context(|| format!("could not pack {folder}"))?;
    let zip = hand_in.into_zip(&name)?;
    let path = bundle::save_zip(&file_stem_for(&name), &zip)?;
    say!(
        "Packed the work of {name} ({}): {}",
        size_in_words(zip.len() as u64),
        programs.join(", ")
    );
    say!("Give this file to your teacher, or `import` it on another machine:");
    say!("{path}");
    Ok(ExitCode::SUCCESS)
}

/// The name in its own script, less what some system forbids in a file's name.
fn file_stem_for(name: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '_';
    let words: Vec<&str> = name
        .split(is_forbidden)
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(50).collect();
    match stem.as_str() {
        "" => "hand-in".to_owned(),
        _ if suits_windows(&stem) => stem,
        _ => stem + "-work",
    }
}

pub fn import(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context { work, spelling, .. } = context;
    let path = match arguments {
        [path] if super::is_operand(path) => Path::new(path),
        _ => bail!(Usage(format!(
            "give one ZIP, as in `{spelling} import Ada-Lovelace.zip`."
        ))),
    };
    let refusal = || {
        format!(
            "nothing was imported from {}",
            shell_word(&path.to_string_lossy())
        )
    };
    // Safari unpacks a ZIP as it downloads it.
    let is_unpacked = path.join("src/bin").is_dir() && !crate::course::is_checkout(path);
    let hand_in = if is_unpacked {
        HandIn::from_folder(path)
    } else {
        HandIn::from_zip(path)
    }
    .with_context(refusal)?;
    for name in hand_in.files.keys() {
        check_way(&work.folder, name).with_context(refusal)?;
    }
    if let Some(progress) = &hand_in.progress {
        let theirs = Progress::parse(&String::from_utf8_lossy(progress));
        let theirs = theirs.context("its progress.txt").with_context(refusal)?;
        Progress::update(work, |ours| ours.merge(&theirs))?;
    }
    let _lock = work.lock()?;
    let (mut new, mut replaced) = (0, 0);
    for (name, bytes) in &hand_in.files {
        let file = work.folder.join(name);
        if !file.exists() {
            new += 1;
        } else if fs::read(&file).ok().as_ref() != Some(bytes) {
            let backup = work.back_up(&file)?;
            say!(
                "Replacing {}. The one that was here is now {}.",
                files::shown(&file),
                files::shown(&backup)
            );
            replaced += 1;
        }
        files::write(&file, bytes)?;
    }
    let owner = hand_in
        .label
        .name
        .map_or(String::new(), |name| format!(" of {name}"));
    let same = hand_in.files.len() - new - replaced;
    say!(
        "Imported the work{owner} into {}: {new} new, {replaced} replaced, {same} already the same.",
        files::shown(&work.folder)
    );
    Ok(ExitCode::SUCCESS)
}

/// Finds out beforehand whether a file can go where it belongs, and stay in the work folder.
fn check_way(folder: &Path, name: &str) -> Result<()> {
    for step in Path::new(name)
        .ancestors()
        .filter(|step| !step.as_os_str().is_empty())
    {
        let (path, should_be_folder) = (folder.join(step), step != Path::new(name));
        ensure!(
            !path.is_symlink() && (!path.exists() || path.is_dir() == should_be_folder),
            "{} is in the way of {name:?}. Move it, and try again.",
            files::shown(&path)
        );
    }
    Ok(())
}
