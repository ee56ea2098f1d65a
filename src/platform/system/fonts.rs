//! The fonts that are installed on this computer.

use super::files::names_in;
use super::program::variable;
use std::path::{Path, PathBuf};

/// How the names of plain fonts with many letters start, on Windows, macOS and Linux. Korean ones
/// lead, since older Chinese and Japanese fonts have poor Korean letters.
const PREFERRED: &str = "malgun. applesdgothicneo notosanscjk-regular notosanscjkkr-regular \
    nanumgothic. segoeui. msyh. yugothr. nirmala. leelawui. seguiemj. seguisym. pingfang notosans";

/// Every font file, with those that make the best stand-ins first.
pub fn all() -> Vec<PathBuf> {
    let below = |name, folder| variable(name).map(|base| Path::new(&base).join(folder));
    let folders = [
        below("WINDIR", "Fonts"),
        below("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
        below("HOME", "Library/Fonts"),
        below("HOME", ".fonts"),
        below("XDG_DATA_HOME", "fonts").or(below("HOME", ".local/share/fonts")),
    ];
    let shared = "/System/Library/Fonts /Library/Fonts /usr/share/fonts /usr/local/share/fonts";
    let mut ranks = vec![Vec::new(); 2 * PREFERRED.split(' ').count() + 2];
    for folder in folders.iter().flatten() {
        collect(folder, 0, &mut ranks);
    }
    for folder in shared.split(' ').filter(|_| cfg!(unix)) {
        collect(Path::new(folder), 0, &mut ranks);
    }
    ranks.concat()
}

fn collect(folder: &Path, depth: usize, ranks: &mut [Vec<PathBuf>]) {
    for name in names_in(folder) {
        let (path, name) = (folder.join(&name), name.to_lowercase());
        let has = |words: &str| words.split(' ').any(|word| name.contains(word));
        // The "last resort" of macOS has a box for every letter.
        if has(".ttf .otf .ttc") && !has("lastresort") {
            let is_styled = has("bold italic oblique light thin black condensed mono");
            let rank = PREFERRED
                .split(' ')
                .take_while(|start| !name.starts_with(start));
            ranks[rank.count() + usize::from(is_styled) * ranks.len() / 2].push(path);
        } else if depth < 4 && path.is_dir() {
            collect(&path, depth + 1, ranks);
        }
    }
}
