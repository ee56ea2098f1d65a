//! The course's own assets, which are inside every program.

type File = (&'static str, &'static str, &'static [u8]);

static ASSETS: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// Folder, file name and contents.
pub fn all() -> Vec<File> {
    [ASSETS, &[("fonts", "sans.ttf", dejavu::sans::regular())]].concat()
}
