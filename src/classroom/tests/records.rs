use super::{Folder, Tester};
use crate::Key;
use crate::formats::scores::Scores;
use std::fs;

fn scores(folder: &Folder) -> Scores {
    Scores::in_folder(Some(folder.0.clone()))
}

fn score(tester: &mut Tester, points: usize) {
    for _ in 0..points {
        tester.tap(&[Key::Space]);
        tester.wait(8);
    }
}

fn end_run(tester: &mut Tester) {
    tester.tap(&[Key::Enter]);
    tester.wait(8);
}

#[test]
fn only_a_run_at_full_speed_that_was_never_rewound_sets_a_record() {
    let cases: [(&[Key], i32); 6] = [
        (&[], 3),
        (&[Key::P, Key::P], 3),
        (&[Key::RightBracket], 3),
        (&[Key::LeftBracket], 0),
        (&[Key::Comma, Key::P], 0),
        (&[Key::Period, Key::P], 0),
    ];
    for (keys, record) in cases {
        let folder = Folder::new();
        let mut tester = Tester::new(&folder, "");
        score(&mut tester, 2);
        tester.tap(keys);
        score(&mut tester, 1);
        end_run(&mut tester);
        assert_eq!(scores(&folder).best("blender"), record, "{keys:?}");
        assert_eq!(tester.tools.toast.is_some(), record == 0, "{keys:?}");
    }
}

#[test]
fn the_run_after_a_rewound_one_counts_again() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    score(&mut tester, 5);
    tester.tap(&[Key::Comma, Key::P]);
    end_run(&mut tester);
    score(&mut tester, 2);
    end_run(&mut tester);
    assert_eq!(
        folder.read("high-scores.txt"),
        "smiley-arcade scores 1\nblender 2\n"
    );
}

#[test]
fn a_refused_score_does_not_come_back_from_the_game_over_screen() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    score(&mut tester, 5);
    tester.tap(&[Key::Comma, Key::P]);
    tester.press(Key::E);
    tester.wait(8);
    tester.tools.time.records.end_run();
    assert_eq!(scores(&folder).best("blender"), 0);
}

#[test]
fn a_replay_sets_no_record() {
    let folder = Folder::new();
    fs::write(folder.0.join("a.replay"), "1 press space\n2 press enter").unwrap();
    Tester::new(&folder, "--replay a.replay").wait(10);
    assert_eq!(scores(&folder).best("blender"), 0);
}

#[test]
fn a_save_cut_short_at_any_byte_loses_no_earlier_score() {
    let earlier = "smiley-arcade scores 1\nsnake 120\n";
    let line = "runner 4567\n";
    for cut in 0..line.len() {
        let folder = Folder::new();
        fs::write(
            folder.0.join("high-scores.txt"),
            format!("{earlier}{}", &line[..cut]),
        )
        .unwrap();
        scores(&folder).submit("keep", 9);
        let after = scores(&folder);
        assert_eq!([after.best("snake"), after.best("keep")], [120, 9]);
        assert!(after.best("runner") <= 4567);
    }
}

#[test]
fn games_that_save_at_once_all_keep_their_records() {
    let folder = Folder::new();
    std::thread::scope(|threads| {
        for table in ["a", "b", "c", "d"] {
            let folder = &folder;
            threads.spawn(move || {
                let scores = scores(folder);
                for score in 1..=100 {
                    scores.submit(table, score);
                }
            });
        }
    });
    assert_eq!(
        ["a", "b", "c", "d"].map(|table| scores(&folder).best(table)),
        [100; 4]
    );
}

#[test]
fn a_damaged_or_edited_file_keeps_all_that_can_be_read() {
    let utf16: Vec<u8> = "\u{feff}smiley-arcade scores 1\r\nSnake 70\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for old in [b"\xff\x00junk\nsnake x\nsnake 70\n\x00\x00".to_vec(), utf16] {
        let folder = Folder::new();
        let path = folder.0.join("high-scores.txt");
        fs::write(&path, &old).unwrap();
        scores(&folder).submit("runner", 5);
        assert_eq!(
            [
                scores(&folder).best("snake"),
                scores(&folder).best("runner")
            ],
            [70, 5]
        );
        assert!(fs::read(&path).unwrap().starts_with(&old));
    }
}

#[test]
fn a_score_that_cannot_be_saved_lasts_until_the_game_closes() {
    let folder = Folder::new();
    let newer = "smiley-arcade scores 2\n";
    fs::write(folder.0.join("high-scores.txt"), newer).unwrap();
    // Not even root can make a folder inside a file.
    for place in [folder.0.clone(), folder.0.join("high-scores.txt/inside")] {
        let scores = Scores::in_folder(Some(place));
        scores.submit("snake", 30);
        assert_eq!(scores.best("snake"), 30);
    }
    assert_eq!(folder.read("high-scores.txt"), newer);
}
