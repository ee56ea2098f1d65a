//! Lists all the English that a learner reads in the core course.

use super::in_code::{self, Texts};
use crate::base::{file_set, files};
use crate::compile::tips::table;
use crate::judge::describe::with_full_stop;
use crate::language::core_pages::{BACK_PAGES, FRONT_PAGES, LAST_CORE_LESSON};
use crate::language::notice;
use crate::language::paragraphs::{self, Paragraph};
use crate::model::course::{Course, Lesson};
use crate::model::exercise::{self, Exercise};
use anyhow::{Context, Result, ensure};
use arcade::internal::language::{OWN_NAME, in_english};
use std::collections::HashMap;

const TIPS: &str = "lessons/tips.txt";
const CHARACTERS: &str = "web/class/characters.json";
const CODE_FOLDERS: [&str; 4] = ["web", "tools/course", "src", "examples"];
/// These speak only to a teacher or an author, or write the words of a stored file.
const NOT_FOR_LEARNERS: &[&str] = &[
    "examples/test_",
    "tools/course/book/passages.rs",
    "tools/course/class/own_exercises",
    "tools/course/class/roll_file.rs",
    "tools/course/class/seating.rs",
    "tools/course/class/zipped.rs",
    "tools/course/commands/grade/export.rs",
    "tools/course/commands/grade/options.rs",
    "tools/course/commands/grade/run.rs",
    "tools/course/commands/share/read_me.rs",
    "tools/course/marking",
    "tools/course/model/exercise/header.rs",
    "tools/course/server/announcement.rs",
    "tools/course/server/network.rs",
    "tools/course/server/teacher",
    "web/class/seat-notes.js",
];

pub struct Entry {
    pub english: String,
    /// The other form of a sentence about a number of things.
    pub plural: Option<String>,
    /// The files that have it.
    pub paths: Vec<String>,
}

#[derive(Default)]
struct List {
    entries: Vec<Entry>,
    /// By the English: where its entry is.
    positions: HashMap<String, usize>,
    /// English that is used with two different plurals, or with one and with none.
    clashes: Vec<String>,
}

/// In the order of reading, so that a translator can stop after any lesson.
pub fn all(course: &Course) -> Result<Vec<Entry>> {
    let mut list = List::default();
    for folder in CODE_FOLDERS {
        list.add_text(folder, OWN_NAME);
    }
    // A translator who is no machine must meet this early.
    list.add_text(
        "tools/course/language/mod.rs",
        &in_english(|| notice().to_string()),
    );
    for page in FRONT_PAGES {
        list.add_page(course, page)?;
    }
    let exercises = exercise::all(course)?;
    for lesson in course.lessons() {
        if lesson.number.whole <= LAST_CORE_LESSON {
            list.add_lesson(course, &lesson, &exercises)?;
        }
    }
    for page in BACK_PAGES {
        list.add_page(course, page)?;
    }
    for folder in CODE_FOLDERS {
        list.add_code(course, folder)?;
    }
    for tip in table::entries_in(&files::read_text(&course.root.join(TIPS))?) {
        list.add_text(TIPS, &tip.words);
    }
    for row in jzon::parse(&files::read_text(&course.root.join(CHARACTERS))?)?.members() {
        for words in ["name", "tip"]
            .iter()
            .filter_map(|field| row[*field].as_str())
        {
            list.add_text(CHARACTERS, words);
        }
    }
    // A language with one form would show the sentence about many things in both places.
    ensure!(
        list.clashes.is_empty(),
        "a sentence about a number needs English of its own. Reword these:\n{}",
        list.clashes.join("\n")
    );
    Ok(list.entries)
}

impl List {
    fn add(&mut self, path: &str, texts: Texts) {
        let mut texts = texts.into_iter();
        let Some(english) = texts.next().filter(|english| !english.is_empty()) else {
            return;
        };
        let plural = texts.next();
        let position = *self
            .positions
            .entry(english.clone())
            .or_insert(self.entries.len());
        if position == self.entries.len() {
            self.entries.push(Entry {
                english,
                plural: plural.clone(),
                paths: Vec::new(),
            });
        }
        let entry = &mut self.entries[position];
        if entry.plural != plural {
            self.clashes.push(format!("{path}: {:?}", entry.english));
        }
        if !entry.paths.iter().any(|known| known == path) {
            entry.paths.push(path.to_owned());
        }
    }

    fn add_text(&mut self, path: &str, english: &str) {
        self.add(path, vec![english.to_owned()]);
    }

    fn add_paragraphs(&mut self, path: &str, paragraphs: Vec<Paragraph>) {
        for paragraph in paragraphs {
            self.add_text(path, &paragraph.english);
        }
    }

    /// With the diagrams that it shows.
    fn add_page(&mut self, course: &Course, path: &str) -> Result<()> {
        let text = files::read_text(&course.root.join(path))?;
        self.add_paragraphs(path, paragraphs::in_markdown(&text));
        for (name, file) in file_set::walk(&course.root, "lessons/pictures") {
            if name.ends_with(".svg") && text.contains(name.trim_start_matches("lessons/")) {
                self.add_paragraphs(&name, paragraphs::in_diagram(&files::read_text(&file)?));
            }
        }
        Ok(())
    }

    fn add_lesson(&mut self, course: &Course, lesson: &Lesson, all: &[Exercise]) -> Result<()> {
        let page = format!("lessons/{}.md", lesson.name);
        self.add_text(&page, &lesson.title);
        self.add_page(course, &page)?;
        for exercise in all
            .iter()
            .filter(|exercise| exercise.lesson == lesson.number)
        {
            let file = exercise.file_name();
            self.add_exercise(
                &format!("lessons/exercises/{}/{file}", lesson.name),
                exercise,
            )?;
        }
        Ok(())
    }

    fn add_exercise(&mut self, path: &str, exercise: &Exercise) -> Result<()> {
        self.add_text(path, &exercise.title);
        self.add_paragraphs(path, paragraphs::in_markdown(&exercise.task));
        for hint in &exercise.hints {
            self.add_paragraphs(path, paragraphs::in_markdown(hint));
        }
        self.add_paragraphs(path, paragraphs::in_markdown(&exercise.explanation));

        let mut reasons = Vec::new();
        for round in exercise.check()? {
            reasons.extend(round.changes.into_iter().map(|change| change.reason));
            for step in round.steps {
                reasons.push(step.reason);
                reasons.extend(step.rules.into_iter().map(|rule| rule.reason));
            }
        }
        for reason in reasons.iter().filter(|reason| !reason.is_empty()) {
            self.add_text(path, &with_full_stop(reason));
        }
        Ok(())
    }

    fn add_code(&mut self, course: &Course, folder: &str) -> Result<()> {
        for (path, file) in file_set::walk(&course.root, folder) {
            let is_test = path.contains("/tests/") || path.ends_with("/tests.rs");
            if is_test || NOT_FOR_LEARNERS.iter().any(|start| path.starts_with(start)) {
                continue;
            }
            let messages = match path.rsplit('.').next() {
                Some("rs") => in_code::in_rust(&files::read_text(&file)?).context(path.clone())?,
                Some("js" | "html") => in_code::in_page(&files::read_text(&file)?),
                _ => continue,
            };
            for texts in messages {
                self.add(&path, texts);
            }
        }
        Ok(())
    }
}
