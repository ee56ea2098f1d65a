//! Goes through folders and ZIPs, and decides what each file is.

use super::limits::{self, DEEPEST_FOLDER, Totals};
use super::origin::Origin;
use super::program_names;
use super::submission::Submission;
use super::unpacking::{self, Opened};
use crate::base::file_set::fingerprint;
use crate::base::tree::Node;
use crate::class::finding;
use crate::marking::marks::problem_from;
use crate::marking::platforms;
use crate::model::exercise::Exercise;
use crate::model::hand_in::{self, HandIn};
use crate::model::work::Work;
use anyhow::{Result, ensure};
use arcade::internal::{Message, message};
use std::path::Path;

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

/// A file that cannot be marked becomes a refused submission, and the search goes on.
/// An `Err` from a method ends the whole search.
pub struct Search<'a> {
    pub submissions: Vec<Submission>,
    pub other_files: Vec<Submission>,
    exercises: &'a [Exercise],
    scratch: &'a Path,
    totals: Totals,
}

/// Work that has been read, and is not copied yet.
struct Found {
    hand_in: Result<HandIn>,
    origin: Origin,
    /// When its files were last changed.
    date: String,
    is_loose: bool,
}

impl<'a> Search<'a> {
    pub fn new(exercises: &'a [Exercise], scratch: &'a Path) -> Search<'a> {
        Search {
            submissions: Vec::new(),
            other_files: Vec::new(),
            exercises,
            scratch,
            totals: Totals::default(),
        }
    }

    pub fn visit(&mut self, name: &str, node: &Node, origin: Origin) -> Result<()> {
        limits::check_submissions(self.submissions.len())?;
        // The teacher may link to pupils' folders. A deeper link is a pupil's own.
        if node.is_link() && (origin.depth > 1 || origin.zip_depth > 0) {
            let problem = message!(
                "it is a link, which could lead anywhere. Put the file itself in its place."
            );
            self.refuse(node, origin, problem);
        } else if node.is_folder() {
            self.visit_folder(node, origin)?;
        } else if ending_of(name) == "zip" {
            self.visit_zip(node, origin)?;
        } else if let Some(stem) = program_names::source_stem(platforms::own_name(name)) {
            self.take_loose_file(stem, node, origin)?;
        } else {
            self.account_for_other_file(name, node, origin);
        }
        Ok(())
    }

    fn visit_folder(&mut self, folder: &Node, origin: Origin) -> Result<()> {
        let mut children = match children_of(folder, &origin) {
            Ok(children) => children,
            Err(error) => {
                self.refuse_for_error(folder, origin.clone(), &error);
                Vec::new()
            }
        };
        // Someone who learns alone may hand in a class of one.
        if finding::count_pupils(folder) > 1 {
            let problem = message!(
                "it is a served class's folder, with its own roll and exercises. Mark it by itself."
            );
            self.refuse(folder, origin, problem);
            return Ok(());
        }
        if hand_in::is_course(folder) {
            children.retain(|(name, _)| name == "work");
            if children.is_empty() {
                let problem = message!(
                    "it is a copy of the course with no work folder. Ask for the ZIP that \
                     `course hand-in` makes."
                );
                self.refuse(folder, origin.clone(), problem);
            }
        } else if hand_in::is_work(folder) {
            self.take_work_folder(folder, origin.clone())?;
            // Other pupils' work may lie beside a hand-in that was unpacked here.
            children.retain(|(name, _)| !belongs_to_work_folder(name));
        } else if origin.depth > 0
            && let Some(main) = folder.get("main.rs")
        {
            return self.take_loose_folder(folder, &main, origin);
        }

        self.totals.add_files(children.len())?;
        self.totals.add_bytes(unpacking::bytes_to_copy(&children))?;
        for (name, child) in &children {
            self.visit(name, child, origin.child(name, child.is_folder()))?;
        }
        Ok(())
    }

    fn visit_zip(&mut self, zip: &Node, origin: Origin) -> Result<()> {
        let contents = match unpacking::open(zip, origin.zip_depth, self.scratch)? {
            Opened::Contents(contents) => contents,
            Opened::Refused(error) => {
                self.refuse_for_error(zip, origin, &error);
                return Ok(());
            }
        };
        let submissions_before = self.submissions.len();
        let other_files_before = self.other_files.len();
        let mut inside = origin.clone();
        inside.zip_depth += 1;
        self.visit_folder(&contents, inside)?;

        // Work that does not say when it was made is as new as its own ZIP. A ZIP of many pieces
        // is as new as the download, which says nothing of any one.
        if let [submission] = &mut self.submissions[submissions_before..] {
            submission.file_date = zip.date();
            if submission.label.made.is_none() && submission.date < zip.date() {
                submission.date = zip.date();
            }
        }
        if self.submissions.len() == submissions_before {
            // One row for the ZIP says more than a notice for each file in it.
            self.other_files.truncate(other_files_before);
            let problem = message!("there is no work in it. Make the ZIP with `course hand-in`.");
            self.refuse(zip, origin, problem);
        }
        Ok(())
    }

    /// A file that is surely a pupil's gets a row. Any other is kept apart.
    fn account_for_other_file(&mut self, name: &str, file: &Node, origin: Origin) {
        let ending = ending_of(name);
        if OTHER_ARCHIVES.contains(&ending.as_str()) {
            let problem = message!(
                "it is a .{ending} archive, and only ZIPs can be opened. Unpack it here, or ask \
                 for a ZIP.",
                ending
            );
            self.refuse(file, origin, problem);
            return;
        }
        let problem = message!(
            "it is not a ZIP or a Rust file. Ask for the ZIP that `course hand-in` makes."
        );
        if origin.account().is_some() {
            self.refuse(file, origin, problem);
        } else {
            let refused = Submission::refused(origin, file.date(), problem.to_string());
            self.other_files.push(refused);
        }
    }

    fn take_work_folder(&mut self, folder: &Node, origin: Origin) -> Result<()> {
        self.take(Found {
            hand_in: HandIn::from_folder(folder),
            origin,
            date: date_of_newest_source(folder).unwrap_or_default(),
            is_loose: false,
        })
    }

    fn take_loose_file(&mut self, stem: &str, file: &Node, mut origin: Origin) -> Result<()> {
        let loose = program_names::identify_loose(stem, file, self.exercises);
        origin.rename(loose.rest_of_name, loose.pupil);
        let path = format!("src/bin/{}.rs", loose.program);
        self.take(Found {
            hand_in: HandIn::from_files(vec![(path, file.clone())]),
            origin,
            date: file.date(),
            is_loose: true,
        })
    }

    /// A program that is a folder, with its `main.rs` and its modules.
    fn take_loose_folder(&mut self, folder: &Node, main: &Node, mut origin: Origin) -> Result<()> {
        let loose = program_names::identify_loose(origin.file_name(), main, self.exercises);
        origin.rename(loose.rest_of_name, loose.pupil);
        let files = folder.files(&format!("src/bin/{}", loose.program));
        self.take(Found {
            hand_in: files.and_then(HandIn::from_files),
            origin,
            date: main.date(),
            is_loose: true,
        })
    }

    /// Copies the work into a folder of its own, and adds it to the submissions.
    fn take(&mut self, found: Found) -> Result<()> {
        let mut hand_in = match found.hand_in {
            Ok(hand_in) => hand_in,
            Err(error) => {
                let mut refused =
                    Submission::refused(found.origin, found.date, problem_from(&error));
                refused.is_loose = found.is_loose;
                self.submissions.push(refused);
                return Ok(());
            }
        };
        let size: usize = hand_in.files.values().map(Vec::len).sum();
        self.totals.add_bytes(size as u64)?;

        let mut notes = program_names::rename_sources(&mut hand_in.files, self.exercises);
        notes.extend(hand_in.notes());
        let folder = self.scratch.join(self.submissions.len().to_string());
        let copy = Work::copy_in(&folder, &hand_in.files)?;
        self.submissions.push(Submission {
            contents: fingerprint(&hand_in.files),
            origin: found.origin,
            file_date: found.date.clone(),
            date: hand_in.label.made.clone().unwrap_or(found.date),
            label: hand_in.label,
            is_loose: found.is_loose,
            work: Ok(copy.folder),
            progress: hand_in.progress.unwrap_or_default(),
            notes,
        });
        Ok(())
    }

    /// The pupil reads `problem` too, on their feedback page.
    fn refuse(&mut self, node: &Node, origin: Origin, problem: Message) {
        self.refuse_for_error(node, origin, &problem.into());
    }

    fn refuse_for_error(&mut self, node: &Node, origin: Origin, error: &anyhow::Error) {
        let refused = Submission::refused(origin, node.date(), problem_from(error));
        self.submissions.push(refused);
    }
}

fn children_of(folder: &Node, origin: &Origin) -> Result<Vec<(String, Node)>> {
    let children = folder.children()?;
    ensure!(
        origin.depth <= DEEPEST_FOLDER,
        message!(
            "it lies more than {limit} folders deep. Move it up.",
            limit = DEEPEST_FOLDER
        )
    );
    Ok(children)
}

fn belongs_to_work_folder(name: &str) -> bool {
    hand_in::TAKEN.contains(&name) || NOT_WORK.contains(&name)
}

fn date_of_newest_source(work_folder: &Node) -> Option<String> {
    let sources = work_folder.get("src")?.files("").ok()?;
    sources.iter().map(|(_, file)| file.date()).max()
}

/// What follows the last dot, in small letters.
fn ending_of(name: &str) -> String {
    name.rsplit('.').next().unwrap_or_default().to_lowercase()
}
