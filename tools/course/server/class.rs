//! The class's folder, and what is kept there about who may come in.

use super::limits::locked;
use super::secrets;
use crate::base::{bundle, files};
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::work::Work;
use anyhow::{Context, Result, bail, ensure};
use jzon::{JsonValue, object};
use std::fs::{self, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};

const VERSION: u32 = 1;

#[derive(Clone)]
pub struct Seat {
    /// The name of their work folder.
    pub id: String,
    pub name: String,
    /// What their page sends with each call.
    pub key: String,
    /// What they type to get that key on another device.
    pub own_code: String,
}

#[derive(Clone, Default)]
pub struct Roll {
    pub code: String,
    pub teacher_key: String,
    pub today: Vec<String>,
    pub hides_solutions: bool,
    /// No new name may join.
    pub is_closed: bool,
    pub seats: Vec<Seat>,
}

pub struct Class {
    pub folder: PathBuf,
    roll: Mutex<Arc<Roll>>,
    _in_use: File,
}

impl Class {
    pub fn open(folder: &Path) -> Result<Class> {
        let (folder, shown) = (path::absolute(folder)?, files::shown(folder));
        let private = folder.join(".class");
        let in_use = fs::create_dir_all(&private)
            .and_then(|()| File::create(private.join("lock")))
            .with_context(|| format!("could not keep a class in {shown}"))?;
        #[cfg(unix)]
        let _ = fs::set_permissions(
            &private,
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        );
        if let Err(TryLockError::WouldBlock) = in_use.try_lock() {
            bail!("{shown} is being served already. Use that server, or stop it first.");
        }
        let file = roll_file(&folder);
        if !file.exists() {
            let (code, teacher_key) = (secrets::code(6)?, secrets::key()?);
            files::write(
                &file,
                Roll {
                    code,
                    teacher_key,
                    ..Roll::default()
                }
                .text(),
            )?;
        }
        let roll = Roll::parse(&files::read_text(&file)?).with_context(|| {
            format!(
                "could not read {}. Put back a copy of it, or move it away",
                files::shown(&file)
            )
        })?;
        Ok(Class {
            folder,
            roll: Mutex::new(roll.into()),
            _in_use: in_use,
        })
    }

    pub fn roll(&self) -> Arc<Roll> {
        locked(&self.roll).clone()
    }

    /// A change counts only once it is on the disk.
    pub fn change<T>(&self, change: impl FnOnce(&mut Roll) -> Result<T>) -> Result<T> {
        let mut roll = locked(&self.roll);
        let mut changed = Roll::clone(&roll);
        let result = change(&mut changed)?;
        files::write(&roll_file(&self.folder), changed.text())?;
        *roll = changed.into();
        Ok(result)
    }

    pub fn pupils(&self) -> PathBuf {
        self.folder.join("pupils")
    }

    pub fn work(&self, id: &str) -> Work {
        Work {
            folder: self.pupils().join(id),
            shown: "work".into(),
        }
    }

    pub fn exercises(&self) -> PathBuf {
        self.folder.join("exercises")
    }

    pub fn with_own_exercises(&self, course: &Course) -> Result<Course> {
        let all = bundle::children(&self.exercises()).into_iter();
        let own = all.filter(|(name, _)| name.ends_with(".txt"));
        exercise::with_added(course, own.map(|(_, file)| file).collect())
    }
}

fn roll_file(folder: &Path) -> PathBuf {
    folder.join(".class").join("roll.json")
}

impl Roll {
    fn parse(text: &str) -> Result<Roll> {
        let json = jzon::parse(text)?;
        ensure!(
            json["format"] == VERSION,
            "it has another format than {VERSION}"
        );
        let text = |json: &JsonValue, name: &str| {
            let found = json[name].as_str().filter(|text| !text.is_empty());
            found
                .map(str::to_owned)
                .with_context(|| format!("it lacks a {name:?}"))
        };
        let seat = |json| {
            Ok(Seat {
                id: text(json, "folder")?,
                name: text(json, "name")?,
                key: text(json, "key")?,
                own_code: text(json, "ownCode")?,
            })
        };
        Ok(Roll {
            code: text(&json, "code")?,
            teacher_key: text(&json, "teacherKey")?,
            today: json["today"].members().map(|id| id.to_string()).collect(),
            hides_solutions: json["hidesSolutions"] == true,
            is_closed: json["isClosed"] == true,
            seats: json["pupils"].members().map(seat).collect::<Result<_>>()?,
        })
    }

    fn text(&self) -> String {
        let seat = |Seat {
                        id,
                        name,
                        key,
                        own_code,
                    }: &Seat| {
            object! { folder: &**id, name: &**name, key: &**key, ownCode: &**own_code }
        };
        let json = object! {
            format: VERSION,
            code: &*self.code,
            teacherKey: &*self.teacher_key,
            today: self.today.clone(),
            hidesSolutions: self.hides_solutions,
            isClosed: self.is_closed,
            pupils: Vec::from_iter(self.seats.iter().map(seat)),
        };
        json.pretty(2) + "\n"
    }
}
