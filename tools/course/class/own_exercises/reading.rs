//! Compares the files in `exercises` with the record.

use super::clashes;
use super::draft::Draft;
use super::found::{self, FoundFile};
use super::listing::{FileState, ListedFile};
use super::record::{Record, Version};
use crate::base::file_set::fingerprint;
use crate::class::folder::ClassFolder;
use crate::model::course::{AddedFile, Course};
use anyhow::{Result, bail};
use arcade::internal::{Message, explain, message};

pub struct OwnExercises {
    pub(super) folder: ClassFolder,
    /// With no added exercises.
    pub(super) course: Course,
    pub(super) record: Record,
    /// As they were when the folder was last read.
    pub(super) files: Vec<FoundFile>,
}

impl OwnExercises {
    /// It writes nothing, and no file in the folder can make it fail.
    pub fn open(folder: &ClassFolder, course: &Course) -> OwnExercises {
        let mut own = OwnExercises {
            folder: ClassFolder {
                path: folder.path.clone(),
            },
            course: course.clone(),
            record: Record::default(),
            files: found::read_all(folder),
        };
        own.course.added.clear();
        match Record::load(folder) {
            Some(record) => own.record = record,
            None if folder.work_folders().is_empty() => {}
            None => own.accept_all_unproved(),
        }
        own
    }

    /// Pupils may have worked on these already, so they keep them, whatever a proof will say.
    fn accept_all_unproved(&mut self) {
        let others = self.course_as_written();
        for file in &self.files {
            if let Ok(draft) = self.draft_of(file, &others)
                && let Ok(version) = draft.version(&file.name, false)
            {
                self.record.versions.insert(draft.exercise.id, version);
            }
        }
    }

    /// True if a file has come, gone or changed.
    pub fn read_folder_again(&mut self) -> bool {
        let files = found::read_all(&self.folder);
        let has_changed = files != self.files;
        self.files = files;
        has_changed
    }

    /// The course as the pupils have it.
    pub fn course_in_use(&self) -> Course {
        let mut course = self.course.clone();
        for file in &self.files {
            if let Some(version) = self.version_of(file) {
                // `listing` reports a version that this course cannot read.
                let _ = course.add_exercise(added_file(file, &version.text_with_base));
            }
        }
        course
    }

    /// What a `before` line may name: each file as it is now, if it can be read.
    pub(super) fn course_as_written(&self) -> Course {
        let mut course = self.course.clone();
        for file in &self.files {
            if let Ok(text) = &file.text
                && self.rival_of(file).is_none()
                && course.add_exercise(added_file(file, text)).is_ok()
            {
                continue;
            }
            if let Some(version) = self.version_of(file) {
                let _ = course.add_exercise(added_file(file, &version.text_with_base));
            }
        }
        course
    }

    /// The file that stands for this ID. Of several, it is the one that did so before.
    pub(super) fn file_with_id(&self, id: &str) -> Option<&FoundFile> {
        let name_before = self.record.versions.get(id).map(|version| &version.file);
        let with_id = self.files.iter();
        let with_id = with_id.filter(|file| file.id.as_deref() == Some(id));
        with_id.min_by_key(|file| Some(&file.name) != name_before)
    }

    /// Another file that has this file's ID, and comes before it.
    fn rival_of(&self, file: &FoundFile) -> Option<&FoundFile> {
        let first = self.file_with_id(file.id.as_ref()?);
        first.filter(|first| first.name != file.name)
    }

    /// What pupils have for this file.
    pub(super) fn version_of(&self, file: &FoundFile) -> Option<&Version> {
        if self.rival_of(file).is_some() {
            return None;
        }
        self.record.versions.get(file.id.as_ref()?)
    }

    fn draft_of(&self, file: &FoundFile, others: &Course) -> Result<Draft> {
        if let Some(rival) = self.rival_of(file) {
            bail!(message!(
                "{file} gives the same id as {other}. Rename one of them.",
                file = file.name,
                other = rival.name
            ));
        }
        match &file.text {
            Ok(text) => Draft::read(others, added_file(file, text)),
            Err(reason) => bail!(Message::verbatim(reason)),
        }
    }

    /// Gives a draft if the file needs a proof. The error says what is wrong with the file.
    pub(super) fn examine(&self, file: &FoundFile, others: &Course) -> Result<Option<Draft>> {
        let draft = self.draft_of(file, others)?;
        let version = self.version_of(file);
        if version.is_none() {
            self.ensure_id_is_free(&draft.exercise.id)?;
        }
        let text_with_base = match draft.text_with_base() {
            Ok(text) => text,
            // What it was built on has gone, but the record has a copy of that.
            Err(_) if version.is_some_and(|version| is_unchanged(file, version)) => {
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        if version.is_some_and(|old| old.is_proved && old.text_with_base == text_with_base) {
            return Ok(None);
        }
        if let Some(failure) = self.record.failures.get(&file.name)
            && failure.fingerprint == fingerprint(&text_with_base)
        {
            bail!(Message::verbatim(&failure.reason));
        }
        Ok(Some(draft))
    }

    pub(super) fn ensure_id_is_free(&self, id: &str) -> Result<()> {
        let is_known = self.record.versions.contains_key(id);
        if let Some(clash) = clashes::find(&self.folder, &self.course, id, is_known)? {
            bail!(clash.and(message!("Give the file another name.")));
        }
        Ok(())
    }

    /// Each file, and then each exercise whose file has gone.
    pub fn listing(&self) -> Vec<ListedFile> {
        let others = self.course_as_written();
        let mut listing = Vec::new();
        for file in &self.files {
            listing.push(self.listed(file, &others));
        }
        for (id, version) in &self.record.versions {
            if self.file_with_id(id).is_none() {
                listing.push(listed_without_file(id, version));
            }
        }
        listing
    }

    fn listed(&self, file: &FoundFile, others: &Course) -> ListedFile {
        let problem = match self.examine(file, others) {
            Ok(None) => None,
            Ok(Some(_)) => Some(message!("It has not been proved yet.").to_string()),
            Err(error) => Some(explain(&error)),
        };
        let mut listed = ListedFile {
            file: file.name.clone(),
            id: None,
            title: None,
            state: FileState::NotInUse,
            problem,
        };
        let (Some(id), Some(version)) = (&file.id, self.version_of(file)) else {
            return listed;
        };
        if let Err(error) = Draft::read(&self.course, added_file(file, &version.text_with_base)) {
            listed.problem = Some(explain(&error));
            return listed;
        }
        listed.id = Some(id.clone());
        listed.title = Some(version.title.clone());
        let is_older = version.is_proved || !is_unchanged(file, version);
        listed.state = if listed.problem.is_some() && is_older {
            FileState::OlderInUse
        } else {
            FileState::InUse
        };
        if listed.problem.is_none()
            && let Ok(Some(clash)) = clashes::find(&self.folder, &self.course, id, true)
        {
            let result = message!("Your exercise takes its place, until you remove yours.");
            listed.problem = Some(clash.and(result).to_string());
        }
        listed
    }
}

fn listed_without_file(id: &str, version: &Version) -> ListedFile {
    ListedFile {
        file: version.file.clone(),
        id: Some(id.to_owned()),
        title: Some(version.title.clone()),
        state: if version.is_removed {
            FileState::Removed
        } else {
            FileState::Missing
        },
        problem: None,
    }
}

fn is_unchanged(file: &FoundFile, version: &Version) -> bool {
    file.text.as_ref() == Ok(&version.text)
}

fn added_file(file: &FoundFile, text: &str) -> AddedFile {
    AddedFile {
        path: found::shown_path(&file.name),
        text: text.to_owned(),
    }
}
