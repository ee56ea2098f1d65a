//! One file, while probes are put into it.

use super::source_map::{INSIDE, Lines, SourceMap};
use super::troubles::Troubles;
use crate::syntax::{Edit, ProgramOutline, lexer, tree};
use std::ops::Range;
use syn::Attribute;

/// Bytes of the source.
pub type Place = Range<usize>;

pub struct ProbedFile<'a> {
    path: &'a str,
    source: &'a str,
    line_starts: Vec<usize>,
    pub program: &'a ProgramOutline,
    pub troubles: &'a Troubles,
    pub map: &'a mut SourceMap,
    /// Those at one place stand in this order. So a probe opens before those inside it, and closes
    /// after them.
    pub edits: Vec<Edit>,
    pub runs_a_game: bool,
    /// The variables of this function that are declared with no value.
    pub unset_names: Vec<String>,
}

impl<'a> ProbedFile<'a> {
    pub fn new(
        path: &'a str,
        source: &'a str,
        program: &'a ProgramOutline,
        troubles: &'a Troubles,
        map: &'a mut SourceMap,
    ) -> ProbedFile<'a> {
        let mut line_starts = vec![0];
        line_starts.extend(source.match_indices('\n').map(|(index, _)| index + 1));
        ProbedFile {
            path,
            source,
            line_starts,
            program,
            troubles,
            map,
            edits: Vec::new(),
            runs_a_game: false,
            unset_names: Vec::new(),
        }
    }

    pub fn lines(&self, place: Place) -> Lines {
        let line_of = |byte| self.line_starts.partition_point(|start| *start <= byte);
        Lines {
            file: self.path.to_owned(),
            first: line_of(place.start),
            last: line_of(place.end.saturating_sub(1).max(place.start)),
        }
    }

    /// The code there, on one line.
    pub fn text(&self, place: Place) -> String {
        lexer::on_one_line(&self.source[place])
    }

    /// Those of these attributes that may leave their code out of the program.
    pub fn conditions(&self, attributes: &[Attribute]) -> String {
        let mut conditions = String::new();
        for attribute in attributes {
            if attribute.path().is_ident("cfg") {
                conditions += &self.text(tree::place(attribute));
            }
        }
        conditions
    }

    /// May the probes of this code look at values?
    pub fn shows_values(&self, place: Place) -> bool {
        self.troubles.allow_values(&self.lines(place))
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.edits.push(Edit::insert(at, text));
    }

    /// Gives its number.
    pub fn add_site(&mut self, own_code: Place) -> usize {
        let lines = self.lines(own_code);
        self.map.sites.push(lines);
        self.map.sites.len() - 1
    }

    /// The statement that starts a step at this code. The probes after it know it as `__step`.
    pub fn new_step(&mut self, own_code: Place) -> String {
        let site = self.add_site(own_code);
        format!("let __step = {INSIDE}::step({site}); ")
    }

    /// The probes that show the values of these names, which the code at `place` has bound.
    pub fn bound(&self, names: &[String], place: Place) -> String {
        let mut probes = String::new();
        if self.shows_values(place) {
            for name in names {
                probes += &format!("{INSIDE}::bound(__step, {name:?}, {}); ", view_of(name));
            }
        }
        probes
    }
}

pub fn view_of(code: &str) -> String {
    format!("{INSIDE}::look(&{code}).view()")
}
