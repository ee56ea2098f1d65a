//! Pairs brackets, and counts the lines whose indents do not agree with the pairs.

use crate::syntax::lexer::{Kind, Token};

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
const TAB_WIDTH: usize = 4;

pub fn all_brackets() -> impl Iterator<Item = (char, char)> {
    PAIRS.into_iter()
}

pub fn is_opening(sign: char) -> bool {
    matches!(sign, '(' | '[' | '{')
}

pub fn is_closing(sign: char) -> bool {
    matches!(sign, ')' | ']' | '}')
}

/// The other bracket of its pair.
pub fn partner_of(bracket: char) -> char {
    match bracket {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        ')' => '(',
        ']' => '[',
        _ => '{',
    }
}

/// The only tokens that matter to the layout: a bracket, a `;`, or the first of a line.
#[derive(Clone, Copy)]
pub struct Piece {
    /// Its byte in the source.
    pub at: usize,
    /// A space, for any other token.
    pub sign: char,
    /// Of the line, if it is the first there.
    pub indent: Option<usize>,
    /// It does not carry on the line before.
    pub starts_statement: bool,
    pub ends_line: bool,
    /// It is a new closing bracket that may get a line of its own, with any indent.
    pub is_free: bool,
}

pub fn pieces(source: &str, tokens: &[Token]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| &tokens[index]);
        let gap = &source[previous.map_or(0, |token| token.place().end)..token.start];
        let indent = match gap.rsplit_once('\n') {
            Some((_, spaces)) => Some(width_of(spaces)),
            None => previous.is_none().then_some(0),
        };
        let sign = match token.text.chars().next() {
            Some(sign) if token.kind == Kind::Sign && "()[]{};".contains(sign) => sign,
            _ => ' ',
        };
        if sign != ' ' || indent.is_some() {
            let next = tokens.get(index + 1);
            pieces.push(Piece {
                at: token.start,
                sign,
                indent,
                starts_statement: previous.is_none_or(|token| ";,{}([".contains(token.text))
                    && token.text != ".",
                ends_line: next.is_none_or(|next| source[token.start..next.start].contains('\n')),
                is_free: false,
            });
        }
    }
    pieces
}

fn width_of(spaces: &str) -> usize {
    let indent = spaces.chars().take_while(|letter| letter.is_whitespace());
    indent
        .map(|space| if space == '\t' { TAB_WIDTH } else { 1 })
        .sum()
}

pub struct Layout {
    pub faults: u32,
    /// The byte of the bracket that pairs with the one that was asked about.
    pub partner: Option<usize>,
}

struct Open {
    index: usize,
    line: usize,
    /// Of its line, and of the line where its statement starts. Its partner may have either.
    indents: [usize; 2],
    /// Of the latest statement inside it.
    inside: Option<usize>,
}

/// `None` if the brackets are not all in pairs. `asked` is an index of `pieces`.
pub fn layout(pieces: &[Piece], asked: Option<usize>) -> Option<Layout> {
    let mut layout = Layout {
        faults: 0,
        partner: None,
    };
    let mut stack: Vec<Open> = Vec::new();
    let mut line = 0;
    let mut line_indent = 0;
    for (index, piece) in pieces.iter().enumerate() {
        if let Some(indent) = piece.indent {
            line += 1;
            line_indent = indent;
            if !is_closing(piece.sign) && !is_well_indented(piece, indent, stack.last_mut()) {
                layout.faults += 1;
            }
        }
        if is_opening(piece.sign) {
            let statement = stack
                .last()
                .map_or(0, |open| open.inside.unwrap_or(open.indents[1]));
            stack.push(Open {
                index,
                line,
                indents: [line_indent, statement],
                inside: None,
            });
        } else if is_closing(piece.sign) {
            let open = stack.pop()?;
            let opening = &pieces[open.index];
            if opening.sign != partner_of(piece.sign) {
                return None;
            }
            if !is_well_closed(piece, opening, &open, line) {
                layout.faults += 1;
            }
            if asked == Some(index) {
                layout.partner = Some(opening.at);
            } else if asked == Some(open.index) {
                layout.partner = Some(piece.at);
            }
        } else if piece.sign == ';'
            && stack
                .last()
                .is_some_and(|open| pieces[open.index].sign == '(')
        {
            return None;
        }
    }
    stack.is_empty().then_some(layout)
}

fn is_well_indented(piece: &Piece, indent: usize, around: Option<&mut Open>) -> bool {
    let Some(open) = around else {
        return indent == 0 || !piece.starts_statement;
    };
    let is_inside = indent > open.indents[0].min(open.indents[1]);
    if !piece.starts_statement && open.inside.is_some() {
        return is_inside;
    }
    let previous = open.inside.replace(indent);
    is_inside && previous.is_none_or(|previous| previous == indent)
}

fn is_well_closed(closing: &Piece, opening: &Piece, open: &Open, line: usize) -> bool {
    match closing.indent {
        Some(indent) => {
            open.indents.contains(&indent) && (opening.ends_line || closing.sign != '}')
        }
        None if open.line == line => true,
        None if closing.is_free => true,
        // In `f(Point {` and `})`, the outer pair is at neither end of a line.
        None => !opening.ends_line && closing.sign != '}',
    }
}
