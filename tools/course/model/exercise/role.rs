//! The programs that test an exercise's check, and where its file gives each of them.

use super::definition::{Base, Exercise};
use super::edit::Edit;

/// What a program is there to show. A number counts the sections of that kind, from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    SecondSolution(usize),
    Starter,
    Wrong(usize),
    /// A program that does nothing, which no check may accept.
    Empty,
}

impl Exercise {
    /// The line of its file at which to mend that program. `code` is the program's own line that
    /// is at fault, if one is.
    pub fn line_to_mend(&self, role: Role, code: Option<&str>) -> usize {
        let edits = match role {
            Role::Solution => &self.solution,
            Role::SecondSolution(index) => &self.second[index],
            Role::Starter => &self.starter,
            Role::Wrong(index) => &self.wrong[index],
            Role::Empty => return self.check.as_ref().map_or(1, |check| check.heading_line),
        };
        if let Some(code) = code
            && let Some(line) = self.line_with_code(edits, code)
        {
            return line;
        }
        match (edits.first(), &self.base) {
            (Some(edit), _) => edit.line,
            (None, Base::Blank) => 1,
            (
                None,
                Base::Stage { line, .. } | Base::Before { line, .. } | Base::Source { line, .. },
            ) => *line,
        }
    }

    /// Each program is made from the solution, and that from the base, so they are searched too.
    fn line_with_code(&self, edits: &[Edit], code: &str) -> Option<usize> {
        // A module's lines lose their indentation when it becomes a file.
        let is_the_code = |line: &str| line.trim() == code.trim();
        for edit in edits.iter().chain(&self.solution) {
            if let Some(index) = edit.new.iter().position(|line| is_the_code(line)) {
                return Some(edit.first_new_line + index);
            }
        }
        let Base::Source { text, line } = &self.base else {
            return None;
        };
        Some(line + 1 + text.lines().position(is_the_code)?)
    }
}
