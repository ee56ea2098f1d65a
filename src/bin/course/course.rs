//! The course's folder, and the lessons and stages in it.

use crate::command::Usage;
use crate::words::{did_you_mean, quoted, shell_word};
use crate::{classwork, files};
use anyhow::{Result, ensure};
use std::env;
use std::path::{self, Path, PathBuf};

pub struct Course {
    /// The absolute path of the folder with `Cargo.toml`, `src/` and `lessons/`.
    pub root: PathBuf,
    /// True if the root is the copy that an installed `course` carries, and not a checkout.
    pub is_installed: bool,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub number: u32,
    /// The name of its text and of its folder of exercises: `01-smiley-bounce`.
    pub name: String,
    pub title: String,
}

impl Lesson {
    /// The name of the stage that it builds, if it builds one: `smiley_bounce`.
    pub fn topic(&self) -> String {
        let (_, words) = self.name.split_once('-').unwrap_or_default();
        words.replace('-', "_")
    }
}

impl Course {
    pub fn find() -> Result<Course> {
        let (root, is_installed) = match find_checkout()? {
            Some(root) => (root, false),
            None => (classwork::installed_root()?, true),
        };
        Ok(Course {
            root: path::absolute(root)?,
            is_installed,
        })
    }

    /// How the user starts this program from the working folder.
    pub fn spelling(&self) -> String {
        let launcher = files::shown(&self.root.join("course"));
        if self.is_installed {
            "course".to_owned()
        } else if launcher == "course" {
            // Both of Windows' shells accept this; PowerShell refuses a bare name.
            format!(".{}course", path::MAIN_SEPARATOR)
        } else {
            shell_word(&launcher)
        }
    }

    /// Where Cargo builds the course, and every work folder with it.
    pub fn target(&self) -> PathBuf {
        let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|folder| path::absolute(folder).ok());
        chosen.unwrap_or_else(|| self.root.join("target"))
    }

    /// Every lesson, in order.
    pub fn lessons(&self) -> Vec<Lesson> {
        let folder = self.root.join("lessons");
        let paths = [
            files::entries(&folder),
            files::entries(&folder.join("exercises")),
        ]
        .concat();
        let lesson = |path: &PathBuf| {
            let name = files::stem(path);
            let (number, words) = numbered(&name)?;
            let text = files::read_text(&folder.join(format!("{name}.md"))).unwrap_or_default();
            let heading = text.lines().find_map(|line| line.strip_prefix("# "));
            let title = heading.map_or(words.replace('-', " "), without_number);
            Some(Lesson {
                number,
                name,
                title,
            })
        };
        let mut lessons: Vec<Lesson> = paths.iter().filter_map(lesson).collect();
        lessons.sort_by_key(|lesson| lesson.number);
        lessons.dedup_by_key(|lesson| lesson.number);
        lessons
    }

    /// The lesson with this number, or that builds the stage of this name.
    pub fn lesson(&self, word: &str) -> Result<Lesson> {
        let lessons = self.lessons();
        let found = lessons.iter().find(|lesson| {
            word.parse() == Ok(lesson.number)
                || word.trim_end_matches(".md") == lesson.name
                || word.replace('-', "_") == lesson.topic()
        });
        Ok(found.cloned().ok_or_else(|| {
            let topics: Vec<String> = lessons.iter().map(Lesson::topic).collect();
            let hint = did_you_mean(word, topics.iter().map(String::as_str));
            let last = lessons.last().map_or(0, |lesson| lesson.number);
            let word = quoted(word);
            Usage(format!(
                "there is no lesson {word}.{hint} The lessons are 0 to {last}."
            ))
        })?)
    }

    /// The names of the finished games.
    pub fn stages(&self) -> Vec<String> {
        let mut names = programs_in(&self.root);
        names.retain(|name| name != "course");
        names
    }
}

/// The names of a package's programs: each `src/bin/NAME.rs` and `src/bin/NAME/main.rs`.
pub fn programs_in(package: &Path) -> Vec<String> {
    let paths = files::entries(&package.join("src").join("bin"));
    let mut names: Vec<String> = paths.iter().map(|path| files::stem(path)).collect();
    names.retain(|name| !name.starts_with('.') && main_file(package, name).is_file());
    names.dedup();
    names
}

/// The file with a program's `main`, or where it would go.
pub fn main_file(package: &Path, name: &str) -> PathBuf {
    let folder = package.join("src").join("bin");
    let (file, in_folder) = (
        folder.join(format!("{name}.rs")),
        folder.join(name).join("main.rs"),
    );
    if !file.exists() && in_folder.exists() {
        in_folder
    } else {
        file
    }
}

/// Splits `03-name` into 3 and `name`.
pub fn numbered(name: &str) -> Option<(u32, &str)> {
    let (number, rest) = name.split_once('-')?;
    Some((number.parse().ok()?, rest))
}

/// "Lesson 3: Pong" and "3. Pong" are both "Pong".
fn without_number(heading: &str) -> String {
    let is_numbering = |letter: char| letter.is_ascii_digit() || " .:".contains(letter);
    let heading = heading.strip_prefix("Lesson ").unwrap_or(heading);
    heading.trim_start_matches(is_numbering).to_owned()
}

pub fn is_checkout(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file() && folder.join("src/bin/course/main.rs").is_file()
}

fn find_checkout() -> Result<Option<PathBuf>> {
    if let Some(root) = env::var_os("SMILEY_COURSE_ROOT").filter(|root| !root.is_empty()) {
        let root = PathBuf::from(root);
        ensure!(
            is_checkout(&root),
            "SMILEY_COURSE_ROOT is {}, but the course is not there. Correct it, or unset it.",
            root.display()
        );
        return Ok(Some(root));
    }
    let here = env::current_dir().unwrap_or_default();
    // Cargo builds a program beside a `deps` folder, and installs it without one.
    let is_in_target = env::current_exe().is_ok_and(|path| path.with_file_name("deps").is_dir());
    let built_from = is_in_target.then_some(Path::new(env!("CARGO_MANIFEST_DIR")));
    let mut folders = here.ancestors().chain(built_from);
    Ok(folders
        .find(|folder| is_checkout(folder))
        .map(Path::to_owned))
}
