//! The fonts that are installed on this computer.

use super::files::names_in;
use super::program::variable;
use std::path::{Path, PathBuf};

/// How the names of plain fonts with many letters start, on Windows, macOS and Linux. Korean ones
/// lead, since older Chinese and Japanese fonts have poor Korean letters.
const PREFERRED: [&str; 14] = [
    "malgun.",
    "applesdgothicneo",
    "notosanscjk-regular",
    "notosanscjkkr-regular",
    "nanumgothic.",
    "segoeui.",
    "msyh.",
    "yugothr.",
    "nirmala.",
    "leelawui.",
    "seguiemj.",
    "seguisym.",
    "pingfang",
    "notosans",
];
const STYLES: [&str; 8] = [
    "bold",
    "italic",
    "oblique",
    "light",
    "thin",
    "black",
    "condensed",
    "mono",
];
const ENDINGS: [&str; 3] = [".ttf", ".otf", ".ttc"];
const UNIX_FOLDERS: [&str; 4] = [
    "/System/Library/Fonts",
    "/Library/Fonts",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
];
const MOST_DEPTH: usize = 4;

/// Every font file, with those that make the best stand-ins first.
pub fn all() -> Vec<PathBuf> {
    // A list for each rank spares every learner's build the code of another sort.
    let mut by_rank = vec![Vec::new(); 2 * (PREFERRED.len() + 1)];
    for folder in folders() {
        collect(&folder, 0, &mut by_rank);
    }
    by_rank.concat()
}

fn folders() -> Vec<PathBuf> {
    let below = |name, folder| variable(name).map(|base| Path::new(&base).join(folder));
    let from_variables = [
        below("WINDIR", "Fonts"),
        below("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
        below("HOME", "Library/Fonts"),
        below("HOME", ".fonts"),
        below("XDG_DATA_HOME", "fonts").or(below("HOME", ".local/share/fonts")),
    ];
    let mut folders: Vec<PathBuf> = from_variables.into_iter().flatten().collect();
    if cfg!(unix) {
        folders.extend(UNIX_FOLDERS.map(PathBuf::from));
    }
    folders
}

fn collect(folder: &Path, depth: usize, by_rank: &mut [Vec<PathBuf>]) {
    for name in names_in(folder) {
        let path = folder.join(&name);
        let name = name.to_lowercase();
        // The "last resort" of macOS has a box for every letter.
        if has_any(&name, &ENDINGS) && !name.contains("lastresort") {
            by_rank[rank(&name)].push(path);
        } else if depth < MOST_DEPTH && path.is_dir() {
            collect(&path, depth + 1, by_rank);
        }
    }
}

/// 0 is the best. Every plain font comes before any that has a style.
fn rank(name: &str) -> usize {
    let preferred = PREFERRED.iter().position(|start| name.starts_with(start));
    let rank = preferred.unwrap_or(PREFERRED.len());
    if has_any(name, &STYLES) {
        rank + PREFERRED.len() + 1
    } else {
        rank
    }
}

fn has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.contains(word))
}
