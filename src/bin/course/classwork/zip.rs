//! Writes ZIP archives, and reads those that came from anywhere.

use super::bundle::{self, Bundle};
use anyhow::{Context, Result, anyhow, bail, ensure};
use miniz_oxide::{deflate, inflate};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter};
use rawzip::{ZipFileHeaderRecord, ZipSliceArchive};
use std::io::Write;
use std::time::UNIX_EPOCH;

/// The quickest level, since the dev profile leaves the compressor unoptimised.
const EFFORT: u8 = 1;

pub fn now() -> UtcDateTime {
    UtcDateTime::from_unix(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64)
}

pub fn pack(files: &Bundle) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        ensure!(
            !name.contains([':', '\\']),
            "{name:?} cannot go in a ZIP. Rename it without a colon or a backslash."
        );
        let (mut entry, _) = archive
            .new_file(name)
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(now())
            .unix_permissions(if bundle::is_program(bytes) {
                0o100_755
            } else {
                0o100_644
            })
            .start()?;
        entry.write_all(&deflate::compress_to_vec(bytes, EFFORT))?;
        entry.finish(DataDescriptorOutput::new(
            rawzip::crc32(bytes),
            bytes.len() as u64,
        ))?;
    }
    Ok(archive.finish()?)
}

/// An archive whose every path is known to stay inside its folder. Nothing is inflated yet.
pub struct Archive(ZipSliceArchive<Vec<u8>>);

pub struct Entry<'a> {
    pub path: String,
    /// Reading never yields more than this, whatever the data holds.
    pub size: u64,
    record: ZipFileHeaderRecord<'a>,
}

fn damaged(why: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is damaged, or is not a ZIP ({why}). Copy or make it again.")
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Archive> {
        ZipArchive::from_slice(bytes)
            .map(Archive)
            .map_err(|_| damaged("its end is missing"))
    }

    /// The files, without folders or litter. One unsafe entry refuses them all.
    pub fn entries(&self) -> Result<Vec<Entry<'_>>> {
        let records: Vec<_> = self
            .0
            .entries()
            .collect::<Result<_, _>>()
            .map_err(damaged)?;
        if (records.len() as u64) < self.0.entries_hint() {
            return Err(damaged("its list of files is cut short"));
        }
        let mut entries = Vec::new();
        for record in records {
            let name = decode_name(record.file_path().as_bytes()).replace('\\', "/");
            // Names have no checksum, but each is stored twice.
            let twin = self
                .0
                .get_entry(record.wayfinder())
                .map_err(damaged)?
                .local_header();
            if decode_name(twin.file_path().as_bytes()).replace('\\', "/") != name {
                return Err(damaged(format!("{name:?} has two names")));
            }
            let parts: Vec<&str> = name
                .split('/')
                .filter(|part| !["", "."].contains(part))
                .collect();
            ensure!(
                !name.starts_with('/') && name.get(1..2) != Some(":") && !parts.contains(&".."),
                "the path {name:?} leaves its folder. Make a new ZIP with `course hand-in`."
            );
            ensure!(
                !record.mode().is_symlink(),
                "{name:?} is a link, which could lead anywhere. Put the file itself in its place."
            );
            if !name.ends_with('/') && !parts.iter().any(|part| bundle::is_litter(part)) {
                let (path, size) = (parts.join("/"), record.uncompressed_size_hint());
                entries.push(Entry { path, size, record });
            }
        }
        Ok(entries)
    }

    pub fn read(&self, entry: &Entry) -> Result<Vec<u8>> {
        let Entry { path, size, record } = entry;
        ensure!(
            !record.flags().is_encrypted(),
            "it has a password. Make a ZIP without one."
        );
        let data = self
            .0
            .get_entry(record.wayfinder())
            .map_err(damaged)?
            .data();
        let bytes = match record.compression_method() {
            CompressionMethod::STORE => Some(data.to_vec()),
            CompressionMethod::DEFLATE => {
                let most = usize::try_from(*size).context("it is too big")?;
                inflate::decompress_to_vec_with_limit(data, most).ok()
            }
            other => bail!(
                "it is compressed with {other}. Make an ordinary ZIP, or use `course hand-in`."
            ),
        };
        bytes
            .filter(|bytes| bytes.len() as u64 == *size && rawzip::crc32(bytes) == record.crc32())
            .ok_or_else(|| damaged(format!("{path:?} fails its checksum")))
    }
}

/// Many tools write UTF-8 without saying so. The rest use a DOS code page, which the archive
/// does not name; the format's default is 437.
fn decode_name(bytes: &[u8]) -> String {
    const CODE_PAGE_437: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                                 └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";
    let letter = |byte: &u8| match byte.checked_sub(128) {
        None => char::from(*byte),
        Some(index) => CODE_PAGE_437.chars().nth(index.into()).unwrap_or('_'),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(letter).collect(), str::to_owned)
}
