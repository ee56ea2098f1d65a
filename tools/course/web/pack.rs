//! Files as a page carries them: packed with zlib, in base 85.

use super::source::Source;
use crate::base::bundle::{self, Bundle, fingerprint, size_in_words};
use crate::base::files;
use crate::compile::Program;
use crate::judge::shake::Controls;
use crate::model::course::Course;
use crate::model::strays;
use anyhow::{Result, ensure};
use arcade::Key;
use arcade::internal::{decode, pixels_of};
use jzon::{JsonValue, object};
use std::path::Path;

/// A page holds its files several times over while it opens, and a phone has little memory.
const MOST_ASSET_BYTES: u64 = 50_000_000;
const TEXT_ENDINGS: [&str; 3] = [".txt", ".csv", ".tsv"];
/// The buttons of a game that takes any key, and names none.
const USUAL_KEYS: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];

/// The `Game` of `web/types.d.ts`. `program` must come from a compiler for the browser.
pub fn game(course: &Course, program: &Program, name: &str) -> Result<JsonValue> {
    game_with(course, program, name, own_assets(&program.assets)?)
}

/// The same, with each TIFF made into a picture that every browser reads. That runs a decoder in
/// this process, so it is only for the user's own files.
pub fn own_game(course: &Course, program: &Program, name: &str) -> Result<JsonValue> {
    let mut assets = strays::used_by(course, &program.sources)?;
    assets.extend(own_assets(&program.assets)?);
    for bytes in assets.values_mut() {
        if infer::image::is_tiff(bytes)
            && let Some((width, pixels)) = pixels_of(bytes)
        {
            *bytes = bmp(width, &pixels);
        }
    }
    game_with(course, program, name, assets)
}

/// The `Game` without its `files`, and those as they are. Packing takes longer than sending them.
#[allow(dead_code, reason = "only the server calls it")]
pub fn unpacked_game(
    course: &Course,
    program: &Program,
    name: &str,
) -> Result<(JsonValue, Bundle)> {
    parts(course, program, name, own_assets(&program.assets)?)
}

fn game_with(course: &Course, program: &Program, name: &str, assets: Bundle) -> Result<JsonValue> {
    let (mut game, files) = parts(course, program, name, assets)?;
    for (path, bytes) in files {
        game["files"][path] = packed(&bytes).into();
    }
    Ok(game)
}

fn parts(
    course: &Course,
    program: &Program,
    name: &str,
    mut files: Bundle,
) -> Result<(JsonValue, Bundle)> {
    let mut source = Source::of(&program.sources);
    for (path, bytes) in &files {
        if TEXT_ENDINGS
            .iter()
            .any(|end| path.to_lowercase().ends_with(end))
        {
            source.add_text(&decode(bytes));
        }
    }
    for (kind, folder) in bundle::children(&course.root.join("assets")) {
        for (name, path) in bundle::children(&folder) {
            if path.is_file() && source.may_name(&name) {
                files.insert(format!("built-in/{kind}/{name}"), files::read(&path)?);
            }
        }
    }
    files.insert("game.wasm".into(), files::read(&program.path)?);

    let keys = match Controls::of(&program.sources) {
        Some(controls) if controls.keys.is_empty() && controls.any_key => USUAL_KEYS.to_vec(),
        controls => controls.map_or(Vec::new(), |controls| controls.keys),
    };
    let keys: Vec<&str> = keys
        .iter()
        .filter(|key| source.needs_button(**key))
        .map(|key| key.name())
        .collect();
    let game = object! { name: name, keys: keys, caveats: source.caveats(), files: {} };
    Ok((game, files))
}

fn own_assets(folder: &Path) -> Result<Bundle> {
    let names = bundle::children(folder).into_iter();
    let mut found = Vec::from_iter(names.flat_map(|(name, _)| bundle::walk(folder, &name)));
    found.retain(|(_, path)| path.is_file());
    let sizes = found.iter().filter_map(|(_, path)| path.metadata().ok());
    let size: u64 = sizes.map(|file| file.len()).sum();
    ensure!(
        size <= MOST_ASSET_BYTES,
        "{} holds {}, but a page can carry {}. Move out the files that this game does not use, \
         and save music as Ogg or MP3.",
        files::shown(folder),
        size_in_words(size),
        size_in_words(MOST_ASSET_BYTES)
    );
    let read = |name, path: &Path| Ok((format!("assets/{name}"), files::read(path)?));
    found.iter().map(|(name, path)| read(name, path)).collect()
}

/// A BMP file of 32 bits, from pixels whose colours are multiplied by their alpha.
fn bmp(width: usize, pixels: &[u32]) -> Vec<u8> {
    let (size, top_first) = (4 * pixels.len() as u32, -((pixels.len() / width) as i32));
    let header = [
        70 + size,
        0,
        70,
        56,
        width as u32,
        top_first as u32,
        1 | 32 << 16,
        3,
        size,
    ];
    let masks = [0, 0, 0, 0, 0xff_0000, 0xff00, 0xff, 0xff00_0000];
    let mut file = b"BM".to_vec();
    file.extend(
        header
            .iter()
            .chain(&masks)
            .flat_map(|number| number.to_le_bytes()),
    );
    for [blue, green, red, alpha] in pixels.iter().map(|pixel| pixel.to_le_bytes()) {
        let plain = |part: u8| (255 * u32::from(part) / u32::from(alpha.max(1))) as u8;
        file.extend([plain(blue), plain(green), plain(red), alpha]);
    }
    file
}

/// The built-in font. It is slow to pack, so that is done once.
pub(super) fn font(course: &Course) -> Result<String> {
    let font = without_glyph_names(dejavu::sans::regular());
    let kept = course.kept(&format!("font-{}", fingerprint(&font)));
    files::read_text(&kept).or_else(|_| {
        let text = packed(&font);
        files::write(&kept, &text).map(|()| text)
    })
}

/// Only printers read the names in a font's `post` table. Its version 3 has a header and no names.
fn without_glyph_names(font: &[u8]) -> Vec<u8> {
    const HEADER: usize = 32;
    let number = |bytes: &[u8]| (bytes.iter()).fold(0, |sum, byte| sum << 8 | usize::from(*byte));
    let mut tables = font[12..].chunks(16).take(number(&font[4..6]));
    let mut lean = font.to_vec();
    if let Some(entry) = tables.find(|entry| entry.starts_with(b"post")) {
        let table = &mut lean[number(&entry[8..12])..][..number(&entry[12..])];
        table[1] = 3;
        table[HEADER..].fill(0);
    }
    lean
}

pub(super) fn packed(bytes: &[u8]) -> String {
    // Most pictures and sounds are packed already, and trying again would take seconds.
    let starts: [&[u8]; 6] = [b"\x89PNG", b"\xff", b"GIF8", b"OggS", b"ID3", b"fLaC"];
    let effort = match bytes.len() {
        _ if starts.iter().any(|start| bytes.starts_with(start)) => 0,
        ..2_000_000 => 6,
        _ => 1,
    };
    base85(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, effort))
}

/// Five letters for four bytes, which makes a page 6% smaller than base 64 would. The digits run
/// from `(` to `|`, but `}` and `~` stand for the two that HTML and JSON would need escaped.
fn base85(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() / 4 * 5 + 5);
    for group in bytes.chunks(4) {
        let mut number = [0; 4];
        number[..group.len()].copy_from_slice(group);
        for power in &[52_200_625, 614_125, 7225, 85, 1][..=group.len()] {
            text.push(
                match b'(' + (u32::from_be_bytes(number) / power % 85) as u8 {
                    b'<' => '}',
                    b'\\' => '~',
                    digit => digit as char,
                },
            );
        }
    }
    text
}
