//! A private X server, with a game on it and a hand at the keyboard.

use crate::common::{Ran, Scratch, Trace};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<(Process, String)>,
    manager: Option<Process>,
    server: Process,
    display: String,
    /// For the games that are started.
    pub variables: Vec<(&'static str, &'static str)>,
    pub window: String,
    pub scratch: Scratch,
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Desktop {
        Desktop::with_depth(width, height, 24)
    }

    pub fn with_depth(width: u32, height: u32, bits: u32) -> Desktop {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x{bits}"),
        ]);
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());
        Desktop {
            game: None,
            manager: None,
            server,
            display,
            variables: Vec::new(),
            window: String::new(),
            scratch: Scratch::new(),
        }
    }

    /// Focus, minimising and leaving full screen need a window manager.
    pub fn with_manager(mut self) -> Desktop {
        let ready = self.scratch.path("manager-is-ready");
        // It runs its start-up command in the home folder.
        let mut manager = self.command("openbox");
        manager
            .env("HOME", &self.scratch.0)
            .args(["--startup", "touch manager-is-ready"]);
        manager.stdout(Stdio::null());
        self.manager = Some(Process(
            manager.stderr(Stdio::null()).spawn().expect("openbox"),
        ));
        wait_until("the window manager runs", || ready.exists());
        self
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Starts a game that records and traces, and waits until it shows something.
    pub fn start(&mut self, game: &str, flags: &[&str]) {
        let mut command = self.scratch.program(game);
        command
            .args(["--record", "played.replay", "--trace", "played.csv"])
            .args(flags)
            .stderr(Stdio::null());
        self.start_with(command, game);
    }

    /// The same for any command that opens this game.
    pub fn start_with(&mut self, mut command: Command, game: &str) {
        command
            .env("DISPLAY", &self.display)
            .env("ARCADE_DATA", self.scratch.path("data"));
        command
            .env("SDL_AUDIODRIVER", "disk")
            .env("SDL_DISKAUDIOFILE", "sound.raw");
        command.envs(self.variables.iter().copied());
        self.game = Some((Process(command.spawn().unwrap()), game.to_owned()));
        let name = game.rsplit('/').next().unwrap();
        wait_until("the window shows the game", || {
            let found =
                Ran::of(
                    self.command("xdotool")
                        .args(["search", "--onlyvisible", "--class", name]),
                );
            self.window = found.stdout.lines().last().unwrap_or_default().to_owned();
            !self.window.is_empty() && self.picture().iter().any(|byte| *byte != 0)
        });
        self.point_at(1, 1);
    }

    pub fn set_layout(&self, layout: &str) {
        // The first key that xdotool sends resets the layout, so that comes first.
        self.act("key shift");
        Ran::of(self.command("setxkbmap").arg(layout)).succeeded();
    }

    pub fn signal(&self, name: &str) {
        let (Process(game), _) = self.game.as_ref().unwrap();
        let id = game.id();
        Ran::of(Command::new("sh").args(["-c", &format!("kill -{name} {id}")])).succeeded();
    }

    /// Runs xdotool. `WINDOW` stands for the game's.
    pub fn act(&self, script: &str) -> String {
        let script = script.replace("WINDOW", &self.window);
        Ran::of(self.command("xdotool").args(script.split_whitespace()))
            .succeeded()
            .stdout
    }

    pub fn point_at(&self, x: u32, y: u32) {
        self.act(&format!("mousemove --window WINDOW {x} {y}"));
    }

    pub fn size(&self) -> (u32, u32) {
        let geometry = self.act("getwindowgeometry WINDOW");
        let (width, height) = geometry
            .split_whitespace()
            .last()
            .unwrap()
            .split_once('x')
            .unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    /// Red, green and blue of each pixel of the window.
    pub fn picture(&self) -> Vec<u8> {
        // SDL replaces its first window to start OpenGL, and `import` waits for ever for a click
        // if the window that it is given has gone.
        let mut import = self.command("timeout");
        import
            .args(["15", "import"])
            .args(["-silent", "-window", &self.window, "-depth", "8", "rgb:-"])
            .output()
            .expect("ImageMagick")
            .stdout
    }

    /// Waits until the window stops changing, as it does when the game is paused.
    pub fn still_picture(&self) -> Vec<u8> {
        let mut last = Vec::new();
        wait_until("the picture is still", || {
            std::thread::sleep(Duration::from_millis(250));
            let before = std::mem::replace(&mut last, self.picture());
            before == last
        });
        last
    }

    /// Quits, and checks that the recording gives the very trace that was played.
    pub fn quit(&mut self) -> Trace {
        self.act("key Escape");
        let (mut process, game) = self.game.take().unwrap();
        wait_until("the game quits", || process.0.try_wait().unwrap().is_some());
        assert!(process.0.wait().unwrap().success());
        let replayed = self
            .scratch
            .run(
                &game,
                &["--headless", "--replay", "played.replay", "--trace", "-"],
            )
            .succeeded();
        assert!(
            replayed.stdout == self.scratch.read("played.csv"),
            "the recording plays differently"
        );
        Trace::parse(&replayed.stdout)
    }

    /// The recorded events, without their frame numbers.
    pub fn events(&self) -> Vec<String> {
        let replay = self.scratch.read("played.replay");
        let lines = replay
            .lines()
            .filter(|line| line.starts_with(|letter: char| letter.is_ascii_digit()));
        lines
            .map(|line| line.split_once(' ').unwrap().1.to_owned())
            .collect()
    }

    pub fn was_heard(&self) -> bool {
        std::fs::read(self.scratch.path("sound.raw"))
            .unwrap_or_default()
            .iter()
            .any(|byte| *byte != 0)
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked nicely, the server removes its socket.
        let _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.server.0.id())])
            .status();
        let _ = self.server.0.wait();
    }
}
