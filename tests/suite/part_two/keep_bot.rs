//! A knight with slow eyes: he sees the monsters where they were a fifth of a second ago.

use super::begun;
use super::keep::{GAME, ROOMS, bites, room_text, tiles};
use crate::common::player::Player;
use arcade::Rect;
use std::collections::{HashMap, VecDeque};

const FRAMES_PER_TURN: u64 = 4;
const TURNS_LATE: usize = 3;
const WAYS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Cell = (i32, i32);

fn cell_of(rect: Rect) -> Cell {
    (rect.center_x() as i32 / 48, rect.center_y() as i32 / 48)
}

/// The cell after `from` on a shortest way to a letter of the map.
fn next_cell(map: &str, from: Cell, letter: char) -> Cell {
    let walls: Vec<_> = tiles(map, '#').into_iter().map(cell_of).collect();
    let goal = cell_of(tiles(map, letter)[0]);
    let mut onward = HashMap::from([(goal, goal)]);
    let mut waiting = VecDeque::from([goal]);
    while !onward.contains_key(&from) {
        let cell = waiting.pop_front().unwrap();
        for next in WAYS.map(|(x, y)| (cell.0 + x, cell.1 + y)) {
            let is_inside = (0..14).contains(&next.0) && (0..10).contains(&next.1);
            if is_inside && !walls.contains(&next) && !onward.contains_key(&next) {
                onward.insert(next, cell);
                waiting.push_back(next);
            }
        }
    }
    onward[&from]
}

fn key_toward(x: f64, y: f64) -> &'static str {
    if x.abs() > y.abs() {
        if x > 0.0 { "right" } else { "left" }
    } else if y > 0.0 {
        "down"
    } else {
        "up"
    }
}

fn offset(from: Rect, to: Rect) -> (f64, f64) {
    (
        to.center_x() - from.center_x(),
        to.center_y() - from.center_y(),
    )
}

/// The way across plus the way down.
fn distance(from: Rect, to: Rect) -> f64 {
    let (x, y) = offset(from, to);
    x.abs() + y.abs()
}

fn nearest_in_reach(knight: Rect, monsters: &[Rect]) -> Option<Rect> {
    let in_reach = monsters
        .iter()
        .copied()
        .filter(|monster| distance(knight, *monster) < 88.0);
    in_reach.min_by_key(|monster| distance(knight, *monster) as i32)
}

struct Bot {
    player: Player,
    sights: VecDeque<Vec<Rect>>,
    held: Option<&'static str>,
}

impl Bot {
    fn hold(&mut self, key: Option<&'static str>) {
        if key != self.held {
            if let Some(old) = std::mem::replace(&mut self.held, key) {
                self.player.send(&format!("release {old}"));
            }
            if let Some(key) = key {
                self.player.send(&format!("press {key}"));
            }
        }
    }

    fn take_turn(&mut self, fights: bool) {
        let (x, y) = self.player.place("knight");
        let knight = Rect::new(x, y, 32, 32);
        self.sights.push_back(bites(&mut self.player));
        let monsters = self.sights.pop_front().unwrap();
        if fights && let Some(monster) = nearest_in_reach(knight, &monsters) {
            self.fight(knight, monster);
        } else {
            self.walk(knight);
        }
        self.player.step(FRAMES_PER_TURN);
    }

    fn fight(&mut self, knight: Rect, monster: Rect) {
        if self.player.number("swing") == 0 {
            let (x, y) = offset(knight, monster);
            self.hold(Some(key_toward(x, y)));
            self.player.tap("space").step(1);
        }
        self.hold(None);
    }

    fn walk(&mut self, knight: Rect) {
        let map = room_text(self.player.number("room") as usize);
        let letter = if self.player.is("has_key") { 'D' } else { 'K' };
        let (column, row) = next_cell(&map, cell_of(knight), letter);
        let (x, y) = offset(knight, Rect::new(48 * column, 48 * row, 48, 48));
        // He lines up with a gap before he walks into it.
        let is_lined_up = x.abs().min(y.abs()) <= 8.0;
        let key = if is_lined_up {
            key_toward(x, y)
        } else if x.abs() > y.abs() {
            key_toward(0.0, y)
        } else {
            key_toward(x, 0.0)
        };
        self.hold(Some(key));
    }
}

/// Plays until the ending, or until so many rooms have been lost.
fn play(fights: bool, most_losses: i32) -> Player {
    let mut bot = Bot {
        player: begun(GAME, &["--seed", "0"]),
        sights: vec![Vec::new(); TURNS_LATE].into(),
        held: None,
    };
    while bot.player.cell("state") != "Won" && bot.player.number("losses") < most_losses {
        assert!(
            bot.player.0.frame < 30_000,
            "stuck: {:?}",
            bot.player.0.values
        );
        bot.take_turn(fights);
    }
    bot.player
}

/// It leaves its input in `target/tmp/keep-plus.replay`, to store after a change to the rooms.
#[test]
#[ignore = "slow: plays the whole game, and looks at every fourth frame"]
fn a_knight_with_human_reactions_reaches_the_treasure() {
    let player = play(true, 4);
    let events = player.0.events.join("\n");
    let replay = format!("replay 1 {GAME}\n{events}\nend {}\n", player.0.frame + 60);
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/keep-plus.replay"),
        replay,
    )
    .unwrap();
    assert_eq!(player.cell("state"), "Won", "{:?}", player.0.values);
    assert_eq!(player.number("room") as usize, ROOMS);
}

#[test]
fn a_knight_who_never_fights_does_not_get_far() {
    let player = play(false, 3);
    assert!(
        (3..=6).contains(&player.number("room")),
        "{:?}",
        player.0.values
    );
}
