//! Proves, adds, removes and brings back a class's own exercises.

use super::draft::Draft;
use super::reading::OwnExercises;
use super::record::{Failure, Version};
use crate::base::file_set::fingerprint;
use crate::base::files;
use crate::compile::Compiler;
use crate::model::course::AddedFile;
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::explain;

/// An exercise that has passed its proof, and is not in the class yet.
pub struct Proved {
    id: String,
    version: Version,
}

impl OwnExercises {
    /// Could a proof change what the class uses?
    pub fn has_unproved_changes(&self) -> bool {
        let others = self.course_as_written();
        for file in &self.files {
            if let Ok(Some(draft)) = self.examine(file, &others) {
                let in_use = self.version_of(file).map(|version| &version.text_with_base);
                if in_use != draft.text_with_base().ok().as_ref() {
                    return true;
                }
            }
        }
        false
    }

    /// Proves each file that is new or has changed, and takes those that pass into use. It writes
    /// nothing in the class's folder. `on_proof` is given the name of each, as its proof begins.
    pub fn prove_changes(&mut self, compiler: &Compiler, on_proof: impl Fn(&str)) {
        let others = self.course_as_written();
        for file in &self.files {
            let Ok(Some(draft)) = self.examine(file, &others) else {
                continue;
            };
            let Ok(version) = draft.version(&file.name, true) else {
                continue;
            };
            on_proof(&file.name);
            match draft.prove(compiler) {
                Ok(()) => {
                    self.record.failures.remove(&file.name);
                    self.record.versions.insert(draft.exercise.id, version);
                }
                Err(error) => {
                    let failure = Failure {
                        fingerprint: fingerprint(&version.text_with_base),
                        reason: explain(&error),
                    };
                    self.record.failures.insert(file.name.clone(), failure);
                }
            }
        }
    }

    /// Notes which files are there, and writes the record.
    pub fn save(&mut self) -> Result<()> {
        let ids: Vec<String> = self.record.versions.keys().cloned().collect();
        for id in ids {
            let name = self.file_with_id(&id).map(|file| file.name.clone());
            if let Some(name) = name
                && let Some(version) = self.record.versions.get_mut(&id)
            {
                version.file = name;
                version.is_removed = false;
            }
        }
        let is_there = |name: &String| self.files.iter().any(|file| file.name == *name);
        self.record.failures.retain(|name, _| is_there(name));
        self.record.save(&self.folder)
    }

    pub fn has_file_for(&self, id: &str) -> bool {
        self.file_with_id(id).is_some()
    }

    /// It changes nothing. The error says why pupils should not get this exercise.
    pub fn prove_upload(&self, compiler: &Compiler, upload: AddedFile) -> Result<Proved> {
        let draft = Draft::read(&self.course_as_written(), upload)?;
        let id = draft.exercise.id.clone();
        let older = self.file_with_id(&id);
        let is_in_use = older.is_some_and(|file| self.version_of(file).is_some());
        if !is_in_use {
            self.ensure_id_is_free(&id)?;
        }
        draft.prove(compiler)?;
        // A pupil may have made a game of that name meanwhile.
        if !is_in_use {
            self.ensure_id_is_free(&id)?;
        }
        let name = older.map_or(format!("{id}.txt"), |file| file.name.clone());
        let mut version = draft.version(&name, true)?;
        // The file gets the base too, so that no update of the course can change it.
        version.text = version.text_with_base.clone();
        Ok(Proved { id, version })
    }

    /// An older file with its ID goes to the class's `backups`.
    pub fn add(&mut self, Proved { id, version }: Proved) -> Result<()> {
        let file = self.folder.exercises_folder().join(&version.file);
        if file.exists() && !files::has_contents(&file, version.text.as_bytes()) {
            Work::at(&self.folder.path)?.back_up(&file)?;
        }
        files::write(&file, &version.text)?;
        self.record.failures.remove(&version.file);
        self.record.versions.insert(id, version);
        self.read_folder_again();
        self.save()
    }

    /// `name` must be in the listing. The file goes to the class's `backups`.
    pub fn remove(&mut self, name: &str) -> Result<()> {
        let file = self.folder.exercises_folder().join(name);
        if file.exists() {
            Work::at(&self.folder.path)?.back_up(&file)?;
            files::remove(&file)?;
        }
        for version in self.record.versions.values_mut() {
            if version.file == name {
                version.is_removed = true;
            }
        }
        self.read_folder_again();
        self.save()
    }

    /// Writes the version that pupils last had, if no file stands for this ID.
    pub fn bring_back(&mut self, id: &str) -> Result<()> {
        if let Some(version) = self.record.versions.get(id)
            && !self.has_file_for(id)
        {
            let file = self.folder.exercises_folder().join(&version.file);
            files::write(&file, &version.text)?;
        }
        self.read_folder_again();
        self.save()
    }
}
