//! The checks of lesson 5. A model of the knight walks beside the learner's.

use crate::check::player::Player;
use crate::check::{Check, Outcome};
use arcade::Rect;
use std::collections::VecDeque;

pub const CHECKS: &[Check] = &[
    ("keep_room", draws_the_room),
    ("keep_walk", |game| follow(game, WALK)),
    ("keep_walls", |game| follow(game, BUMP)),
    ("keep_key", |game| follow(game, FETCH_KEY)),
    ("keep_door_blocks", door_blocks),
    ("keep_door_opens", |game| {
        follow(game, &[TRY_DOOR, UNLOCK].join(","))
    }),
    ("keep_own_room", own_room),
];

// A route is a list of legs: the keys to hold, then for how many frames.
const WALK: &str = "2,right 5,down 5,left 5,up 5,3,d 5,s 5,a 5,w 5,right up 4,left down 4,\
    left right 4,up down 4,a right 3,up s 3,a left 3,2";
const BUMP: &str = "up 25,left 25,down 75,right 16,down 55,right 30,up 40,right up 20,\
    left down 30,left up 40,up 40,right 50,right down 20,left 10";
const FETCH_KEY: &str = "up 16,right 135,down 16,left 15,left 40,down 10";
const TRY_DOOR: &str = "down 16,right 160,down 16,right 20,right up 4,right down 4";
const UNLOCK: &str = "up 32,left 50,right 48,down 32,right 2,left 10,right 40,left 30";

/// A column and a row.
type Tile = (i32, i32);

const KEY: Tile = (9, 2);
const DOOR: Tile = (13, 4);
const MOVES: [(&str, Tile); 4] = [
    ("right", (1, 0)),
    ("left", (-1, 0)),
    ("down", (0, 1)),
    ("up", (0, -1)),
];

fn all_tiles() -> impl Iterator<Item = Tile> {
    (0..140).map(|index| (index % 14, index / 14))
}

/// Does the lesson's map have a wall here?
fn is_wall(tile: Tile) -> bool {
    match tile {
        DOOR | (2 | 10, 6) => false,
        _ => matches!(tile, (0 | 13, _) | (_, 0 | 6 | 9) | (5 | 6, 4 | 5)),
    }
}

fn square((column, row): Tile) -> Rect {
    Rect::new(column * 48, row * 48, 48, 48)
}

fn tile_of(rect: Rect) -> Tile {
    let count = |pixels: f64| (pixels / 48.0).floor() as i32;
    (count(rect.center_x()), count(rect.center_y()))
}

fn describe((column, row): Tile) -> String {
    format!("column {column}, row {row}")
}

/// The tiles that have this picture on their middle.
fn drawn(game: &mut Player, name: &str) -> Outcome<Vec<Tile>> {
    let places = game.look()?.pictures(name).into_iter();
    let is_centered = |place: &Rect| {
        let middle = square(tile_of(*place)).shrink(23);
        game.window().overlaps(*place) && middle.contains(place.center_x(), place.center_y())
    };
    Ok(places.filter(is_centered).map(tile_of).collect())
}

fn expect_drawn(game: &mut Player, name: &str, tile: Tile, wanted: bool) -> Outcome {
    let is_drawn = drawn(game, name)?.contains(&tile);
    let (some, found) = if wanted {
        ("a", "there is none in the middle of that tile")
    } else {
        ("no", "one is drawn there")
    };
    let expected = format!("{some} \"{name}\" picture in {}", describe(tile));
    game.require(is_drawn == wanted, expected, found)
}

fn draws_the_room(game: &mut Player) -> Outcome {
    game.step()?;
    game.expect_pair("knight", (104.0, 104.0), "the P is in column 2, row 2")?;
    let walls = drawn(game, "wall")?;
    if let Some(tile) = all_tiles().find(|tile| walls.contains(tile) != is_wall(*tile)) {
        expect_drawn(game, "wall", tile, is_wall(tile))?;
    }
    let scene = game.look()?;
    let pictures = scene.all("picture");
    for (index, wall) in pictures.iter().enumerate() {
        let mut later = pictures[index..].iter();
        let is_hidden = later.any(|floor| floor.text == "floor" && floor.rect == wall.rect);
        game.require(
            wall.text != "wall" || !is_hidden,
            "walls that can be seen",
            "the floor is drawn after them, and covers them",
        )?;
    }
    expect_drawn(game, "key", KEY, true)?;
    expect_drawn(game, "door", DOOR, true)
}

struct Room {
    walls: Vec<Tile>,
    key: Tile,
    door: Tile,
    knight: Rect,
    has_key: bool,
    door_open: bool,
}

impl Room {
    fn new(game: &Player, walls: Vec<Tile>, key: Tile, door: Tile) -> Outcome<Room> {
        let (x, y) = game.pair("knight")?;
        Ok(Room {
            walls,
            key,
            door,
            knight: Rect::new(x, y, 32, 32),
            has_key: false,
            door_open: false,
        })
    }

    fn hold(&mut self, game: &mut Player, keys: &[&str], frames: u32) -> Outcome {
        let speed = |back: [&str; 2], forward: [&str; 2]| {
            let is_held = |names: [&str; 2]| names.iter().any(|name| keys.contains(name));
            match (is_held(back), is_held(forward)) {
                (_, true) => 3.0,
                (true, _) => -3.0,
                _ => 0.0,
            }
        };
        let across = speed(["left", "a"], ["right", "d"]);
        let down = speed(["up", "w"], ["down", "s"]);
        let held = match keys {
            [] => "no key is held".to_owned(),
            _ => format!("the player holds {}", keys.join(" and ")),
        };
        keys.iter().for_each(|key| game.press(key));
        for _ in 0..frames {
            game.step()?;
            for (name, x, y) in [("knight_x", across, 0.0), ("knight_y", 0.0, down)] {
                let is_x = name == "knight_x";
                let place = |knight: Rect| if is_x { knight.x } else { knight.y };
                let before = place(self.knight);
                let stop = self.walk(x, y);
                let because = format!("it was {before}, and {held}{stop}");
                game.expect(name, place(self.knight), because)?;
            }
            self.follow_the_story(game)?;
        }
        keys.iter().for_each(|key| game.release(key));
        Ok(())
    }

    /// Moves along one axis, and says what stopped the knight.
    fn walk(&mut self, x: f64, y: f64) -> &'static str {
        for _ in 0..3 {
            let next = Rect::new(self.knight.x + x / 3.0, self.knight.y + y / 3.0, 32, 32);
            if self.walls.iter().any(|wall| square(*wall).overlaps(next)) {
                return ", but a wall stops him at its edge";
            } else if !self.door_open && square(self.door).overlaps(next) {
                return ", but the shut door stops him at its edge";
            } else if !(0.0..=640.0).contains(&next.x) || !(0.0..=448.0).contains(&next.y) {
                return ", but he must stay in the window";
            }
            self.knight = next;
        }
        ""
    }

    fn follow_the_story(&mut self, game: &Player) -> Outcome {
        self.has_key |= self.knight.overlaps(square(self.key).shrink(8));
        self.door_open |= self.has_key && self.knight.grow(4).overlaps(square(self.door));
        let (key, door) = match (self.has_key, self.door_open) {
            (false, _) => ("he has not reached the key", "he has no key"),
            (_, false) => (
                "he has reached the key, and he keeps it",
                "he is not near the door yet",
            ),
            _ => (
                "he keeps the key",
                "he has the key, and has come less than 4 pixels from the door",
            ),
        };
        game.expect_flag("has_key", self.has_key, key)?;
        game.expect_flag("door_open", self.door_open, door)
    }

    /// Walks the shortest way, from the middle of one tile to the middle of the next.
    fn walk_to(&mut self, game: &mut Player, goal: Tile, name: &str) -> Outcome {
        let mut open: Vec<Tile> = all_tiles().collect();
        open.retain(|tile| !self.walls.contains(tile) && (self.has_key || *tile != self.door));
        let mut queue = VecDeque::from([(tile_of(self.knight), Vec::new())]);
        while let Some((tile, keys)) = queue.pop_front() {
            if tile == goal {
                return keys.iter().try_for_each(|key| self.hold(game, &[*key], 16));
            }
            for (key, (x, y)) in MOVES {
                let next = (tile.0 + x, tile.1 + y);
                if let Some(index) = open.iter().position(|tile| *tile == next) {
                    queue.push_back((open.swap_remove(index), [&keys[..], &[key]].concat()));
                }
            }
        }
        let expected = format!("a way for the knight to the {name}, in {}", describe(goal));
        let happened = "every way is blocked. He cannot squeeze between two corners";
        Err(game.failure(expected, happened))
    }
}

fn follow(game: &mut Player, route: &str) -> Outcome {
    let walls = all_tiles().filter(|tile| is_wall(*tile)).collect();
    let mut room = Room::new(game, walls, KEY, DOOR)?;
    for leg in route.split(',') {
        let mut keys: Vec<&str> = leg.split(' ').collect();
        let frames = keys.pop().and_then(|frames| frames.parse().ok());
        room.hold(game, &keys, frames.expect("a leg ends with a number"))?;
        expect_drawn(game, "key", KEY, !room.has_key)?;
        expect_drawn(game, "door", DOOR, !room.door_open)?;
        if room.has_key {
            game.expect_picture("key", (136.0, 6.0))?;
        }
    }
    Ok(())
}

fn door_blocks(game: &mut Player) -> Outcome {
    follow(game, TRY_DOOR)?;
    let is_wall = drawn(game, "wall")?.contains(&DOOR);
    game.require(
        !is_wall,
        "the door is not in `self.walls`, because it must be able to open",
        "a \"wall\" picture is drawn under the door",
    )
}

fn own_room(game: &mut Player) -> Outcome {
    game.step()?;
    let walls = drawn(game, "wall")?;
    let changes = all_tiles().filter(|tile| walls.contains(tile) != is_wall(*tile));
    let changes = changes.count();
    game.require(
        changes >= 8,
        "a room of your own, with 8 or more walls added or taken away",
        format!("the number of changes is {changes}"),
    )?;
    let mut find = |name: &str| {
        let tile = drawn(game, name)?.first().copied();
        let expected = format!("a {name} in the room, which is 14 letters wide");
        tile.ok_or_else(|| game.failure(expected, "none is drawn in the window"))
    };
    let (key, door) = (find("key")?, find("door")?);
    let mut room = Room::new(game, walls, key, door)?;
    room.walk_to(game, key, "key")?;
    room.walk_to(game, door, "door")
}
