//! One program as a page shows it: its mark, its verdict and its code.

use super::comments::{self, ShownComment};
use crate::marking::marks::{Answer, Mark, Pupil};
use arcade::internal::{decode, label, message};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

/// The values of `answer.html`.
#[derive(Serialize)]
pub struct ShownAnswer<'a> {
    name: &'a str,
    badge: Badge,
    /// It says that an earlier version was marked.
    version_note: Option<String>,
    /// A pass has none.
    verdict: Option<&'a str>,
    picture: Option<Picture>,
    comments: Vec<ShownComment<'a>>,
    listings: Vec<Listing<'a>>,
}

/// A mark has a sign as well as a colour, for paper and for colour-blind readers.
#[derive(Serialize)]
pub struct Badge {
    css_class: &'static str,
    sign: char,
    words: String,
}

#[derive(Serialize)]
struct Picture {
    png_base64: String,
    caption: String,
}

#[derive(Serialize)]
struct Listing<'a> {
    path: &'a str,
    numbered_lines: String,
}

impl ShownAnswer<'_> {
    /// The report has no room for a picture of each answer.
    pub fn for_teacher(answer: &Answer) -> ShownAnswer<'_> {
        let mut shown = ShownAnswer {
            name: &answer.name,
            badge: Badge::of(answer.mark),
            version_note: None,
            verdict: None,
            picture: None,
            comments: Vec::new(),
            listings: listings_of(answer),
        };
        if answer.is_earlier {
            let note =
                message!("This is the version that passed. The file was changed after that.");
            shown.version_note = Some(note.to_string());
        }
        if answer.mark.is_failure() || answer.mark == Mark::Unmarked {
            shown.verdict = Some(answer.feedback.trim_end());
        }
        shown
    }

    pub fn for_pupil<'a>(pupil: &'a Pupil, answer: &'a Answer) -> ShownAnswer<'a> {
        let mut shown = ShownAnswer::for_teacher(answer);
        shown.picture = picture_of(answer);
        shown.comments = comments::on_answer(pupil, answer);
        // It is for the teacher to decide what an identical answer means.
        if answer.mark == Mark::Identical {
            shown.badge = Badge::of(Mark::Passed);
        }
        shown
    }
}

impl Badge {
    pub fn of(mark: Mark) -> Badge {
        let (css_class, sign) = match mark {
            Mark::Passed => ("passed", '✓'),
            Mark::Identical => ("identical", '='),
            Mark::Runs => ("passed", '▸'),
            Mark::NotYet => ("not-yet", '✗'),
            Mark::DoesNotBuild => ("does-not-build", '!'),
            Mark::Unmarked => ("not-marked", '?'),
            Mark::NotStarted => ("not-started", '·'),
        };
        Badge {
            css_class,
            sign,
            words: mark.label().to_string(),
        }
    }
}

fn picture_of(answer: &Answer) -> Option<Picture> {
    let png = answer.picture.as_ref()?;
    let caption = if answer.mark.is_failure() {
        label!("The frame where it went wrong")
    } else {
        label!("The game, after one second")
    };
    Some(Picture {
        png_base64: BASE64_STANDARD.encode(png),
        caption: caption.to_string(),
    })
}

fn listings_of(answer: &Answer) -> Vec<Listing<'_>> {
    let mut listings = Vec::new();
    for (path, bytes) in &answer.sources {
        if path.ends_with(".rs") {
            let numbered_lines = with_line_numbers(&decode(bytes));
            listings.push(Listing {
                path,
                numbered_lines,
            });
        }
    }
    listings
}

fn with_line_numbers(source: &str) -> String {
    let mut text = String::new();
    for (index, line) in source.lines().enumerate() {
        text += &format!("{:4}  {line}\n", index + 1);
    }
    text
}
