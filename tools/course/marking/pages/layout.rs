//! What every page has around its contents.

use super::player::Player;
use crate::base::html::BASE_STYLE;
use arcade::internal::Message;
use serde::Serialize;

/// `layout.html` has this line, and so has every page that any release wrote.
const SIGNATURE: &str = r#"<meta name="generator" content="course grade">"#;

/// The values of `layout.html`.
#[derive(Serialize)]
pub struct Layout<'a> {
    title: String,
    style: String,
    player: Option<&'a Player>,
}

impl<'a> Layout<'a> {
    /// A page with no player runs no script.
    pub fn new(title: &Message, player: Option<&'a Player>) -> Layout<'a> {
        let mut style = [BASE_STYLE, include_str!("style.css")].concat();
        if let Some(player) = player {
            style += &player.style;
        }
        Layout {
            title: title.to_string(),
            style,
            player,
        }
    }
}

/// Is this a page that `grade` wrote? Only such a page may be replaced.
pub fn is_ours(html: &str) -> bool {
    html.contains(SIGNATURE)
}
