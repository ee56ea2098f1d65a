//! Files that are slow to work out, and stay true for as long as the library is not built again.

use super::compiler::Compiler;
use crate::base::file_set::fingerprint;
use crate::base::files;
use std::fs;
use std::hash::Hash;
use std::path::PathBuf;

impl Compiler<'_> {
    /// The file for what is worked out from `key`. Those of older libraries are removed.
    pub fn cache_path(&self, key: impl Hash) -> PathBuf {
        let name = match self.browser {
            Some(_) => "kept-web",
            None => "kept",
        };
        let all_libraries = self.course.cache_path(name);
        let this_library = all_libraries.join(&self.library.stamp);
        for folder in files::entries(&all_libraries) {
            if folder != this_library {
                let _ = fs::remove_dir_all(folder);
            }
        }
        this_library.join(fingerprint(key))
    }
}
