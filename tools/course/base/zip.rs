//! Writes ZIP archives, and reads those that came from anywhere.

use crate::base::bundle::{self, Bundle};
use anyhow::{Context, Result, anyhow, bail, ensure};
use miniz_oxide::{deflate, inflate};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

/// The quickest level, since the dev profile leaves the compressor unoptimised.
const EFFORT: u8 = 1;
/// A zipped course with its `target` and `.tools` folders has about a tenth of this.
const MOST_ENTRIES: usize = 500_000;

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

/// A file in an archive. Its path is known to stay inside its folder, and nothing is inflated yet.
pub struct Entry {
    pub path: String,
    /// Reading never yields more than this, whatever the data holds.
    pub size: u64,
    pub is_link: bool,
    /// Its name is not UTF-8, so its letters beyond ASCII are a guess.
    pub is_name_guessed: bool,
    /// As `now` would show it.
    pub date: String,
    archive: PathBuf,
    data: (u64, u64),
    method: CompressionMethod,
    is_locked: bool,
    checksum: u32,
}

fn damaged(why: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is damaged, or is not a ZIP ({why}). Copy or make it again.")
}

/// The files of an archive of any size, without folders or litter. One unsafe path refuses them all.
pub fn entries(path: &Path) -> Result<Vec<Entry>> {
    let file = File::open(path).context("it cannot be read")?;
    let [mut buffer, mut header] = [0; 2].map(|_| vec![0; rawzip::RECOMMENDED_BUFFER_SIZE * 4]);
    let archive =
        ZipArchive::from_file(file, &mut buffer).map_err(|_| damaged("its end is missing"))?;
    let (mut records, mut entries, mut count) = (archive.entries(&mut buffer), Vec::new(), 0);
    while let Some(record) = records.next_entry().map_err(damaged)? {
        count += 1;
        ensure!(
            count.max(archive.entries_hint()) <= MOST_ENTRIES as u64,
            "it has more than {MOST_ENTRIES} files. Make a ZIP of the work alone."
        );
        let raw = record.file_path();
        let name = decode_name(raw.as_bytes()).replace('\\', "/");
        // Names have no checksum, but each is stored twice.
        let stored = archive.get_entry(record.wayfinder()).map_err(damaged)?;
        let twin = stored.local_header(&mut header).map_err(damaged)?;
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
        if !name.ends_with('/')
            && !parts.is_empty()
            && !parts.iter().any(|part| bundle::is_litter(part))
        {
            entries.push(Entry {
                path: parts.join("/"),
                size: record.uncompressed_size_hint(),
                is_link: record.mode().is_symlink(),
                is_name_guessed: str::from_utf8(raw.as_bytes()).is_err(),
                date: record.last_modified().to_string(),
                archive: path.to_owned(),
                data: stored.compressed_data_range(),
                method: record.compression_method(),
                is_locked: record.flags().is_encrypted(),
                checksum: record.crc32(),
            });
        }
    }
    if count < archive.entries_hint() {
        return Err(damaged("its list of files is cut short"));
    }
    Ok(entries)
}

impl Entry {
    /// Look at `size` first.
    pub fn read(&self) -> Result<Vec<u8>> {
        let Entry {
            path,
            size,
            data: (start, end),
            ..
        } = self;
        ensure!(
            !self.is_locked,
            "it has a password. Make a ZIP without one."
        );
        let (mut file, mut data) = (File::open(&self.archive)?, Vec::new());
        file.seek(SeekFrom::Start(*start))?;
        // Deflating never doubles a size.
        file.take(
            end.saturating_sub(*start)
                .min(size.saturating_mul(2).max(1000)),
        )
        .read_to_end(&mut data)?;
        let bytes = match self.method {
            CompressionMethod::STORE => Some(data),
            CompressionMethod::DEFLATE => {
                let most = usize::try_from(*size).context("it is too big")?;
                inflate::decompress_to_vec_with_limit(&data, most).ok()
            }
            other => bail!(
                "it is compressed with {other}. Make an ordinary ZIP, or use `course hand-in`."
            ),
        };
        bytes
            .filter(|bytes| bytes.len() as u64 == *size && rawzip::crc32(bytes) == self.checksum)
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
