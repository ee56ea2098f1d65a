//! Wrapped and measured text, and text in other languages.

use super::canvas::{Canvas, Drawn, draw};

fn width(text: &str) -> i32 {
    draw(&format!("width 20|{text}")).lines("title")[0]
        .parse()
        .unwrap()
}

/// The pieces side by side, from left to right, each drawn by itself.
fn pieced(pieces: &[&str]) -> Drawn {
    let mut x = 0;
    let mut scene = String::new();
    for piece in pieces {
        scene += &format!("text {x} 20 20|{piece};");
        x += width(piece);
    }
    draw(&scene)
}

#[test]
fn text_width_is_the_width_that_is_drawn() {
    for text in ["Score: 12", "Hà Nội", "مصر 2030", "i<br>longer"] {
        let drawn = draw(&format!("text 0 0 20|{text}"));
        assert!(drawn.lines("text")[0].starts_with(&format!("0|0|{}|", width(text))));
    }
    assert_eq!(width(""), 0);
    let mono = Canvas::with(&[("mono.ttf", dejavu::sans_mono::regular())]);
    assert_eq!(mono.draw("font|mono; width 20|iiii").lines("title"), ["48"]);
}

#[test]
fn wrapped_text_breaks_between_words_and_stays_in_its_area() {
    let wrapped =
        |area: &str, text: &str| draw(&format!("wrapped 10 10 {area} 20|{text}")).pixels();
    let lines = |text: &str| draw(&format!("text 10 10 20|{text}")).pixels();
    assert!(
        wrapped("110 200", "one two three four<br><br>five")
            == lines("one two<br>three four<br><br>five")
    );
    assert!(wrapped("45 200", "mmmmm i") == lines("mm<br>mm<br>m i"));
    assert!(wrapped("1 200", "ab") == lines("a<br>b"));
    assert!(wrapped("90 50", "one two six ten last words") == lines("one two<br>six ten…"));
    let exact = format!("{} 20", width("one two"));
    assert!(wrapped(&exact, "one two") == lines("one two"));
    let long = draw(&format!(
        "wrapped 10 10 100 100 20|{}",
        "word ".repeat(100_000)
    ));
    let (left, top, across, down) = long.ink().unwrap();
    assert!(left + across <= 110 && (90..=110).contains(&(top + down)));
}

#[test]
fn arabic_runs_from_right_to_left_and_is_joined() {
    let word = draw("text 0 20 20|مصر").pixels();
    // Unicode's fixed shapes for the three letters: first, middle and last in a word.
    assert!(word == draw("text 0 20 20|\u{fee3}\u{febc}\u{feae}").pixels());
    // The first letter is a tall line, so it is seen at which end it stands.
    let alif_first = draw("text 0 20 20|اب").picture;
    let tall = alif_first.bounds((0, 20, 99, 7), |pixel| pixel[0] > 99);
    assert!(tall.unwrap().0 > width("اب") / 2);
}

#[test]
fn numbers_and_latin_words_keep_their_own_order_in_arabic() {
    for (text, pieces) in [
        ("عام 2030 مصر؟", &[" مصر؟", "2030", "عام "]),
        ("لغة Rust 2 جميلة", &[" جميلة", "Rust 2", "لغة "]),
        ("Go to مصر now", &["Go to ", "مصر", " now"]),
    ] {
        let whole = draw(&format!("text 0 20 20|{text}"));
        assert!(whole.pixels() == pieced(pieces).pixels(), "{text}");
    }
}

#[test]
fn wrapped_arabic_starts_at_the_top_right() {
    let drawn = draw("wrapped 100 0 70 99 20|عاصمة مصر");
    let first = 170 - width("عاصمة");
    let second = 170 - width("مصر");
    let lines = draw(&format!("text {first} 0 20|عاصمة; text {second} 25 20|مصر"));
    assert!(drawn.pixels() == lines.pixels());
}

#[test]
fn a_tall_accent_does_not_push_its_line_down() {
    let bottom = |text| {
        draw(&format!("text 0 20 40|{text}"))
            .ink()
            .map(|(_, top, _, height)| top + height)
    };
    assert_eq!(bottom("EỄ"), bottom("EE"));
}

#[test]
fn the_built_in_font_stands_in_for_a_whole_word() {
    let canvas = Canvas::with(&[("mono.ttf", dejavu::sans_mono::regular())]);
    for word in ["Nổi", "No\u{302}\u{309}i"] {
        let drawn = canvas.draw(&format!("font|mono; text 0 20 20|{word}"));
        assert!(drawn.pixels() == draw("text 0 20 20|Nổi").pixels());
        assert_eq!(drawn.notes, "");
    }
}

#[test]
fn a_font_of_the_game_or_of_the_computer_stands_in() {
    // Italic letters for mathematics: the serif font has them, and the built-in one has not.
    let scene = "text 0 20 20|\u{1d44e}\u{1d44f}";
    let own = Canvas::with(&[("serif.ttf", dejavu::serif::regular())]);
    let chosen = own.draw(&format!("font|serif; {scene}"));
    let installed = Canvas::with(&[]);
    for folder in ["fonts", "Microsoft/Windows/Fonts"] {
        installed.scratch.write(
            &format!("{folder}/more/Malgun.ttf"),
            dejavu::serif::regular(),
        );
    }
    for canvas in [own, installed] {
        let drawn = canvas.draw(scene);
        assert!(drawn.pixels() == chosen.pixels() && drawn.notes.is_empty());
    }
}

#[test]
fn a_letter_that_no_font_has_gets_one_note() {
    let drawn = draw("text 0 0 20|a\u{50005}\u{50006}; text 0 50 30|\u{50007}\u{200d}\u{fe0f}");
    assert_eq!(drawn.notes.lines().count(), 1, "{}", drawn.notes);
    assert!(drawn.notes.contains("U+5000") && drawn.notes.contains("assets folder"));
}
