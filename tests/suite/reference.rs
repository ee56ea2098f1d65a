//! The stages against traces that were recorded from the tutorials' own programs.

use crate::common::{Trace, checkout};
use std::fs;

const TOLERANCE: f64 = 0.1;

fn is_close(ours: &str, theirs: &str) -> bool {
    match (ours.parse::<f64>(), theirs.parse::<f64>()) {
        (Ok(ours), Ok(theirs)) => (ours - theirs).abs() <= TOLERANCE,
        _ => ours == theirs,
    }
}

#[test]
fn every_frame_matches_the_tutorials() {
    let mut pairs = 0;
    for entry in fs::read_dir(checkout("tests/reference")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().unwrap() != "csv" {
            continue;
        }
        let name = path.file_name().unwrap().to_str().unwrap();
        let expected = Trace::parse(&fs::read_to_string(&path).unwrap());
        let replay = fs::read_to_string(path.with_extension("replay")).unwrap();
        let game = name.split('.').next().unwrap();
        let played = Trace::of(
            game,
            &replay,
            &["--frames", &expected.rows.len().to_string()],
        );

        assert!(
            played.columns.starts_with(&expected.columns),
            "{name}: {:?}",
            played.columns
        );
        assert_eq!(played.rows.len(), expected.rows.len(), "{name}");
        for (ours, theirs) in played.rows.iter().zip(&expected.rows) {
            assert!(
                ours.iter()
                    .zip(theirs)
                    .all(|(ours, theirs)| is_close(ours, theirs)),
                "{name}: {ours:?} is not {theirs:?}"
            );
        }
        pairs += 1;
    }
    assert_eq!(pairs, 6);
}
