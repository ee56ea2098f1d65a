//! What `play` says about characters that are not Rust's, and marks that are not closed.
//! `tools/course/compile/tips/typing/tests.rs` makes many more such slips, with no compiler.

use crate::common::{Scratch, checkout};

/// Pong, with some text typed wrongly, and what `play` says about it.
struct Mistyped {
    source: String,
    said: String,
}

impl Mistyped {
    /// Each change is `(right, wrong)`.
    fn pong(changes: &[(&str, &str)]) -> Mistyped {
        let mut source = std::fs::read_to_string(checkout("src/bin/smiley_pong2.rs")).unwrap();
        for (right, wrong) in changes {
            assert!(source.contains(right), "{right}");
            source = source.replacen(right, wrong, 1);
        }
        let scratch = Scratch::new();
        scratch.write("work/src/bin/mine.rs", &source);
        let said = scratch
            .run("course", &["--work", "work", "play", "mine"])
            .stderr;
        println!("{said}");
        assert!(said.contains("does not compile") && !said.contains("\\u{"));
        Mistyped { source, said }
    }

    #[track_caller]
    fn says(&self, phrases: &[&str]) -> &Mistyped {
        let words: Vec<&str> = self.said.split_whitespace().collect();
        for phrase in phrases {
            assert!(words.join(" ").contains(phrase), "no {phrase:?}");
        }
        self
    }

    #[track_caller]
    fn blames_line_of(&self, text: &str) -> &Mistyped {
        let index = self.source.lines().position(|line| line.contains(text));
        self.says(&[&format!("mine.rs:{}:", index.unwrap() + 1)])
    }

    /// The fix is shown only after the compiler has accepted it.
    #[track_caller]
    fn offers(&self, line: &str) {
        let (_, tip) = self.said.split_once("tip: ").unwrap();
        assert!(tip.contains(&format!("| {line}\n")), "no {line:?}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn an_invisible_character_is_named_and_shown_and_one_fix_mends_all() {
    let pong = Mistyped::pong(&[
        ("    self.lives -= 1;", "  \u{a0} self.lives -= 1;"),
        (
            "self.points += 1;",
            "self.points += \u{661}\u{61b} // 1 – 2",
        ),
        ("\"smiley\"", "“smiley”"),
    ]);
    pong.says(&["no-break space", "4 more wrong characters"]);
    assert!(
        pong.said
            .contains("| □ self.lives -= 1;\n     | ^ no-break space\n")
    );
    pong.offers("self.points += 1; // 1 – 2");
}

#[test]
#[ignore = "runs the compiler"]
fn a_character_is_named_even_where_no_fix_works() {
    let spoilt = [
        ("lives -= 1;", "lives –= 1 1;"),
        ("points += 1", "points += １"),
    ];
    Mistyped::pong(&spoilt).says(&["long dash", "type `-`"]);
    Mistyped::pong(&[("points += 1", "points += 2²")]).says(&["small raised digit", "`x * x`"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_name_from_another_keyboard_is_read() {
    for (right, wrong, phrase) in [
        (
            "screen.rect(self.paddle(), Color::WHITE);",
            "screen.r\u{435}ct(self.paddle(), Color::WHITE);",
            "Cyrillic letter",
        ),
        ("self.lives -= 1;", "sèl.lives -= 1;", "Vietnamese letters"),
        (
            "if self.lives == 0 {",
            "ㅑㄹ self.lives == 0 {",
            "Korean letters",
        ),
    ] {
        Mistyped::pong(&[(right, wrong)])
            .says(&[phrase])
            .offers(right);
    }
    Mistyped::pong(&[("shade_top(screen);", "shade_top(mủa);")]).says(&["switch your keyboard"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_real_name_in_another_language_is_not_blamed() {
    let names = "let điểm = 1; let \u{445} = 2; self.lives -= điểm + \u{445} + tốc_độ;";
    let pong = Mistyped::pong(&[("self.lives -= 1;", names)]);
    assert!(pong.said.contains("E0425") && !pong.said.contains("keyboard"));
}

#[test]
#[ignore = "runs the compiler"]
fn a_quotation_mark_that_is_missing_or_curly_is_blamed_on_its_own_line() {
    for wrong in ["\"smiley,", "smiley\",", "\"smiley”,"] {
        let pong = Mistyped::pong(&[("\"smiley\",", wrong)]);
        pong.blames_line_of("screen.picture")
            .offers("screen.picture(\"smiley\", self.ball_x, self.ball_y);");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_bracket_is_blamed_on_its_own_line() {
    let unclosed = (
        "self.speed_y = -self.speed_y;\n        }",
        "self.speed_y = -self.speed_y;",
    );
    let pong = Mistyped::pong(&[unclosed]);
    pong.blames_line_of("self.chin().touches")
        .says(&["this `{` is never closed"])
        .offers("}");

    let pong = Mistyped::pong(&[("if self.lives == 0 {", "if self.lives == 0")]);
    pong.blames_line_of("if self.lives == 0")
        .offers("if self.lives == 0 {");

    // Several places for the `)` give Rust. Only the compiler knows which is right.
    let pong = Mistyped::pong(&[("WIDTH, 48), Color", "WIDTH, 48, Color")]);
    pong.offers("screen.rect(Rect::new(0, 0, WIDTH, 48), Color::BLACK.with_alpha(190));");
}

#[test]
#[ignore = "runs the compiler"]
fn a_stray_korean_letter_is_deleted() {
    Mistyped::pong(&[("points: 0,", "points: 0,ㅇ")])
        .says(&["Korean letter", "switch your keyboard"])
        .offers("points: 0,");
}
