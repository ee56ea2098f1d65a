//! Allows `include!`, `include_str!` and `include_bytes!` with the written path of an own file.

use super::ahead::Ahead;
use super::file::File;
use super::macro_names::{Use, use_of};
use super::mentions::{Mention, closer_of};
use super::own_files::OwnFiles;
use super::paths;
use super::problem::{Fault, Problem};
use std::ops::Range;

pub const NAMES: [&str; 3] = ["include", "include_str", "include_bytes"];
/// The macros that a path may be joined with.
pub const JOINERS: [&str; 2] = ["concat", "env"];
/// It names the work folder.
const WORK_FOLDER: &str = "CARGO_MANIFEST_DIR";

/// What a file's includes need from the rest of the check.
#[derive(Default)]
pub struct Includes {
    /// The files that `include!` reads.
    pub rust_files: Vec<String>,
    /// Each `other` of `include as other`, with the place of the `include`.
    pub new_names: Vec<(String, Range<usize>)>,
    /// A path that is right only if the [`JOINERS`] are Rust's own.
    pub joined_path: Option<Range<usize>>,
    /// A path that starts with [`WORK_FOLDER`].
    pub path_from_work_folder: Option<Range<usize>>,
}

pub fn check(file: &File, own_files: &mut OwnFiles) -> Result<Includes, Fault> {
    let mut includes = Includes::default();
    for mention in file.mentions() {
        let place = mention.place.clone();
        match file.word(mention) {
            "debugger_visualizer" => return Err(Problem::Visualizer.at(place)),
            word if NAMES.contains(&word) => match use_of(file, mention)? {
                Use::Call(ahead) => includes.add_call(file, mention, ahead, own_files)?,
                Use::Renamed(name) => includes.new_names.push((name.to_owned(), place)),
                Use::Unclear => return Err(Problem::OddInclude.at(place)),
                Use::Other => {}
            },
            _ => {}
        }
    }
    Ok(includes)
}

impl Includes {
    fn add_call(
        &mut self,
        file: &File,
        name: &Mention,
        mut ahead: Ahead,
        own_files: &mut OwnFiles,
    ) -> Result<(), Fault> {
        let Some(written) = WrittenPath::read(&mut ahead)? else {
            return Err(Problem::OddInclude.at(name.place.clone()));
        };
        let place = name.place.start..ahead.at();
        let at_call = |problem: Problem| problem.at(place.clone());
        let path = written.resolve(file).map_err(at_call)?;
        if own_files.has_file(&path).map_err(at_call)? && file.word(name) == "include" {
            self.rust_files.push(path);
        }
        if written.starts_at_work_folder {
            self.path_from_work_folder.get_or_insert(place.clone());
        }
        if written.is_joined {
            self.joined_path.get_or_insert(place);
        }
        Ok(())
    }
}

#[derive(Default)]
struct WrittenPath {
    text: String,
    is_joined: bool,
    starts_at_work_folder: bool,
}

impl WrittenPath {
    /// Reads `("a")`, `(concat!("a", "b"))` or `(concat!(env!("CARGO_MANIFEST_DIR"), "/a"))`.
    fn read(ahead: &mut Ahead) -> Result<Option<WrittenPath>, Fault> {
        let mut path = WrittenPath::default();
        let closer = closer_of(ahead.read()?.text).unwrap_or_default();
        let is_plain = match open_call(ahead, "concat")? {
            Some(inner_closer) => path.read_parts(ahead, inner_closer)?,
            None => path.read_text(ahead)?,
        };
        Ok((is_plain && close(ahead, closer)?).then_some(path))
    }

    fn read_parts(&mut self, ahead: &mut Ahead, closer: &str) -> Result<bool, Fault> {
        self.is_joined = true;
        if let Some(inner_closer) = open_call(ahead, "env")? {
            let names_work_folder = paths::text_of(&ahead.read()?) == Some(WORK_FOLDER);
            if !(names_work_folder && close(ahead, inner_closer)? && ahead.take(",")?) {
                return Ok(false);
            }
            self.starts_at_work_folder = true;
        }
        while self.read_text(ahead)? {
            let has_comma = ahead.take(",")?;
            if ahead.take(closer)? {
                return Ok(true);
            }
            if !has_comma {
                break;
            }
        }
        Ok(false)
    }

    fn read_text(&mut self, ahead: &mut Ahead) -> Result<bool, Fault> {
        let text = paths::text_of(&ahead.read()?);
        self.text += text.unwrap_or_default();
        Ok(text.is_some())
    }

    fn resolve(&self, file: &File) -> Result<String, Problem> {
        if self.starts_at_work_folder {
            return paths::resolve("", self.text.strip_prefix('/').ok_or(Problem::Outside)?);
        }
        paths::resolve(paths::folder_of(&file.path), &self.text)
    }
}

/// Reads `name!(` or `std::name!(`, if that is next, and gives the bracket that would close it.
fn open_call(ahead: &mut Ahead, name: &str) -> Result<Option<&'static str>, Fault> {
    let mut call = ahead.clone();
    let mut word = call.read()?.text;
    if matches!(word, "std" | "core") && call.take("::")? {
        word = call.read()?.text;
    }
    if word != name || !call.take("!")? {
        return Ok(None);
    }
    let closer = closer_of(call.read()?.text);
    if closer.is_some() {
        *ahead = call;
    }
    Ok(closer)
}

fn close(ahead: &mut Ahead, closer: &str) -> Result<bool, Fault> {
    ahead.take(",")?;
    ahead.take(closer)
}
