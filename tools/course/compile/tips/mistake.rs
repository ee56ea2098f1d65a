//! What is known about an error or a warning, and whether an entry's conditions hold for it.

use super::blanks::{Blank, Blanks};
use super::code::Code;
use super::files::Files;
use super::pattern::{MOST_FITS, Pattern, Search};
use super::table::{Condition, Entry};
use super::values::operands;
use crate::compile::diagnostic::{Diagnostic, Mark, quotes_in};
use std::cell::Cell;
use std::ops::Range;

/// How many tokens before the mark a pattern with `@` may start.
const REACH: usize = 120;
/// About fifty times what the longest stage needs.
const MOST_STEPS: usize = 1_500_000;

pub struct Mistake<'a> {
    pub diagnostic: &'a Diagnostic,
    /// The mark that the tip is about.
    pub mark: &'a Mark,
    pub files: &'a Files<'a>,
    /// The calls that the reference lists, with a `;` after each.
    library: &'a Code<'a>,
    file: usize,
    marked: Range<usize>,
    steps_left: Cell<usize>,
}

impl<'a> Mistake<'a> {
    /// `None` if it has no place in these files.
    pub fn of(
        diagnostic: &'a Diagnostic,
        files: &'a Files<'a>,
        library: &'a Code<'a>,
    ) -> Option<Mistake<'a>> {
        let mut mark = diagnostic.marks.first()?;
        // If a call has several wrong arguments, the first mark is on its name.
        if diagnostic.code() == "E0308" && mark.label.is_empty() {
            let mut marks = diagnostic.marks.iter();
            let argument = marks.find(|mark| quotes_in(&mark.label).len() == 2);
            mark = argument.unwrap_or(mark);
        }
        let file = files.number_of(&mark.file)?;
        Some(Mistake {
            diagnostic,
            mark,
            files,
            library,
            file,
            marked: files.code(file).positions_of(&mark.place),
            steps_left: Cell::new(MOST_STEPS),
        })
    }

    /// What the entry's blanks stand for, in each way in which all of its conditions hold.
    pub fn fits(&self, entry: &Entry) -> Vec<Blanks> {
        if !entry
            .codes
            .iter()
            .any(|code| code == self.diagnostic.code())
        {
            return Vec::new();
        }
        let mut ways = vec![self.given_blanks()];
        for condition in &entry.conditions {
            let mut next_ways = Vec::new();
            for blanks in ways {
                let fits = self.fits_of(condition, &blanks);
                if !condition.is_negated {
                    next_ways.extend(fits);
                } else if fits.is_empty() {
                    next_ways.push(blanks);
                }
            }
            if next_ways.is_empty() {
                return Vec::new();
            }
            next_ways.truncate(MOST_FITS);
            ways = next_ways;
        }
        // A search that was cut short may have missed what a `not` forbids.
        if self.steps_left.get() == 0 {
            return Vec::new();
        }
        ways
    }

    /// The blanks that need no pattern.
    fn given_blanks(&self) -> Blanks {
        let code = self.files.code(self.file);
        let blank = |positions| Blank::of(code, Some(self.file), positions);
        let mut blanks = Blanks::default();
        blanks.set("marked", blank(self.marked.clone()));
        if self.marked.len() == 1
            && let Some((left, right)) = operands(code, self.marked.start)
        {
            blanks.set("left", blank(left));
            blanks.set("right", blank(right));
        }
        blanks
    }

    fn fits_of(&self, condition: &Condition, blanks: &Blanks) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for text in &condition.patterns {
            fits.extend(self.search(&condition.field, &Pattern::read(text), blanks));
        }
        fits
    }

    fn search(&self, field: &str, pattern: &Pattern, blanks: &Blanks) -> Vec<Blanks> {
        let here = self.search_in(self.file, Some(self.marked.start));
        let code = here.code;
        let mark = self.marked.start;
        match field {
            "code" => Self::near_mark(here, pattern, blanks),
            "marked" => {
                let end = Some(self.marked.end);
                Search { end, ..here }.fits(pattern, [mark], blanks)
            }
            "other" => self.near_other_marks(pattern, blanks),
            "parent" => Self::in_heads(here, code.parent(mark), pattern, blanks),
            "inside" => Self::in_heads(here, code.brackets_round(mark), pattern, blanks),
            "function" => here.fits(pattern, code.function_round(mark).unwrap_or(0..0), blanks),
            "above" => here.fits(pattern, code.earlier_in_scope(mark), blanks),
            "file" => here.fits(pattern, 0..code.tokens.len(), blanks),
            "program" => self.in_every_file(pattern, blanks),
            "modules" => self.in_whole_texts(self.files.modules(), pattern, blanks),
            "library" => {
                let starts = 0..self.library.tokens.len();
                self.search_outside(self.library)
                    .fits(pattern, starts, blanks)
            }
            "suggests" => self.in_suggestions(pattern, blanks),
            _ => self.in_whole_texts(self.quotes(field), pattern, blanks),
        }
    }

    /// The pieces of Rust that the compiler quotes, for a field that looks at those.
    fn quotes(&self, field: &str) -> Vec<String> {
        let label = quotes_in(&self.mark.label);
        match (field, &label[..]) {
            ("expected", [expected, _]) => vec![expected.clone()],
            ("found", [_, found]) => vec![found.clone()],
            ("quotes", _) => [quotes_in(&self.diagnostic.message), label].concat(),
            ("notes", _) => {
                let labels = self.diagnostic.marks.iter().map(|mark| &mark.label);
                let texts = labels.chain(&self.diagnostic.notes);
                texts.flat_map(|text| quotes_in(text)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn search_in(&self, file: usize, mark: Option<usize>) -> Search<'_> {
        Search {
            file: Some(file),
            mark,
            ..self.search_outside(self.files.code(file))
        }
    }

    /// For a text that is not the learner's.
    fn search_outside<'b>(&'b self, code: &'b Code) -> Search<'b> {
        Search {
            code,
            file: None,
            mark: None,
            end: None,
            steps_left: &self.steps_left,
        }
    }

    /// A pattern with no `@` must start in the marked statement.
    fn near_mark(search: Search, pattern: &Pattern, blanks: &Blanks) -> Vec<Blanks> {
        let mark = search.mark.unwrap_or(0);
        if pattern.has_mark() {
            search.fits(pattern, mark.saturating_sub(REACH)..=mark, blanks)
        } else {
            search.fits(pattern, search.code.statement_round(mark), blanks)
        }
    }

    fn near_other_marks(&self, pattern: &Pattern, blanks: &Blanks) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for other in &self.diagnostic.marks {
            if !std::ptr::eq(other, self.mark)
                && let Some(file) = self.files.number_of(&other.file)
            {
                let mark = self.files.code(file).positions_of(&other.place).start;
                let search = self.search_in(file, Some(mark));
                fits.extend(Self::near_mark(search, pattern, blanks));
            }
        }
        fits
    }

    /// The pattern must end with one of these opening brackets.
    fn in_heads(
        search: Search,
        brackets: impl IntoIterator<Item = usize>,
        pattern: &Pattern,
        blanks: &Blanks,
    ) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for bracket in brackets.into_iter().take(MOST_FITS) {
            let starts = search.code.statement_round(bracket).start..=bracket;
            let end = Some(bracket + 1);
            fits.extend(Search { end, ..search }.fits(pattern, starts, blanks));
        }
        fits
    }

    fn in_every_file(&self, pattern: &Pattern, blanks: &Blanks) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for file in 0..self.files.count() {
            let search = self.search_in(file, None);
            fits.extend(search.fits(pattern, 0..search.code.tokens.len(), blanks));
        }
        fits
    }

    fn in_suggestions(&self, pattern: &Pattern, blanks: &Blanks) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for (number, suggestion) in self.diagnostic.suggestions.iter().enumerate() {
            let texts: Vec<&str> = suggestion.iter().map(|change| &*change.text).collect();
            for mut fit in self.in_whole_texts(vec![texts.join(" ")], pattern, blanks) {
                fit.suggestion = Some(number);
                fits.push(fit);
            }
        }
        fits
    }

    /// The pattern must fit all of one of the texts.
    fn in_whole_texts(
        &self,
        texts: Vec<String>,
        pattern: &Pattern,
        blanks: &Blanks,
    ) -> Vec<Blanks> {
        let mut fits = Vec::new();
        for text in texts {
            let code = Code::of(&text);
            let end = Some(code.tokens.len());
            let search = self.search_outside(&code);
            fits.extend(Search { end, ..search }.fits(pattern, [0], blanks));
        }
        fits
    }
}
