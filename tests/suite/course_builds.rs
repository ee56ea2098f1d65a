//! `course check`, `play` and `watch`, with the real compiler.

use crate::common::{Ran, Scratch, Trace};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

const ID: &str = "bounce_move";
const MOVE: &str = "self.ball_x += self.speed_x;";

struct Learner {
    folder: Scratch,
}

impl Learner {
    fn new() -> Learner {
        Learner {
            folder: Scratch::new(),
        }
    }

    fn command(&self, words: &str) -> Command {
        let mut command = self.folder.program("course");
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
        self.folder.write(&format!("work/src/bin/{ID}.rs"), source);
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

fn set_date(path: &Path, date: SystemTime) {
    let file = fs::File::options().append(true).open(path).unwrap();
    file.set_modified(date).unwrap();
}

#[test]
#[ignore = "runs the compiler"]
fn a_failure_gives_a_command_that_shows_it_and_a_pass_is_remembered() {
    let learner = Learner::new();
    learner.save("self.ball_x = (self.ball_x + 5.0).min(50.0);");
    let output = learner.check(1, &["At frame 11", "ball_x is 55", "ball_x is 50"]);
    let why =
        "why bounce_move --replay work/replays/bounce_move.replay --frame 11 --value ball_x\n";
    assert!(output.contains(why), "{output}");
    let (_, after_play) = output.split_once("--work work play").unwrap();
    let command = after_play.lines().next().unwrap();
    let flags = command.strip_suffix(" --pause-at 11").unwrap();
    let shown = learner
        .run(&format!("play {flags} --headless --trace -"))
        .succeeded();
    assert_eq!(Trace::parse(&shown.stdout).number(11, "ball_x"), 50.0);

    learner.save(&format!("{MOVE} print!(\"my own printing\");"));
    learner.check(0, &["Passed", "many small jumps", "start bounce_walls"]);
    let progress = learner.folder.read("work/progress.txt");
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
    let cases: [(String, &[&str]); 8] = [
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
            &[
                "frame 3",
                "oh[2J no",
                "work/src/bin/",
                "--pause-at 2",
                "replay --frame 3\n",
            ],
        ),
        (
            in_frame_3("self.ball_x = self.ball_x.clamp(9.0, self.speed_x);"),
            &["panicked", "where: in a call of `clamp`", "tip: "],
        ),
        (
            in_frame_3("loop {}"),
            &[
                "got stuck",
                "when: in frame 3",
                "--pause-at 2",
                "replay --frame 3\n",
            ],
        ),
        (
            in_frame_3("loop { print!(\"more\"); eprintln!(\"more\"); }"),
            &["got stuck", "when: in frame 3"],
        ),
        (in_frame_3(hog), &["in frame 3", "never ends"]),
        (
            in_frame_3("std::process::exit(0);"),
            &["program ended", "when: in frame 3"],
        ),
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
    assert!(!learner.folder.read("work/progress.txt").contains("passed"));
}

#[test]
#[ignore = "runs the compiler"]
fn two_folders_never_run_each_others_programs() {
    let right = Learner::new();
    let wrong = Learner::new();
    right.save(MOVE);
    wrong.save("");
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..4 {
                right.check(0, &[]);
            }
        });
        for _ in 0..4 {
            wrong.check(1, &["ball_x is 0"]);
        }
    });
}

#[test]
#[ignore = "runs the compiler"]
fn a_moved_folder_a_broken_neighbour_and_an_older_file_are_all_judged_truly() {
    let before = Learner::new();
    let after = Learner::new();
    before.save(MOVE);
    before
        .folder
        .write("work/src/bin/bounce_draw.rs", "not Rust");
    before.check(0, &[]);
    fs::rename(before.folder.path("work"), after.folder.path("work")).unwrap();
    after.check(0, &[]);

    after.save("");
    let file = after.folder.path("work/src/bin/bounce_move.rs");
    set_date(&file, SystemTime::now() - Duration::from_secs(3600));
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
        .folder
        .read("work/src/bin/mine.rs")
        .replace("\"smiley\"", "\"cat\"");
    learner.folder.write("work/src/bin/mine.rs", source);
    let play = "play mine --headless --frames 1 --screenshot shot.png";
    learner.run(play).failed(1, &["no picture \"cat\""]);
    fs::copy(
        crate::common::checkout("assets/pictures/jet.png"),
        learner.folder.path("work/assets/cat.png"),
    )
    .unwrap();
    learner.run(play).succeeded();
    learner
        .run("play mine --no-such-flag")
        .failed(2, &["--no-such-flag"]);
}

/// A game that prints what its module `camera` says.
const WITH_MODULE: &str = "mod camera;\nfn main() { println!(\"{}\", camera::ZOOM); }\n";

/// Plays a game, then puts back an older module as `cp -p` would, and plays it again.
fn assert_older_module_is_played(learner: &Learner, module: &str) {
    for zoom in [1, 2] {
        let path = learner
            .folder
            .write(module, format!("pub const ZOOM: i32 = {zoom};"));
        let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 / zoom);
        set_date(&path, date);
        assert_eq!(
            learner.run("play mine").succeeded().stdout.trim(),
            zoom.to_string()
        );
        assert_eq!(fs::metadata(path).unwrap().modified().unwrap(), date);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_is_what_its_files_say_now_and_they_keep_their_dates() {
    let learner = Learner::new();
    learner
        .folder
        .write("work/src/bin/mine/main.rs", WITH_MODULE);
    assert_older_module_is_played(&learner, "work/src/bin/mine/camera.rs");
}

#[test]
#[ignore = "builds the library again"]
fn a_module_beside_its_game_and_a_crate_of_ones_own_work_here_and_with_plain_cargo() {
    let learner = Learner::new();
    learner.folder.write("work/src/bin/mine.rs", WITH_MODULE);
    assert_older_module_is_played(&learner, "work/src/bin/camera.rs");
    let manifest = learner.folder.read("work/Cargo.toml") + "strsim = \"*\"\n";
    learner.folder.write("work/Cargo.toml", manifest);
    learner.folder.write(
        "work/src/bin/mine.rs",
        format!("use strsim as _;\n{WITH_MODULE}"),
    );
    assert_older_module_is_played(&learner, "work/src/bin/camera.rs");
    let mut cargo = Command::new(env!("CARGO"));
    let built = Ran::of(cargo.current_dir(learner.folder.path("work")).arg("build")).succeeded();
    assert!(!built.stderr.contains("Compiling sdl2"), "{}", built.stderr);
    learner.folder.write("work/src/bin/camera.rs", "oops");
    learner
        .run("play mine")
        .failed(1, &["does not compile", "camera.rs:1"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_source_that_is_not_utf8_is_told_how_to_save_it() {
    let learner = Learner::new();
    let solution = learner.run(&format!("solution {ID}")).stdout;
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"// caf\xe9\n", solution.as_bytes()].concat();
    for bytes in [
        utf16(format!("\u{feff}{solution}")),
        utf16(solution.clone()),
        latin1,
    ] {
        learner
            .folder
            .write(&format!("work/src/bin/{ID}.rs"), bytes);
        let said = learner.check(1, &["bounce_move.rs", "Save it as UTF-8", "Notepad"]);
        assert!(!said.contains("-->"));
    }
    learner.save_whole(&format!("\u{feff}{}", solution.replace('\n', "\r\n")));
    learner.check(0, &[]);
}

#[test]
#[ignore = "runs the compiler"]
fn an_asset_of_the_course_is_supplied_however_it_is_included() {
    let learner = Learner::new();
    let source = r#"// include_bytes!("../../assets/pictures/jet.png")
        fn main() { let _ = std::include_bytes! ( r"../../assets/pictures/smiley.bmp" ); }"#;
    learner.folder.write("work/src/bin/mine.rs", source);
    learner.run("play mine").succeeded();
    assert!(!learner.folder.path("work/assets/pictures/jet.png").exists());
}

#[test]
#[ignore = "runs the compiler"]
fn a_file_that_is_too_deep_to_parse_is_still_judged() {
    let learner = Learner::new();
    let brackets = "(".repeat(5000) + &")".repeat(5000);
    learner.save(&format!(
        "{MOVE} let _ = include_str!(\"bounce_move.rs\"); oops {brackets}"
    ));
    let ran = learner.run(&format!("check {ID}"));
    assert_eq!(ran.status, Some(1), "{ran:?}");
}

#[test]
#[ignore = "runs the compiler"]
fn a_fixed_number_does_not_pass_in_a_file_that_is_too_deep_to_change() {
    let learner = Learner::new();
    let words = "word ".repeat(3100);
    learner.save(&format!("self.ball_x += 5.0; let _ = stringify!({words});"));
    learner.check(1, &["bounce_move.rs", "Split it into shorter ones."]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs the compiler, and needs user namespaces"]
fn a_full_disk_is_named_and_is_no_failed_try() {
    let learner = Learner::new();
    learner.save(MOVE);
    learner.check(0, &[]);
    fs::remove_file(learner.folder.path("work/progress.txt")).unwrap();
    let course = Path::new(env!("CARGO_BIN_EXE_course"));
    for size in ["16k", "1m"] {
        let script = format!(
            "mount -t tmpfs -o size={size} small \"$1\" && exec \"$0\" --work work check {ID}"
        );
        let mut small = Command::new("unshare");
        small.args(["--map-root-user", "--mount", "sh", "-c", &script]);
        small
            .arg(course)
            .arg(course.with_file_name("../course/running"));
        Ran::of(small.current_dir(&learner.folder.0))
            .failed(1, &["the disk that holds", "is full"]);
        assert!(!learner.folder.path("work/progress.txt").exists());
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_learners_own_game_wins_over_a_stage_or_an_exercise_of_its_name() {
    let learner = Learner::new();
    learner
        .folder
        .write("work/src/bin/snake.rs", "fn main() { print!(\"mine\"); }");
    assert_eq!(learner.run("play snake").succeeded().stdout, "mine");
    learner.save_whole("//! Bounce move.\n\nfn main() { print!(\"mine\"); }");
    assert_eq!(
        learner.run(&format!("play {ID}")).succeeded().stdout,
        "mine"
    );
    assert!(
        learner
            .run("list")
            .stdout
            .contains("Your own games: bounce_move, snake")
    );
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
        while !learner.folder.read("log").contains(text) {
            assert!(
                start.elapsed().as_secs() < 600,
                "no {text:?} in {}",
                learner.folder.read("log")
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    version("first", "");
    learner
        .folder
        .write("input.replay", "7 mouse 123 45\nend 90\n");
    let log = fs::File::create(learner.folder.path("log")).unwrap();
    let mut command = learner.command(&format!("watch {ID} --replay input.replay --pause-at 40"));
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .stdin(std::process::Stdio::piped())
        .stdout(log)
        .process_group(0);
    let mut group = Group(command.spawn().unwrap());
    let mut keys = group.0.stdin.take().unwrap();
    let mut press = |key: &str| std::io::Write::write_all(&mut keys, key.as_bytes()).unwrap();
    let notice = || learner.folder.read(&format!("work/replays/{ID}.notice"));
    wait_for("Not yet");
    wait_for("replay --frame 1 --value ball_x");
    wait_for("first 123");
    assert!(
        notice().starts_with("frame 1 value ball_x\n")
            && notice().contains("expected: ball_x is 5")
    );
    press("hnl");
    wait_for("Hint 1 of");
    wait_for("> started bounce_move");
    learner.save("oops");
    wait_for("does not compile");
    fs::remove_file(learner.folder.path("input.replay")).unwrap();
    version("second", MOVE);
    wait_for("Passed");
    wait_for("Reopened at frame 40");
    wait_for("second 123");
    assert_eq!(notice(), "");
    assert!(!learner.folder.path("work/src/bin/bounce_walls.rs").exists());
    press("n");
    wait_for("save work/src/bin/bounce_walls.rs");
    learner.folder.write(
        "work/src/bin/bounce_walls.rs",
        learner.folder.read("work/src/bin/bounce_walls.rs") + "\n",
    );
    wait_for("f: see that frame   h: hint");
    wait_for("Not yet: bounce_walls");
    press("fq");
    wait_for("of the check's game");
    assert!(group.0.wait().unwrap().success());
}
