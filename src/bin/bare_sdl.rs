//! The bouncing smiley on the `sdl2` crate alone, to show what the library does for you.

use sdl2::event::Event;
use sdl2::image::LoadTexture;
use sdl2::keyboard::Scancode;
use sdl2::pixels::Color;
use sdl2::rect::Rect;
use std::error::Error;
use std::time::{Duration, Instant};

const WIDTH: u32 = 800;
const HEIGHT: u32 = 600;
const BALL_SIZE: u32 = 100;
const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SMILEY: &[u8] = include_bytes!("../../assets/pictures/smiley.bmp");
const NO_DISPLAY: &str = "There is no display. The other games can run with --headless.";

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args_os().len() > 1 {
        eprintln!("This game takes no flags: they come from the library. Try smiley_bounce.");
        std::process::exit(2);
    }

    let sdl = sdl2::init()?;
    let video = sdl.video().map_err(|_| NO_DISPLAY)?;
    // With no display, SDL may instead draw where nobody can see it, for ever.
    let is_hidden = ["offscreen", "dummy"].contains(&video.current_video_driver());
    if is_hidden && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(NO_DISPLAY.into());
    }
    let window = video.window("Bare SDL", WIDTH, HEIGHT).build()?;
    let mut canvas = window.into_canvas().build()?;
    let textures = canvas.texture_creator();
    let smiley = textures.load_texture_bytes(SMILEY)?;
    let mut events = sdl.event_pump()?;

    let mut ball = Rect::new(0, 0, BALL_SIZE, BALL_SIZE);
    let mut speed_x = 5;
    let mut speed_y = 5;
    let mut next_frame = Instant::now();

    loop {
        // 1. Events: what has the player done since the last frame?
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return Ok(()),
                Event::KeyDown {
                    scancode: Some(Scancode::Escape),
                    ..
                } => return Ok(()),
                _ => {}
            }
        }

        // 2. Update: move the game on by one frame.
        ball.x += speed_x;
        ball.y += speed_y;
        if ball.left() <= 0 || ball.right() >= WIDTH as i32 {
            speed_x = -speed_x;
        }
        if ball.top() <= 0 || ball.bottom() >= HEIGHT as i32 {
            speed_y = -speed_y;
        }

        // 3. Draw: paint a hidden picture, then show all of it at once.
        canvas.set_draw_color(Color::BLACK);
        canvas.clear();
        canvas.copy(&smiley, None, ball)?;
        canvas.present();

        // 4. Wait: the work above took time too, so sleep only for what is left of the frame.
        let now = Instant::now();
        next_frame = (next_frame + FRAME_TIME).max(now);
        std::thread::sleep(next_frame - now);
    }
}
