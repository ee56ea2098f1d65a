//! The real `serve --network`, as a pupil's page calls it.

use super::class::{Class, EXERCISE, SECRET};
use crate::common::running::Running;
use jzon::JsonValue;
use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::ChildStdout;
use std::time::Duration;

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(600);

/// It is stopped when this is dropped.
struct Server {
    address: SocketAddr,
    code: String,
    running: RefCell<Running>,
    /// Kept open, so that the server can go on printing.
    _output: BufReader<ChildStdout>,
}

impl Server {
    fn start(class: &Class) -> Server {
        let mut serve = class.scratch.program("course");
        serve.args(["serve", "served", "--network", "--port", "0"]);
        let mut running = Running::start(&mut serve);
        let mut output = BufReader::new(running.stdout());
        let mut printed = String::new();
        while !printed.contains("/teacher#") {
            let has_ended = output.read_line(&mut printed).unwrap() == 0;
            assert!(!has_ended, "{printed}{:?}", running.finish());
        }
        let after = |start: &str| printed.split_once(start).expect(&printed).1.trim_start();
        let code = after("Class code:").lines().next().unwrap().to_owned();
        // The first is the one for pupils. A computer on no network prints only the board's.
        let address = after("http://").split('/').next().unwrap();
        let address: SocketAddr = address.parse().expect(&printed);
        // Before any call, so that a wrong address never sends one to another computer.
        TcpListener::bind((address.ip(), 0)).expect("the address should be this computer's");
        Server {
            address,
            code,
            running: RefCell::new(running),
            _output: output,
        }
    }

    /// The reply's JSON, and the files that come after it. No reply may have the canary's words.
    #[track_caller]
    fn call(&self, key: &str, request: &str, body: &str) -> (JsonValue, String) {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (host, length) = (self.address, body.len());
        let head = format!("Host: {host}\r\nX-Key: {key}\r\nContent-Length: {length}\r\n");
        let whole = format!("POST /api/{request} HTTP/1.0\r\n{head}\r\n{body}");
        stream.write_all(whole.as_bytes()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        assert!(
            !reply.is_empty(),
            "{:?}",
            self.running.borrow_mut().finish()
        );

        let reply = String::from_utf8_lossy(&reply);
        assert!(!reply.contains(SECRET), "{request} gave the canary away");
        assert!(reply.starts_with("HTTP/1.0 200"), "{request}: {reply}");
        let (_, content) = reply.split_once("\r\n\r\n").unwrap();
        let (json, files) = content.split_once('\n').unwrap();
        (jzon::parse(json).unwrap(), files.to_owned())
    }

    fn join(&self, name: &str) -> Pupil<'_> {
        let (joined, _) = self.call("", &format!("join?code={}&name={name}", self.code), "");
        let key = joined["key"].to_string();
        Pupil { server: self, key }
    }
}

struct Pupil<'a> {
    server: &'a Server,
    key: String,
}

impl Pupil<'_> {
    #[track_caller]
    fn press(&self, button: &str) -> (JsonValue, String) {
        let request = format!("{button}?name={EXERCISE}");
        self.server.call(&self.key, &request, "")
    }

    #[track_caller]
    fn save(&self, source: &str) {
        let (opened, _) = self.press("open");
        let file = &opened["files"][0];
        let request = format!("save?path={}&base={}", file["path"], file["version"]);
        let (reply, _) = self.server.call(&self.key, &request, source);
        assert!(reply.has_key("saved"), "{reply}");
    }
}

#[test]
#[ignore = "needs the compiler"]
fn a_class_on_the_network_runs_and_checks_answers_and_none_reaches_the_canary() {
    let class = Class::new();
    let canary = class.canary();
    let server = Server::start(&class);

    let eve = server.join("Eve");
    let reads = format!("println!(\"{{}}\", include_str!({canary:?}));");
    eve.save(&class.answer_with(&reads, ""));
    let (ran, _) = eve.press("run");
    assert!(ran["game"].is_null(), "{ran}");
    assert_eq!(ran["problems"][0]["isError"], true, "{ran}");
    let (checked, _) = eve.press("check");
    assert_eq!(checked["verdict"]["passed"], false, "{checked}");

    // If it could read the canary, its panic would show the words.
    let reads_and_removes = format!(
        "let words = std::fs::read_to_string({canary:?}); \
         let _ = std::fs::remove_file({canary:?}); panic!(\"{{words:?}}\");"
    );
    eve.save(&class.answer_with(&reads_and_removes, ""));
    let (checked, _) = eve.press("check");
    assert_eq!(checked["verdict"]["passed"], false, "{checked}");
    assert_eq!(class.scratch.read("canary.txt"), SECRET);

    let ada = server.join("Ada");
    ada.save(&class.answer_with("", ""));
    let (ran, files) = ada.press("run");
    assert!(ran["game"].is_object(), "{ran}");
    assert!(files.contains("\0asm"), "{ran}");
    let (checked, _) = ada.press("check");
    assert_eq!(checked["verdict"]["passed"], true, "{checked}");
}
