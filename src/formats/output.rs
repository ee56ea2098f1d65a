//! Writes the files that users ask for, without losing what was there if the writing fails.

use anyhow::{Error, Result, anyhow, ensure};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

/// Names the file, the cause and the cure.
pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    let cure = match error.kind() {
        ErrorKind::NotFound => "Make its folder first.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "The disk is full: make room, or choose another place."
        }
        _ => "Choose another name or folder.",
    };
    anyhow!("cannot write {}: {error}. {cure}", path.display())
}

/// Fails now, and not after an hour of play, if `path` cannot be written. It changes nothing.
pub fn check(path: &Path) -> Result<()> {
    let is_source = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("rs"));
    ensure!(
        !is_source,
        "{} is a Rust source file, so it is not written over. Choose another name.",
        path.display()
    );
    let probe = if !path.exists() {
        File::create(path).and_then(|_| fs::remove_file(fs::canonicalize(path)?))
    } else if path.is_file() || path.is_dir() {
        File::options().append(true).open(path).map(drop)
    } else {
        // Opening and closing a pipe would tell its reader that all is over.
        Ok(())
    };
    probe.map_err(|error| cannot_write(path, error))
}

/// Writes a new file beside `path`, and only then puts it in its place.
pub fn save(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let write = |file: &File| {
        let mut file = BufWriter::new(file);
        contents(&mut file)?;
        file.flush()
    };
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".arcade-{}.draft", std::process::id()));
    let is_device = path.exists() && !path.is_file();
    let result = match (!is_device).then(|| File::create(&draft)) {
        Some(Ok(file)) => {
            if let Ok(old) = fs::metadata(&target) {
                let _ = file.set_permissions(old.permissions());
            }
            // A network drive may own up to being full only when it is asked to sync.
            let written = write(&file).and_then(|()| file.sync_all());
            drop(file);
            let result = written.and_then(|()| fs::rename(&draft, &target));
            let _ = fs::remove_file(&draft);
            result
        }
        Some(Err(error)) if error.kind() != ErrorKind::PermissionDenied => Err(error),
        // A device, or a file that may be written in a folder that may not.
        _ => File::create(path).and_then(|file| write(&file)),
    };
    result.map_err(|error| cannot_write(path, error))
}
