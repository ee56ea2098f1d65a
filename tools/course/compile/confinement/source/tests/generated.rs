//! Programs that are put together by chance. `SOURCE_SEED=7` tries others, and `SOURCE_ROUNDS=50`
//! tries 50 times as many.

use super::pieces::{DAMAGE, ORDINARY, ORDINARY_IF_CLEAR, PATHS, READERS, ROUTES, WRAPPERS};
use super::{MAIN, Pupil};
use arcade::internal::Random;
use std::process::Command;
use std::{env, fs};

/// How many programs the real compiler is asked about in a round, besides one for each route.
const COMPILED: usize = 25;

struct Maker(Random);

impl Maker {
    fn new() -> Maker {
        Maker(Random::from_seed(setting("SOURCE_SEED") as u64))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u64) as usize
    }

    fn one_of(&mut self, pieces: &[&'static str]) -> &'static str {
        pieces[self.below(pieces.len())]
    }

    fn some_of(&mut self, pieces: &[&'static str], most: usize) -> String {
        let chosen: Vec<_> = (0..self.below(most + 1))
            .map(|_| self.one_of(pieces))
            .collect();
        chosen.join("\n")
    }

    /// Puts a sign in, or takes a letter out.
    fn damage(&mut self, source: &mut String) {
        let places: Vec<usize> = source.char_indices().map(|(at, _)| at).collect();
        let at = places[self.below(places.len())];
        if self.below(4) == 0 {
            source.remove(at);
        } else {
            source.insert_str(at, self.one_of(DAMAGE));
        }
    }

    /// The path is put in last, so that no damage can turn it to another file of this computer.
    fn damaged_program(&mut self, items: &[&'static str]) -> String {
        let item = self.one_of(items).replace("PATH", "§");
        let mut source = self.one_of(WRAPPERS).replace("ITEM", &item);
        for _ in 0..=self.below(3) {
            self.damage(&mut source);
        }
        let source = source.replace('§', self.one_of(PATHS));
        format!("{source}\n{}\nfn main() {{}}\n", self.some_of(ORDINARY, 2))
    }

    /// Writes programs with one of the items in them until one is allowed, and gives that one.
    fn allowed_program(&mut self, pupil: &Pupil, items: &[&'static str]) -> String {
        loop {
            let source = self.damaged_program(items);
            if pupil.objection(&source).is_none() {
                return source;
            }
        }
    }
}

fn setting(name: &str) -> usize {
    env::var(name).map_or(1, |number| number.parse().unwrap())
}

/// The files that the compiler read for the program. `None` if it stopped too soon to say.
fn files_read(pupil: &Pupil) -> Option<String> {
    let list = pupil.folder.join("read.d");
    let _ = fs::remove_file(&list);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(&pupil.work.folder);
    let manifest_dir = pupil.check("game", true).unwrap_or_default();
    rustc.env("CARGO_MANIFEST_DIR", manifest_dir);
    rustc.args([MAIN, "--edition=2024", "--emit=dep-info", "-o"]);
    rustc.arg(&list).output().unwrap();
    fs::read_to_string(list).ok()
}

#[test]
fn any_mix_of_ordinary_pieces_is_allowed() {
    let pupil = Pupil::new();
    let mut maker = Maker::new();
    let pieces = [ORDINARY, ORDINARY_IF_CLEAR].concat();
    for _ in 0..200 * setting("SOURCE_ROUNDS") {
        pupil.assert_allowed(&maker.some_of(&pieces, 8));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn the_compiler_never_reads_the_canary_for_a_program_that_is_allowed() {
    let pupil = Pupil::new();
    assert!(pupil.objection("include!(\"CANARY\");").is_some());
    assert!(files_read(&pupil).unwrap().contains("canary.rs"));

    let mut maker = Maker::new();
    let mut lists = 0;
    let mut ask_compiler = |pupil: &Pupil, items: &[&'static str]| {
        let source = maker.allowed_program(pupil, items);
        if let Some(list) = files_read(pupil) {
            assert!(!list.contains("canary.rs"), "{source}");
            lists += 1;
        }
    };
    for _ in 0..setting("SOURCE_ROUNDS") {
        for _ in 0..COMPILED {
            ask_compiler(&pupil, READERS);
        }
        for &(route, path) in ROUTES {
            ask_compiler(&Pupil::who_reads_the_canary_in(path), &[route]);
        }
    }
    assert!(lists > 0);
}
