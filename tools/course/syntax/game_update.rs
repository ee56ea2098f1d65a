//! Finds the `update` of a game, among the other methods of that name.

use super::tree;
use syn::{ImplItem, Item};

/// The line of `fn update` in `impl Game`, if this file has it.
pub fn line_of_update(source: &str) -> Option<usize> {
    tree::read(source, |file| file.items.iter().find_map(update_in))?
}

fn update_in(item: &Item) -> Option<usize> {
    let Item::Impl(block) = item else {
        return None;
    };
    let (implemented, _) = block.trait_.as_ref()?;
    if implemented.segments.last()?.ident != "Game" {
        return None;
    }
    block.items.iter().find_map(|member| match member {
        ImplItem::Fn(method) if method.sig.ident == "update" => {
            Some(method.sig.ident.span().start().line)
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_update_of_the_game_counts() {
        let bat = "impl Bat {\n    fn update(&mut self) {}\n}\n";
        let game =
            "impl arcade::Game for Cave {\n    /// A note.\n    fn update(&mut self) {}\n}\n";
        assert_eq!(line_of_update(bat), None);
        assert_eq!(line_of_update(&format!("{bat}{game}")), Some(6));
    }
}
