use crate::common::picture::Picture;
use crate::common::{Scratch, program};
use std::path::Path;

/// What a viewer shows.
struct Shown {
    width: usize,
    height: usize,
    hundredths: u32,
    last: Vec<[u8; 3]>,
}

fn view(path: &Path) -> Shown {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options
        .read_info(std::fs::File::open(path).unwrap())
        .unwrap();
    let width = usize::from(decoder.width());
    let height = usize::from(decoder.height());
    let mut last = vec![[1, 2, 3]; width * height];
    let mut hundredths = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        hundredths += u32::from(frame.delay);
        let part_width = usize::from(frame.width);
        let (pixels, _) = frame.buffer.as_chunks();
        for (index, &[red, green, blue, alpha]) in pixels.iter().enumerate() {
            let x = usize::from(frame.left) + index % part_width;
            let y = usize::from(frame.top) + index / part_width;
            if alpha > 0 {
                last[y * width + x] = [red, green, blue];
            }
        }
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    Shown {
        width,
        height,
        hundredths,
        last,
    }
}

/// The mean gap, in one colour of one pixel, from a screenshot that is twice as wide.
fn error(shown: &Shown, screenshot: &Picture) -> f64 {
    let mut sum = 0.0;
    for (index, pixel) in shown.last.iter().enumerate() {
        let x = 2 * (index % shown.width) as i32;
        let y = 2 * (index / shown.width) as i32;
        let four = [
            screenshot.at(x, y),
            screenshot.at(x + 1, y),
            screenshot.at(x, y + 1),
            screenshot.at(x + 1, y + 1),
        ];
        for (part, value) in pixel.iter().enumerate() {
            let mean = four.iter().map(|color| f64::from(color[part])).sum::<f64>() / 4.0;
            sum += (mean - f64::from(*value)).abs();
        }
    }
    sum / (3 * shown.last.len()) as f64
}

fn headless(scratch: &Scratch, game: &str, flags: &str) -> crate::common::Ran {
    let mut words = vec!["--headless"];
    words.extend(flags.split_whitespace());
    scratch.run(game, &words)
}

#[test]
fn it_lasts_as_long_as_the_play_and_ends_like_a_screenshot() {
    let scratch = Scratch::new();
    scratch.write(
        "a.replay",
        "5 mouse 300 200\n5 press mouse-left\n20 release mouse-left\nend 45",
    );
    let flags = "--replay a.replay --trace -";
    let plain = headless(&scratch, "smiley_pop", flags).succeeded();
    let flags = format!("{flags} --gif a.gif --screenshot a.png");
    assert_eq!(
        headless(&scratch, "smiley_pop", &flags).succeeded().stdout,
        plain.stdout
    );
    let shown = view(&scratch.path("a.gif"));
    assert_eq!(
        (shown.width, shown.height, shown.hundredths),
        (400, 300, 75)
    );
    assert_eq!(shown.last[400 * 299], [0, 0, 0], "a flat colour is exact");
    let error = error(&shown, &Picture::load(&scratch.path("a.png")));
    assert!(error < 0.5, "{error}");
}

#[test]
fn a_run_that_is_too_long_is_refused_at_once_with_two_ways_out() {
    let scratch = Scratch::new();
    scratch.write("a.gif", "old");
    let words = ["60 seconds", "--frames 3600", "--gif-from 29996401"];
    headless(&scratch, "smiley_bounce", "--frames 30000000 --gif a.gif").failed(1, &words);
    headless(
        &scratch,
        "smiley_bounce",
        "--frames 9 --gif a.gif --gif-from 10",
    )
    .failed(1, &["earlier frame"]);
    headless(&scratch, "smiley_bounce", "--frames 9 --gif-from 3").failed(2, &["Add --gif FILE"]);
    headless(
        &scratch,
        "smiley_bounce",
        "--frames 9 --gif a.gif --record a.gif",
    )
    .failed(2, &["write over"]);
    assert_eq!(scratch.read("a.gif"), "old");

    let flags = "--frames 9000 --gif-from 8971 --gif a.gif --screenshot a.png";
    headless(&scratch, "smiley_bounce", flags).succeeded();
    let shown = view(&scratch.path("a.gif"));
    assert_eq!(shown.hundredths, 50);
    assert!(error(&shown, &Picture::load(&scratch.path("a.png"))) < 0.2);
}

#[test]
fn no_frames_give_one_picture() {
    let scratch = Scratch::new();
    let mut game = program("smiley_bounce");
    game.args(["--headless", "--frames", "0", "--gif"]);
    crate::common::Ran::of(game.arg(scratch.path("a.gif"))).succeeded();
    assert_eq!(view(&scratch.path("a.gif")).hundredths, 5);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb"]
fn the_key_saves_ten_seconds_beside_earlier_files_and_the_flag_leaves_out_what_was_rewound() {
    use crate::common::desktop::{Desktop, wait_until};
    let mut desktop = Desktop::new(1366, 768);
    desktop.scratch.write("snake_basic-1.gif", "old");
    let flags = ["--pause-at", "700", "--gif", "all.gif", "--gif-from", "671"];
    desktop.start("snake_basic", &flags);
    desktop.act("key ctrl+s");
    let saved = desktop.scratch.path("snake_basic-2.gif");
    wait_until("the GIF is saved", || saved.exists());
    // What was rewound was not played.
    desktop.act("key comma comma comma");
    assert_eq!(desktop.quit().rows.len(), 697);
    assert_eq!(view(&saved).hundredths, 1000);
    assert_eq!(view(&desktop.scratch.path("all.gif")).hundredths, 45);
    assert_eq!(desktop.scratch.read("snake_basic-1.gif"), "old");
}
