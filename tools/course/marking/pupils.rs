//! Decides whose each piece of work is. A doubt is shown, and never settled by a guess.

use super::class_list::{ClassList, Listed};
use super::intake::Piece;
use super::marks::Pupil;
use super::names::{self, Likeness};
use crate::base::bundle;
use crate::model::progress::Progress;
use crate::model::sources;
use crate::model::work::Work;
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The pupils of the list in its order, and then everyone else in order of name.
pub fn gather(mut pieces: Vec<Piece>, list: &ClassList) -> Result<Vec<Pupil>> {
    forget_shared_folders(&mut pieces);
    let mut listed: Vec<Vec<Piece>> = list.pupils.iter().map(|_| Vec::new()).collect();
    let mut doubts: Vec<Vec<String>> = vec![Vec::new(); listed.len()];
    let mut others: Vec<(Vec<Piece>, Vec<usize>)> = Vec::new();
    for piece in pieces {
        match find_in(&list.pupils, &piece) {
            Ok(at) => listed[at].push(piece),
            Err(candidates) => {
                candidates
                    .iter()
                    .for_each(|at| doubts[*at].push(piece.origin.source.clone()));
                // Where the list leaves a doubt, the name cannot join two pieces either.
                match others
                    .iter_mut()
                    .find(|(group, _)| is_one_pupil(&group[0], &piece, candidates.len() < 2))
                {
                    Some((group, _)) => group.push(piece),
                    None => others.push((vec![piece], candidates)),
                }
            }
        }
    }
    let mut class = Vec::new();
    for ((entry, pieces), doubts) in list.pupils.iter().zip(listed).zip(doubts) {
        let mut pupil = if pieces.is_empty() {
            Pupil::default()
        } else {
            of_pieces(pieces)?
        };
        if pupil.source.is_empty() {
            pupil.problem = Some(
                if doubts.is_empty() {
                    "handed in nothing"
                } else {
                    "no hand-in is surely theirs"
                }
                .into(),
            );
        }
        pupil.notes.extend(
            doubts
                .iter()
                .map(|source| format!("{source} may be theirs. It has a row of its own.")),
        );
        class.push(Pupil {
            name: entry.name.clone(),
            listed: Some(entry.clone()),
            ..pupil
        });
    }
    for (pieces, candidates) in others {
        let mut pupil = of_pieces(pieces)?;
        let names: Vec<&str> = candidates
            .iter()
            .map(|at| list.pupils[*at].name.as_str())
            .collect();
        if !list.pupils.is_empty() {
            let doubt = if names.is_empty() {
                "is by nobody on the class list".to_owned()
            } else {
                format!("may be by {}", names.join(" or "))
            };
            pupil.notes.push(format!("{} {doubt}. To say whose it is, put it in a folder that has their whole name or their ID.", pupil.source));
        }
        class.push(pupil);
    }
    let unlisted = &mut class[list.pupils.len()..];
    unlisted.sort_by_cached_key(|pupil| {
        (
            pupil.name.to_lowercase(),
            pupil.made.clone(),
            pupil.source.clone(),
        )
    });
    for twins in unlisted
        .chunk_by_mut(|a, b| names::words(&a.name) == names::words(&b.name))
        .filter(|twins| twins.len() > 1)
    {
        let sources: Vec<&str> = twins.iter().map(|pupil| pupil.source.as_str()).collect();
        let note = format!(
            "{} have this name, but are taken for different pupils. Each has a row.",
            sources.join(" and ")
        );
        twins[0].notes.push(note);
    }
    Ok(class)
}

/// A folder that holds several pupils' work is the class's, or the assignment's.
fn forget_shared_folders(pieces: &mut [Piece]) {
    let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for piece in pieces.iter() {
        let program = piece
            .work
            .iter()
            .flat_map(|work| sources::files_in(work))
            .next()
            .filter(|_| piece.is_loose);
        let own = piece
            .origin
            .account
            .as_ref()
            .map(|account| account.id.clone())
            .or(piece.label.name.clone())
            .or(piece.origin.name.clone());
        for folder in &piece.origin.folders {
            let is_theirs = own
                .as_ref()
                .is_none_or(|own| names::likeness(own, folder).is_some());
            let mark = match (&own, &program) {
                (Some(own), _) if !is_theirs => names::words(own).concat(),
                // Two loose answers to one exercise are two pupils'.
                (None, Some(program)) => format!("/{program}"),
                _ => continue,
            };
            owners.entry(folder.clone()).or_default().push(mark);
        }
    }
    owners.retain(|_, marks| {
        marks.sort();
        let (loose, named): (Vec<_>, Vec<_>) = marks.iter().partition(|mark| mark.starts_with('/'));
        loose.windows(2).any(|pair| pair[0] == pair[1])
            || named.first() != named.last()
            || !named.is_empty() && !loose.is_empty()
    });
    for piece in pieces {
        piece
            .origin
            .folders
            .retain(|folder| !owners.contains_key(folder));
    }
}

/// The platform's name, or the one that they typed, or else that of the file or its folder.
fn name_of(piece: &Piece) -> String {
    let (origin, typed) = (&piece.origin, piece.label.name.as_ref());
    let mut around = origin.name.iter().chain(origin.folders.iter().rev());
    let name = match (&origin.account, typed) {
        (Some(account), Some(typed))
            if account.is_canvas && names::is_same(&account.name, typed) =>
        {
            Some(typed)
        }
        (Some(account), _) => Some(&account.name),
        // "Anna", in a folder that is called "Anna Berg".
        (None, Some(typed)) => {
            let is_fuller = |name: &&String| {
                !names::is_whole(typed)
                    && names::is_whole(name)
                    && !name.contains(|letter: char| letter.is_ascii_digit())
                    && names::likeness(name, typed).is_some()
            };
            origin.folders.iter().rev().find(is_fuller).or(Some(typed))
        }
        (None, None) => around.next(),
    };
    name.unwrap_or(&origin.source).clone()
}

fn is_one_pupil(a: &Piece, b: &Piece, trusts_names: bool) -> bool {
    if let (Some(a), Some(b)) = (&a.origin.account, &b.origin.account) {
        return a.id == b.id;
    }
    let (name, place) = (name_of(a), |piece: &Piece| {
        piece
            .origin
            .source
            .rsplit_once('/')
            .map(|(folder, _)| folder.to_owned())
    });
    let is_one_folder = a.label.folder.is_some() && a.label.folder == b.label.folder;
    let is_one_place = (a.is_loose || b.is_loose) && place(a) == place(b);
    names::words(&name) == names::words(&name_of(b))
        && (is_one_folder || is_one_place || trusts_names && names::is_whole(&name))
}

/// The pupil whose this surely is, or else all whose it may be.
fn find_in(list: &[Listed], piece: &Piece) -> Result<usize, Vec<usize>> {
    let origin = &piece.origin;
    let matches = |name: &String| -> (Vec<usize>, Vec<usize>) {
        let likeness = |pupil: &Listed| {
            let is_id = |id: &String| {
                id.len() > 2
                    && id.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
                    && id.eq_ignore_ascii_case(name)
            };
            if pupil.ids.iter().any(is_id) {
                Some(Likeness::Same)
            } else {
                names::likeness(&pupil.name, name)
            }
        };
        let all: Vec<_> = list.iter().map(likeness).collect();
        let with = |wanted: Option<Likeness>| {
            Vec::from_iter((0..all.len()).filter(|at| wanted.is_some() && all[*at] == wanted))
        };
        let best = all.iter().flatten().min().copied();
        if best == Some(Likeness::Doubtful) {
            (Vec::new(), with(best))
        } else {
            (with(best), with(best))
        }
    };
    if let Some(account) = &origin.account
        && let Some(at) = list
            .iter()
            .position(|pupil| pupil.account.as_ref() == Some(&account.id))
    {
        return Ok(at);
    }
    // A platform or the teacher gave the first of these. The pupil gave the last two, which must agree.
    let given = origin
        .account
        .iter()
        .map(|account| &account.name)
        .chain(origin.folders.iter().rev());
    let own: Vec<&String> = piece.label.name.iter().chain(&origin.name).collect();
    let mut candidates = Vec::new();
    for names in given.map(|name| vec![name]).chain([own]) {
        let (sure, possible): (Vec<_>, Vec<_>) = names.into_iter().map(matches).unzip();
        let mut sure = sure.concat();
        sure.dedup();
        if let [only] = sure[..]
            && (origin.account.is_none() || candidates.is_empty() || candidates.contains(&only))
        {
            return Ok(only);
        }
        candidates.extend(possible.concat());
    }
    candidates.sort();
    candidates.dedup();
    Err(candidates)
}

/// The newest whole piece is marked. Loose files fill its gaps, and a note tells of all the rest.
fn of_pieces(mut pieces: Vec<Piece>) -> Result<Pupil> {
    let upload = |piece: &Piece| piece.origin.account.as_ref().map(|account| account.upload);
    pieces.sort_by_key(|piece| {
        (
            piece.work.is_err(),
            piece.is_loose,
            Reverse((
                upload(piece),
                piece.date.clone(),
                !piece.origin.source.contains("-older-"),
            )),
        )
    });
    let first = pieces.remove(0);
    let mut pupil = Pupil {
        name: name_of(&first),
        source: first.origin.source.clone(),
        made: first.label.made.clone().unwrap_or_default(),
        progress: Progress::parse(&first.progress).unwrap_or_default(),
        problem: first.work.clone().err(),
        work: first.work.clone().ok(),
        ..Pupil::default()
    };
    pupil.notes = first.notes;
    if let (Some(account), Some(typed)) = (&first.origin.account, &first.label.name)
        && names::likeness(&account.name, typed).is_none()
        && !names::bare_words(typed)
            .iter()
            .any(|word| names::bare_words(&account.name).concat().contains(word))
    {
        pupil.notes.push(format!(
            "{} was packed under another name, {typed}.",
            pupil.source
        ));
    }
    for piece in pieces {
        let source = &piece.origin.source;
        let is_new = |folder, work| {
            sources::files_in(folder)
                .iter()
                .all(|name| !sources::main_file(work, name).exists())
        };
        match (&piece.work, &pupil.work) {
            (Err(problem), _) => pupil.notes.push(format!("{source} was not marked: {problem}")),
            (Ok(folder), Some(work)) if piece.is_loose && is_new(folder, work) => drop(Work::copy_in(work, &bundle::gather(folder, &["src"])?)?),
            _ => pupil.notes.push(format!("{source} is taken for an earlier hand-in of theirs, so {} was marked in its place.", pupil.source)),
        }
    }
    Ok(pupil)
}
