//! Finds a pattern of `lessons/tips.txt` among tokens. That file's head describes the patterns.

use super::tokens::Token;

/// Longer lines are nobody's typing, and would take long to search.
const LONGEST_LINE: usize = 80;

/// What each `$name` stood for.
pub type Blanks = Vec<(String, String)>;

/// One line of a source.
pub struct Line<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    /// The byte at which the compiler's first mark starts, if it is on this line.
    pub mark: Option<usize>,
}

impl Line<'_> {
    /// Adds to `blanks` if the pattern is here. A name that is already in them must agree.
    pub fn has(&self, pattern: &str, blanks: &mut Blanks) -> bool {
        let parts: Vec<&str> = pattern.split_whitespace().collect();
        self.tokens.len() <= LONGEST_LINE
            && (0..=self.tokens.len()).any(|at| self.fits(&parts, at, blanks))
    }

    fn fits(&self, parts: &[&str], at: usize, blanks: &mut Blanks) -> bool {
        let Some((&part, rest)) = parts.split_first() else {
            return true;
        };
        let (token, count) = (self.tokens.get(at), self.tokens.len());
        let (name, choices) = match part.split_once('=') {
            Some((name, choices)) if name.starts_with('$') => (name, choices),
            _ => (part, part),
        };
        let one_if = |holds: &dyn Fn(&Token) -> bool| {
            Vec::from_iter(token.filter(|token| holds(token)).map(|_| at + 1))
        };
        let here_if = |holds: bool| Vec::from_iter(holds.then_some(at));
        let ends = match choices {
            "^" => here_if(at == 0),
            "$" => here_if(at == count),
            "@" => here_if(token.is_some_and(|token| {
                self.mark.is_some_and(|mark| {
                    (token.start..token.start + token.text.len()).contains(&mark)
                })
            })),
            "..." => (at..=count).collect(),
            "$word" => one_if(&|token| token.is_word() && token.is_value()),
            "$int" => one_if(&|token| token.text.bytes().all(|byte| byte.is_ascii_digit())),
            "$decimal" => one_if(&|token| token.is_number() && token.text.contains('.')),
            "$text" => one_if(&|token| token.text.starts_with('"')),
            "$quoted" => one_if(&|token| token.text.starts_with('\'') && token.text.len() > 1),
            _ if choices.starts_with('$') => self.ends_of_value(at),
            _ => one_if(&|token| {
                token.text == choices || choices.split('|').any(|choice| choice == token.text)
            }),
        };
        ends.into_iter().any(|end| {
            let known = blanks.len();
            if name.len() > 1 && name.starts_with('$') {
                let text = match &self.tokens[at..end] {
                    [] => "",
                    all @ [first, ..] => {
                        &self.text
                            [first.start..all[all.len() - 1].start + all[all.len() - 1].text.len()]
                    }
                };
                if blanks
                    .iter()
                    .any(|(other, old)| other == name && old != text)
                {
                    return false;
                }
                blanks.push((name.to_owned(), text.to_owned()));
            }
            self.fits(rest, end, blanks) || {
                blanks.truncate(known);
                false
            }
        })
    }

    /// Where a value that starts here could end, longest first: `a.b(c)[d]`, `a.b(c)`, `a.b`, `a`.
    fn ends_of_value(&self, start: usize) -> Vec<usize> {
        let text = |at: usize| self.tokens.get(at).map_or("", |token| token.text);
        let (mut ends, mut depth, mut at) = (Vec::new(), 0, start);
        if start > 0 && [".", "::"].contains(&text(start - 1)) {
            return ends;
        }
        while let Some(token) = self.tokens.get(at) {
            match token.text {
                "(" | "[" => depth += 1,
                ")" | "]" if depth > 0 => depth -= 1,
                _ if depth > 0 || (at == start && token.is_value()) => {}
                "." | "::" if at > start && at + 1 < self.tokens.len() => at += 1,
                _ => break,
            }
            at += 1;
            ends.extend((depth == 0).then_some(at));
        }
        ends.reverse();
        ends
    }
}
