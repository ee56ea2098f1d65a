//! Each test starts this same program again, to play a part in the sandbox.

use super::{Cap, Caps, Launch, bubblewrap};
use crate::base::files;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// The parts that are still to be played, each by a child of the one before: `start,grow`.
const PARTS: &str = "SANDBOX_TEST_PARTS";
const CAPS: Caps = Caps {
    memory_bytes: 100_000_000,
    disk_bytes: 1_000_000,
    error_bytes: 100_000,
    processor_time: Duration::from_secs(60),
    wall_time: Duration::from_secs(120),
};

/// In a child this never returns. In the test itself it gives an empty folder.
fn begin() -> PathBuf {
    if let Ok(parts) = env::var(PARTS) {
        let (part, later) = parts.split_once(',').unwrap_or((&parts, ""));
        play(part, later).unwrap();
        process::exit(0);
    }
    let folder = env::temp_dir().join(format!("arcade-sandbox-{}", files::unique_name()));
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn play(part: &str, later: &str) -> io::Result<()> {
    match part {
        "start" => drop(command(later).status()?),
        #[cfg(windows)]
        "hand over" => {
            let mut child = command(later).spawn()?;
            arcade::internal::children::end_with_us(&child);
            child.wait()?;
        }
        "confine" => {
            let launch = launch(later, env::current_dir()?, CAPS);
            launch.start().unwrap().finish()?.unwrap();
        }
        "grow" => {
            let _memory = black_box(vec![1_u8; 200_000_000]);
            sleep();
        }
        "write" => {
            for number in 0..20 {
                fs::write(number.to_string(), [1; 100_000])?;
            }
        }
        "shout" => io::stderr().write_all(&[b'x'; 200_000])?,
        "spin" => loop {
            black_box(0);
        },
        "lock" => {
            let file = File::create("lock")?;
            file.lock()?;
            File::create("ready")?;
            sleep();
        }
        "tell variables" => env::vars().for_each(|(name, _)| eprintln!("{name}")),
        "echo" => {
            for line in io::stdin().lines() {
                println!("\n@{}", line?);
            }
        }
        _ => sleep(),
    }
    Ok(())
}

fn sleep() {
    thread::sleep(Duration::from_secs(200));
}

/// The words that run this test alone.
fn arguments() -> [String; 3] {
    let test = thread::current().name().unwrap().to_owned();
    [test, "--exact".into(), "--nocapture".into()]
}

fn command(parts: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments()).env(PARTS, parts);
    command
}

fn launch(parts: &str, folder: PathBuf, caps: Caps) -> Launch {
    let mut launch = Launch::new(env::current_exe().unwrap(), caps);
    launch.arguments.extend(arguments().map(Into::into));
    launch.variables.push((PARTS.into(), parts.into()));
    launch.show_sdl();
    launch.writable = Some(folder.clone());
    launch.folder = folder;
    launch
}

#[test]
fn a_process_is_held_to_each_cap_with_its_children() {
    let folder = begin();
    let moment = Duration::from_millis(200);
    let mut little_work = CAPS;
    little_work.processor_time = moment;
    // Wine does not count a job's processor time.
    if cfg!(windows) {
        little_work.wall_time = Duration::from_secs(2);
    }
    let mut little_wait = CAPS;
    little_wait.wall_time = moment;
    for (parts, caps, expected) in [
        ("start,grow", CAPS, Cap::Memory),
        ("start,shout", CAPS, Cap::Errors),
        ("start,spin", little_work, Cap::Time),
        ("sleep", little_wait, Cap::Time),
        ("write", CAPS, Cap::Disk),
    ] {
        let process = launch(parts, folder.clone(), caps).start().unwrap();
        assert_eq!(process.finish().unwrap().err(), Some(expected), "{parts}");
    }
    let _ = fs::remove_dir_all(folder);
}

#[test]
fn a_process_gets_none_of_our_variables() {
    let folder = begin();
    let process = launch("tell variables", folder.clone(), CAPS).start();
    let finished = process.unwrap().finish().unwrap().unwrap();
    let names: Vec<&str> = finished.stderr.lines().collect();
    assert!(finished.status.success() && names.contains(&PARTS));
    assert!(!names.iter().any(|name| name.starts_with("CARGO")));
    let _ = fs::remove_dir_all(folder);
}

#[test]
fn a_process_that_stays_outlives_the_thread_that_started_it() {
    let folder = begin();
    let launch = launch("echo", folder.clone(), CAPS);
    let starter = thread::spawn(move || launch.start().unwrap());
    let mut process = starter.join().unwrap();
    for word in ["one", "two"] {
        let answer = process.exchange(|input, output| {
            writeln!(input, "{word}").unwrap();
            let mut lines = BufReader::new(output).lines().map(Result::unwrap);
            lines.find(|line| line.starts_with('@'))
        });
        assert_eq!(answer, Ok(Some(format!("@{word}"))));
    }
    drop(process);
    let _ = fs::remove_dir_all(folder);
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(100));
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn no_process_outlives_a_program_that_is_killed() {
    let folder = begin();
    let parts = if cfg!(windows) {
        "hand over,confine,start,lock"
    } else {
        "confine,start,lock"
    };
    let mut programs = vec![command(parts)];
    if bubblewrap::find().is_ok() {
        programs.push(command(parts));
        programs[1].env("PATH", "/nowhere");
    }
    for mut program in programs {
        program.current_dir(&folder).stdout(Stdio::null());
        let mut program = program.spawn().unwrap();
        wait_until(|| fs::remove_file(folder.join("ready")).is_ok());
        let lock = File::open(folder.join("lock")).unwrap();
        assert!(lock.try_lock().is_err());
        program.kill().unwrap();
        program.wait().unwrap();
        wait_until(|| lock.try_lock().is_ok());
    }
    let _ = fs::remove_dir_all(folder);
}
