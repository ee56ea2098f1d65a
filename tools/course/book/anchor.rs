//! Names a page's headings as a forge and mdBook do, so that one link works in all three.

use std::collections::HashMap;

/// How often each name has been given on this page.
#[derive(Default)]
pub struct Anchors(HashMap<String, usize>);

impl Anchors {
    pub fn name(&mut self, heading: &str) -> String {
        let mut name = heading.trim().to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || ['-', '_'].contains(&letter));
        let seen = self.0.entry(name.clone());
        match *seen.and_modify(|count| *count += 1).or_default() {
            0 => name,
            count => format!("{name}-{count}"),
        }
    }
}
