//! The course's folder, and the lessons and stages in it.

use super::lesson_number::LessonNumber;
use super::{embedded, sources};
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::Usage;
use anyhow::{Result, bail};
use arcade::internal::language::translated;
use arcade::internal::{did_you_mean, label, message, quoted, shell_program};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The number of the lesson that holds a teacher's own exercises.
pub const ADDED_LESSON: LessonNumber = LessonNumber::plain(99);

/// A file that only a copy of the course has.
pub const MARKER_FILE: &str = "tools/course/main.rs";

#[derive(Clone)]
pub struct Course {
    /// The absolute path of the folder with `Cargo.toml`, `src/` and `lessons/`.
    pub root: PathBuf,
    /// True if the root is the copy that an installed `course` unpacks, and not a checkout.
    pub is_installed: bool,
    /// A teacher's own exercises. [`Course::add_exercise`] checks each one.
    pub added: Vec<AddedFile>,
}

/// It is read once, so that no later change to the file can break a command that is running.
#[derive(Clone, Hash)]
pub struct AddedFile {
    pub path: PathBuf,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub number: LessonNumber,
    /// The name of its text and of its folder of exercises: `01-smiley-bounce`.
    pub name: String,
    pub title: String,
}

impl Lesson {
    /// In the learner's language.
    pub fn shown_title(&self) -> String {
        translated(&self.title)
    }

    /// The name of the stage that it builds, if it builds one: `smiley_bounce`.
    pub fn topic(&self) -> String {
        let (_, words) = self.name.split_once('-').unwrap_or_default();
        words.replace('-', "_")
    }

    /// A user may name it by its number, its file or its stage.
    fn is_called(&self, word: &str) -> bool {
        LessonNumber::parse(word) == Some(self.number)
            || word.trim_end_matches(".md") == self.name
            || word.replace('-', "_") == self.topic()
    }
}

impl Course {
    pub fn find() -> Result<Course> {
        let root = match find_checkout()? {
            Some(checkout) => checkout,
            None => embedded::unpack()?,
        };
        Ok(Course {
            is_installed: embedded::is_unpacked_in(&root),
            root: path::absolute(root)?,
            added: Vec::new(),
        })
    }

    /// How the user starts this program from the working folder.
    pub fn command_prefix(&self) -> String {
        if self.is_installed {
            "course".to_owned()
        } else {
            shell_program(&self.root.join("course"))
        }
    }

    /// Where Cargo builds the course.
    pub fn target(&self) -> PathBuf {
        target_of(&self.root)
    }

    /// Where this tool keeps something that it builds.
    pub fn cache_path(&self, name: &str) -> PathBuf {
        self.target().join("course").join(name)
    }

    /// Every lesson, in order.
    pub fn lessons(&self) -> Vec<Lesson> {
        let folder = self.root.join("lessons");
        // A lesson may have only a text, or only a folder of exercises.
        let mut paths = files::entries(&folder);
        paths.extend(files::entries(&folder.join("exercises")));
        let mut lessons: Vec<Lesson> = Vec::new();
        for path in paths {
            let name = files::stem(&path);
            if let Some((number, words)) = LessonNumber::split_from(&name)
                && !lessons.iter().any(|lesson| lesson.number == number)
            {
                let text = files::read_text(&folder.join(format!("{name}.md"))).unwrap_or_default();
                let title =
                    title_in(&text, number.whole).unwrap_or_else(|| words.replace('-', " "));
                lessons.push(Lesson {
                    number,
                    name,
                    title,
                });
            }
        }
        lessons.sort_by_key(|lesson| lesson.number);
        if !self.added.is_empty() {
            lessons.push(Lesson {
                number: ADDED_LESSON,
                // It has no text of its own, so `read` opens the front page.
                name: "README".into(),
                title: label!("From your teacher").to_string(),
            });
        }
        lessons
    }

    /// The lesson with this number, or that builds the stage of this name.
    pub fn lesson(&self, word: &str) -> Result<Lesson> {
        let lessons = self.lessons();
        match lessons.iter().find(|lesson| lesson.is_called(word)) {
            Some(lesson) => Ok(lesson.clone()),
            None => bail!(no_such_lesson(word, &lessons)),
        }
    }

    /// The names of the finished games.
    pub fn stages(&self) -> Vec<String> {
        sources::programs_in(&self.root)
    }

    /// The games that the recipes quote. The others in their folder are for the course's tests.
    pub fn examples(&self) -> Vec<String> {
        let mut names = Vec::new();
        for file in files::entries(&self.root.join("examples")) {
            let name = files::stem(&file);
            if file.extension().is_some_and(|ending| ending == "rs") && !name.starts_with("test_") {
                names.push(name);
            }
        }
        names
    }

    /// The files of a stage or an example, as they would lie in a work folder.
    pub fn finished_sources(&self, name: &str) -> Result<FileSet> {
        if !self.examples().iter().any(|example| example == name) {
            return sources::of_program(&self.root, name);
        }
        let source = files::read(&self.root.join("examples").join(format!("{name}.rs")))?;
        Ok(FileSet::from([(format!("src/bin/{name}.rs"), source)]))
    }

    /// Every file of a new copy. They are read from the disk, so that a teacher's changes go along.
    pub fn files(&self) -> Result<FileSet> {
        let mut all = file_set::gather(&self.root, &embedded::names())?;
        all.insert(".gitignore".into(), embedded::IGNORED.into());
        // Only Windows' SDL can be moved: its folder, or the archives that it is made from.
        let has_dlls = self.root.join(".sdl/lib/SDL2.dll").exists();
        for (name, path) in file_set::walk(&self.root, ".sdl") {
            if has_dlls || name.ends_with("-VC.zip") {
                all.insert(name, files::read(&path)?);
            }
        }
        Ok(all)
    }

    /// Runs in the course's folder, where Cargo finds an offline kit's settings and no learner's.
    pub fn cargo(&self, action: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).arg(action);
        // The unpacked copy has no `.sdl` of its own.
        if self.is_installed
            && env::var_os("ARCADE_SDL_DIR").is_none()
            && let Some(folder) = private_sdl()
        {
            cargo.env("ARCADE_SDL_DIR", folder);
        }
        cargo
    }
}

/// The folder of an SDL that is not the system's: the one that this program was built with, or else
/// its own folder, where a game that lacks its DLLs says to put them.
pub fn private_sdl() -> Option<PathBuf> {
    if let Some(built_with) = option_env!("ARCADE_SDL_LIBRARY_DIR")
        && Path::new(built_with).is_dir()
    {
        return Some(PathBuf::from(built_with));
    }
    let own_folder = env::current_exe().ok()?.parent()?.to_owned();
    if own_folder.join("SDL2.dll").exists() {
        Some(own_folder)
    } else {
        None
    }
}

/// The variable that tells the system where to look for libraries, such as SDL.
pub fn loader_variable() -> &'static str {
    match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    }
}

/// A lesson's first heading, without its numbering. That is all up to the first full stop or colon,
/// if it holds the lesson's number: "3. Pong", "Lesson 3: Pong" and "Bài 3: Pong" all give "Pong".
fn title_in(text: &str, number: u32) -> Option<String> {
    let heading = text.lines().find_map(|line| line.strip_prefix("# "))?;
    if let Some((numbering, title)) = heading.split_once(['.', ':', '．', '：']) {
        let digits: String = numbering.chars().filter(char::is_ascii_digit).collect();
        // A number alone may be in any script.
        if digits.parse() == Ok(number) || numbering.chars().all(char::is_numeric) {
            return Some(title.trim().to_owned());
        }
    }
    Some(heading.trim().to_owned())
}

fn no_such_lesson(word: &str, lessons: &[Lesson]) -> Usage {
    let topics: Vec<String> = lessons.iter().map(Lesson::topic).collect();
    let last = lessons.iter().rfind(|lesson| lesson.number != ADDED_LESSON);
    let last = last.map_or(0, |lesson| lesson.number.whole);
    Usage(
        message!("there is no lesson {word}.", word = quoted(word))
            .and(did_you_mean(word, topics.iter().map(String::as_str)))
            .and(message!("The lessons are 0 to {last}.", last)),
    )
}

fn target_of(root: &Path) -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|folder| path::absolute(folder).ok());
    chosen.unwrap_or_else(|| root.join("target"))
}

fn is_checkout(folder: &Path) -> bool {
    folder.join(MARKER_FILE).is_file()
}

/// The folder that the launcher names, or the one around the working folder, or the one in which
/// this program was built.
fn find_checkout() -> Result<Option<PathBuf>> {
    if let Some(root) = env::var_os("SMILEY_COURSE_ROOT").filter(|root| !root.is_empty()) {
        let root = PathBuf::from(root);
        if !is_checkout(&root) {
            bail!(message!(
                "SMILEY_COURSE_ROOT is {folder}, but the course is not there. Correct it, or \
                 unset it.",
                folder = root.display()
            ));
        }
        return Ok(Some(root));
    }
    let here = env::current_dir().unwrap_or_default();
    if let Some(around) = here.ancestors().find(|folder| is_checkout(folder)) {
        return Ok(Some(around.to_owned()));
    }
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_in_target = env::current_exe().is_ok_and(|path| path.starts_with(target_of(built_in)));
    if is_in_target && is_checkout(built_in) {
        return Ok(Some(built_in.to_owned()));
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::title_in;

    #[test]
    fn a_title_loses_its_numbering_in_any_language() {
        for (heading, title) in [
            ("3. Pong: the end", "Pong: the end"),
            ("Lesson 3: Pong", "Pong"),
            ("3b. Pong", "Pong"),
            ("Bài 3. Bóng bàn", "Bóng bàn"),
            ("第3课：乒乓", "乒乓"),
            ("٣. بونغ", "بونغ"),
            ("3. 2048", "2048"),
            ("Pong 2: the end", "Pong 2: the end"),
            ("Pong", "Pong"),
        ] {
            let text = format!("<!-- a note -->\n# {heading}\n\n# Another\n");
            assert_eq!(title_in(&text, 3).unwrap(), title);
        }
    }
}
