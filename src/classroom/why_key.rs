//! Ctrl+Y: asks `course why` about the frame on show.
//!
//! `ARCADE_WHY` names a folder in which `course` keeps this game's sources. The game writes its
//! input and its question there. If `ARCADE_COURSE` is set, the game starts that program to answer.
//! If not, the program that opened the window is looking out for the question.

use super::changes::ValueId;
use crate::engine::session::Session;
use crate::game::flag::Choice;
use crate::platform::helper::{self, Helper, Lock};
use crate::platform::{files, program};
use crate::values::message::{Message, message};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub struct WhyKey {
    folder: Option<PathBuf>,
    course: Option<OsString>,
    helper: Option<Helper>,
    /// `course` removes a folder that nobody has locked.
    _lock: Option<Lock>,
}

impl WhyKey {
    pub fn new() -> WhyKey {
        let folder = program::variable("ARCADE_WHY").map(PathBuf::from);
        let lock = folder.as_ref().map(|folder| folder.join(".lock"));
        WhyKey {
            folder,
            course: program::variable("ARCADE_COURSE"),
            helper: None,
            _lock: lock.and_then(|path| helper::lock(&path)),
        }
    }

    pub fn works(&self) -> bool {
        helper::CAN_START && self.folder.is_some()
    }

    /// Gives words for the player. `picked` is the value that they have clicked.
    pub fn ask(&mut self, session: &Session, picked: Option<ValueId>) -> Message {
        let Some(folder) = self.folder.clone() else {
            return message!(
                "To see the lines that a frame ran, open the game with \"{command}\". Then press Ctrl+Y.",
                command = format!("course play {}", program::name())
            );
        };
        let is_busy = match &mut self.helper {
            Some(helper) => helper.is_running(),
            None => self.course.is_none() && files::exists(&folder.join("question")),
        };
        if is_busy {
            return message!("Wait: the last answer is not ready yet.");
        }
        let asked = write_question(&folder, session, picked);
        match asked.and_then(|()| self.start_course()) {
            Ok(()) => message!(
                "Look in the terminal. It shows what frame {frame} did, line by line.",
                frame = session.timeline.frame()
            ),
            Err(error) => message!("The course could not be asked about this frame.")
                .and_line(Message::verbatim(error)),
        }
    }

    fn start_course(&mut self) -> io::Result<()> {
        if let Some(course) = &self.course {
            self.helper = Some(Helper::start(course, "--answer-window")?);
        }
        Ok(())
    }
}

fn write_question(folder: &Path, session: &Session, picked: Option<ValueId>) -> io::Result<()> {
    let now = session.timeline.now();
    let replay = session.timeline.replay_so_far()?;
    files::write_whole(&folder.join("input.replay"), &replay)?;
    let watch = now.watch();
    let fingerprint = watch.fingerprint().to_string();
    files::write_whole(&folder.join("fingerprint"), fingerprint.as_bytes())?;
    let mut question = format!("frame {}\n", now.frame());
    // A name stands for the first value that has it in this frame.
    if let Some(id) = picked
        && id.repeat == 0
        && id.index_in(&watch.values).is_some()
    {
        question += &format!("value {}\n", id.name);
    }
    // A level's own file may have changed since the game read it.
    for (flag, choice) in now.world().choices.0.iter() {
        if let Choice::TextFile(Some(file)) = choice {
            files::write_whole(&folder.join(format!("{flag}.txt")), file.text.as_bytes())?;
            question += &format!("file {flag}\n");
        }
    }
    // It comes last, since it says that all is ready.
    files::write_whole(&folder.join("question"), question.as_bytes())
}
