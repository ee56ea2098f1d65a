//! Seeded classes of pupils whose names are much alike, in the layouts of several platforms.

use super::rows::{FOUND, grade_with_list, zipped_work_folder};
use crate::common::Scratch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::ops::Range;

const GIVEN_NAMES: [&str; 9] = [
    "Li", "Wei", "Wei Ming", "Anna", "Ana", "Thúy", "Thủy", "민수", "علي",
];
const FAMILY_NAMES: [&str; 8] = [
    "Li",
    "Wei",
    "Berg",
    "Berg Olsen",
    "Lê",
    "O'Neil",
    "김",
    "حسن",
];
const HEADINGS: [&str; 3] = [
    "ID number;First name;Last name;Username",
    "Raqam;Ism;Familiya;Taxallus",
    "الرقم;الشخصي;العائلة;المستخدم",
];
/// How platforms name one attempt. The last two have only the name to go by.
const LAYOUTS: [&str; 8] = [
    "{name}_{number}_assignsubmission_file/{attempt}.zip",
    "{squashed}_LATE_{number}_90{attempt}_x.zip",
    "Pong_{login}_attempt_2027-01-0{attempt}-10-30-00_x.zip",
    "{number}-5000 - {name} - Jan {attempt} 2027/x.zip",
    "Pong/{login}/Revision {attempt}/x.zip",
    "{number}/{attempt}.zip",
    "Submitted files/{name}/Pong/Version {attempt}/x.zip",
    "Week 1/{name} - Pong {attempt}.zip",
];
const CLASS_SIZE: usize = 24;

struct Pupil {
    given: &'static str,
    family: &'static str,
    number: usize,
    attempts: usize,
    is_listed: bool,
}

impl Pupil {
    fn name(&self) -> String {
        format!("{} {}", self.given, self.family)
    }

    fn login(&self) -> String {
        format!("pupil{}x", self.number)
    }

    fn paths(&self, layout: &str) -> Vec<String> {
        let squashed = format!("{}{}", self.family, self.given).to_lowercase();
        let path = layout
            .replace("{name}", &self.name())
            .replace("{squashed}", &squashed.replace([' ', '\''], ""))
            .replace("{number}", &self.number.to_string())
            .replace("{login}", &self.login());
        let attempts = 1..=self.attempts;
        attempts
            .map(|attempt| path.replace("{attempt}", &attempt.to_string()))
            .collect()
    }
}

/// All have different names. The last is on the list, and has work.
fn random_class(random: &mut Xoshiro256PlusPlus) -> Vec<Pupil> {
    let mut names = Vec::new();
    for given in GIVEN_NAMES {
        names.extend(FAMILY_NAMES.map(|family| (given, family)));
    }
    names.shuffle(random);
    let mut class = Vec::new();
    for (index, &(given, family)) in names[..CLASS_SIZE].iter().enumerate() {
        let is_last = index + 1 == CLASS_SIZE;
        class.push(Pupil {
            given,
            family,
            number: 2020 + index,
            attempts: if is_last {
                1
            } else {
                random.random_range(0..3)
            },
            is_listed: true,
        });
    }
    class
}

/// The rows of the marks, each cut into its cells as far as `source`, and with its whole text.
fn mark(class: &[Pupil], headings: &str, layout: &str) -> Vec<(Vec<String>, String)> {
    let scratch = Scratch::new();
    let mut list = format!("{headings}\n");
    for pupil in class {
        for path in pupil.paths(layout) {
            scratch.write(&format!("class/{path}"), zipped_work_folder());
        }
        if pupil.is_listed {
            let Pupil {
                number,
                given,
                family,
                ..
            } = pupil;
            list += &format!("{number};{given};{family};{}\n", pupil.login());
        }
    }
    let marks = grade_with_list(&scratch, &list).stdout;
    let rows = marks.lines().skip(1);
    rows.map(|row| {
        (
            row.split(',').take(6).map(str::to_owned).collect(),
            row.to_owned(),
        )
    })
    .collect()
}

fn check_seeds(seeds: Range<u64>) {
    for seed in seeds {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let layout = LAYOUTS[seed as usize % LAYOUTS.len()];
        let headings = HEADINGS[random.random_range(0..HEADINGS.len())];
        let mut class = random_class(&mut random);
        let rows = mark(&class, headings, layout);

        // Each piece lands in its owner's row, and in no other. The newest is the one that is marked.
        assert_eq!(rows.len(), class.len(), "seed {seed}: {rows:#?}");
        for (index, pupil) in class.iter().enumerate() {
            let paths = pupil.paths(layout);
            for path in &paths {
                let has_it = |&row: &usize| {
                    rows[row].1.contains(&format!(",{path}"))
                        || rows[row].1.contains(&format!("\"{path}"))
                };
                let holders: Vec<usize> = (0..rows.len()).filter(has_it).collect();
                assert_eq!(holders, [index], "seed {seed}, {path}: {rows:#?}");
            }
            let (cells, row) = &rows[index];
            assert_eq!(cells[0], pupil.name(), "seed {seed}");
            assert_eq!(cells[4] == FOUND, !paths.is_empty(), "seed {seed}: {row}");
            assert!(
                cells[5].starts_with(paths.last().map_or("", String::as_str)),
                "seed {seed}: {row}"
            );
        }

        // The others have the same marks without the last pupil. So they have with that pupil's
        // work alone, if the path has more than a name to go by.
        if layout.contains("{number}") || layout.contains("{login}") {
            class[CLASS_SIZE - 1].is_listed = false;
        } else {
            class.pop();
        }
        let fewer_rows = mark(&class, headings, layout);
        assert_eq!(
            fewer_rows.len(),
            class.len(),
            "seed {seed}: {fewer_rows:#?}"
        );
        for ((cells, row), (cells_before, _)) in fewer_rows.iter().zip(&rows[..CLASS_SIZE - 1]) {
            assert_eq!(cells, cells_before, "seed {seed}: {row}");
        }
    }
}

#[test]
#[ignore = "runs the compiler"]
fn each_piece_lands_in_one_row_and_another_pupil_changes_no_mark() {
    check_seeds(0..8);
}

#[test]
#[ignore = "runs the compiler"]
fn many_more_classes_land_in_their_rows() {
    check_seeds(8..120);
}
