//! Plays the course's games with probes and without, side by side.

use super::asking::Asker;
use crate::base::file_set::FileSet;
use crate::base::files;
use crate::compile::Compiler;
use crate::judge::parallel;
use crate::model::course::Course;
use crate::model::{exercise, sources};
use crate::probes;
use crate::web::Source;
use arcade::internal::Random;
use std::cell::Cell;
use std::ffi::OsString;

const FRAMES: u64 = 240;
const KEYS: [&str; 8] = [
    "left",
    "right",
    "right",
    "up",
    "down",
    "space",
    "enter",
    "mouse-left",
];

fn random_replay() -> String {
    let mut random = Random::from_seed(7);
    let mut replay = String::from("seed 7\n");
    for frame in (1..FRAMES).step_by(7) {
        let key = KEYS[random.below(KEYS.len() as u64) as usize];
        let (x, y) = (random.below(800), random.below(600));
        let release = frame + 1 + random.below(30);
        replay += &format!("{frame} mouse {x} {y}\n{frame} press {key}\n{release} release {key}\n");
    }
    replay
}

fn assert_probes_change_nothing(compiler: &Compiler, name: &str, sources: &FileSet) {
    let scratch = compiler.scratch().unwrap();
    let builds = Cell::new(0);
    let compile = |files: &FileSet| {
        builds.set(builds.get() + 1);
        compiler.compile_files(name, files, &scratch.path)
    };
    let probed_program = probes::build_by(name, sources, &compile)
        .unwrap()
        .expect(name);
    assert_eq!(builds.get(), 1, "{name} has lost some of its probes");
    let plain_program = compile(sources).unwrap().ok().unwrap();

    let replay = scratch.path.join("random.replay");
    files::write(&replay, random_replay()).unwrap();
    let flags: [OsString; 3] = ["--lockstep".into(), "--replay".into(), replay.into()];
    let mut probed = Asker::start(&probed_program, &flags).unwrap();
    let mut plain = Asker::start(&plain_program, &flags).unwrap();
    // A game in lockstep speaks first.
    plain.try_to_ask(&[]);
    for frame in 1..=FRAMES {
        let wanted = plain.try_to_ask(&["step".to_owned()]);
        // The next frame is played on from this one, in which every probe was at work.
        let steps = probed.ask("steps", frame, &["all".into(), "1".into()]);
        assert!(steps.unwrap().all("step").len() >= 2, "{name}");

        let watched = probed.ask("watched", frame, &[]).unwrap();
        let values = watched.all("value");
        let values: Vec<&[String]> = values.iter().map(|fields| &fields[..2]).collect();
        assert_eq!(values, wanted.all("value"), "{name}, frame {frame}");
        if wanted.first("quit").is_some() {
            break;
        }
    }
}

#[test]
#[ignore = "runs the compiler"]
fn every_stage_and_solution_gives_the_same_trace_with_probes() {
    let course = Course::find().unwrap();
    let mut games = Vec::new();
    for stage in course.stages() {
        let sources = sources::of_program(&course.root, &stage).unwrap();
        games.push((stage, sources));
    }
    for exercise in exercise::all(&course).unwrap() {
        let sources = exercise.files_of(&exercise.solution(&course).unwrap());
        games.push((exercise.id, sources));
    }
    games.retain(|(_, sources)| !Source::of(sources).uses_sdl());
    assert!(games.len() > 100);

    let compiler = Compiler::new(&course).unwrap();
    parallel::side_by_side(&games, parallel::cores(), |(name, sources)| {
        assert_probes_change_nothing(&compiler, name, sources);
        anyhow::Ok(())
    })
    .unwrap();
}
