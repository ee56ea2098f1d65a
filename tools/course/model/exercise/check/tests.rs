use super::parse;
use arcade::internal::explain;

fn read(text: &str) -> String {
    match parse(10, text) {
        Ok(rounds) => format!("{rounds:?}"),
        Err(error) => explain(&error),
    }
}

#[test]
fn a_check_as_people_type_it_reads_like_a_clean_one() {
    let clean = "start --seed 7 --wrap\nchange speed_x to 7.0\nsame x y picture smiley | why\n\
        30 left up at 400 300, 2 | it moves\nnow colour 5 6";
    assert!(read(clean).starts_with("[Round"));
    for typed in [
        "Start again with –seed 7 —wrap\nChange `speed_x` TO `7.0`\nSame: x, y and Picture “smiley”|why.\n\
         30 frames Left + UP at (400, 300),2 frames|because it moves\nNOW same Color 5,6 # a note",
        "again\t--seed=7  --wrap\n\tchange\u{a0}speed_x to 7.0 // a note\nsame value x y pictures smiley  |  why\n\
         30\tleft and up at 400,300 , 2 | it moves\nnow colour (5, 6)\n\n# the end",
    ] {
        assert_eq!(read(typed), read(clean));
    }
}

#[test]
fn a_mistake_names_its_line_and_its_fix() {
    for (text, wanted) in [
        (
            "same x\nsmae y",
            "line 12: \"smae\" is not a number of frames. Did you mean \"same\"?",
        ),
        (
            "same x\n\n5 lefft",
            "line 13: \"lefft\" is not a key. Did you mean \"left\"?",
        ),
        (
            "same x\n5 left, up",
            "line 12: \"up\" is not a number of frames.",
        ),
        ("same x\n0", "line 12: \"0\" is not a number of frames."),
        ("same x\n5 at 400", "line 12: a number is missing"),
        ("same x\n5 at NaN 3", "line 12: a number is missing"),
        (
            "same x\n4000000000",
            "line 12: a check can play 18000 frames at most.",
        ),
        ("same x picture", "line 11: a name is missing."),
        ("same \"x", "line 11: a \" is not closed."),
        ("| why", "line 11: this reason stands alone."),
        (
            "change speed_x = 7",
            "line 11: write what to change, `to`, and the new text",
        ),
        (
            "start 7",
            "line 11: only the game's flags can follow `start`",
        ),
        ("start --seed x", "line 11: write a whole number"),
        ("", "line 10: game 1 of this check compares nothing."),
        (
            "60\nsame x",
            "line 10: game 1 of this check compares nothing.",
        ),
        (
            "same x\n5\nstart",
            "line 10: game 2 of this check compares nothing.",
        ),
    ] {
        assert!(read(text).starts_with(wanted), "{text:?}: {}", read(text));
    }
}
