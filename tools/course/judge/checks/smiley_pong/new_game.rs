//! Judges the keys that start a new game of Pong. The new game must go as the learner's first one
//! did. It may make its first move in the frame of the key, or in the next.

use super::rally::{State, move_paddle_and_step};
use crate::judge::player::{Player, is_near};
use crate::judge::verdict::Outcome;
use arcade::internal::{Message, message};

/// The first fall gives a point, and the others end the game.
const MISSES: [usize; 5] = [1, 2, 3, 4, 5];
const LONGEST_GAME: usize = 1500;
/// By then, the ball goes left and up; left and down; and it has cost a life.
const MOMENTS: [usize; 3] = [160, 200, 320];

pub fn starts_again(game: &mut Player) -> Outcome {
    match game.seed {
        1 => at_any_time(game, "enter", "Enter"),
        2 => at_any_time(game, "f1", "F1"),
        _ => on_each_press(game),
    }
}

fn at_any_time(game: &mut Player, key: &str, name: &str) -> Outcome {
    let first = play_first_game(game, LONGEST_GAME)?;
    game.tap(key)?;
    let reason = message!(
        "the {name} key starts a new game, also when no lives are left.",
        name
    );
    let mut age = expect_new_game(game, &first, reason)?;

    for moment in MOMENTS {
        let reason = message!("a new game goes just like the first one.");
        follow(game, first.iter().take(moment).skip(age + 1), reason)?;
        game.tap(key)?;
        let reason = message!(
            "the {name} key starts a new game at any time, and everything goes back to how it began.",
            name
        );
        age = expect_new_game(game, &first, reason)?;
    }
    Ok(())
}

fn on_each_press(game: &mut Player) -> Outcome {
    let first = play_first_game(game, 20)?;

    game.press("f1");
    game.step()?;
    let age = expect_new_game(game, &first, message!("the F1 key starts a new game."))?;
    let reason = message!("the F1 key is only held now, so the new game goes on.");
    follow(game, first.iter().skip(age + 1), reason)?;

    game.press("enter");
    game.step()?;
    let reason = message!("the Enter key starts a new game, also while the F1 key is held.");
    let age = expect_new_game(game, &first, reason)?;
    game.release("f1");
    let reason = message!("the Enter key is only held now, so the new game goes on.");
    follow(game, first.iter().skip(age + 1), reason)?;

    game.release("enter");
    game.step()?;
    game.press("enter");
    game.release("enter");
    game.step()?;
    let reason = message!(
        "the Enter key was pressed and let go in one frame. `frame.pressed` notices that, and `frame.held` does not."
    );
    expect_new_game(game, &first, reason)?;
    Ok(())
}

/// Gives each frame from frame 0, until the game is over or so many have been played.
fn play_first_game(game: &mut Player, most_frames: usize) -> Outcome<Vec<State>> {
    let mut state = State::of(game)?;
    let mut states = vec![state];
    while state.lives > 0.0 && states.len() <= most_frames {
        move_paddle_and_step(game, state, &MISSES)?;
        state = State::of(game)?;
        states.push(state);
    }
    Ok(states)
}

/// Gives the number of moves that the new game has made: 0 or 1.
fn expect_new_game(game: &Player, first: &[State], reason: Message) -> Outcome<usize> {
    let has_moved = !is_near(game.number("ball_x")?, first[0].ball.x);
    let age = usize::from(has_moved).min(first.len() - 1);
    expect_state(game, &first[age], &reason)?;
    Ok(age)
}

/// Plays one frame for each state.
fn follow<'a>(
    game: &mut Player,
    states: impl Iterator<Item = &'a State>,
    reason: Message,
) -> Outcome {
    for wanted in states {
        let before = State::of(game)?;
        move_paddle_and_step(game, before, &MISSES)?;
        expect_state(game, wanted, &reason)?;
    }
    Ok(())
}

fn expect_state(game: &Player, wanted: &State, reason: &Message) -> Outcome {
    game.expect("lives", wanted.lives, reason.clone())?;
    game.expect("points", wanted.points, reason.clone())?;
    game.expect_pair("speed", wanted.speed, reason.clone())?;
    game.expect_pair("ball", wanted.ball, reason.clone())
}
