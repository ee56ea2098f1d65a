//! Games that panic, hang, misspell a name or draw nonsense, on machines that lack things.

use crate::common::pilot::Pilot;
use crate::common::{Ran, Scratch, Trace, test_subject};
use std::time::Duration;

/// Plays this replay in a window that nobody sees.
fn play(scratch: &Scratch, replay: &str, flags: &[&str]) -> Ran {
    scratch.write("in.replay", replay);
    let mut game = scratch.program(test_subject());
    Ran::of(
        game.env("SDL_VIDEODRIVER", "dummy")
            .args(["--uncapped", "--replay", "in.replay"])
            .args(flags),
    )
}

fn after_pressing(key: &str, scratch: &Scratch) -> Pilot {
    let mut pilot = Pilot::start(
        &mut scratch.program(test_subject()),
        Duration::from_secs(60),
    )
    .unwrap();
    pilot.send(&format!("press {key}"));
    pilot.step(1).unwrap();
    pilot
}

fn texts(pilot: &mut Pilot) -> Vec<arcade::Rect> {
    let shapes = pilot.look().unwrap().shapes.into_iter();
    shapes
        .filter(|shape| shape.kind == "text")
        .map(|shape| shape.rect)
        .collect()
}

#[test]
fn a_panic_gives_the_frame_the_message_and_a_command_that_reopens_it() {
    let scratch = Scratch::new();
    let flags = [
        "--replay",
        "test_subject-crash-1.replay",
        "--pause-at",
        "69",
    ];
    let command = flags.join(" ");
    let words = ["at frame 70", "index out of bounds", "main.rs:", &command];
    let first = play(&scratch, "seed 4\n70 press u", &["--trace", "out.csv"]).failed(1, &words);
    assert_eq!(Trace::parse(&scratch.read("out.csv")).rows.len(), 69);

    let again = ["--headless", "--replay", "test_subject-crash-1.replay"];
    assert_eq!(scratch.run(test_subject(), &again).stderr, first.stderr);
    let mut reopened = scratch.program(test_subject());
    reopened
        .env("SDL_VIDEODRIVER", "dummy")
        .args(flags)
        .args(["--frames", "69"]);
    Ran::of(&mut reopened).succeeded();

    let saved = scratch.read("test_subject-crash-1.replay");
    play(&scratch, "9 press d", &[]).failed(
        1,
        &["at frame 9", "cannot draw", "crash-2.replay --pause-at 8"],
    );
    assert_eq!(scratch.read("test_subject-crash-1.replay"), saved);
}

/// The fields of the last line that a game in lockstep writes, which must be a fault.
fn fault(input: &str, flags: &[&str]) -> Vec<String> {
    let scratch = Scratch::new();
    let input = std::fs::File::open(scratch.write("input", input)).unwrap();
    let mut game = scratch.program(test_subject());
    let ran = Ran::of(game.args(flags).arg("--lockstep").stdin(input));
    assert_ne!(ran.status, Some(0));
    let line = ran.stdout.lines().last().unwrap();
    let fields = line.strip_prefix("@@fault\t").expect(line).split('\t');
    fields.map(str::to_owned).collect()
}

#[test]
fn a_game_in_lockstep_ends_with_its_fault_as_data() {
    for (input, flags, message) in [
        ("press d\nstep\nlook\n", &[][..], "cannot draw"),
        ("", &["--early"], "too early"),
    ] {
        let fields = fault(input, flags);
        assert_eq!(fields[..2], ["panic", message]);
        let place: Vec<_> = fields[2].split(':').collect();
        assert!(
            place[0].ends_with("main.rs") && place.len() == 3,
            "{place:?}"
        );
    }
    for (input, flags, start) in [
        ("press s\nstep\n", &[][..], "there is no sound \"pip\""),
        ("", &["--replay", "lost"], "there is no file lost"),
        ("", &["--wrap"], "\"--wrap\" is not a flag"),
    ] {
        let fields = fault(input, flags);
        assert!(
            fields[0] == "error" && fields[1].starts_with(start),
            "{fields:?}"
        );
    }
}

#[test]
fn a_game_has_a_deep_stack_and_an_overflow_is_explained() {
    let scratch = Scratch::new();
    play(&scratch, "1 press a", &["--frames", "2"]).succeeded();
    let ran = play(&scratch, "1 press r", &[]).failed(1, &["8 MB", "call itself", "huge array"]);
    assert_eq!(ran.stdout, "");
    assert_eq!(fault("press r\nstep\n", &[]), ["overflow"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_does_not_depend_on_the_shells_limit() {
    let scratch = Scratch::new();
    scratch.write("in.replay", "1 press a");
    let mut shell = std::process::Command::new("sh");
    shell
        .args([
            "-c",
            "ulimit -s 1024; exec \"$0\" --headless --replay in.replay",
        ])
        .arg(scratch.program(test_subject()).get_program());
    Ran::of(shell.current_dir(&scratch.0)).succeeded();
}

#[test]
fn a_panic_in_new_is_reported_too() {
    play(&Scratch::new(), "", &["--early"]).failed(1, &["before frame 1", "too early"]);
}

#[test]
fn a_panic_in_the_first_draw_offers_no_replay_that_would_only_panic_again() {
    let scratch = Scratch::new();
    let ran = play(&scratch, "", &["--blank"]).failed(1, &["before frame 1", "cannot draw"]);
    assert!(!ran.stderr.contains("--pause-at"), "{}", ran.stderr);
    assert!(!scratch.path("test_subject-crash-1.replay").exists());
}

#[test]
fn an_endless_loop_in_draw_is_stopped_before_memory_runs_out() {
    play(&Scratch::new(), "2 press e", &[]).failed(1, &["at frame 2", "never ends"]);
}

#[test]
fn a_misspelt_name_gets_the_right_one() {
    play(&Scratch::new(), "1 press n", &[])
        .failed(1, &["picture \"smily\"", "Did you mean \"smiley\""]);
    play(&Scratch::new(), "1 press s", &["--headless"])
        .failed(1, &["sound \"pip\"", "Did you mean \"pop\""]);
}

#[test]
fn a_name_that_starts_with_assets_is_found_from_any_folder() {
    let scratch = Scratch::new();
    let picture = std::fs::read(crate::common::checkout("tests/media/quarters.png")).unwrap();
    scratch.write("work/assets/cat.png", picture);
    let mut game = scratch.program("smiley_pop");
    game.env("ARCADE_ASSETS", scratch.path("work/assets"))
        .args(["--headless", "--frames", "1", "--image", "assets/cat.png"]);
    Ran::of(&mut game).succeeded();
}

#[test]
fn drawing_with_any_numbers_neither_panics_nor_stalls() {
    let mut pilot = after_pressing("o", &Scratch::new());
    let mut painted = 0;
    for _ in 0..3000 {
        pilot.step(1).unwrap();
        if pilot.pixel(10, 10).unwrap() != Some(arcade::Color::BLACK) {
            painted += 1;
        }
    }
    assert!(painted > 100, "only {painted} frames drew anything");
}

#[test]
fn text_copes_with_nothing_with_line_breaks_and_with_nul() {
    let mut pilot = after_pressing("t", &Scratch::new());
    let two_lines = texts(&mut pilot).pop().unwrap();
    assert!(
        (45.0..55.0).contains(&two_lines.height) && (30.0..45.0).contains(&two_lines.width),
        "{two_lines:?}"
    );
    play(&Scratch::new(), "1 press t", &["--frames", "3"]).succeeded();
}

#[test]
fn vietnamese_is_drawn_the_same_however_it_was_typed() {
    let scratch = Scratch::new();
    let picture_after = |key: &str| {
        let mut pilot = after_pressing(key, &scratch);
        assert!(texts(&mut pilot)[0].width > 150.0);
        pilot.screenshot(&scratch.path("text.png")).unwrap();
        std::fs::read(scratch.path("text.png")).unwrap()
    };
    assert!(picture_after("v") == picture_after("w"));
}

#[test]
fn a_game_can_load_its_own_font() {
    let scratch = Scratch::new();
    scratch.write("assets/Mine.TTF", dejavu::sans_mono::regular());
    let widths = texts(&mut after_pressing("f", &scratch));
    assert!(widths[1].width > 1.5 * widths[0].width, "{widths:?}");

    scratch.write("assets/Mine.TTF", "<html>");
    play(&scratch, "1 press f", &[]).failed(1, &["font \"mine\"", "TTF or OTF"]);
}

#[test]
fn a_claimed_key_reaches_the_game_and_watched_text_is_no_formula() {
    let trace = Trace::of(test_subject(), "1 press h\n2 press p", &[]);
    assert_eq!(trace.cell(1, "key"), "");
    assert_eq!(trace.cell(2, "key"), "p");
    assert_eq!(trace.cell(1, "text"), "'=1+1");
}

#[test]
fn a_great_many_sounds_at_once_do_no_harm() {
    let ran = play(&Scratch::new(), "1 press m", &["--frames", "200"]).succeeded();
    assert_eq!(ran.stderr, "");
}

#[test]
fn with_no_sound_device_there_is_one_notice_and_the_game_goes_on() {
    let scratch = Scratch::new();
    scratch.write(
        "in.replay",
        "1 mouse 400 300\n1 press mouse-left\n3 press space\n5 press space",
    );
    let mut game = scratch.program("smiley_pop");
    game.env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "no-such-driver");
    let ran = Ran::of(game.args([
        "--replay",
        "in.replay",
        "--frames",
        "6",
        "--sound",
        "coin",
        "--trace",
        "-",
    ]))
    .succeeded();
    assert_eq!(
        ran.stderr,
        "note: no sound device was found, so the game plays silently.\n"
    );
    assert!(Trace::parse(&ran.stdout).number(6, "popped") > 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_a_game_says_so_and_keeps_old_files() {
    let scratch = Scratch::new();
    scratch.write("old.csv", "old");
    scratch.write("old.replay", "old");
    let mut game = scratch.program("keep");
    game.env_remove("XDG_RUNTIME_DIR")
        .args(["--trace", "old.csv", "--record", "old.replay"]);
    let ran = Ran::of(&mut game).failed(1, &["no display", "--headless"]);
    assert_eq!(ran.stderr.lines().count(), 1);
    assert_eq!(scratch.read("old.csv"), "old");
    assert_eq!(scratch.read("old.replay"), "old");
}

#[cfg(unix)]
#[test]
#[ignore = "waits five seconds"]
fn ctrl_c_ends_even_a_game_that_is_stuck() {
    use std::io::{Read, Write};
    use std::process::Stdio;
    let mut command = crate::common::program(test_subject());
    let mut game = command
        .arg("--lockstep")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // It stays open to the end, or the game could stop for lack of input.
    let mut input = game.stdin.take().unwrap();
    input.write_all(b"press l\nstep\n").unwrap();
    game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    std::thread::sleep(Duration::from_millis(300));
    let ctrl_c = format!("kill -INT {}", game.id());
    Ran::of(std::process::Command::new("sh").args(["-c", &ctrl_c])).succeeded();
    assert!(!game.wait().unwrap().success());
}
