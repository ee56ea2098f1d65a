//! The course's own assets, which are inside every program.

type File = (&'static str, &'static str, &'static [u8]);

static ASSETS: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// Folder, file name and contents.
pub fn all() -> Vec<File> {
    [ASSETS, &[("fonts", "sans.ttf", dejavu::sans::regular())]].concat()
}

pub fn names_in(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (its_folder, name, _) in all() {
        if its_folder == folder {
            names.push(name.to_owned());
        }
    }
    names
}

pub fn read(folder: &str, name: &str) -> Option<&'static [u8]> {
    for (its_folder, its_name, bytes) in all() {
        if its_folder == folder && its_name == name {
            return Some(bytes);
        }
    }
    None
}
