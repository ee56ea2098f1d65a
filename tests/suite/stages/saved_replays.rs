//! Replays that people have saved must play the same in every release.
//! If one of these tests fails, fix the program: never the numbers or the fixtures.

use crate::common::{Trace, checkout};

#[test]
fn a_seed_gives_the_numbers_of_xoshiro256_plus_plus() {
    // Three smileys' sizes and speeds, worked out from the generator's definition.
    let pinned = [
        (0, [[39, -1, -2], [11, 0, -5], [87, 4, -2]]),
        (1, [[83, 3, -4], [77, -3, 1], [98, 0, -4]]),
        (7, [[14, -4, 2], [48, 5, 0], [75, -2, 5]]),
        (u64::MAX, [[40, 4, 4], [34, 2, -1], [89, 0, 1]]),
    ];
    for (seed, smileys) in pinned {
        let trace = Trace::of(
            "smiley_pop",
            &format!("seed {seed}\n1 press mouse-left\nend 3"),
            &[],
        );
        let smiley = |frame| {
            ["newest_size", "newest_speed_x", "newest_speed_y"]
                .map(|name| trace.number(frame, name) as i32)
        };
        assert_eq!([1, 2, 3].map(smiley), smileys, "seed {seed}");
    }
}

#[test]
fn version_1_recordings_of_the_random_stages_play_as_they_did() {
    for game in ["smiley_pop", "snake_basic", "snake", "runner"] {
        let fixture = |ending| {
            std::fs::read_to_string(checkout(&format!(
                "tests/fixtures/version-1/{game}.{ending}"
            )))
            .unwrap()
        };
        let (played, expected) = (
            Trace::of(game, &fixture("replay"), &[]),
            Trace::parse(&fixture("csv")),
        );
        assert!(played.columns.starts_with(&expected.columns), "{game}");
        assert_eq!(expected.rows.len(), 40);
        for row in &expected.rows {
            let frame: usize = row[0].parse().unwrap();
            assert_eq!(played.rows[frame - 1][..row.len()], row[..], "{game}");
        }
    }
}
