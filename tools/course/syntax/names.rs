//! Paths such as `thread::sleep`, and what the `use` lines make of them.

use std::collections::BTreeMap;
use syn::UseTree;

/// How many times one name is followed to another. Two `use` lines can make a circle.
const MOST_RENAMES: usize = 8;
/// Each path is tried with each `use a::*`, so thousands of those would take very long.
const MOST_GLOBS: usize = 32;
/// Each name in `use a::b::{c, d}` gets a copy of the path before it, so that must be short.
const LONGEST_PATH: usize = 16;

/// A path, as the names between its `::` signs.
pub type Names = Vec<String>;

pub fn names_in(path: &syn::Path) -> Names {
    let parts = path.segments.iter();
    parts.map(|part| part.ident.to_string()).collect()
}

/// What some `use` lines bring in. Scopes are not told apart: a game seldom gives one name two
/// meanings.
#[derive(Default)]
pub struct Imports {
    /// Each path that is imported, with or without a name.
    pub paths: Vec<Names>,
    /// The path that each imported name stands for.
    named: BTreeMap<String, Names>,
    /// `a::b`, for each `use a::b::*`.
    globs: Vec<Names>,
}

impl Imports {
    /// Adds a part of a `use` line. `parent` is the path that leads to that part.
    pub fn add_tree(&mut self, parent: &[String], tree: &UseTree) {
        if parent.len() > LONGEST_PATH {
            return;
        }
        match tree {
            UseTree::Path(step) => self.add_tree(&extended(parent, &step.ident), &step.tree),
            UseTree::Name(last) => {
                let path = extended(parent, &last.ident);
                self.add(path.last().cloned().unwrap_or_default(), path);
            }
            UseTree::Rename(last) => {
                self.add(last.rename.to_string(), extended(parent, &last.ident));
            }
            UseTree::Glob(_) => {
                self.paths.push(parent.to_vec());
                self.globs.push(parent.to_vec());
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_tree(parent, item);
                }
            }
        }
    }

    pub fn add(&mut self, name: String, path: Names) {
        if path.len() > LONGEST_PATH {
            return;
        }
        self.paths.push(path.clone());
        // `use crate::Key` only passes on a name, and must not hide where it first came from.
        if without_own_crate(&path) != [name.as_str()] {
            self.named.insert(name, path);
        }
    }

    pub fn add_all(&mut self, other: &Imports) {
        self.paths.extend(other.paths.clone());
        self.named.extend(other.named.clone());
        self.globs.extend(other.globs.clone());
    }

    /// The full paths that a path may stand for. There are several only because of `use a::*`.
    pub fn meanings(&self, path: &[String]) -> Vec<Names> {
        let full = self.in_full(path);
        let mut meanings = Vec::new();
        if full == without_own_crate(path) {
            for glob in self.globs.iter().take(MOST_GLOBS) {
                meanings.push([self.in_full(glob), full.clone()].concat());
            }
        }
        meanings.push(full);
        meanings
    }

    fn in_full(&self, path: &[String]) -> Names {
        let mut full = without_own_crate(path).to_vec();
        for _ in 0..MOST_RENAMES {
            let Some(start) = full.first().and_then(|first| self.named.get(first)) else {
                break;
            };
            full = [without_own_crate(start), &full[1..]].concat();
        }
        full
    }
}

/// `parent::name`. The `self` of `use a::{self, b}` adds nothing.
fn extended(parent: &[String], name: &syn::Ident) -> Names {
    let mut path = parent.to_vec();
    if name != "self" {
        path.push(name.to_string());
    }
    path
}

fn without_own_crate(mut path: &[String]) -> &[String] {
    while let [first, rest @ ..] = path
        && ["crate", "self", "super"].contains(&first.as_str())
    {
        path = rest;
    }
    path
}
