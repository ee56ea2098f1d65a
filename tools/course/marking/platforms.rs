//! How Moodle and Canvas name a pupil's files, so that their downloads can be marked with no list.
//!
//! No other platform needs a pattern here. `pupils` finds a class list's own cells in any path.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    /// It writes "Lovelace, Ada" as `lovelaceada`.
    Canvas,
    /// A seat in a served class.
    Served,
}

/// Whose file a platform says that this is.
#[derive(Clone)]
pub struct Account {
    pub platform: Platform,
    pub name: String,
    /// Moodle's number for the participant, or Canvas's for the user.
    pub id: String,
    /// Canvas's number for the upload, which grows with time. It is 0 if there is none.
    pub upload: u64,
}

/// The two parts of a name that a platform has made.
pub struct PlatformName<'a> {
    pub account: Account,
    /// The name that the pupil gave the file. It may be empty.
    pub own_name: &'a str,
}

pub fn parse(file: &str) -> Option<PlatformName<'_>> {
    parse_moodle(file).or_else(|| parse_canvas(file))
}

/// A file's name without what a platform has put in front of it.
pub fn own_name(file: &str) -> &str {
    parse(file).map_or(file, |name| name.own_name)
}

/// `NAME_ID_assignsubmission_KIND`, and then `_FILE` or a folder. The pattern is from Moodle's
/// `mod/assign/classes/downloader.php`.
fn parse_moodle(file: &str) -> Option<PlatformName<'_>> {
    let (owner, kind_and_file) = file.split_once("_assignsubmission_")?;
    let (name, id) = match owner.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, id),
        _ => (owner, owner),
    };
    let (_kind, own_name) = kind_and_file.split_once('_').unwrap_or_default();
    let account = Account {
        platform: Platform::Moodle,
        name: name.to_owned(),
        id: id.to_owned(),
        upload: 0,
    };
    Some(PlatformName { account, own_name })
}

/// `name[_LATE]_USER_UPLOAD_FILE`. The pattern is from Canvas's `lib/content_zipper.rb`.
fn parse_canvas(file: &str) -> Option<PlatformName<'_>> {
    let (name, rest) = file.split_once('_')?;
    let rest = rest
        .strip_prefix("LATE_")
        .or(rest.strip_prefix("late_"))
        .unwrap_or(rest);
    let (id, rest) = rest.split_once('_')?;
    let (upload, own_name) = match rest {
        // What a pupil types into Canvas is no upload, so it has no number.
        "text.html" | "link.html" => ("0", rest),
        _ => rest.split_once('_')?,
    };

    let is_in_small_letters = name
        .chars()
        .all(|letter| letter.is_alphanumeric() && !letter.is_uppercase());
    // As in `ada_2026_12_01.zip`.
    let is_date = upload.len() <= 2 && own_name.starts_with(|letter: char| letter.is_ascii_digit());
    if !is_in_small_letters || !is_number(id) || is_date {
        return None;
    }
    let account = Account {
        platform: Platform::Canvas,
        name: name.to_owned(),
        id: id.to_owned(),
        upload: upload.parse().ok()?,
    };
    Some(PlatformName { account, own_name })
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
