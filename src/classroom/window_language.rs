//! The language of all that the tools draw. A terminal has fonts of its own, so it may differ.

use crate::media::text::tools_can_draw;
use crate::values::language::{self, Language, in_programs_language};
use std::sync::Arc;

/// The program's language, or English if one of its letters would show as a box.
pub fn choose() -> Arc<Language> {
    let chosen = in_programs_language(language::current);
    for form in chosen.entries.values().flatten() {
        if !tools_can_draw(form) {
            return Arc::new(Language::english());
        }
    }
    chosen
}
