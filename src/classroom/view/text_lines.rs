//! Lays a watched text out on many lines. A list or a struct that does not fit gets a line for each part.

/// Widths are in tenths of the text's size.
pub const INDENT: usize = 10;
/// Deeper parts are indented no further, so that they keep some room.
const DEEPEST: usize = 8;

pub struct Line<'a> {
    pub depth: usize,
    /// Its index, if it starts an item of a list.
    pub index: Option<usize>,
    pub text: &'a str,
}

/// Only white space is left out.
pub fn lay_out(text: &str, width: usize) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    if text.contains('\n') || !text.ends_with([')', ']', '}']) {
        for paragraph in text.lines() {
            wrap(&mut lines, paragraph, 0, None, width);
        }
        return lines;
    }
    // For each bracket that is open: the index of its next item, if it is a list.
    let mut open: Vec<Option<usize>> = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let mut index = None;
        if rest.starts_with([')', ']', '}']) {
            open.pop();
        } else if let Some(Some(next)) = open.last_mut() {
            index = Some(*next);
            *next += 1;
        }
        let depth = open.len().min(DEEPEST);
        let room = width.saturating_sub(depth * INDENT + index.map_or(0, index_width));
        let (part, after) = rest.split_at(end_of_part(rest, room));
        wrap(&mut lines, part.trim_end(), depth, index, room);
        if part.ends_with('[') {
            open.push(Some(0));
        } else if part.ends_with(['(', '{']) {
            open.push(None);
        }
        rest = after.trim_start();
    }
    lines
}

/// The room that an index takes before its item.
pub fn index_width(index: usize) -> usize {
    16 + 7 * index.max(1).ilog10() as usize
}

/// Measuring millions of letters would be slow. The pen shrinks a line that is a little wider.
fn width_of(letter: char) -> usize {
    match letter {
        'm' | 'w' => 10,
        'a'..='z' | '0'..='9' | '{' | '}' | '_' => 6,
        ' ' | ',' | '.' | ':' | '-' | '(' | ')' | '[' | ']' => 4,
        _ => 10,
    }
}

/// Where the first part of `text` ends. If it is wider than `room`, that is after its first bracket.
fn end_of_part(text: &str, room: usize) -> usize {
    let mut width = 0;
    let mut depth = 0;
    let mut first_bracket = None;
    let mut quote = None;
    let mut is_escaped = false;
    for (place, letter) in text.char_indices() {
        width += width_of(letter);
        let mut is_last = false;
        match (quote, letter) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(mark), _) if mark == letter => quote = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => {
                depth += 1;
                first_bracket.get_or_insert(place + 1);
            }
            (None, ')' | ']' | '}') if depth > 0 => depth -= 1,
            (None, ')' | ']' | '}') if place > 0 => return place,
            (None, ',') => is_last = depth == 0,
            (None, _) => {}
        }
        if let Some(end) = first_bracket
            && width > room
        {
            return end;
        }
        if is_last {
            return place + 1;
        }
    }
    text.len()
}

/// Breaks after a space where it can.
fn wrap<'a>(
    lines: &mut Vec<Line<'a>>,
    mut rest: &'a str,
    depth: usize,
    mut index: Option<usize>,
    room: usize,
) {
    loop {
        let mut end = rest.len();
        let mut width = 0;
        for (place, letter) in rest.char_indices() {
            width += width_of(letter);
            if width > room && place > 0 {
                end = rest[..place].rfind(' ').map_or(place, |space| space + 1);
                break;
            }
        }
        let (text, after) = rest.split_at(end);
        let index = index.take();
        lines.push(Line { depth, index, text });
        if after.is_empty() {
            return;
        }
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::lay_out;
    use crate::values::random::Random;

    fn shown(text: &str, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for line in lay_out(text, width) {
            let index = line.index.map(|index| format!("#{index} "));
            let indent = "  ".repeat(line.depth);
            lines.push(indent + &index.unwrap_or_default() + line.text);
        }
        lines
    }

    #[test]
    fn what_does_not_fit_gets_a_line_for_each_part() {
        let text = r#"[Bat { age: 3 }, Bat { age: 41, says: "a,\"]", key: '(' }, None]"#;
        let wanted = [
            "[",
            "  #0 Bat { age: 3 },",
            "  #1 Bat {",
            "    age: 41,",
            r#"    says: "a,\"]","#,
            "    key: '('",
            "  },",
            "  #2 None",
            "]",
        ];
        assert_eq!(shown(text, 150), wanted);
        assert_eq!(shown(text, 1000), [text]);
        assert_eq!(shown("one, two\n\nsix", 40), ["one, ", "two", "", "six"]);
    }

    #[test]
    fn no_letter_of_any_text_is_lost() {
        let letters: Vec<char> = "([{}]),, \"'\\a7é世".chars().collect();
        let mut random = Random::from_seed(1);
        for _ in 0..3000 {
            let mut text = String::new();
            for _ in 0..random.below(40) {
                text.push(letters[random.below(letters.len() as u64) as usize]);
            }
            text.push(']');
            let lines = lay_out(&text, random.below(100) as usize);
            let joined: String = lines.iter().map(|line| line.text).collect();
            assert_eq!(joined.replace(' ', ""), text.replace(' ', ""));
        }
    }
}
