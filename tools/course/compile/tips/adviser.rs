//! Chooses the advice for one error or warning.

use super::blanks::Blanks;
use super::code::Code;
use super::files::Files;
use super::fix::Fix;
use super::mistake::Mistake;
use super::table::Entry;
use super::trial::{Cure, Trials};
use super::typing;
use crate::compile::diagnostic::{Diagnostic, FixedLine, Mark, Tip};
use arcade::internal::language;

/// At how many places the fix of one entry is tried, so that later entries get their tries too.
const MOST_WAYS: usize = 3;

pub struct Adviser<'a> {
    pub entries: Vec<Entry>,
    /// The calls that the reference lists.
    pub library: Code<'a>,
    pub files: &'a Files<'a>,
    pub trials: Trials<'a>,
}

impl<'a> Adviser<'a> {
    pub fn advise(&'a self, said: &'a Diagnostic) -> Diagnostic {
        let mut advised = said.clone();
        let Some(mistake) = Mistake::of(said, self.files, &self.library) else {
            return advised;
        };
        if said.is_error
            && let Some(slip) = self.slip_of_typing(&mistake)
        {
            return slip;
        }
        advised.tip = self.tip_from_table(&mistake);
        if advised.tip.is_some() {
            advised.help = None;
        } else if said.is_error {
            self.try_help(&mut advised, &mistake);
        }
        advised
    }

    /// An error of our own, in the place of one that blames the wrong thing.
    fn slip_of_typing(&self, mistake: &Mistake) -> Option<Diagnostic> {
        let shown_file = &mistake.mark.file;
        let file = self.files.number_of(shown_file)?;
        let source = self.files.text(file);
        for suspect in typing::suspects(mistake.diagnostic, source) {
            let mut fixed = Vec::new();
            if !suspect.edits.is_empty() {
                let mut fix = Fix::new(self.files, file, suspect.edits);
                if let Some(fix) = &mut fix {
                    fix.is_guess = suspect.is_guess;
                }
                match self.lines_if_it_works(mistake, fix) {
                    Some(lines) => fixed = lines,
                    None => continue,
                }
            }
            let mut mark = Mark::at(shown_file, source, suspect.place);
            mark.label = suspect.label.to_string();
            let mut error = Diagnostic::error(suspect.message, Some(mark));
            error.tip = Some(Tip {
                fixed,
                ..Tip::saying(&suspect.tip)
            });
            return Some(error);
        }
        None
    }

    /// The tip of the first entry that fits, and whose fix works if it has one. But a fix that leaves
    /// other errors gives way to a later one that leaves none.
    fn tip_from_table(&self, mistake: &Mistake) -> Option<Tip> {
        let mut second_best = None;
        for entry in &self.entries {
            let ways = mistake.fits(entry);
            if entry.fixes.is_empty()
                && let Some(blanks) = ways.first()
            {
                return second_best.or(Some(tip_of(entry, blanks, Vec::new())));
            }
            for (blanks, fix) in self.fixes_of(entry, &ways, mistake) {
                let Some(cure) = self.trials.cure(mistake.diagnostic, mistake.mark, &fix) else {
                    continue;
                };
                let tip = tip_of(entry, blanks, self.lines_of(&fix, mistake));
                if cure == Cure::Compiles {
                    return Some(tip);
                }
                second_best.get_or_insert(tip);
            }
        }
        second_best
    }

    /// The different fixes that an entry offers, best first.
    fn fixes_of<'b>(
        &self,
        entry: &Entry,
        ways: &'b [Blanks],
        mistake: &Mistake,
    ) -> Vec<(&'b Blanks, Fix)> {
        let mut fixes: Vec<(&Blanks, Fix)> = Vec::new();
        for blanks in ways {
            for changes in &entry.fixes {
                let fix = match blanks.suggestion {
                    Some(number) if changes == &["suggested"] => {
                        Fix::of_suggestion(self.files, &mistake.diagnostic.suggestions[number])
                    }
                    _ => Fix::of_entry(self.files, changes, blanks),
                };
                if let Some(fix) = fix
                    && !fixes.iter().any(|(_, earlier)| *earlier == fix)
                {
                    fixes.push((blanks, fix));
                }
            }
        }
        fixes.truncate(entry.fixes.len().max(MOST_WAYS));
        fixes
    }

    /// The compiler's own change of the code is kept only if it works.
    fn try_help(&self, error: &mut Diagnostic, mistake: &Mistake) {
        if let Some(help) = &mut error.help
            && let Some(change) = help.change.take()
        {
            let fix = Fix::of_suggestion(self.files, &[change]);
            match self.lines_if_it_works(mistake, fix) {
                Some(lines) => help.fixed = lines,
                None => error.help = None,
            }
        }
    }

    fn lines_if_it_works(&self, mistake: &Mistake, fix: Option<Fix>) -> Option<Vec<FixedLine>> {
        let fix = fix?;
        self.trials.cure(mistake.diagnostic, mistake.mark, &fix)?;
        Some(self.lines_of(&fix, mistake))
    }

    fn lines_of(&self, fix: &Fix, mistake: &Mistake) -> Vec<FixedLine> {
        let is_elsewhere = self.files.number_of(&mistake.mark.file) != Some(fix.file);
        let name = self.files.path(fix.file).rsplit('/').next();
        fix.lines(self.files, name.filter(|_| is_elsewhere).map(str::to_owned))
    }
}

fn tip_of(entry: &Entry, blanks: &Blanks, fixed: Vec<FixedLine>) -> Tip {
    Tip {
        words: tip_in_current_language(&entry.words, blanks),
        english: blanks.fill(&entry.words),
        rust: entry.rust.iter().map(|line| blanks.fill(line)).collect(),
        fixed,
    }
}

fn tip_in_current_language(english: &str, blanks: &Blanks) -> String {
    let language = language::current();
    match language.find(english, None) {
        Some(words) => language.finished(blanks.fill(words)),
        None => blanks.fill(english),
    }
}
