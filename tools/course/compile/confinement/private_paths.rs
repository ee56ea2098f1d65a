//! Keeps the names of the teacher's folders out of a pupil's program and messages.

use crate::compile::diagnostic::Diagnostic;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct PrivatePaths {
    /// Each folder with the name that stands for it. A later one may lie in an earlier one.
    renamed: Vec<(PathBuf, &'static str)>,
}

impl PrivatePaths {
    pub fn new(work: &Path, sysroot: &Path) -> PrivatePaths {
        let home = env::home_dir().filter(|home| home.is_absolute() && home.parent().is_some());
        let mut renamed = Vec::new();
        if let Some(home) = home {
            renamed.push((home, "~"));
        }
        // With the component rust-src, the standard library's places are named from here.
        renamed.push((sysroot.join("lib").join("rustlib"), "rustlib"));
        renamed.push((work.to_owned(), "work"));
        PrivatePaths { renamed }
    }

    /// These rename the places that panics and errors point to.
    pub fn flags(&self) -> Vec<OsString> {
        let flag = |(folder, name): &(PathBuf, &str)| {
            format!("--remap-path-prefix={}={name}", folder.display()).into()
        };
        self.renamed.iter().map(flag).collect()
    }

    /// The flags do not reach a path that is in the words of a message.
    pub fn hide_in(&self, said: &mut Diagnostic) {
        let help = said.help.as_mut().map(|help| &mut help.message);
        for words in [Some(&mut said.message), Some(&mut said.english), help]
            .into_iter()
            .flatten()
        {
            for (folder, name) in self.renamed.iter().rev() {
                *words = words.replace(&*folder.to_string_lossy(), name);
            }
        }
    }
}
