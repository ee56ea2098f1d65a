//! Finds every piece of work in a folder or a download, and accounts for every other file.

use super::names::{self, Account};
use super::tidy;
use crate::base::bundle::size_in_words;
use crate::base::files;
use crate::base::tree::Node;
use crate::model::exercise::Exercise;
use crate::model::hand_in::{self, HandIn, Label, tidy_name};
use crate::model::work::Work;
use anyhow::{Context, Result, anyhow, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const DEEPEST_FOLDER: usize = 12;
/// A ZIP of a download of pupils' ZIPs of their hand-ins.
const DEEPEST_ZIP: usize = 4;
const MOST_FILES: usize = 20_000;
const MOST_PIECES: usize = 3000;
const MOST_BYTES: u64 = 8_000_000_000;
const LARGEST_INNER_ZIP: u64 = 500_000_000;
/// What `course` and Cargo keep in a work folder, beside what a hand-in takes.
const NOT_WORK: [&str; 9] = [
    "Cargo.toml",
    "Cargo.lock",
    "backups",
    "replays",
    "target",
    "book",
    "exercises",
    "saves",
    "build.rs",
];
const OTHER_ARCHIVES: [&str; 6] = ["7z", "rar", "tar", "gz", "tgz", "xz"];

/// A hand-in, a work folder or one loose source file; or a file that should have been one.
pub struct Piece {
    pub origin: Origin,
    pub label: Label,
    /// For telling which is the newest.
    pub date: String,
    pub is_loose: bool,
    /// Its files, laid out as a work folder; or why it cannot be marked.
    pub work: Result<PathBuf, String>,
    pub progress: String,
    pub notes: Vec<String>,
}

/// Where something lies, and what that says about whose it is.
#[derive(Clone, Default)]
pub struct Origin {
    /// Its path, from the folder that is being marked.
    pub source: String,
    pub account: Option<Account>,
    /// The names of the folders and ZIPs around it that could be a pupil's, outermost first.
    pub folders: Vec<String>,
    /// The same for its own name.
    pub name: Option<String>,
    depth: usize,
    zips: usize,
}

pub struct Intake<'a> {
    pub pieces: Vec<Piece>,
    /// A sentence about each file that is nobody's work.
    pub notices: Vec<String>,
    exercises: &'a [Exercise],
    scratch: &'a Path,
    files: usize,
    bytes: u64,
}

impl Origin {
    fn child(&self, file: &str, is_folder: bool) -> Origin {
        let account = names::account_in(file).filter(|_| self.account.is_none());
        let own = account.as_ref().map_or(file, |(_, own)| own);
        let stem = if is_folder {
            own.to_owned()
        } else {
            files::stem(own.as_ref())
        };
        let plain = names::words(&stem)
            .into_iter()
            .filter(|word| word.parse::<u32>().is_err())
            .collect::<Vec<_>>()
            .join(" ");
        let is_generic = ["", "work", "src", "bin", "archive", "hand in", "homework"]
            .contains(&plain.as_str())
            && !stem.chars().all(|letter| letter.is_ascii_digit())
            || stem.is_empty()
            || plain.starts_with("smiley arcade");
        Origin {
            source: format!("{}/{file}", self.source)
                .trim_start_matches('/')
                .replace(char::is_control, "?"),
            folders: self.folders.iter().chain(&self.name).cloned().collect(),
            name: (!is_generic).then(|| tidy_name(&stem)),
            account: account.map(|(account, _)| account).or(self.account.clone()),
            depth: self.depth + 1,
            zips: self.zips,
        }
    }
}

impl<'a> Intake<'a> {
    /// Copies the work into `scratch`. An `Err` is the machine's fault, or a limit of the whole class.
    pub fn of(path: &Path, exercises: &'a [Exercise], scratch: &'a Path) -> Result<Intake<'a>> {
        let mut intake = Intake {
            pieces: Vec::new(),
            notices: Vec::new(),
            exercises,
            scratch,
            files: 0,
            bytes: 0,
        };
        let path = path.canonicalize()?;
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let own = Origin::default().child(&file, path.is_dir());
        intake.visit(&file, &Node::Disk(path.clone()), Origin::default())?;
        // What was named is a pupil's only if all the work in it is one piece.
        let is_one = intake.pieces.len() == 1 && !intake.pieces[0].is_loose;
        for Piece { origin, .. } in intake
            .pieces
            .iter_mut()
            .filter(|piece| is_one || piece.origin.source.is_empty())
        {
            if origin.source.is_empty() || !path.is_dir() {
                origin.source = own.source.clone();
            }
            origin.account = origin.account.take().or(own.account.clone());
            let above = path
                .parent()
                .and_then(Path::file_name)
                .map(|name| tidy_name(&name.to_string_lossy()));
            if origin.name.is_none() && origin.folders.is_empty() {
                origin.name = own.name.clone().or(above);
            }
        }
        Ok(intake)
    }

    fn visit(&mut self, file: &str, node: &Node, origin: Origin) -> Result<()> {
        ensure!(
            self.pieces.len() <= MOST_PIECES,
            "it has more than {MOST_PIECES} pieces of work. Mark one class at a time."
        );
        let ending = file.rsplit('.').next().unwrap_or_default().to_lowercase();
        // The teacher may link to pupils' folders. A deeper link is a pupil's own.
        if node.is_link() && (origin.depth > 1 || origin.zips > 0) {
            self.refuse(
                origin,
                node,
                "it is a link, which could lead anywhere. Put the file itself in its place.".into(),
            );
        } else if node.is_folder() {
            self.folder(node, origin)?;
        } else if ending == "zip" {
            match self.open_zip(node, &origin)? {
                Ok(inside) => {
                    let before = (self.pieces.len(), self.notices.len());
                    self.folder(
                        &inside,
                        Origin {
                            zips: origin.zips + 1,
                            ..origin.clone()
                        },
                    )?;
                    for piece in self.pieces[before.0..]
                        .iter_mut()
                        .filter(|piece| piece.label.made.is_none())
                    {
                        piece.date = piece.date.clone().max(node.date());
                    }
                    if self.pieces.len() == before.0 {
                        self.notices.truncate(before.1);
                        self.refuse(
                            origin,
                            node,
                            "there is no work in it. Make the ZIP with `course hand-in`.".into(),
                        );
                    }
                }
                Err(problem) => self.refuse(origin, node, format!("{problem:#}")),
            }
        } else if let Some(stem) =
            tidy::source_stem(names::account_in(file).map_or(file, |(_, own)| own))
        {
            self.loose(stem, node, origin)?;
        } else if OTHER_ARCHIVES.contains(&ending.as_str()) {
            self.refuse(origin, node, format!("it is a .{ending} archive, and only ZIPs can be opened. Unpack it here, or ask for a ZIP."));
        } else if origin.account.is_some() {
            self.refuse(
                origin,
                node,
                "it is not a ZIP or a Rust file. Ask for the ZIP that `course hand-in` makes."
                    .into(),
            );
        } else {
            let source = if origin.source.is_empty() {
                file
            } else {
                &origin.source
            };
            self.notices.push(format!(
                "{source} is not a ZIP or a Rust file, so it was not marked."
            ));
        }
        Ok(())
    }

    fn folder(&mut self, folder: &Node, origin: Origin) -> Result<()> {
        let mut children = match folder.children() {
            Ok(_) if origin.depth > DEEPEST_FOLDER => Err(anyhow!(
                "it lies more than {DEEPEST_FOLDER} folders deep. Move it up."
            )),
            other => other,
        }
        .unwrap_or_else(|problem| {
            self.refuse(origin.clone(), folder, format!("{problem:#}"));
            Vec::new()
        });
        if hand_in::is_course(folder) {
            children.retain(|(name, _)| name == "work");
            if children.is_empty() {
                self.refuse(origin.clone(), folder, "it is a copy of the course with no work folder. Ask for the ZIP that `course hand-in` makes.".into());
            }
        } else if hand_in::is_work(folder) {
            let sources = folder
                .get("src")
                .and_then(|src| src.files("").ok())
                .unwrap_or_default();
            let date = sources
                .iter()
                .map(|(_, file)| file.date())
                .max()
                .unwrap_or_default();
            self.take(origin.clone(), HandIn::from_folder(folder), date, false)?;
            children.retain(|(name, _)| {
                !hand_in::TAKEN.contains(&name.as_str()) && !NOT_WORK.contains(&name.as_str())
            });
        } else if let Some(main) = folder.get("main.rs").filter(|_| origin.depth > 0) {
            let stem = origin
                .source
                .rsplit('/')
                .next()
                .unwrap_or_default()
                .to_owned();
            let (name, origin) = self.program_named(&stem, &main, origin);
            let files = folder.files(&format!("src/bin/{name}"));
            return self.take(
                origin,
                files.and_then(HandIn::from_files),
                main.date(),
                true,
            );
        }
        self.files += children.len();
        ensure!(
            self.files <= MOST_FILES,
            "it has more than {MOST_FILES} files and folders. Name a folder that holds only the homework."
        );
        let is_inner_zip = |(name, node): &&(String, Node)| {
            matches!(node, Node::Zipped(_)) && name.to_lowercase().ends_with(".zip")
        };
        self.spend(
            children
                .iter()
                .filter(is_inner_zip)
                .map(|(_, node)| node.size().min(LARGEST_INNER_ZIP))
                .sum(),
        )?;
        for (name, child) in &children {
            self.visit(name, child, origin.child(name, child.is_folder()))?;
        }
        Ok(())
    }

    /// The inner `Err` is this ZIP's own problem.
    fn open_zip(&mut self, node: &Node, origin: &Origin) -> Result<Result<Node>> {
        let (size, most) = (size_in_words(node.size()), size_in_words(LARGEST_INNER_ZIP));
        Ok(match node {
            Node::Disk(path) if path.is_file() => Node::of_zip(path),
            _ if origin.zips >= DEEPEST_ZIP => Err(anyhow!(
                "it lies inside {DEEPEST_ZIP} other ZIPs, which is too many. Unpack it."
            )),
            _ if node.size() > LARGEST_INNER_ZIP => Err(anyhow!(
                "it is too big: {size}, and a ZIP inside another may have {most}. Unpack the outer one."
            )),
            _ => match node.read() {
                Ok(bytes) => {
                    let copy = self.scratch.join(files::unique_name() + ".zip");
                    fs::write(&copy, bytes)
                        .with_context(|| format!("could not write {}", copy.display()))?;
                    Node::of_zip(&copy)
                }
                Err(problem) => Err(problem),
            },
        })
    }

    fn loose(&mut self, stem: &str, file: &Node, origin: Origin) -> Result<()> {
        let (name, origin) = self.program_named(stem, file, origin);
        let hand_in = HandIn::from_files(vec![(format!("src/bin/{name}.rs"), file.clone())]);
        self.take(origin, hand_in, file.date(), true)
    }

    /// The program that a loose source is. The rest of its name may be the pupil's.
    fn program_named(&self, stem: &str, main: &Node, origin: Origin) -> (String, Origin) {
        let source = Some(main)
            .filter(|main| main.size() < 1_000_000 && !main.is_link())
            .and_then(|main| main.read().ok());
        match tidy::exercise_in(stem, &source.unwrap_or_default(), self.exercises) {
            (Some(exercise), rest) => (
                exercise.id.clone(),
                Origin {
                    name: Some(rest).filter(|rest| !rest.is_empty()),
                    ..origin
                },
            ),
            (None, _) => (
                stem.replace(|letter: char| !letter.is_alphanumeric(), "_"),
                Origin {
                    name: None,
                    ..origin
                },
            ),
        }
    }

    fn take(
        &mut self,
        origin: Origin,
        hand_in: Result<HandIn>,
        date: String,
        is_loose: bool,
    ) -> Result<()> {
        let mut piece = Piece {
            origin,
            label: Label::default(),
            date,
            is_loose,
            work: Err(String::new()),
            progress: String::new(),
            notes: Vec::new(),
        };
        match hand_in {
            Err(problem) => piece.work = Err(format!("{problem:#}")),
            Ok(mut hand_in) => {
                self.spend(hand_in.files.values().map(|bytes| bytes.len() as u64).sum())?;
                piece.notes = tidy::rename_sources(&mut hand_in.files, self.exercises);
                piece.notes.extend(hand_in.note_on_names());
                let folder = self.scratch.join(self.pieces.len().to_string());
                piece.work = Ok(Work::copy_in(&folder, &hand_in.files)?.folder);
                piece.date = hand_in.label.made.clone().unwrap_or(piece.date);
                (piece.label, piece.progress) =
                    (hand_in.label, hand_in.progress.unwrap_or_default());
            }
        }
        self.pieces.push(piece);
        Ok(())
    }

    fn refuse(&mut self, origin: Origin, node: &Node, problem: String) {
        let _ = self.take(origin, Err(anyhow!(problem)), node.date(), false);
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        self.bytes += bytes;
        ensure!(
            self.bytes <= MOST_BYTES,
            "it unpacks to more than {}. Mark a part of it at a time.",
            size_in_words(MOST_BYTES)
        );
        Ok(())
    }
}
