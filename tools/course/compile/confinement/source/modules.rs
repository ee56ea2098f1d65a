//! Finds the files of `mod name;` and of `#[path = "…"] mod name;`.
//!
//! After a mistake, the compiler may disagree with us about which `mod name { … }` a line is in.
//! So a file is looked for in every folder that the modules before it could lead to.

use super::ahead::Ahead;
use super::file::File;
use super::mentions::{Mention, Setting, each_name};
use super::own_files::OwnFiles;
use super::paths;
use super::problem::{Fault, Problem};
use crate::syntax::lexer::Kind;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

/// The files that exist, of those that the compiler may read for this file's modules.
pub fn files_of(file: &File, own_files: &mut OwnFiles) -> Result<Vec<String>, Fault> {
    let mut search = Search::new(file, own_files);
    for mention in file.mentions() {
        if file.is_keyword(mention, "mod") {
            search.add_module(mention)?;
        } else if file.word(mention) == "path" && may_be_attribute(file, mention)? {
            search.add_attribute(mention)?;
        }
    }
    Ok(search.found)
}

struct Search<'a, 'work> {
    file: &'a File,
    own_files: &'a mut OwnFiles<'work>,
    folders: BTreeSet<String>,
    /// The modules with braces whose folders are not yet among `folders`.
    waiting_blocks: Vec<String>,
    has_seen_block: bool,
    found: Vec<String>,
}

impl<'a, 'work> Search<'a, 'work> {
    fn new(file: &'a File, own_files: &'a mut OwnFiles<'work>) -> Search<'a, 'work> {
        // The modules of `room.rs` are beside it or in `room`, by how it was itself reached.
        let mut folders = BTreeSet::from([paths::folder_of(&file.path).to_owned()]);
        let stem = file.path.strip_suffix(".rs");
        folders.extend(stem.and_then(|stem| paths::resolve("", stem).ok()));
        Search {
            file,
            own_files,
            folders,
            waiting_blocks: Vec::new(),
            has_seen_block: false,
            found: Vec::new(),
        }
    }

    fn add_module(&mut self, keyword: &Mention) -> Result<(), Fault> {
        let text = &self.file.text;
        let mut ahead = self.file.after(keyword);
        let Some(token) = ahead.name()? else {
            return Ok(());
        };
        let mut names: Vec<String> = Vec::new();
        each_name(text, &token, |place| {
            names.push(text[place].nfc().collect())
        });
        let next = ahead.peek().map_or("", |next| next.text);
        if next != "{" {
            for name in &names {
                self.look_for_module(name)
                    .map_err(|problem| problem.at(token.place()))?;
            }
        }
        if next != ";" {
            self.waiting_blocks.extend(names);
            self.has_seen_block = true;
        }
        Ok(())
    }

    fn look_for_module(&mut self, name: &str) -> Result<(), Problem> {
        paths::check_name(name)?;
        for folder in self.all_folders()? {
            self.look_for(format!("{folder}/{name}.rs"))?;
            self.look_for(format!("{folder}/{name}/mod.rs"))?;
        }
        Ok(())
    }

    fn add_attribute(&mut self, word: &Mention) -> Result<(), Fault> {
        let is_outer = self.file.before(word).ends_with("#[");
        let Some(written) = plain_attribute(self.file.after(word))?.filter(|_| is_outer) else {
            return Err(Problem::OddAttribute.at(word.place.clone()));
        };
        self.look_for_path(written)
            .map_err(|problem| problem.at(word.place.clone()))
    }

    fn look_for_path(&mut self, written: &str) -> Result<(), Problem> {
        self.look_for(paths::resolve(paths::folder_of(&self.file.path), written)?)?;
        if !self.has_seen_block {
            return Ok(());
        }
        for folder in self.all_folders()? {
            // Windows lets a `..` climb out of the folder of a module even if there is no such folder.
            let mut rest = written;
            loop {
                self.look_for(paths::resolve(&folder, rest)?)?;
                match rest.split_once('/') {
                    Some((".." | ".", shorter)) => rest = shorter,
                    _ => break,
                }
            }
        }
        Ok(())
    }

    fn look_for(&mut self, path: String) -> Result<(), Problem> {
        if self.own_files.has_file(&path)? {
            self.found.push(path);
        }
        Ok(())
    }

    fn all_folders(&mut self) -> Result<BTreeSet<String>, Problem> {
        for name in self.waiting_blocks.drain(..) {
            // There such a name is a device, and no folder.
            if cfg!(windows) && paths::check_name(&name).is_err() {
                continue;
            }
            for outer in self.folders.clone() {
                let inner = format!("{outer}/{name}");
                if self.own_files.has_folder(&inner)? {
                    self.folders.insert(inner);
                }
            }
        }
        Ok(self.folders.clone())
    }
}

/// Might this `path` be the attribute, and not a variable?
fn may_be_attribute(file: &File, word: &Mention) -> Result<bool, Fault> {
    match word.setting {
        Setting::Code => return Ok(false),
        Setting::Attribute => return Ok(true),
        Setting::CodeOrAttribute | Setting::Unknown => {}
    }
    if file.follows(word, "let") || file.follows(word, "mut") || file.before(word).ends_with('.') {
        return Ok(false);
    }
    let mut ahead = file.after(word);
    if ahead.take("::")? {
        return Ok(ahead.peek()?.text == "<");
    }
    if !ahead.take("=")? {
        return Ok(false);
    }
    // The attribute's value is a string, and nothing more.
    while matches!(ahead.peek()?, sign if sign.kind == Kind::Sign && !matches!(sign.text, ";" | ""))
    {
        ahead.read()?;
    }
    Ok(ahead.read()?.kind == Kind::Text && !matches!(ahead.peek()?.text, ";" | "."))
}

/// The text of `= "text"] mod name;`. Other attributes and `pub` may come before the `mod`.
fn plain_attribute(mut ahead: Ahead<'_>) -> Result<Option<&str>, Fault> {
    if !ahead.take("=")? {
        return Ok(None);
    }
    let written = paths::text_of(&ahead.read()?);
    if !ahead.take("]")? {
        return Ok(None);
    }
    while ahead.take("#")? {
        ahead.skip_brackets()?;
    }
    if ahead.take("pub")? && ahead.peek()?.text == "(" {
        ahead.skip_brackets()?;
    }
    let is_on_file = ahead.take("mod")? && ahead.read()?.kind == Kind::Word && ahead.take(";")?;
    Ok(written.filter(|_| is_on_file))
}
