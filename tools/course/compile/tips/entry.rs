//! One entry of `lessons/tips.txt`, and whether it fits a mistake. That file's head lists the fields.

use super::lines::Line;
use super::pattern::{self, Blanks};
use crate::compile::diagnostic::Tip;

/// An error or a warning, with the file that it points into.
pub struct Mistake<'a> {
    /// Such as `E0425`, a lint's name, or `syntax`.
    pub code: &'a str,
    /// The pieces of Rust that the compiler quotes.
    pub names: Vec<&'a str>,
    pub line_number: usize,
    /// The lines of the file that have code on them.
    pub lines: Vec<Line<'a>>,
}

impl Mistake<'_> {
    fn own_line(&self) -> Option<&Line<'_>> {
        let next = self.lines.get(self.earlier_lines().len());
        next.filter(|line| line.number == self.line_number)
    }

    fn earlier_lines(&self) -> &[Line<'_>] {
        let count = self
            .lines
            .partition_point(|line| line.number < self.line_number);
        &self.lines[..count]
    }

    /// The lines above, nearest first, up to the function's first. Closed blocks are left out.
    fn lines_in_scope(&self) -> Vec<&Line<'_>> {
        let mut in_scope = Vec::new();
        let mut closed_blocks = 0;
        for line in self.earlier_lines().iter().rev() {
            if closed_blocks == 0 {
                in_scope.push(line);
            }
            if line.count("fn") > 0 {
                break;
            }
            closed_blocks = (closed_blocks + line.count("}")).saturating_sub(line.count("{"));
        }
        in_scope
    }
}

pub struct Entry<'a> {
    /// The text below its heading: lines of `field: value`.
    text: &'a str,
}

impl<'a> Entry<'a> {
    pub fn all_in(table: &'a str) -> Vec<Entry<'a>> {
        let texts = table.split("\n== ").skip(1);
        texts.map(|text| Entry { text }).collect()
    }

    /// Its tip, if it fits.
    pub fn tip_for(&self, mistake: &Mistake) -> Option<Tip> {
        if !self.fits_code(mistake.code) || !self.fits_names(&mistake.names) {
            return None;
        }
        let blanks = self.match_source(mistake)?;
        let examples = self.values("rust");
        Some(Tip {
            words: blanks.fill(&self.values("tip").join(" ")),
            rust: examples.iter().map(|line| blanks.fill(line)).collect(),
            keeps_help: !self.values("help").is_empty(),
        })
    }

    /// What each line of one field says.
    fn values(&self, field: &str) -> Vec<&'a str> {
        let lines = self.text.lines();
        lines
            .filter_map(|line| line.strip_prefix(field)?.strip_prefix(": "))
            .collect()
    }

    fn fits_code(&self, code: &str) -> bool {
        let lines = self.values("when");
        let mut wanted_codes = lines.iter().flat_map(|line| line.split(' '));
        lines.is_empty() || wanted_codes.any(|wanted| wanted == code)
    }

    fn fits_names(&self, names: &[&str]) -> bool {
        let lines = self.values("names");
        lines.is_empty() || lines.iter().any(|wanted| has_names(names, wanted))
    }

    /// What the blanks stand for, if all of its patterns hold.
    fn match_source(&self, mistake: &Mistake) -> Option<Blanks> {
        let mut blanks = Blanks::default();
        let own_line = mistake.own_line();
        let line_before = mistake.earlier_lines().last();
        let whole_file: Vec<&Line> = mistake.lines.iter().collect();
        let fits = self.holds("code", own_line.as_slice(), &mut blanks)
            && self.holds("before", line_before.as_slice(), &mut blanks)
            && self.holds("above", &mistake.lines_in_scope(), &mut blanks)
            && self.holds("file", &whole_file, &mut blanks)
            && !self.is_found("unless", own_line.as_slice(), &mut blanks);
        if fits { Some(blanks) } else { None }
    }

    /// A field that the entry does not have always holds.
    fn holds(&self, field: &str, lines: &[&Line], blanks: &mut Blanks) -> bool {
        self.values(field).is_empty() || self.is_found(field, lines, blanks)
    }

    /// Is one of this field's patterns on one of the lines?
    fn is_found(&self, field: &str, lines: &[&Line], blanks: &mut Blanks) -> bool {
        for wanted in self.values(field) {
            if lines
                .iter()
                .any(|line| pattern::is_on(line, wanted, blanks))
            {
                return true;
            }
        }
        false
    }
}

/// Does the error quote the wanted names, in this order? After `^`, only its first name counts.
fn has_names(names: &[&str], wanted: &str) -> bool {
    if let Some(wanted) = wanted.strip_prefix("^ ") {
        return has_names(&names[..names.len().min(1)], wanted);
    }
    let mut names_left = names.iter();
    for choices in wanted.split(' ') {
        if !names_left.any(|name| is_one_of(name, choices)) {
            return false;
        }
    }
    true
}

/// `a|b` is either. `Vec<*` is any name that starts so, and `*Clone` any that ends so.
fn is_one_of(name: &str, choices: &str) -> bool {
    let name = name.replace(' ', "");
    choices.split('|').any(|choice| {
        if let Some(start) = choice.strip_suffix('*') {
            name.starts_with(start)
        } else if let Some(end) = choice.strip_prefix('*') {
            name.ends_with(end)
        } else {
            name == choice
        }
    })
}
