//! Libraries by name, and the names that a library's own bytes mention.

use crate::base::files;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Where each library is, by the name that it will have.
pub type Libraries = BTreeMap<String, PathBuf>;

/// The same libraries, with `lib/` before each name.
pub fn in_lib_folder(libraries: Libraries) -> Libraries {
    libraries
        .into_iter()
        .map(|(name, path)| (format!("lib/{name}"), path))
        .collect()
}

/// The other libraries that a library mentions, if they lie near it. SDL opens some only while it
/// runs, such as its decoders and SDL3, so ldd and otool do not list them.
pub fn mentioned_in(library: &Path) -> Result<Libraries> {
    let mut found = Libraries::new();
    for bytes in files::read(library)?.split(|byte| *byte == 0) {
        let Ok(text) = str::from_utf8(bytes) else {
            continue;
        };
        // A linker may keep a name only as the end of a longer text.
        let name = text.trim_start_matches("@loader_path/");
        if is_library_name(name)
            && let Some(path) = find_near(library, name)
        {
            found.insert(name.to_owned(), path);
        }
    }
    Ok(found)
}

fn is_library_name(text: &str) -> bool {
    text.starts_with("lib")
        && !text.contains('/')
        && (text.contains(".so") || text.ends_with(".dylib"))
}

fn find_near(library: &Path, name: &str) -> Option<PathBuf> {
    let mut places = vec![library.with_file_name(name)];
    if name.ends_with(".dylib") {
        // Homebrew gives each package a folder, and links them all into a `lib` above.
        for folder in library.ancestors() {
            places.push(folder.join("lib").join(name));
        }
    }
    places.into_iter().find(|path| path.is_file())
}
