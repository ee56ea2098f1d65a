//! The course's folder, and the lessons and stages in it.

use super::{carried, sources};
use crate::base::bundle::{self, Bundle};
use crate::base::files;
use crate::base::messages::Usage;
use anyhow::{Result, ensure};
use arcade::internal::{old_did_you_mean, quoted, shell_program};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The number of the lesson that holds a teacher's own exercises.
pub const ADDED_LESSON: u32 = 99;

#[derive(Clone)]
pub struct Course {
    /// The absolute path of the folder with `Cargo.toml`, `src/` and `lessons/`.
    pub root: PathBuf,
    /// True if the root is the copy that an installed `course` carries, and not a checkout.
    pub is_installed: bool,
    /// The files of a teacher's own exercises. `exercise::with_added` sets them.
    pub added: Vec<PathBuf>,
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
        let (is_installed, root) = match find_checkout()? {
            Some(root) => (carried::is_unpacked_in(&root), root),
            None => (true, carried::unpack()?),
        };
        Ok(Course {
            root: path::absolute(root)?,
            is_installed,
            added: Vec::new(),
        })
    }

    /// How the user starts this program from the working folder.
    pub fn spelling(&self) -> String {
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
    pub fn kept(&self, name: &str) -> PathBuf {
        self.target().join("course").join(name)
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
        // It has no text of its own, so `read` opens the front page.
        lessons.extend((!self.added.is_empty()).then(|| Lesson {
            number: ADDED_LESSON,
            name: "README".into(),
            title: "From your teacher".into(),
        }));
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
            let hint = old_did_you_mean(word, topics.iter().map(String::as_str));
            let last = lessons.iter().rfind(|lesson| lesson.number != ADDED_LESSON);
            let last = last.map_or(0, |lesson| lesson.number);
            let word = quoted(word);
            Usage(arcade::internal::Message::verbatim(format!(
                "there is no lesson {word}.{hint} The lessons are 0 to {last}."
            )))
        })?)
    }

    /// The names of the finished games.
    pub fn stages(&self) -> Vec<String> {
        sources::programs_in(&self.root)
    }

    /// Every file of a new copy. They are read from the disk, so that a teacher's changes go along.
    pub fn files(&self) -> Result<Bundle> {
        let mut all = bundle::gather(&self.root, &carried::names())?;
        all.insert(".gitignore".into(), carried::IGNORED.into());
        // Only Windows' SDL can be moved: its folder, or the archives that it is made from.
        let has_dlls = self.root.join(".sdl/lib/SDL2.dll").exists();
        for (name, path) in bundle::walk(&self.root, ".sdl") {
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
        // The carried copy has no `.sdl` of its own.
        if self.is_installed && env::var_os("ARCADE_SDL_DIR").is_none() {
            cargo.envs(private_sdl().map(|folder| ("ARCADE_SDL_DIR", folder)));
        }
        cargo
    }
}

/// The folder of an SDL that is not the system's: the one that this program was built with, or else
/// its own folder, where a game that lacks its DLLs says to put them.
pub fn private_sdl() -> Option<PathBuf> {
    let built_with = option_env!("ARCADE_SDL_LIBRARY_DIR").map(PathBuf::from);
    built_with.filter(|folder| folder.is_dir()).or_else(|| {
        let beside = env::current_exe().ok()?.parent()?.to_owned();
        beside.join("SDL2.dll").exists().then_some(beside)
    })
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

/// A file that only a copy of the course has: today's, and that of the first release.
pub const SIGNS: [&str; 2] = ["tools/course/main.rs", "src/bin/course/main.rs"];

/// Is this a copy of the course, of any release?
pub fn is_checkout(folder: &Path) -> bool {
    SIGNS.iter().any(|sign| folder.join(sign).is_file())
}

fn target_of(root: &Path) -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|folder| path::absolute(folder).ok());
    chosen.unwrap_or_else(|| root.join("target"))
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
    let origin = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_in_target = env::current_exe().is_ok_and(|path| path.starts_with(target_of(origin)));
    let built_from = is_in_target.then_some(origin);
    let mut folders = here.ancestors().chain(built_from);
    Ok(folders
        .find(|folder| folder.join(SIGNS[0]).is_file())
        .map(Path::to_owned))
}
