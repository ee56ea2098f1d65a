//! Makes the files of a probed copy.

use super::file::ProbedFile;
use super::items;
use super::source_map::SourceMap;
use super::troubles::Troubles;
use crate::base::file_set::FileSet;
use crate::model::sources::program_of;
use crate::syntax::{self, ProgramOutline, tree};

/// `None` if the program never calls `arcade::run`, and so has no frames.
pub fn with_probes(name: &str, sources: &FileSet, troubles: &Troubles) -> Option<FileSet> {
    let program = ProgramOutline::of(sources);
    let mut map = SourceMap::default();
    let mut runs_a_game = false;
    let mut copy = sources.clone();
    for (path, bytes) in copy.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        let source = String::from_utf8_lossy(bytes).into_owned();
        let probed = tree::read(&source, |tree| {
            let mut file = ProbedFile::new(path, &source, &program, troubles, &mut map);
            for item in &tree.items {
                items::probe(&mut file, item);
            }
            items::note_game(&mut file, &tree.items);
            (file.edits, file.runs_a_game)
        });
        // A file that is too deep to parse, or is only a part of another, stays as it is.
        if let Some((edits, has_run)) = probed {
            *bytes = syntax::edit(&source, edits).into();
            runs_a_game |= has_run;
        }
    }
    let mut files = copy.iter_mut();
    let (_, main_file) = files.find(|(path, _)| program_of(path) == Some(name))?;
    main_file.extend(map.as_rust().bytes());
    runs_a_game.then_some(copy)
}
