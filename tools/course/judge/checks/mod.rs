//! The checks that a `== check` cannot say: those that must react to the game, or judge what is
//! random.

mod bare_sdl;
mod grid;
mod keep;
mod keep_plus;
mod own_picture;
mod runner;
mod smiley_pong;
mod smiley_pop;
mod snake;
mod target;
pub mod testing;
mod walker;

use super::player::Player;
use super::verdict::Outcome;
use crate::compile::Program;
use crate::model::exercise::Exercise;

/// Plays a game from frame 0, and judges it.
pub type Bot = fn(&mut Player) -> Outcome;

pub enum Check {
    Bot(Bot),
    /// For a program on bare SDL. It is given a copy with the spy in it.
    Spied(fn(&Program) -> Outcome),
    /// For a game that may refuse to start, so the check starts it itself.
    Unstarted(fn(&Program) -> Outcome),
}

pub fn for_exercise(exercise: &Exercise) -> Option<Check> {
    // A teacher's exercise may have the id of one of the course's, with another task.
    if exercise.is_added() {
        return None;
    }
    let check = match exercise.id.as_str() {
        "pong2_again" | "testing_catch" => Check::Bot(smiley_pong::starts_again),
        "pong2_faster" => Check::Bot(smiley_pong::gets_faster),
        "pong2_bug_wall" => Check::Bot(smiley_pong::leaves_walls),
        "pong2_bug_speed" => Check::Bot(smiley_pong::has_top_speed),
        "pop_own" => Check::Bot(smiley_pop::has_own_picture_and_sound),
        "pop_bug_shiver" => Check::Bot(smiley_pop::never_shivers),
        "keep_own_room" => Check::Bot(keep::has_own_room),
        "basic_eat" => Check::Bot(snake::eats),
        "basic_bug_apple" => Check::Bot(snake::places_food_on_small_board),
        "bare_loop" => Check::Spied(bare_sdl::bounces),
        "bare_events" => Check::Spied(bare_sdl::quits),
        "bare_pace" => Check::Spied(bare_sdl::keeps_pace),
        "snake_food" => Check::Bot(snake::places_food_on_usual_board),
        "snake_bug_full" => Check::Bot(snake::can_be_won),
        "runner_jump" => Check::Bot(runner::jumps),
        "runner_spawn" => Check::Bot(runner::makes_fair_obstacles),
        "runner_bug_gap" => Check::Bot(runner::leaves_time_between_obstacles),
        "runner_bug_list" => Check::Bot(runner::forgets_old_obstacles),
        "blank_walker" => Check::Bot(walker::walks),
        "blank_target" => Check::Bot(target::jumps_when_clicked),
        "snake_plus_pause" => Check::Bot(snake::pauses),
        "snake_plus_speed" => Check::Bot(snake::speeds_up),
        "keep_plus_chase" => Check::Bot(keep_plus::chases),
        "keep_plus_errors" => Check::Unstarted(keep_plus::refuses_hopeless_rooms),
        _ => return None,
    };
    Some(check)
}
