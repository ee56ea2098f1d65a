//! Gives `--level` good, badly saved, wrong and randomly damaged maps.

use super::keep::{GAME, ROOMS, bites, room_text, tiles};
use super::{begun, shapes};
use crate::common::{Ran, Scratch};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const WALK: &str = "1 press space\n2 press right\n90 press down\n120 press space\nend 200";

fn play(level: impl AsRef<[u8]>) -> Ran {
    let scratch = Scratch::new();
    scratch.write("cave.txt", level);
    scratch.write("walk.replay", WALK);
    scratch.run(
        GAME,
        &[
            "--headless",
            "--level",
            "cave.txt",
            "--replay",
            "walk.replay",
            "--trace",
            "-",
        ],
    )
}

/// Where an editor shows a row of a map.
struct RowPlace {
    line: usize,
    indent: usize,
}

/// The same map, as some editor might save it. Gives each row's place too.
fn retyped(map: &str, random: &mut Xoshiro256PlusPlus) -> (Vec<u8>, Vec<RowPlace>) {
    let line_end = ["\n", "\r\n", "\r"].choose(random).unwrap();
    let spaces = ["", "", " ", "\t", "    ", "\u{a0}\t"];
    let mut lines = Vec::new();
    let mut places = Vec::new();
    for row in map.lines() {
        while random.random_bool(0.2) {
            lines.push(spaces.choose(random).unwrap().to_string());
        }
        let before = spaces.choose(random).unwrap();
        let after = spaces.choose(random).unwrap();
        let row = if random.random() {
            row.to_lowercase()
        } else {
            row.to_owned()
        };
        lines.push(format!("{before}{row}{after}"));
        places.push(RowPlace {
            line: lines.len(),
            indent: before.chars().count(),
        });
    }
    let mark = if random.random() { "\u{feff}" } else { "" };
    let text = lines.join(line_end) + &line_end.repeat(random.random_range(0..3));
    let units = format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>();
    let bytes = match random.random_range(0..4) {
        0 => units.into_iter().flat_map(u16::to_le_bytes).collect(),
        1 => units.into_iter().flat_map(u16::to_be_bytes).collect(),
        _ => format!("{mark}{text}").into_bytes(),
    };
    (bytes, places)
}

/// The map, with other text in place of one tile.
fn changed(map: &str, (x, y): (usize, usize), text: &str) -> String {
    let mut rows: Vec<String> = map.lines().map(str::to_owned).collect();
    rows[y].replace_range(x..=x, text);
    rows.join("\n") + "\n"
}

fn with_walls(map: &str, cells: &[(usize, usize)]) -> String {
    let mut map = map.to_owned();
    for cell in cells {
        map = changed(&map, *cell, "#");
    }
    map
}

#[test]
fn a_map_plays_the_same_however_it_was_saved() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for map in (1..=ROOMS).map(room_text) {
        let trace = play(&map).succeeded().stdout;
        for _ in 0..5 {
            assert_eq!(play(retyped(&map, &mut random).0).succeeded().stdout, trace);
        }
    }
}

#[test]
fn an_unknown_tile_is_reported_where_an_editor_shows_it() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..40 {
        let x = random.random_range(0..14);
        let y = random.random_range(0..10);
        let (bytes, places) = retyped(&changed(&room_text(3), (x, y), "?"), &mut random);
        let RowPlace { line, indent } = places[y];
        play(bytes).failed(1, &[&format!("cave.txt:{line}:{}: '?'", indent + x + 1)]);
    }
}

#[test]
fn each_mistake_has_its_place_and_its_fix() {
    let map = room_text(1);
    let with = |cell, text| changed(&map, cell, text);

    let cases = [
        (
            with((3, 1), ""),
            "2:14: this row is too short, with 13",
            "Make it 14",
        ),
        (
            with((3, 1), "..."),
            "2:15: this row is too long, with 16",
            "Make it 14",
        ),
        (with((3, 1), "x"), "2:4: 'x' is not a tile", "# (wall)?"),
        (with((3, 1), " "), "2:4: ' ' is not a tile", ". (floor)?"),
        (with((9, 2), "К"), "3:10: 'К' is not a tile", "K (key)?"),
        (with((3, 1), "…"), "2:4: '…'", "three dots"),
        (with((3, 1), "\u{1b}"), "2:4: '\\u{1b}'", "R red potion"),
        (with((0, 0), "\"#"), "1:1:", "no quotes"),
        (
            format!("\n\n {}", with((2, 2), ".")),
            "3:2: the map that begins here has no start",
            "to P",
        ),
        (
            with((9, 2), "."),
            "1:1: the map that begins here has no key",
            "to K",
        ),
        (
            with((13, 4), "#"),
            "1:1: the map that begins here has no door",
            "to D",
        ),
        (
            with((5, 7), "p"),
            "8:6: this is a second start",
            "cave.txt:3:3",
        ),
        (
            with_walls(&map, &[(8, 2), (10, 2), (9, 1), (9, 3)]),
            "3:10: the key cannot be reached",
            "Open a way",
        ),
        (
            with_walls(&map, &[(12, 4)]),
            "5:14: the door cannot be reached",
            "Open a way",
        ),
        (map.repeat(2), "11:1: a map has 10 rows", "Remove a row"),
        (
            map.lines().take(9).collect::<Vec<_>>().join("\n"),
            "10:1: the map ends after 9",
            "Add rows",
        ),
        (String::new(), "1:1: the map ends after 0", "Add rows"),
    ];
    for (level, problem, fix) in cases {
        play(level).failed(1, &[&format!("cave.txt:{problem}"), fix]);
    }
    let key_behind_door = format!("{:#<14}\n", "P.D.K") + &"##############\n".repeat(9);
    play(key_behind_door).failed(1, &["cave.txt:1:5: the key cannot be reached"]);
}

/// The map as a spreadsheet saves it, with each tile written by `cell`.
fn as_csv(map: &str, separator: &str, cell: fn(char) -> String) -> String {
    let mut csv = String::new();
    for row in map.lines() {
        let cells: Vec<String> = row.chars().map(cell).collect();
        csv += &cells.join(separator);
        csv += "\r\n";
    }
    csv
}

#[test]
fn a_map_from_a_spreadsheet_or_tiled_plays_the_same() {
    let map = room_text(3);
    let trace = play(&map).succeeded().stdout;
    let no_dots = |tile: char| tile.to_string().replace('.', "");
    let number = |tile| ".#PKDSHR".find(tile).unwrap().to_string();
    let plain = as_csv(&map, ",", String::from);
    for csv in [
        as_csv(&map, ";", no_dots),
        as_csv(&map, "\t", no_dots),
        as_csv(&map, ", ", |tile| format!("\"{tile}\"").to_lowercase()),
        as_csv(&map, ",", number),
        as_csv(&map, ",", number).replace('0', "-1"),
        format!("My cave; room 1,,\n,,,\n{}", plain.replace("\r", ",,\r")),
        format!("sep=;\n{}", plain.replace(',', ";")),
        plain,
    ] {
        assert_eq!(play(&csv).succeeded().stdout, trace, "{csv}");
    }
    for cell in ["8", "##", "1.5"] {
        let csv = as_csv(&changed(&map, (3, 1), "?"), ",", String::from).replace('?', cell);
        play(csv).failed(1, &["cave.txt:2:4: ", cell, "CSV", "7 R"]);
    }
    let csv = as_csv(&changed(&map, (3, 1), ""), ",", String::from);
    play(csv).failed(1, &["cave.txt:2:14: this row is too short"]);
}

fn fuzz(seed: u64, cases: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut played = 0;
    for _ in 0..cases {
        let mut bytes = room_text(random.random_range(1..=ROOMS)).into_bytes();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..10) {
                0 => bytes[at] = random.random(),
                1 => bytes.truncate(at + 1),
                2 => bytes.extend_from_within(at..),
                3 => bytes.insert(at, *b"\0\r\n\t \xff\xfe#".choose(&mut random).unwrap()),
                _ => bytes[at] = *b"###...SHRPKD".choose(&mut random).unwrap(),
            }
        }
        let ran = play(&bytes);
        if ran.status == Some(0) {
            played += 1;
            continue;
        }
        let message = ran.failed(1, &["error: cave.txt:"]).stderr;
        let place: Vec<usize> = message
            .split(':')
            .skip(2)
            .take(2)
            .flat_map(str::parse)
            .collect();
        assert!(matches!(place[..], [(1..), (1..)]), "{bytes:?}: {message}");
    }
    assert!(
        (cases / 10..cases * 9 / 10).contains(&played),
        "{played} played"
    );
}

#[test]
fn a_damaged_map_plays_or_is_refused_with_a_place() {
    fuzz(3, 100);
}

#[test]
#[ignore = "slow: starts the game 2,000 times"]
fn many_more_damaged_maps_play_or_are_refused_with_a_place() {
    fuzz(4, 2000);
}

#[test]
fn whatever_is_pressed_nothing_enters_a_wall_or_leaves_the_room() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let no_border = format!("PKD.S.......H.\n{}", "..#..S...#..H.\n".repeat(9));
    for map in [room_text(6), room_text(7), no_border] {
        let scratch = Scratch::new();
        let path = scratch.write("cave.txt", &map);
        let mut player = begun(GAME, &["--level", path.to_str().unwrap()]);
        let walls = tiles(&map, '#');
        for _ in 0..200 {
            let key = ["left", "right", "up", "down"].choose(&mut random).unwrap();
            player.tap("space").hold(key, random.random_range(1..12));
            let mut bodies: Vec<_> = bites(&mut player).iter().map(|bite| bite.grow(4)).collect();
            bodies.push(shapes(&mut player, "area", "knight")[0].rect);
            for body in bodies {
                assert!(!walls.iter().any(|wall| wall.overlaps(body)), "{body:?}");
                assert!(
                    body.x.min(body.y) >= 0.0 && body.right() <= 672.0 && body.bottom() <= 480.0
                );
            }
        }
    }
}
