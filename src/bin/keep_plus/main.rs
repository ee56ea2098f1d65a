//! The whole of Rune Keep: eight rooms of monsters, and the treasure at the end.

mod grid;
mod knight;
mod level;
mod monster;
mod room;
mod sheet;
mod view;

use arcade::{Files, Flag, Frame, Game, Key, Result, Screen, Watch};
use knight::MOST_HEARTS;
use level::Level;
use room::{REACH, Room};

/// Each room's file, and the name that the player sees.
const ROOMS: [(&str, &str); 8] = [
    ("room1", "The gate"),
    ("room2", "The cellar"),
    ("room3", "The hall of pillars"),
    ("room4", "The barracks"),
    ("room5", "The coil"),
    ("room6", "The nest"),
    ("room7", "The maze"),
    ("room8", "The vault"),
];

/// Monsters are a little faster in each room. Even in the last, the knight can outrun them.
const HASTE_PER_ROOM: f64 = 0.125;
const LEAVING_FRAMES: i32 = 30;
const LOST_FRAMES: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Title,
    Playing,
    Paused,
    /// The knight is through the door, and the picture fades.
    Leaving,
    /// No hearts are left. Soon the room starts again.
    Lost,
    Won,
}

#[derive(Clone)]
struct Keep {
    state: State,
    /// How many frames ago the state changed.
    state_age: i32,
    /// The name and map of every room.
    levels: Vec<(&'static str, Level)>,
    /// Which of them is being played. The first is 0.
    index: usize,
    room: Room,
    frames_played: i32,
    losses: i32,
}

impl Keep {
    fn change_state(&mut self, state: State) {
        self.state = state;
        self.state_age = 0;
    }

    fn enter_room(&mut self, index: usize, hearts: i32) {
        let (_, level) = &self.levels[index];
        let haste = index as f64 * HASTE_PER_ROOM;
        self.room = Room::new(level.clone(), hearts, haste);
        self.index = index;
        self.change_state(State::Playing);
    }

    fn start(&mut self, frame: &mut Frame) {
        self.frames_played = 0;
        self.losses = 0;
        self.enter_room(0, MOST_HEARTS);
        frame.play("select");
    }

    fn play(&mut self, frame: &mut Frame) {
        self.frames_played += 1;
        self.room.update(frame);
        if self.room.knight.hearts == 0 {
            self.losses += 1;
            self.change_state(State::Lost);
            frame.play("crash");
        } else if self.room.knight_is_in_doorway() {
            self.change_state(State::Leaving);
        }
    }

    fn next_room(&mut self, frame: &mut Frame) {
        if self.index + 1 < self.levels.len() {
            self.enter_room(self.index + 1, self.room.knight.hearts);
        } else {
            self.change_state(State::Won);
            frame.play("win");
        }
    }
}

impl Game for Keep {
    const TITLE: &str = "Rune Keep Plus";
    const WIDTH: i32 = 672;
    const HEIGHT: i32 = 480 + view::BAR_HEIGHT;
    const CONTROLS: &[&str] = &[
        "Arrows or WASD: walk",
        "Space: swing the sword",
        "Enter: start, pause, go on",
    ];
    const FLAGS: &[Flag] = &[Flag::text_file(
        "level",
        "Play your own map of 14 by 10 tiles",
    )];

    /// The room is empty until `load` has read the files.
    fn new(_frame: &mut Frame) -> Self {
        Self {
            state: State::Title,
            state_age: 0,
            levels: Vec::new(),
            index: 0,
            room: Room::new(Level::default(), MOST_HEARTS, 0.0),
            frames_played: 0,
            losses: 0,
        }
    }

    fn load(&mut self, files: &Files) -> Result<()> {
        if let Some(file) = files.chosen("level") {
            self.levels.push(("Your own room", level::parse(&file)?));
        } else {
            for (file_name, name) in ROOMS {
                let file = files.text(file_name)?;
                self.levels.push((name, level::parse(&file)?));
            }
        }
        self.enter_room(0, MOST_HEARTS);
        self.change_state(State::Title);
        Ok(())
    }

    fn update(&mut self, frame: &mut Frame) {
        self.state_age += 1;
        let enter = frame.pressed(Key::Enter);
        let button = enter || frame.pressed(Key::Space);
        match self.state {
            State::Title if button => self.start(frame),
            State::Playing if enter => self.change_state(State::Paused),
            State::Playing => self.play(frame),
            State::Paused if button => self.change_state(State::Playing),
            State::Leaving if self.state_age == LEAVING_FRAMES => self.next_room(frame),
            State::Lost if self.state_age == LOST_FRAMES => {
                self.enter_room(self.index, MOST_HEARTS);
            }
            // Not Space: a player who is still swinging would skip the ending.
            State::Won if enter => self.start(frame),
            _ => {}
        }

        match self.state {
            State::Title | State::Playing | State::Leaving => frame.play_music("keep_music"),
            State::Paused | State::Lost | State::Won => frame.stop_music(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn watch(&self, watch: &mut Watch) {
        let room = &self.room;
        let knight = &room.knight;
        watch.value("knight_x", knight.rect.x);
        watch.value("knight_y", knight.rect.y);
        watch.value("has_key", room.has_key);
        watch.value("door_open", room.door_open);
        watch.debug("state", &self.state);
        watch.value("room", self.index + 1);
        watch.value("hearts", knight.hearts);
        watch.value("safe", knight.safe);
        watch.value("swing", knight.swing);
        watch.debug("facing", &knight.facing);
        let spiders = room.spider_goals().len();
        watch.value("slimes", room.monsters.len() - spiders);
        watch.value("spiders", spiders);
        watch.value("potions", room.potions.len());
        watch.value("losses", self.losses);

        watch.motion(knight.rect.x, knight.rect.y, knight.speed_x, knight.speed_y);
        watch.area("knight", knight.rect);
        watch.area("reach", knight.rect.grow(REACH));
        watch.area("key", room.level.key.body());
        watch.area("door", room.level.door.square());
        if let Some(blade) = knight.blade() {
            watch.area("blade", blade);
        }
        for monster in &room.monsters {
            let (bite, (speed_x, speed_y)) = (monster.bite(), monster.speed());
            watch.motion(bite.center_x(), bite.center_y(), speed_x, speed_y);
            watch.area("bite", bite);
        }
    }
}

fn main() {
    arcade::run::<Keep>();
}
