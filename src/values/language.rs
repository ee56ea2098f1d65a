//! The language in which messages are shown.
//!
//! A program has one. A thread can speak another for a while, as a server does for each pupil.

use super::direction::{has_right_to_left_letter, with_direction_marks};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::sync::{Arc, RwLock};

/// The code of the language that the course is written in.
pub const ENGLISH: &str = "en";
/// The entry that a translator fills with the language's name for itself.
pub const OWN_NAME: &str = "English";
/// [`Language::plural_forms`] covers the numbers below this. From 100 on, the forms repeat.
pub const NUMBERS_WITH_FORMS: u64 = 200;

// A packed language is parted by these two control characters, which no translation has.
const NEXT_ENTRY: char = '\u{1e}';
const NEXT_FIELD: char = '\u{1f}';

static OF_PROGRAM: RwLock<Option<Arc<Language>>> = RwLock::new(None);

thread_local! {
    static OF_THREAD: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
}

/// The course's words in one language.
#[derive(Clone, Default)]
pub struct Language {
    /// Such as `vi`.
    pub code: String,
    /// A digit for each number from 0: which form a sentence about that many things takes.
    pub plural_forms: String,
    /// By the English. Only a sentence about a number of things has more than one form.
    pub entries: FxHashMap<String, Vec<String>>,
    /// Code and numbers get invisible marks, which keep their order among words that run from right
    /// to left. A page needs them. A terminal may show them as boxes, or copy them with a command.
    pub marks_direction: bool,
}

impl Language {
    /// It has no entries, so every message stays as it is written.
    pub fn english() -> Language {
        Language {
            code: ENGLISH.to_owned(),
            ..Language::default()
        }
    }

    /// Is it the course's own language?
    pub fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    /// What its speakers call it. Until a translator has said so, its code stands in.
    pub fn name(&self) -> &str {
        if self.is_english() {
            return OWN_NAME;
        }
        self.find(OWN_NAME, None).unwrap_or(&self.code)
    }

    /// The letters of its name tell, so a translator has nothing to set.
    pub fn is_right_to_left(&self) -> bool {
        has_right_to_left_letter(self.name())
    }

    /// `count` is the number that the sentence is about, if it has one. With none, it is 1.
    pub fn find(&self, english: &str, count: Option<u64>) -> Option<&str> {
        let forms = self.entries.get(english)?;
        let form = self.form_for(count.unwrap_or(1)).unwrap_or(0);
        forms.get(form).or(forms.last()).map(String::as_str)
    }

    fn form_for(&self, count: u64) -> Option<usize> {
        let number = if count < NUMBERS_WITH_FORMS {
            count
        } else {
            100 + count % 100
        };
        let digit = self.plural_forms.as_bytes().get(number as usize)?;
        Some(usize::from(digit.wrapping_sub(b'0')))
    }

    /// Translated text whose blanks are filled, as it is to be shown.
    pub fn finished(&self, text: String) -> String {
        if self.marks_direction {
            with_direction_marks(&text)
        } else {
            text
        }
    }

    /// As text that [`Language::unpacked`] reads. So a game needs no reader for gettext's files.
    pub fn packed(&self) -> String {
        let mut entries = Vec::new();
        for (english, forms) in &self.entries {
            let forms = forms.join(&NEXT_FIELD.to_string());
            entries.push(format!("{NEXT_ENTRY}{english}{NEXT_FIELD}{forms}"));
        }
        entries.sort();
        let (code, plural_forms) = (&self.code, &self.plural_forms);
        format!("{code}{NEXT_FIELD}{plural_forms}{}", entries.concat())
    }

    /// `None` if the text is not from [`Language::packed`].
    pub fn unpacked(text: &str) -> Option<Language> {
        let mut entries = text.split(NEXT_ENTRY);
        let (code, plural_forms) = entries.next()?.split_once(NEXT_FIELD)?;
        let mut language = Language {
            code: code.to_owned(),
            plural_forms: plural_forms.to_owned(),
            ..Language::default()
        };
        for entry in entries {
            let (english, forms) = entry.split_once(NEXT_FIELD)?;
            let forms = forms.split(NEXT_FIELD).map(str::to_owned).collect();
            language.entries.insert(english.to_owned(), forms);
        }
        Some(language)
    }
}

/// The language of this thread's messages.
pub fn current() -> Arc<Language> {
    let of_program = || OF_PROGRAM.read().ok()?.clone();
    let chosen = OF_THREAD.with_borrow(Clone::clone).or_else(of_program);
    chosen.unwrap_or_else(|| Arc::new(Language::english()))
}

/// From now on, every thread speaks this, outside [`speaking`].
pub fn set_for_program(language: Arc<Language>) {
    if let Ok(mut chosen) = OF_PROGRAM.write() {
        *chosen = Some(language);
    }
}

/// Does some work in another language. A thread that the work starts does not inherit it.
pub fn speaking<T>(language: &Arc<Language>, work: impl FnOnce() -> T) -> T {
    /// Brings the earlier language back, even after a panic.
    struct Earlier(Option<Arc<Language>>);

    impl Drop for Earlier {
        fn drop(&mut self) {
            OF_THREAD.set(self.0.take());
        }
    }

    let _earlier = Earlier(OF_THREAD.replace(Some(language.clone())));
    work()
}

/// For words that are stored, or that a program reads. They are the same in every language.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    speaking(&Arc::new(Language::english()), work)
}

/// For words that a person reads, in the middle of work that is done [`in_english`].
pub fn in_programs_language<T>(work: impl FnOnce() -> T) -> T {
    let earlier = OF_THREAD.take();
    let language = current();
    OF_THREAD.set(earlier);
    speaking(&language, work)
}

/// For English that comes from a file, such as an exercise's title. With no entry, it stays as it is.
pub fn translated(english: &str) -> String {
    let language = current();
    match language.find(english, None) {
        Some(words) => language.finished(words.to_owned()),
        None => english.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_language_comes_back_whole() {
        let mut language = Language {
            code: "xx".into(),
            plural_forms: "201".into(),
            ..Language::default()
        };
        let forms = ["one\tline", "two\nlines", "no line"].map(str::to_owned);
        language.entries.insert("lines".into(), forms.to_vec());

        let again = Language::unpacked(&language.packed()).unwrap();
        assert_eq!(again.code, "xx");
        assert_eq!(again.find("lines", Some(0)), Some("no line"));
        assert_eq!(again.find("lines", Some(2)), Some("two\nlines"));
        assert!(Language::unpacked("something else").is_none());
    }
}
