//! Every game command that a page shows runs, and gives the values that the page predicts.

use super::page::{Block, Findings, Page, all_pages, require};
use crate::common::examples::example;
use crate::common::{Scratch, Trace, checkout, course};

const OUR_FOLDERS: [&str; 4] = ["lessons/", "assets/", "tests/", "docs/"];
const FLAGS_THAT_READ_A_FILE: [&str; 4] = ["--replay", "--image", "--sound", "--level"];

/// The words of each command on a line of a shell block, or in a code span.
fn split_commands(line: &str) -> impl Iterator<Item = Vec<String>> {
    let line = line.split(" #").next().unwrap_or_default();
    line.split(['|', '&', ';', '>']).map(|command| {
        let words = command.split_whitespace();
        let words = words.skip_while(|word| word.contains('=') || *word == "$");
        words.map(|word| word.replace(['"', '\''], "")).collect()
    })
}

fn commands_of_block(block: &Block) -> Vec<Vec<String>> {
    if !["sh", "bash", "console"].contains(&block.language.as_str()) {
        return Vec::new();
    }
    let text = block.lines.join("\n").replace("\\\n", " ");
    text.lines().flat_map(split_commands).collect()
}

/// Every command of a page, with its place: first the blocks, then the code spans.
pub fn commands_of(page: &Page) -> Vec<(String, Vec<String>)> {
    let mut found = Vec::new();
    for block in &page.blocks {
        for words in commands_of_block(block) {
            found.push((block.place.clone(), words));
        }
    }
    for (place, line) in &page.prose {
        let code_spans = line.split('`').skip(1).step_by(2);
        for words in code_spans.flat_map(split_commands) {
            found.push((place.clone(), words));
        }
    }
    found
}

/// `NAME`, `[FLAGS]` and the like stand for something of the reader's.
pub fn is_placeholder(word: &str) -> bool {
    let capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    capitals || word.contains(['[', '<', '…']) || word.contains("...")
}

pub fn is_stage(name: &str) -> bool {
    let path = checkout("src/bin").join(name);
    name != "course" && (path.is_dir() || path.with_extension("rs").exists())
}

/// The program and the flags of a command that plays one of the package's games.
fn game_of(words: &[String]) -> Option<(String, &[String])> {
    if words.iter().any(|word| is_placeholder(word)) {
        return None;
    }
    let start: Vec<&str> = words.iter().map(String::as_str).collect();
    let (program, used) = match start[..] {
        ["./course", "play", name, ..] | ["cargo", "run", "--bin", name, ..] if !is_stage(name) => {
            return None;
        }
        ["./course", "play", name, ..] => (name.to_owned(), 3),
        ["cargo", "run", "--bin", name, ..] => (name.to_owned(), 4),
        ["cargo", "run", "--example", name, ..] => (example(name), 4),
        ["scripts/play", name, ..] if !name.starts_with('-') => (name.to_owned(), 2),
        ["scripts/play", ..] => ("smiley_pong2".to_owned(), 1),
        _ => return None,
    };
    // `bare_sdl` takes no flags, so it cannot run without a window.
    if program == "bare_sdl" {
        return None;
    }
    Some((program, &words[used..]))
}

/// The same flags for a run with no window. `None` if they need a file of the reader's own.
pub fn headless(flags: &[String], scratch: &Scratch) -> Option<Vec<String>> {
    let mut found: Vec<String> = Vec::new();
    for flag in flags {
        if flag == "--lockstep" {
            return None;
        }
        if ["--", "--headless", "--uncapped"].contains(&flag.as_str()) {
            continue;
        }
        let is_read = found
            .last()
            .is_some_and(|last| FLAGS_THAT_READ_A_FILE.contains(&last.as_str()));
        let is_ours = OUR_FOLDERS.iter().any(|folder| flag.starts_with(folder));
        if flag == "--pause-at" {
            found.push("--frames".to_owned());
        } else if is_ours && is_read {
            found.push(checkout(flag).to_string_lossy().into_owned());
        } else if is_ours {
            // The game writes this file, so it goes in the scratch folder.
            found.push(flag.replace('/', "-"));
        } else if is_read && flag.contains(['.', '/']) && !scratch.path(flag).exists() {
            return None;
        } else {
            found.push(flag.clone());
        }
    }
    if !found
        .iter()
        .any(|flag| flag == "--frames" || flag == "--replay")
    {
        found.extend(["--frames".to_owned(), "60".to_owned()]);
    }
    found.push("--headless".to_owned());
    Some(found)
}

fn play(program: &str, flags: &[String], scratch: &Scratch) -> Result<String, String> {
    let output = scratch.program(program).args(flags).output();
    let output = output.map_err(|error| format!("{program}: {error}"))?;
    require(output.status.success(), || {
        String::from_utf8_lossy(&output.stderr).into_owned()
    })?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
fn game_commands_run() {
    let mut findings = Findings::default();
    for page in all_pages() {
        // One folder for the page, so that a command can replay what an earlier one recorded.
        let scratch = Scratch::new();
        for (place, words) in commands_of(&page) {
            if let Some((program, flags)) = game_of(&words)
                && let Some(flags) = headless(flags, &scratch)
            {
                findings.note(&place, play(&program, &flags, &scratch));
            }
        }
    }
    findings.assert_none();
}

fn cells(row: &str) -> Vec<String> {
    let cells = row.trim_matches('|').split('|');
    cells
        .map(|cell| cell.trim().replace(['`', '*'], "").replace('−', "-"))
        .collect()
}

/// A page may round a number, to as many places as it shows.
fn agrees(shown: &str, real: &str) -> bool {
    let places = shown.split_once('.').map(|(_, digits)| digits.len());
    match (places, real.parse::<f64>()) {
        (Some(places), Ok(number)) => format!("{number:.places$}") == shown,
        _ => shown == real,
    }
}

fn check_table(table: &Block, command: &[String]) -> Result<(), String> {
    let scratch = Scratch::new();
    let (program, flags) = game_of(command).ok_or("no game command comes before this table")?;
    let mut flags = headless(flags, &scratch).ok_or("the command cannot be run")?;
    let names = cells(&table.lines[0]);
    let rows: Vec<Vec<String>> = table.lines[2..].iter().map(|row| cells(row)).collect();
    let frame_of = |row: &[String]| row[0].parse::<usize>().expect(&table.place);

    if let Some(index) = flags.iter().position(|flag| flag == "--frames") {
        flags.drain(index..index + 2);
    }
    let last = rows.iter().map(|row| frame_of(row)).max().unwrap_or(1);
    flags.extend(["--trace", "-", "--frames", &last.to_string()].map(str::to_owned));
    let trace = Trace::parse(&play(&program, &flags, &scratch)?);
    for row in &rows {
        for (name, shown) in names.iter().zip(row).skip(1) {
            let real = trace.cell(frame_of(row), name);
            require(agrees(shown, real), || {
                format!("{name} is {real} at frame {}, not {shown}", row[0])
            })?;
        }
    }
    Ok(())
}

#[test]
fn predictions_come_true() {
    let mut findings = Findings::default();
    for page in all_pages() {
        let mut latest = Vec::new();
        for block in &page.blocks {
            for words in commands_of_block(block) {
                if game_of(&words).is_some() {
                    latest = words;
                }
            }
            if let Some(mark) = block.marked("trace") {
                let own = split_commands(mark).next().filter(|words| words.len() > 1);
                findings.note(
                    &block.place,
                    check_table(block, own.as_ref().unwrap_or(&latest)),
                );
            }
        }
    }
    findings.assert_none();
}

fn with_single_spaces(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

fn check_quote(quote: &Block, arguments: &[String]) -> Result<(), String> {
    let ran = course(&Scratch::new(), &arguments.join(" "));
    let quoted = with_single_spaces(&quote.lines.join("\n"));
    require(with_single_spaces(&ran.stdout).contains(&quoted), || {
        format!("the command prints:\n{}{}", ran.stdout, ran.stderr)
    })
}

#[test]
#[ignore = "runs the compiler"]
fn commands_print_what_a_page_quotes() {
    let mut findings = Findings::default();
    for page in all_pages() {
        let mut latest = Vec::new();
        for block in &page.blocks {
            for words in commands_of_block(block) {
                if words.first().is_some_and(|word| word == "./course") {
                    latest = words[1..].to_vec();
                }
            }
            if block.marked("prints").is_some() {
                findings.note(&block.place, check_quote(block, &latest));
            }
        }
    }
    findings.assert_none();
}
