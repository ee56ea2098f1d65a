//! Looks back for the frame in which a value last changed, or a line last ran.

use super::changes::{Change, ChangeSearch};
use super::history::History;
use super::listener::{self, Listener};
use super::source_map::SourceMap;
use crate::engine::lockstep::answer::Answer;
use crate::engine::simulation::Simulation;
use crate::formats::trace::DECIMAL_PLACES;
use crate::game::watch::find_value;
use crate::values::limits::FRAMES_PER_SECOND;
use anyhow::Result;

/// A game plays only forward, so the search goes back by so many frames, and plays those.
const FRAMES_AT_ONCE: u64 = FRAMES_PER_SECOND;

/// What a frame has that was looked for.
enum Found {
    Changes(Vec<Change>),
    Step(u64),
}

/// Plays the next frame of a game, or frame 0 if there is no game yet.
type Try<'a> = &'a dyn Fn(&mut History, &mut Option<Simulation>) -> Result<Option<Found>>;

/// Describes the last frame, up to `last`, in which `try_frame` finds something. False if none does.
fn search(
    answer: &mut Answer,
    history: &mut History,
    map: &SourceMap,
    mut last: u64,
    try_frame: Try,
) -> Result<bool> {
    loop {
        let first = last.saturating_sub(1) / FRAMES_AT_ONCE * FRAMES_AT_ONCE;
        let (mut game, frames) = match last {
            0 => (None, 0..=0),
            _ => (Some(history.after(first)?), first + 1..=last),
        };
        let mut newest = None;
        for frame in frames {
            if let Some(found) = try_frame(history, &mut game)? {
                newest = Some((frame, found));
            }
        }
        if let Some((frame, found)) = newest {
            answer.line("frame", &[&frame.to_string()]);
            describe(answer, map, found);
            return Ok(true);
        }
        if last == 0 {
            return Ok(false);
        }
        last = first;
    }
}

fn describe(answer: &mut Answer, map: &SourceMap, found: Found) {
    match found {
        Found::Step(number) => answer.line("at", &[&number.to_string()]),
        Found::Changes(changes) => {
            for Change {
                step,
                old,
                new,
                part,
                ..
            } in changes
            {
                let lines = map.sites[step.site];
                let (number, line) = (step.number.to_string(), lines.first.to_string());
                answer.line("change", &[&number, lines.file, &line, &old, &new, &part]);
            }
        }
    }
}

pub fn last_run(
    answer: &mut Answer,
    history: &mut History,
    map: &SourceMap,
    frame: u64,
    (file, line): (&str, u32),
) -> Result<()> {
    let sites = map.sites_at(file, line);
    if sites.is_empty() {
        let is_unprobed = map.unprobed.iter().any(|lines| lines.contain(file, line));
        answer.line("no-step", if is_unprobed { &["unprobed"] } else { &[] });
        return Ok(());
    }
    let first_line = map.sites[sites[0]].first;
    if first_line != line {
        answer.line("part-of", &[&first_line.to_string()]);
    }
    let try_frame = |history: &mut History, game: &mut Option<Simulation>| {
        let listener = Listener::Line {
            sites: sites.clone(),
            last_step: None,
        };
        match game {
            Some(game) => history.update(game, listener)?,
            None => game.insert(history.create(listener)).load()?,
        }
        let step_in_update = listener::with_playing(|playing| playing.listener.last_step_of_line());
        if let Some(game) = game {
            history.draw(game);
        }
        let last_step = listener::take_listener().last_step_of_line();
        // A helper that both call is more likely asked about for `update`.
        Ok(step_in_update.flatten().or(last_step).map(Found::Step))
    };
    if !search(answer, history, map, frame, &try_frame)? {
        answer.line("never", &[]);
    }
    Ok(())
}

/// What `last_change` looks for.
pub struct Wanted<'a> {
    pub paths: Vec<Vec<String>>,
    /// A watched value that is worked out from the paths. Only a frame that changes it counts.
    pub worked_out: Option<&'a str>,
}

pub fn last_change(
    answer: &mut Answer,
    history: &mut History,
    map: &SourceMap,
    frame: u64,
    wanted: &Wanted,
) -> Result<()> {
    if wanted.worked_out.is_some() {
        answer.line("worked-out", &[]);
    }
    let try_frame = |history: &mut History, game: &mut Option<Simulation>| {
        Ok(changes_in_frame(history, game, wanted)?.map(Found::Changes))
    };
    if search(answer, history, map, frame, &try_frame)? {
        return Ok(());
    }
    answer.line("never", &[]);
    let field = wanted.paths.first().and_then(|path| path.first());
    if let Some(lines) = map.first_value_of(field.map_or("", String::as_str)) {
        answer.line("start", &[lines.file, &lines.first.to_string()]);
    }
    Ok(())
}

fn changes_in_frame(
    history: &mut History,
    game: &mut Option<Simulation>,
    wanted: &Wanted,
) -> Result<Option<Vec<Change>>> {
    let is_start = game.is_none();
    let game = game.get_or_insert_with(|| history.create(Listener::Nobody));
    let search = Listener::Changes(ChangeSearch::new(history.view(game), &wanted.paths));
    let mut watched_before = None;
    if is_start {
        // The steps of `load` are counted on from those of `new`.
        listener::with_playing(|playing| playing.listener = search);
        game.load()?;
    } else {
        watched_before = wanted.worked_out.map(|name| watched_text(game, name));
        history.update(game, search)?;
    }
    let Listener::Changes(search) = listener::take_listener() else {
        return Ok(None);
    };
    let changes = search.finish(history.view(game));
    Ok(match (wanted.worked_out, watched_before) {
        (Some(name), Some(before)) if watched_text(game, name) == before => None,
        (Some(_), Some(_)) => Some(changes.unwrap_or_default()),
        _ => changes,
    })
}

pub fn watched_text(game: &Simulation, name: &str) -> Option<String> {
    let watch = game.watch();
    Some(find_value(&watch.values, name, 0)?.show(DECIMAL_PLACES))
}
