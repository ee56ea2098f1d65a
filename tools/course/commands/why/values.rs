//! Prints the game's values as a tree.

use super::asking::Asker;
use super::listing::printable;
use anyhow::Result;
use arcade::internal::{Message, label};

/// A part that the frame has not changed is opened only so far below the value that is printed.
const LEVELS_ALWAYS_OPEN: usize = 2;
/// Past this, no part is opened.
const MOST_LINES: usize = 1000;
// How many items of a list are printed.
const ITEMS_IN_THE_GAME: usize = 10;
const ITEMS_IN_ONE_VALUE: usize = 100;

pub fn all(asker: &mut Asker, frame: u64) -> Result<Message> {
    let heading = label!("All values after frame {frame}:", frame);
    let tree = Tree::print(asker, frame, &[], ITEMS_IN_THE_GAME)?;
    Ok(heading.and_line(tree))
}

/// The parts of one value.
pub fn inside(asker: &mut Asker, frame: u64, path: &[String]) -> Result<Message> {
    Tree::print(asker, frame, path, ITEMS_IN_ONE_VALUE)
}

struct Part {
    name: String,
    text: String,
    part_count: usize,
    /// Its text before this frame, if that has changed it. It is empty for a new part.
    was: Option<String>,
}

impl Part {
    fn has_changed(&self) -> bool {
        self.was.as_ref().is_some_and(|old| !old.is_empty())
    }

    /// A long list has only its length, and any other text that is cut ends in `…`.
    fn is_shown_whole(&self) -> bool {
        self.part_count == 0 || self.text.ends_with([']', ')', '}'])
    }
}

struct Tree<'a> {
    asker: &'a mut Asker,
    frame: u64,
    most_items: usize,
    lines: Vec<String>,
    /// The length of the path of the value that is printed.
    own_depth: usize,
}

impl Tree<'_> {
    fn print(asker: &mut Asker, frame: u64, path: &[String], most_items: usize) -> Result<Message> {
        let mut tree = Tree {
            asker,
            frame,
            most_items,
            lines: Vec::new(),
            own_depth: path.len(),
        };
        tree.add_parts(path, "  ")?;
        Ok(Message::verbatim(tree.lines.join("\n")))
    }

    /// The first parts of a value, and how many it has.
    fn parts(&mut self, path: &[String]) -> Result<(Vec<Part>, usize)> {
        let answer = self.asker.state(self.frame, path)?;
        let mut parts = Vec::new();
        for fields in answer.all("part") {
            if let [name, text, count, was @ ..] = fields {
                parts.push(Part {
                    name: name.clone(),
                    text: text.clone(),
                    part_count: count.parse()?,
                    was: was.first().cloned(),
                });
            }
        }
        let count = answer.first("whole").and_then(|fields| fields.get(1));
        Ok((parts, count.map_or(Ok(0), |count| count.parse())?))
    }

    fn add_parts(&mut self, path: &[String], indent: &str) -> Result<()> {
        let (mut parts, count) = self.parts(path)?;
        if parts.iter().any(|part| part.name.starts_with('[')) {
            // Items that have changed are worth more than those that come first.
            while parts.len() > self.most_items {
                let unchanged = parts.iter().rposition(|part| !part.has_changed());
                parts.remove(unchanged.unwrap_or(parts.len() - 1));
            }
        }
        let is_plain = |part: &Part| part.part_count == 0 && !part.has_changed();

        if parts.first().is_some_and(|part| part.name == "[0]")
            && parts.iter().all(is_plain)
            && path.len() > 1
            && let Some(line) = self.lines.last_mut()
        {
            // A row of a map would take a line for each tile.
            let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
            let more = if parts.len() < count { ", …" } else { "" };
            *line += &printable(&format!(": {}{more}", texts.join(", ")));
            return Ok(());
        }
        for part in &parts {
            self.add_part(part, path, indent)?;
        }
        if parts.len() < count {
            let more = label!("and {count} more", count = count - parts.len());
            self.lines.push(format!("{indent}… {more}"));
        }
        Ok(())
    }

    fn add_part(&mut self, part: &Part, path: &[String], indent: &str) -> Result<()> {
        let Part { name, text, .. } = part;
        let is_near_top = path.len() - self.own_depth < LEVELS_ALWAYS_OPEN;
        let is_worth_opening = part.has_changed() || (is_near_top && !part.is_shown_whole());
        let opens = part.part_count > 0 && is_worth_opening && self.lines.len() < MOST_LINES;
        let line = match &part.was {
            // The start of the text has the name of the struct or variant, or the list's length.
            _ if opens => {
                let kind = text.split(['{', '(', '[']).next().unwrap_or_default();
                format!("{indent}{name}: {kind}")
            }
            Some(old) if part.has_changed() => format!("{indent}{name}: {old} -> {text}"),
            _ => format!("{indent}{name}: {text}"),
        };
        self.lines.push(printable(line.trim_end()));
        if opens {
            let inner_path = [path, std::slice::from_ref(name)].concat();
            self.add_parts(&inner_path, &format!("{indent}  "))?;
        }
        Ok(())
    }
}
