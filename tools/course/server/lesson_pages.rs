//! The book, as a class may read it. What pupils must not see is taken out before any page is made,
//! so it is in no page that quotes the others, such as the search.

use crate::base::file_set::FileSet;
use crate::book::games::Games;
use crate::book::languages::folder_of;
use crate::book::{Book, page};
use arcade::internal::{label, language, message};

/// The pages in these folders have the answers.
const NOT_FOR_PUPILS: [&str; 2] = ["lessons/exercises", "lessons/teacher"];
/// How a lesson's fold starts, if an exercise's answer is in it.
const ANSWER_START: &str = "<details class=\"answer\">";
const FOLD_END: &str = "</details>";
/// A lesson may link to a finished game's source, which then becomes a page.
const STAGES: &str = "src/bin";
/// It says whether the solutions are hidden now. `web/class/solutions.js` reads it.
const STATE_FILE: &str = "solutions.txt";
/// With it, a lesson's games store nothing in the browser, which a classmate may use next.
const SERVED_TAG: &str = r#"<meta name="served" content="true">"#;
const BUTTON_TAGS: &str = r#"<link rel="stylesheet" href="/class/book.css">
<script type="module" src="/class/book-buttons.js"></script>"#;
const SHOWN: &str = "shown";
const HIDDEN: &str = "hidden";

/// What the pages are made from.
pub struct Lessons {
    pub english: Book,
    pub games: Option<Games>,
    /// [`LessonPages::whole`] or [`LessonPages::of`].
    pub make_pages: fn(Book, Option<&Games>) -> LessonPages,
}

/// In the current language. One that is not English has a folder, and shares the other files.
pub struct LessonPages {
    pub all: FileSet,
    /// Only the files that are different while the teacher hides the solutions.
    pub without_answers: FileSet,
}

impl LessonPages {
    /// For a learner alone, from whom nothing is hidden.
    pub fn whole(book: Book, games: Option<&Games>) -> LessonPages {
        let mut all = render(&book, games);
        all.insert(STATE_FILE.into(), SHOWN.into());
        LessonPages {
            all,
            without_answers: FileSet::new(),
        }
    }

    pub fn of(mut book: Book, games: Option<&Games>) -> LessonPages {
        for (name, markdown) in &mut book.pages {
            if is_for_teacher(name) {
                *markdown = page_for_teacher_only();
            }
        }
        let mut all = render(&book, games);

        for (name, markdown) in &mut book.pages {
            if name.starts_with(STAGES) {
                *markdown = page_for_teacher_only();
            } else {
                *markdown = without_answer_folds(markdown);
            }
        }
        let mut without_answers = render(&book, games.map(Games::without_code).as_ref());
        without_answers.retain(|name, bytes| all.get(name) != Some(bytes));
        for (name, page) in &mut without_answers {
            if !name.ends_with(".html") {
                continue;
            }
            add_watcher(page, HIDDEN);
            if let Some(page) = all.get_mut(name) {
                add_watcher(page, SHOWN);
            }
        }
        all.insert(STATE_FILE.into(), SHOWN.into());
        without_answers.insert(STATE_FILE.into(), HIDDEN.into());
        LessonPages {
            all,
            without_answers,
        }
    }
}

/// Makes an open page follow the teacher's box, even in a tab of its own.
fn add_watcher(page: &mut Vec<u8>, state: &str) {
    let tags = format!(
        "<meta name=\"solutions\" content=\"{state}\">\n\
         <script type=\"module\" src=\"/class/open-lesson.js\"></script>"
    );
    add_to_head(page, &tags);
}

fn add_to_head(page: &mut Vec<u8>, tags: &str) {
    let html = String::from_utf8_lossy(page).replacen("</head>", &format!("{tags}\n</head>"), 1);
    *page = html.into();
}

fn is_for_teacher(page: &str) -> bool {
    NOT_FOR_PUPILS.iter().any(|folder| page.starts_with(folder))
}

fn page_for_teacher_only() -> String {
    let heading = label!("For the teacher");
    let text = message!("This page is not shown in class.");
    format!("# {heading}\n\n{text}\n")
}

fn render(book: &Book, games: Option<&Games>) -> FileSet {
    let folder = folder_of(&language::current().code);
    let mut pages = FileSet::new();
    for (name, mut page) in page::render(book) {
        if name.ends_with(".html") {
            add_to_head(&mut page, BUTTON_TAGS);
            add_to_head(&mut page, SERVED_TAG);
        }
        pages.insert(format!("{folder}{name}"), page);
    }
    if let Some(games) = games {
        games.add_to(&mut pages);
    }
    pages.retain(|name, _| name.starts_with(&folder));
    pages
}

fn without_answer_folds(markdown: &str) -> String {
    let mut kept = String::new();
    for part in markdown.split_inclusive(FOLD_END) {
        match part.rsplit_once(ANSWER_START) {
            Some((before, _answer)) => kept += before,
            None => kept += part,
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    const IN_GUIDE: &str = "WordOfTheGuide";
    const IN_ANSWER: &str = "WordOfAnAnswer";

    fn files_with<'a>(word: &str, files: &'a FileSet) -> Vec<&'a String> {
        let mut names = Vec::new();
        for (name, bytes) in files {
            if str::from_utf8(bytes).is_ok_and(|text| text.contains(word)) {
                names.push(name);
            }
        }
        names
    }

    #[test]
    fn no_file_holds_the_teachers_guide_or_a_hidden_answer() {
        let mut book = Book::gather(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (name, markdown) in &mut book.pages {
            if name.contains("teacher/") && name.starts_with("lessons") {
                *markdown += &format!("\n## {IN_GUIDE}\n\n{IN_GUIDE}\n");
            }
            *markdown = markdown.replace(ANSWER_START, &format!("{ANSWER_START}\n\n{IN_ANSWER}\n"));
        }
        assert!(files_with(IN_GUIDE, &page::render(&book)).len() > 5);

        let pages = LessonPages::of(book, None);
        let none: [&String; 0] = [];
        assert_eq!(files_with(IN_GUIDE, &pages.all), none);
        assert!(files_with(IN_ANSWER, &pages.all).len() > 5);

        let mut while_hidden = pages.all;
        while_hidden.extend(pages.without_answers);
        assert_eq!(files_with(IN_GUIDE, &while_hidden), none);
        assert_eq!(files_with(IN_ANSWER, &while_hidden), none);
    }
}
