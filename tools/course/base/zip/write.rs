//! Packs files as a ZIP archive.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use anyhow::{Result, bail};
use arcade::internal::message;
use miniz_oxide::deflate;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

/// The quickest level, since the dev profile leaves the compressor unoptimised.
const COMPRESSION_LEVEL: u8 = 1;
const PROGRAM_MODE: u32 = 0o100_755;
const PLAIN_FILE_MODE: u32 = 0o100_644;

/// A time as a ZIP stores it. As text, such dates sort from the earliest to the latest.
pub fn date_of(time: SystemTime) -> UtcDateTime {
    let since_1970 = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    UtcDateTime::from_unix(since_1970.as_secs() as i64)
}

pub fn pack(file_set: &FileSet) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let now = date_of(SystemTime::now());
    for (name, bytes) in file_set {
        if name.contains([':', '\\']) {
            bail!(message!(
                "{name} cannot go in a ZIP. Rename it without a colon or a backslash.",
                name = files::escaped(name)
            ));
        }
        let mode = if file_set::is_program(bytes) {
            PROGRAM_MODE
        } else {
            PLAIN_FILE_MODE
        };
        let (mut entry, _) = archive
            .new_file(name)
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(now)
            .unix_permissions(mode)
            .start()?;
        entry.write_all(&deflate::compress_to_vec(bytes, COMPRESSION_LEVEL))?;
        let checksum = rawzip::crc32(bytes);
        entry.finish(DataDescriptorOutput::new(checksum, bytes.len() as u64))?;
    }
    Ok(archive.finish()?)
}
