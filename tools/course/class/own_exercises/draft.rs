//! An exercise's text that has been read, and that the class may use once it is proved.

use super::record::Version;
use crate::compile::Compiler;
use crate::judge::proof;
use crate::model::course::{AddedFile, Course};
use crate::model::exercise::{self, Exercise};
use anyhow::Result;

pub struct Draft {
    pub exercise: Exercise,
    /// It has this exercise, and those that its `before` line may name.
    course: Course,
    text: String,
}

impl Draft {
    /// In `others`, it takes the place of an added exercise with its ID.
    pub fn read(others: &Course, file: AddedFile) -> Result<Draft> {
        let id = exercise::id_of(&file.path)?;
        let mut course = others.clone();
        course
            .added
            .retain(|other| exercise::id_of(&other.path).is_ok_and(|other| other != id));
        let text = file.text.clone();
        let exercise = course.add_exercise(file)?;
        Ok(Draft {
            exercise,
            course,
            text,
        })
    }

    pub fn text_with_base(&self) -> Result<String> {
        self.exercise.text_with_base(&self.course)
    }

    /// The error says why pupils should not get it.
    pub fn prove(&self, compiler: &Compiler) -> Result<()> {
        let mut compiler = compiler.clone();
        compiler.course = &self.course;
        proof::prove(&compiler, &self.exercise)
    }

    pub fn version(&self, file_name: &str, is_proved: bool) -> Result<Version> {
        Ok(Version {
            file: file_name.to_owned(),
            title: self.exercise.title.clone(),
            text: self.text.clone(),
            text_with_base: self.text_with_base()?,
            is_proved,
            is_removed: false,
        })
    }
}
