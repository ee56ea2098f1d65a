//! A language, as a web page takes it.

use super::{OF_GAMES, Translation};
use crate::base::html::html_code;
use arcade::internal::language::Language;
use jzon::{JsonValue, object};

/// It must run before a page's other scripts. It sets the `Language` of `web/common/words.js`.
pub fn script(translation: &Translation) -> String {
    let language = translation.part(&["web"]);
    if language.is_english() {
        return String::new();
    }
    let mut english: Vec<&String> = language.entries.keys().collect();
    english.sort();
    let mut entries = JsonValue::new_object();
    for key in english {
        entries[key] = language.entries[key].clone().into();
    }
    let json = object! {
        code: html_code(&language.code),
        isRightToLeft: language.is_right_to_left(),
        pluralForms: language.plural_forms.as_str(),
        entries: entries,
        ofGames: translation.part(OF_GAMES).packed(),
    };
    format!("globalThis.courseLanguage = {json};\n")
}

/// The language in which a page's own HTML, and all that a server sends to it, is written.
pub fn for_pages(translation: &Translation) -> Language {
    let mut language = translation.whole();
    language.marks_direction = language.is_right_to_left();
    language
}
