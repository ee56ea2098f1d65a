//! Answers that the course does not list get the verdict from `grade` that `check` gives them.
//! `exercises.rs` compares those that it lists.

use super::class::{Class, EXERCISE, has_passed};
use crate::common::{Ran, checkout, course};
use std::fs;

/// Checks the pupil's own folder, and compares every word.
#[track_caller]
fn assert_same_as_home(class: &Class, pupil: &str, exercise: &str) {
    let mut check = class.scratch.program("course");
    check.current_dir(class.scratch.path("class"));
    let at_home = Ran::of(check.args(["--work", pupil, "check", exercise]));
    let said = at_home.stdout.replace('\\', "/").replace(pupil, "work");
    let verdict = class.verdict(pupil).replace('\\', "/");
    assert!(said.contains(&verdict), "{pupil}:\n{verdict}\n{at_home:?}");
}

#[test]
#[ignore = "runs the compiler"]
fn the_clock_sleep_and_exit_work_and_files_are_explained() {
    let class = Class::new();
    let uses_the_clock = "
        use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
        let start = Instant::now();
        std::thread::sleep(Duration::from_millis(1));
        assert!(start.elapsed() >= Duration::from_millis(1) && Instant::now() > start);
        assert!(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() > 1_700_000_000);
        let mut counts = std::collections::HashMap::new();
        counts.insert(1, 2);
        println!(\"{counts:?}\");";
    class.add_pupil("Clock", &class.answer_with_update(uses_the_clock));
    class.add_pupil("Exits", &class.answer_with_update("std::process::exit(0);"));
    let overflows = "let mut lives = self.ball_x as u8; lives -= 1; self.ball_y = lives as f64;";
    class.add_pupil("Minus", &class.answer_with_update(overflows));

    let saves = "std::fs::write(\"best.txt\", \"7\").expect(\"no file\");";
    class.add_pupil("Files", &class.answer_with_update(saves));
    class.add_file(
        "Files",
        "progress.txt",
        format!("progress 1\npassed {EXERCISE}\n"),
    );

    let ran = class.grade();
    assert!(class.verdict("Files").contains("`frame.save`"));
    assert!(ran.stderr.contains("It may pass at home"), "{ran:?}");
    assert!(has_passed(&ran, "Clock"), "{}", class.verdict("Clock"));
    for pupil in ["Exits", "Minus"] {
        assert!(!has_passed(&ran, pupil));
        assert_same_as_home(&class, pupil, EXERCISE);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_pupils_own_pictures_sounds_and_fonts_are_read_as_at_home() {
    let class = Class::new();
    let mut plays = String::new();
    let mut draws = String::new();
    for entry in fs::read_dir(checkout("tests/media")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name == "README.md" {
            continue;
        }
        let bytes = fs::read(checkout(&format!("tests/media/{name}"))).unwrap();
        class.add_file("Every", &format!("assets/{name}"), bytes);
        if name.starts_with("tone") || name.ends_with(".wav") {
            plays += &format!("_frame.play({name:?});");
        } else {
            draws += &format!("screen.picture({name:?}, -500, 0);");
        }
    }
    class.add_file("Every", "assets/serif.ttf", dejavu::serif::regular());
    let measures = r#"
        let words = ["Score: 10", "Điểm số", "النتيجة ١٠", "AVATAR fi"];
        let usual = words.map(|text| screen.text_width(text, 23));
        screen.set_font("serif");
        let own = words.map(|text| screen.text_width(text, 41));
        assert!(self.ball_x < 10.0, "{usual:?} {own:?}");"#;
    let draw = "screen.picture(\"smiley\"";
    let answer = class.answer_with_update(&plays);
    class.add_pupil(
        "Every",
        &answer.replace(draw, &format!("{draws}{measures}{draw}")),
    );

    // A picture of their own takes the place of the course's, and this one is larger.
    class.add_pupil("Large", &class.answer_with("", ""));
    let trophy = fs::read(checkout("assets/pictures/trophy.png")).unwrap();
    class.add_file("Large", "assets/smiley.png", &trophy);

    // Only SDL itself can tell that these are damaged.
    let mut damaged = fs::read(checkout("tests/media/quarters.webp")).unwrap();
    damaged[30..].fill(0xff);
    class.add_pupil("Torn", &class.answer_with("", ""));
    class.add_file("Torn", "assets/smiley.webp", damaged);
    let sets_font = "screen.set_font(\"bad\"); screen.text(\"a\", 0, 0, 20, arcade::Color::WHITE);";
    let answer = class.answer_with("", "");
    class.add_pupil("Font", &answer.replace(draw, &format!("{sets_font}{draw}")));
    class.add_file("Font", "assets/bad.ttf", "no font");

    let ran = class.grade();
    assert!(has_passed(&ran, "Large"), "{}", class.verdict("Large"));
    assert!(
        class.verdict("Every").contains("what:  ["),
        "{}",
        class.verdict("Every")
    );
    assert!(class.feedback("Every").contains("data:image/png"));
    for pupil in ["Every", "Font"] {
        assert_same_as_home(&class, pupil, EXERCISE);
    }
    let verdict = class.verdict("Torn");
    assert!(verdict.contains("assets/smiley.webp is a WebP picture"));
    assert!(verdict.contains("Failed to decode"), "{verdict}");
}

#[test]
#[ignore = "runs the compiler"]
fn a_test_that_should_panic_counts() {
    let class = Class::new();
    let starter_and_tests = course(&class.scratch, "solution testing_first").succeeded();
    let (game, _) = starter_and_tests.stdout.split_once("#[test]").unwrap();
    let test_that_expects = |words: &str| {
        format!(
            "{game}
            #[test]
            #[should_panic(expected = {words:?})]
            fn a_miss_costs_one_life() {{
                let mut test = Test::<Pong>::new(1);
                test.point_at(0, 300);
                test.step(120);
                assert!(test.game().lives != 4, \"one life is gone\");
            }}
            // {}",
            class.scratch.0.display()
        )
    };
    class.add_file(
        "Ada",
        "src/bin/testing_first.rs",
        test_that_expects("one life"),
    );
    class.add_file(
        "Bob",
        "src/bin/testing_first.rs",
        test_that_expects("two lives"),
    );

    let ran = Ran::of(&mut class.grade_command("testing_first")).succeeded();
    assert!(has_passed(&ran, "Ada"), "{}", class.verdict("Ada"));
    assert!(class.verdict("Bob").contains("one life is gone"));
    assert!(!has_passed(&ran, "Bob"));
}
