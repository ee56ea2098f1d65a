//! Pupils' names, as they type them and as schools' platforms write them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whose file a platform says that this is.
#[derive(Clone, PartialEq)]
pub struct Account {
    pub name: String,
    /// Moodle's number for the participant, or Canvas's for the user.
    pub id: String,
    /// Canvas writes "Lovelace, Ada" as `lovelaceada`.
    pub is_canvas: bool,
    /// Canvas's number for the upload, which grows with time.
    pub upload: u64,
}

/// Splits a platform's file name into the account and the name that the pupil gave the file.
///
/// Moodle (`mod/assign/classes/downloader.php`): `NAME_ID_assignsubmission_KIND`, then `_FILE` or a
/// folder. Canvas (`lib/content_zipper.rb`): `name[_LATE]_USER_UPLOAD_FILE`. Google Classroom's Drive
/// folder keeps the names that the pupils gave.
pub fn account_in(file: &str) -> Option<(Account, &str)> {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((owner, rest)) = file.split_once("_assignsubmission_") {
        let (name, id) = owner
            .rsplit_once('_')
            .filter(|(_, id)| is_number(id))
            .unwrap_or((owner, owner));
        let account = Account {
            name: name.to_owned(),
            id: id.to_owned(),
            is_canvas: false,
            upload: 0,
        };
        return Some((account, rest.split_once('_').unwrap_or_default().1));
    }
    let (name, rest) = file.split_once('_')?;
    let rest = rest
        .strip_prefix("LATE_")
        .or(rest.strip_prefix("late_"))
        .unwrap_or(rest);
    let (id, rest) = rest.split_once('_')?;
    let (upload, rest) = match rest {
        "text.html" | "link.html" => ("0", rest),
        _ => rest.split_once('_')?,
    };
    // `ada_2026_12_01.zip` is a date.
    let is_dated = upload.len() == 2 && rest.starts_with(|letter: char| letter.is_ascii_digit());
    let is_squashed = name
        .chars()
        .all(|letter| letter.is_alphanumeric() && !letter.is_uppercase());
    let account = Account {
        name: name.to_owned(),
        id: id.to_owned(),
        is_canvas: true,
        upload: upload.parse().ok()?,
    };
    (is_squashed && is_number(id) && !is_dated).then_some((account, rest))
}

/// In small letters, however the accents were typed.
pub fn words(name: &str) -> Vec<String> {
    let name: String = name.replace(['\'', '’'], "").to_lowercase().nfc().collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter));
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Without accents too.
pub fn bare_words(name: &str) -> Vec<String> {
    let letters = name
        .nfd()
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter));
    words(&letters.collect::<String>().to_lowercase().replace('đ', "d"))
}

/// How surely two names are one person's. The surest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// With the family name at the other end, or with no spaces.
    Turned,
    Unaccented,
    /// One is a part of the other, or nearly it. This is never enough for a mark.
    Doubtful,
}

pub fn likeness(a: &str, b: &str) -> Option<Likeness> {
    let is_turned = |a: &[String], b: &[String]| {
        let turns = |words: &[String]| {
            Vec::from_iter(
                (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()),
            )
        };
        turns(a).contains(&b.concat()) || turns(b).contains(&a.concat())
    };
    let (a, b, bare_a, bare_b) = (words(a), words(b), bare_words(a), bare_words(b));
    let is_part = |part: &[String], whole: &[String]| part.iter().all(|word| whole.contains(word));
    if a.is_empty() || b.is_empty() {
        None
    } else if a == b {
        Some(Likeness::Same)
    } else if is_turned(&a, &b) {
        Some(Likeness::Turned)
    } else if is_turned(&bare_a, &bare_b) {
        Some(Likeness::Unaccented)
    } else {
        let (a, b) = (bare_a.concat(), bare_b.concat());
        let is_near = a.len().abs_diff(b.len()) <= 2
            && strsim::osa_distance(&a, &b) <= a.chars().count().min(10) / 5;
        (is_near || is_part(&bare_a, &bare_b) || is_part(&bare_b, &bare_a))
            .then_some(Likeness::Doubtful)
    }
}

pub fn is_same(a: &str, b: &str) -> bool {
    likeness(a, b).is_some_and(|likeness| likeness < Likeness::Doubtful)
}

/// Has it a family name? Chinese, Japanese and Korean names are whole with no space.
pub fn is_whole(name: &str) -> bool {
    words(name).len() > 1 || name.chars().any(|letter| letter >= '\u{2e80}')
}
