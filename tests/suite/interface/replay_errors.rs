use super::{play, run};
use crate::common::Scratch;

#[test]
fn a_bad_line_is_reported_with_the_file_the_line_and_the_fix() {
    let cases = [
        ("5 pres left", "Did you mean \"press\"?"),
        ("5 RELAESE left", "Did you mean \"release\"?"),
        ("5 press lfet", "Did you mean \"left\"?"),
        ("5 press mouse_left", "Did you mean \"mouse-left\"?"),
        ("5 press spacebar", "Did you mean \"space\"?"),
        ("sead 7", "Did you mean \"seed\"?"),
        ("option sprits 7", "Did you mean \"sprites\"?"),
        ("5 jump", "The events are press, release, mouse, type"),
        ("press left", "needs a frame number first"),
        ("5", "30 press left"),
        ("5 press", "30 press left"),
        ("5 release left right", "30 release left"),
        ("5 mouse 3", "30 mouse 412 300"),
        ("5 mouse 3.5 4", "\"3.5\" is not a place"),
        ("5 mouse -2147483648 4", "up to 1000000"),
        ("0 press left", "from 1 to 36288000"),
        ("-5 press left", "from 1 to 36288000"),
        ("36288001 press left", "from 1 to 36288000"),
        ("end 99999999999999999999", "from 0 to 36288000"),
        ("seed -1", "\"-1\" is not a seed"),
        ("seed 2", "an earlier line says \"seed 1\""),
        ("replay 3 smiley_pop", "Update Smiley Arcade"),
        ("5 type", "30 type \"hello\""),
        ("5 type \"Hà", "no closing \""),
        ("5 type \"a\" b", "inside the quotes"),
        ("5 type \"a\\n\"", "30 press enter"),
        ("5 weel 1", "Did you mean \"wheel\"?"),
        ("5 wheel 1001", "from -1000 to 1000"),
        ("5 tune jump", "30 tune jump 6.5"),
        ("5 tune jump 6,5", "Write it with a point"),
        ("5 tune jump NaN", "is not a number"),
        ("tune jump 6", "needs a frame number first"),
        ("save coins 9", "Did you mean \"saved\"?"),
        ("saved coins", "saved coins 9"),
        ("replay smiley_pop", "Write \"replay 1\""),
        ("option sprites", "option wrap true"),
        ("option sprites many", "from 0 to 200000"),
        ("option sprites 200001", "from 0 to 200000"),
        ("option sprites \"7", "no closing \""),
        ("frame,created,popped", "cannot start a line of a replay"),
    ];
    for (line, words) in cases {
        for line_end in ["\n", "\r\n", "\r"] {
            let replay = ["seed 1", "", "# note", line, "9 press a"].join(line_end);
            assert_eq!(
                play("smiley_pop", replay)
                    .failed(1, &["my.replay:4: ", words])
                    .stdout,
                ""
            );
        }
    }
}

#[test]
fn an_option_may_be_repeated_but_not_contradicted() {
    play("smiley_pop", "option sprites 1\noption SPRITES 1").succeeded();
    play("smiley_pop", "option sprites 1\noption sprites 2")
        .failed(1, &["my.replay:2: line 1 gives"]);
    let options: String = (0..200)
        .map(|number| format!("option a{number} 1\n"))
        .collect();
    play("smiley_pop", options).failed(1, &["my.replay:101: ", "100 options at most"]);
}

#[test]
fn a_word_processors_file_is_named_as_one() {
    for start in ["{\\rtf1\\ansi\n5 press up}", "PK\x03\x04\x14\0"] {
        play("snake", start).failed(1, &["my.replay", "plain text"]);
    }
}

#[test]
fn a_message_is_short_and_sends_no_codes_to_the_terminal() {
    let ran = play("snake", format!("5 press \x1b[2J{}", "x".repeat(100_000)))
        .failed(1, &["is not a key"]);
    assert!(
        ran.stderr.len() < 300 && !ran.stderr.contains('\x1b'),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_replay_over_the_size_limit_is_refused() {
    let scratch = Scratch::new();
    let file = std::fs::File::create(scratch.path("huge")).unwrap();
    file.set_len(256 * 1024 * 1024 + 1).unwrap();
    run(&scratch, "snake --headless --replay huge").failed(1, &["huge is too big", "256 MB"]);
}
