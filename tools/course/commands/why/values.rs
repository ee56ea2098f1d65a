//! Prints the game's values as a tree.

use super::asking::Asker;
use super::listing::printable;
use anyhow::Result;
use arcade::internal::{Message, label};

/// How much of a tree is printed.
struct Limits {
    items_of_a_list: usize,
    lines: usize,
}

const FOR_THE_GAME: Limits = Limits {
    items_of_a_list: 10,
    lines: 300,
};
const FOR_ONE_VALUE: Limits = Limits {
    items_of_a_list: 100,
    lines: 2000,
};

pub fn all(asker: &mut Asker, frame: u64) -> Result<Message> {
    let heading = label!("All values after frame {frame}:", frame);
    let tree = Tree::print(asker, frame, &[], FOR_THE_GAME)?;
    Ok(heading.and_line(tree))
}

/// The parts of one value.
pub fn inside(asker: &mut Asker, frame: u64, path: &[String]) -> Result<Message> {
    Tree::print(asker, frame, path, FOR_ONE_VALUE)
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
    limits: Limits,
    lines: Vec<String>,
}

impl Tree<'_> {
    fn print(asker: &mut Asker, frame: u64, path: &[String], limits: Limits) -> Result<Message> {
        let mut tree = Tree {
            asker,
            frame,
            limits,
            lines: Vec::new(),
        };
        tree.add_parts(path, "  ")?;
        Ok(Message::verbatim(tree.lines.join("\n")))
    }

    /// The first parts of a value, and how many it has.
    fn parts(&mut self, path: &[String]) -> Result<(Vec<Part>, usize)> {
        let question = [&["0".to_owned()], path].concat();
        let answer = self.asker.ask("state", self.frame, &question)?;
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
        let is_list = parts.iter().any(|part| part.name.starts_with('['));
        if is_list {
            parts.truncate(self.limits.items_of_a_list);
        }
        let is_plain = |part: &Part| part.part_count == 0 && !part.has_changed();
        let mut shown = 0;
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
            if self.lines.len() >= self.limits.lines && !path.is_empty() {
                break;
            }
            self.add_part(part, path, indent)?;
            shown += 1;
        }
        if shown < count {
            let more = label!("and {count} more", count = count - shown);
            self.lines.push(format!("{indent}… {more}"));
        }
        Ok(())
    }

    fn add_part(&mut self, part: &Part, path: &[String], indent: &str) -> Result<()> {
        let Part { name, text, .. } = part;
        let opens = part.part_count > 0 && (part.has_changed() || !part.is_shown_whole());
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
