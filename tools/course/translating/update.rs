//! Makes a language's file agree with the English. No translation is lost.

use super::english::Entry;
use super::faults::fault_of;
use crate::language::{is_ready, plural, po_file};
use anyhow::Result;
use polib::catalog::Catalog;
use polib::message::{Message, MessageMutView, MessageView};
use std::collections::HashSet;
use std::io::BufWriter;

/// An old entry is offered for new English that has at least this share of its pairs of letters.
const LEAST_LIKENESS: f64 = 0.7;
/// A plural form's number is one digit.
const MOST_FORMS: usize = 10;
/// How the lines of an entry start, once its English has gone from the course.
const RETIRED: &str = "#~";
const BEFORE_OLD_ENGLISH: &str = "The English was: ";

type OldEntry<'a> = &'a dyn MessageView;

pub struct Updated {
    pub text: String,
    pub translated: usize,
    pub missing: usize,
    /// Those that "need work", as Poedit says.
    pub outdated: Vec<Outdated>,
}

#[derive(Debug, PartialEq)]
pub struct Outdated {
    /// Of its `msgid`, in the new text.
    pub line: usize,
    pub english: String,
    /// What it has lost. With none, its English has changed, or a translator has marked it.
    pub fault: Option<String>,
}

/// `old_text` is the file that `old` was read from.
pub fn update(english: &[Entry], old: &Catalog, old_text: &str) -> Result<Updated> {
    let rules = &old.metadata.plural_rules;
    let plural_forms = plural::forms(&rules.expr)?;
    let mut new = Catalog::new(old.metadata.clone());
    new.preheader = old.preheader.clone();
    let mut unused = without_english(english, old);
    let mut faults = Vec::new();
    for entry in english {
        let same = old.find_message(None, &entry.english, entry.plural.as_deref());
        let earlier = same.or_else(|| take_most_alike(entry, &mut unused));
        let mut message = rewritten(entry, earlier, rules.nplurals.min(MOST_FORMS));
        let forms = po_file::forms_of(&message);
        let mut fault = None;
        if let Some(earlier) = earlier.filter(|_| forms.iter().any(|form| !form.is_empty())) {
            fault = fault_of(entry, &forms, &plural_forms);
            if same.is_none() || earlier.is_fuzzy() || fault.is_some() {
                let notes = earlier_english(entry, earlier)
                    .into_iter()
                    .chain(fault.clone());
                *message.extracted_comments_mut() = notes.collect::<Vec<String>>().join("\n");
                message.flags_mut().add_flag("fuzzy");
            }
        }
        faults.push(fault);
        new.append_or_update(message);
    }

    let text = written(&new)? + &retired(&unused, old_text)?;
    let numbered = (1..).zip(text.lines());
    // The first is the header's.
    let lines = numbered
        .filter(|(_, line)| line.starts_with("msgid "))
        .skip(1);
    let mut outdated = Vec::new();
    for ((entry, fault), (line, _)) in new.messages().zip(faults).zip(lines) {
        if entry.is_fuzzy() {
            let english = entry.msgid().to_owned();
            outdated.push(Outdated {
                line,
                english,
                fault,
            });
        }
    }
    let translated = new.messages().filter(|entry| is_ready(*entry)).count();
    Ok(Updated {
        text,
        translated,
        missing: new.count() - translated - outdated.len(),
        outdated,
    })
}

/// A note with the English that the translation was made for, if that was different.
fn earlier_english(entry: &Entry, earlier: OldEntry) -> Option<String> {
    let mut notes = earlier.extracted_comments().lines();
    let kept = notes.find(|note| earlier.is_fuzzy() && note.starts_with(BEFORE_OLD_ENGLISH));
    let has_changed = earlier.msgid() != entry.english;
    let new = has_changed.then(|| format!("{BEFORE_OLD_ENGLISH}{}", earlier.msgid()));
    kept.map(str::to_owned).or(new)
}

/// The translated entries whose English is no longer in the course.
fn without_english<'a>(english: &[Entry], old: &'a Catalog) -> Vec<OldEntry<'a>> {
    let mut current = HashSet::new();
    for entry in english {
        current.insert((entry.english.as_str(), entry.plural.as_deref()));
    }
    let mut unused: Vec<OldEntry> = old.messages().collect();
    unused.retain(|entry| {
        !current.contains(&(entry.msgid(), entry.msgid_plural().ok()))
            && po_file::forms_of(*entry)
                .iter()
                .any(|form| !form.is_empty())
    });
    unused
}

fn take_most_alike<'a>(entry: &Entry, unused: &mut Vec<OldEntry<'a>>) -> Option<OldEntry<'a>> {
    let mut best = None;
    let mut best_likeness = LEAST_LIKENESS;
    for (index, old) in unused.iter().enumerate() {
        let likeness = strsim::sorensen_dice(old.msgid(), &entry.english);
        if likeness >= best_likeness && old.is_plural() == entry.plural.is_some() {
            best = Some(index);
            best_likeness = likeness;
        }
    }
    Some(unused.remove(best?))
}

/// The entry for this English, with the words and the translator's notes of an earlier one.
fn rewritten(entry: &Entry, earlier: Option<&dyn MessageView>, form_count: usize) -> Message {
    let mut forms = earlier.map(po_file::forms_of).unwrap_or_default();
    let mut builder = match &entry.plural {
        Some(plural) => {
            // The rule may have changed. A form that has words is kept, even if it is one too many.
            while forms.last().is_some_and(String::is_empty) {
                forms.pop();
            }
            forms.resize(form_count.max(forms.len()), String::new());
            let mut builder = Message::build_plural();
            builder
                .with_msgid_plural(plural.clone())
                .with_msgstr_plural(forms);
            builder
        }
        None => {
            let mut builder = Message::build_singular();
            builder.with_msgstr(forms.concat());
            builder
        }
    };
    let notes = earlier.map_or("", |earlier| earlier.translator_comments());
    builder
        .with_msgid(entry.english.clone())
        .with_source(entry.paths.join("\n"))
        .with_translator_comments(notes.to_owned())
        .done()
}

fn written(catalog: &Catalog) -> Result<String> {
    let mut writer = BufWriter::new(Vec::new());
    polib::po_file::write(catalog, &mut writer)?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// The end of the file, with the entries that were retired before, and those that are now.
fn retired(unused: &[OldEntry], old_text: &str) -> Result<String> {
    let mut lines: Vec<String> = Vec::new();
    let earlier = old_text.lines().filter(|line| line.starts_with(RETIRED));
    lines.extend(earlier.map(str::to_owned));

    let mut catalog = Catalog::new(Default::default());
    for entry in unused {
        let gone = Entry {
            english: entry.msgid().to_owned(),
            plural: entry.msgid_plural().ok().map(str::to_owned),
            paths: Vec::new(),
        };
        catalog.append_or_update(rewritten(&gone, Some(*entry), 1));
    }
    let text = written(&catalog)?;
    let after_header = text.lines().skip_while(|line| !line.is_empty());
    for line in after_header.filter(|line| line.starts_with(['m', '"'])) {
        lines.push(format!("{RETIRED} {line}"));
    }
    Ok(lines.iter().map(|line| format!("{line}\n")).collect())
}
