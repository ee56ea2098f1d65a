//! `course check`, `play` and `watch`, with the real compiler.

mod common;

use common::{Ran, Scratch, Trace};
use std::fs;
use std::process::Command;
use std::time::{Duration, SystemTime};

const ID: &str = "bounce_move";
const MOVE: &str = "self.ball_x += self.speed_x;";

struct Learner(Scratch);

impl Learner {
    fn new() -> Learner {
        Learner(Scratch::new())
    }

    fn command(&self, words: &str) -> Command {
        let mut command = self.0.program("course");
        command
            .args(["--work", "work"])
            .args(words.split_whitespace());
        command
    }

    fn run(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }

    /// Saves the solution, with this in place of the line that moves the smiley sideways.
    fn save(&self, line: &str) {
        let solution = self.run(&format!("solution {ID}")).succeeded().stdout;
        assert!(solution.contains(MOVE));
        self.save_whole(&solution.replace(MOVE, line));
    }

    fn save_whole(&self, source: &str) {
        self.0.write(&format!("work/src/bin/{ID}.rs"), source);
    }

    #[track_caller]
    fn check(&self, status: i32, wanted: &[&str]) -> String {
        let ran = self.run(&format!("check {ID}"));
        assert_eq!(ran.status, Some(status), "{ran:?}");
        for text in wanted {
            assert!(ran.stdout.contains(text), "no {text:?} in: {}", ran.stdout);
        }
        ran.stdout
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_failure_gives_a_command_that_shows_it_and_a_pass_is_remembered() {
    let learner = Learner::new();
    learner.save("self.ball_x = (self.ball_x + 5.0).min(50.0);");
    let output = learner.check(1, &["At frame 11", "ball_x is 55", "ball_x is 50"]);
    let command = output
        .split_once("--work work play")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let flags = command.strip_suffix(" --pause-at 11").unwrap();
    let shown = learner
        .run(&format!("play {flags} --headless --trace -"))
        .succeeded();
    assert_eq!(Trace::parse(&shown.stdout).number(11, "ball_x"), 50.0);

    learner.save(&format!("{MOVE} print!(\"my own printing\");"));
    learner.check(0, &["Passed", "many small jumps", "start bounce_walls"]);
    let progress = learner.0.read("work/progress.txt");
    assert!(
        progress.contains("tries bounce_move 1\n") && progress.contains("passed bounce_move\n")
    );
}

#[test]
#[ignore = "runs the compiler, and waits for endless loops"]
fn every_kind_of_broken_program_gets_its_own_verdict() {
    let learner = Learner::new();
    let in_frame_3 = |code: &str| format!("{MOVE} if _frame.number() == 3 {{ {code} }}");
    let hog = "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![1u8; 1 << 24])); }";
    let cases: [(String, &[&str]); 7] = [
        (
            "ball_x += 5.0;".into(),
            &[
                "does not compile",
                "E0425",
                "--> work/src/bin/bounce_move.rs:",
            ],
        ),
        (
            in_frame_3("panic!(\"oh\\x1b[2J no\");"),
            &["frame 3", "oh[2J no", "work/src/bin/", "--pause-at 2"],
        ),
        (in_frame_3("loop {}"), &["stuck in frame 3", "--pause-at 2"]),
        (
            in_frame_3("loop { print!(\"more\"); eprintln!(\"more\"); }"),
            &["stuck in frame 3"],
        ),
        (in_frame_3(hog), &["in frame 3", "never ends"]),
        (in_frame_3("std::process::exit(0);"), &["ended in frame 3"]),
        (
            in_frame_3("_frame.play(\"bonce\");"),
            &["no sound \"bonce\"", "Did you mean \"bounce\""],
        ),
    ];
    for (line, wanted) in cases {
        learner.save(&line);
        assert!(learner.check(1, wanted).len() < 2000);
    }
    let solution = learner.run(&format!("solution {ID}")).stdout;
    learner.save_whole(&solution.replace("\"ball_y\"", "\"y\""));
    learner.check(1, &["watch.value(\"ball_y\""]);
    learner.save_whole("fn main() { println!(\"Hello\"); }");
    learner.check(1, &["without starting a game"]);
    learner.save_whole("");
    learner.check(1, &["`main` function not found"]);
    assert!(!learner.0.read("work/progress.txt").contains("passed"));
}

#[test]
#[ignore = "runs the compiler"]
fn two_folders_never_run_each_others_programs() {
    let (right, wrong) = (Learner::new(), Learner::new());
    right.save(MOVE);
    wrong.save("");
    std::thread::scope(|scope| {
        scope.spawn(|| (0..4).for_each(|_| drop(right.check(0, &[]))));
        scope.spawn(|| (0..4).for_each(|_| drop(wrong.check(1, &["ball_x is 0"]))));
    });
}

#[test]
#[ignore = "runs the compiler"]
fn a_moved_folder_a_broken_neighbour_and_an_older_file_are_all_judged_truly() {
    let (before, after) = (Learner::new(), Learner::new());
    before.save(MOVE);
    before.0.write("work/src/bin/bounce_draw.rs", "not Rust");
    before.check(0, &[]);
    fs::rename(before.0.path("work"), after.0.path("work")).unwrap();
    after.check(0, &[]);

    after.save("");
    let file = fs::File::options()
        .append(true)
        .open(after.0.path("work/src/bin/bounce_move.rs"));
    file.unwrap()
        .set_modified(SystemTime::now() - Duration::from_secs(3600))
        .unwrap();
    after.check(1, &["ball_x is 0"]);
}

#[test]
#[ignore = "runs the compiler"]
fn play_runs_stages_and_own_games_with_the_learners_assets() {
    let learner = Learner::new();
    let trace = learner
        .run("play smiley_bounce --headless --frames 2 --trace -")
        .succeeded();
    assert_eq!(Trace::parse(&trace.stdout).number(2, "ball_x"), 10.0);

    learner.run("new mine").succeeded();
    let source = learner
        .0
        .read("work/src/bin/mine.rs")
        .replace("\"smiley\"", "\"cat\"");
    learner.0.write("work/src/bin/mine.rs", source);
    let play = "play mine --headless --frames 1 --screenshot shot.png";
    learner.run(play).failed(1, &["no picture \"cat\""]);
    fs::copy(
        common::checkout("assets/pictures/jet.png"),
        learner.0.path("work/assets/cat.png"),
    )
    .unwrap();
    learner.run(play).succeeded();
    learner
        .run("play mine --no-such-flag")
        .failed(2, &["--no-such-flag"]);
}

#[test]
#[ignore = "runs the compiler"]
fn the_work_folder_uses_the_crates_that_the_course_has_built() {
    let learner = Learner::new();
    learner.save(MOVE);
    learner.check(0, &[]);
    let crates_built_in = |folder: std::path::PathBuf, program: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(folder)
            .args(["build", "--message-format=json", "--bin", program]);
        let report = Ran::of(&mut cargo).succeeded().stdout;
        let files = report
            .split('"')
            .filter(|word| word.ends_with(".rlib") && !word.contains("libarcade"));
        files
            .map(str::to_owned)
            .collect::<std::collections::BTreeSet<_>>()
    };
    let own = crates_built_in(learner.0.path("work"), ID);
    assert!(own.len() > 5);
    assert_eq!(own, crates_built_in(common::checkout(""), "smiley_bounce"));
}

#[cfg(unix)]
#[test]
#[ignore = "runs the compiler"]
fn watch_checks_each_save_and_reopens_the_game_at_the_same_frame_of_the_same_input() {
    use std::os::unix::process::CommandExt;

    /// Stops the watch and its game together, as Ctrl-C does.
    struct Group(std::process::Child);
    impl Drop for Group {
        fn drop(&mut self) {
            let id = self.0.id().to_string();
            let _ = Command::new("sh")
                .args(["-c", "kill -s KILL -- -$0", &id])
                .status();
            let _ = self.0.wait();
        }
    }

    let learner = Learner::new();
    // The game says when it has played frame 40, and what it saw there.
    let version = |name: &str, line: &str| {
        learner.save(&format!(
            "{line} if _frame.number() == 40 {{ println!(\"{name} {{}}\", _frame.mouse_x()); }}"
        ));
    };
    let wait_for = |text: &str| {
        let start = std::time::Instant::now();
        while !learner.0.read("log").contains(text) {
            assert!(
                start.elapsed().as_secs() < 600,
                "no {text:?} in {}",
                learner.0.read("log")
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    version("first", "");
    learner.0.write("input.replay", "7 mouse 123 45\nend 90\n");
    let log = fs::File::create(learner.0.path("log")).unwrap();
    let mut command = learner.command(&format!("watch {ID} --replay input.replay --pause-at 40"));
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .stdout(log)
        .process_group(0);
    let _group = Group(command.spawn().unwrap());
    wait_for("Not yet");
    wait_for("first 123");
    learner.save("oops");
    wait_for("does not compile");
    fs::remove_file(learner.0.path("input.replay")).unwrap();
    version("second", MOVE);
    wait_for("Passed");
    wait_for("Reopened at frame 40");
    wait_for("second 123");
}
