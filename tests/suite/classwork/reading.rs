use super::{browser, files_in};
use crate::common::{Ran, Scratch};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn course(scratch: &Scratch) -> Command {
    let mut course = scratch.program("course");
    course
        .env("CARGO_TARGET_DIR", scratch.path("target"))
        .env("BROWSER", "no-such-browser");
    course.args(["--work", "work"]);
    course
}

/// The path that the command prints.
fn page(course: &mut Command, arguments: &[&str]) -> PathBuf {
    Ran::of(course.args(arguments))
        .succeeded()
        .stdout
        .trim_end()
        .into()
}

fn pages_in(site: &Path) -> Vec<PathBuf> {
    let names = files_in(site)
        .into_keys()
        .filter(|name| name.ends_with(".html"));
    names.map(|name| site.join(name)).collect()
}

/// Checks every local link, picture and `#section` of the pages' own text.
fn assert_no_dead_links(pages: &[PathBuf]) {
    let mut count = 0;
    for page in pages {
        let html = fs::read_to_string(page).unwrap();
        assert!(
            !html.contains("not part of this copy"),
            "a link leads to {page:?}"
        );
        for rest in html
            .split(" href=\"")
            .skip(1)
            .chain(html.split(" src=\"").skip(1))
        {
            let link = rest.split('"').next().unwrap();
            if link.contains(':') || link == "&quot;" {
                continue;
            }
            let (path, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() {
                page.clone()
            } else {
                page.parent().unwrap().join(path)
            };
            assert!(target.is_file(), "{page:?} links to {link}");
            let has_section = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .contains(&format!(" id=\"{section}\""))
            };
            assert!(
                section.is_empty() || has_section(),
                "{page:?} links to {link}"
            );
            count += 1;
        }
    }
    assert!(count > 5 * pages.len());
}

#[test]
fn every_link_in_the_lessons_leads_somewhere() {
    let scratch = Scratch::new();
    let front = page(&mut course(&scratch), &["read"]);
    assert!(front.ends_with("book/index.html"));
    assert_no_dead_links(&pages_in(front.parent().unwrap()));
}

#[test]
fn a_lesson_is_found_by_number_by_stage_and_by_progress() {
    let scratch = Scratch::new();
    scratch.write(
        "work/progress.txt",
        "progress 1\ncurrent start_speed\npassed start_speed\n",
    );
    for words in [&["read", "1"][..], &["read", "smiley_bounce"], &["read"]] {
        assert!(page(&mut course(&scratch), words).ends_with("lessons/01-smiley-bounce.html"));
    }
    assert!(page(&mut course(&scratch), &["read", "recipes"]).ends_with("recipes.html"));
    Ran::of(course(&scratch).args(["read", "snaek"])).failed(2, &["Did you mean \"snake\""]);
}

#[test]
#[cfg(unix)]
fn the_browser_is_given_the_page() {
    let scratch = Scratch::new();
    // A stand-in that shows which file it was given.
    let path = page(course(&scratch).env("BROWSER", "gzip"), &["read", "0"]);
    let has_run = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        path.with_extension("html.gz").exists()
    };
    assert!((0..600).any(has_run), "BROWSER was not run on {path:?}");
}

#[test]
fn listings_are_coloured_and_links_out_of_the_lessons_get_pages() {
    let scratch = Scratch::new();
    scratch.write("copy/Cargo.toml", "");
    scratch.write("copy/tools/course/main.rs", "fn main() {} // <b>\n");
    scratch.write("copy/src/bin/game.rs", "");
    scratch.write("copy/lessons/README.md", "# Front\n");
    scratch.write(
        "copy/lessons/SUMMARY.md",
        "# Summary\n\n[Front](README.md)\n\n- [One](01-one.md)\n",
    );
    let lesson = "# One\n\n[a][source], [b](../src/bin), [c](../gone.txt), [d](README.md#front)\n\n\
        [source]: ../tools/course/main.rs\n\n## Again?\n\n## Again?\n\n\
        ```rust\nlet s: &'static str = \"é\\\" <\"; // if\n```\n\n```diff\n-old\n+new\n```\n";
    scratch.write("copy/lessons/01-one.md", lesson);
    let path = page(
        course(&scratch).env("SMILEY_COURSE_ROOT", scratch.path("copy")),
        &["read", "1"],
    );
    let html = fs::read_to_string(path).unwrap();
    for expected in [
        "<a href=\"../tools/course/main.rs.html\">a</a>",
        "<a href=\"../src/bin/index.html\">b</a>",
        "<a href=\"../index.html#front\">d</a>",
        "<h2 id=\"again-1\">",
        "<span class=\"keyword\">let</span>",
        "<span class=\"string\">&quot;é\\&quot; &lt;&quot;</span>",
        "<span class=\"comment\">// if</span>",
        "<span class=\"added\">+new\n</span>",
        "rel=\"prev\" href=\"../index.html\"",
    ] {
        assert!(html.contains(expected), "no {expected} in {html}");
    }
    assert!(
        scratch
            .read("target/book/tools/course/main.rs.html")
            .contains("// &lt;b&gt;")
    );
    assert!(
        scratch
            .read("target/book/gone.txt.html")
            .contains("not part of this copy")
    );
}

fn lessons_in(site: &Path) -> Vec<PathBuf> {
    [
        pages_in(&site.join("lessons")),
        vec![site.join("index.html")],
    ]
    .concat()
}

#[test]
#[ignore = "needs Chromium"]
fn the_lessons_fit_a_phone_and_a_desktop_and_print() {
    let scratch = Scratch::new();
    let lesson = page(&mut course(&scratch), &["read", "1"]);
    browser::assert_readable(&scratch, &lessons_in(&scratch.path("target/book")));
    assert!(browser::sheets(&scratch, &lesson) > 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_search_finds_sections_and_gives_no_answer_away() {
    let scratch = Scratch::new();
    scratch.write("copy/Cargo.toml", "");
    scratch.write("copy/tools/course/main.rs", "");
    scratch.write("copy/lessons/README.md", "# Front\n\nWhat is a game?\n");
    let summary = "# Summary\n\n[Front](README.md)\n\n- [One](01-one.md)\n";
    scratch.write("copy/lessons/SUMMARY.md", summary);
    let lesson = "# One\n\nWhat is next? We take\na slice of it.\n\n## A slice\n\nIt is `body[1..]`.\n\n\
        <details>\n<summary>Ours</summary>\n\nSecret\n\n</details>\n\n\
        ## Calls\n\n| Call | Does |\n|---|---|\n| `tag()` | Writes `</script><b>` |\n";
    scratch.write("copy/lessons/01-one.md", lesson);
    let mut course = course(&scratch);
    let front = page(
        course.env("SMILEY_COURSE_ROOT", scratch.path("copy")),
        &["read"],
    );
    let script = "
        const first = () => {
          const item = document.querySelector('#results li');
          if (!item) return document.getElementById('status').textContent;
          return item.firstChild.getAttribute('href') + ' ' + item.lastChild.textContent;
        };
        const box = document.querySelector('main input');
        return [first(), ...['WE TAKE A', '[1..]', 'tag()', 'secret', ' '].map(query => {
          box.value = query;
          box.dispatchEvent(new Event('input'));
          return first();
        })].join('\\n');";
    let search = browser::address(&front.with_file_name("search.html")) + "?q=what+is+a+slice%3F";
    assert_eq!(
        browser::ask(&scratch, &search, script),
        "lessons/01-one.html#a-slice It is body[1..].\n\
         lessons/01-one.html#one What is next? We take a slice of it.\n\
         lessons/01-one.html#a-slice It is body[1..].\n\
         lessons/01-one.html#calls tag(): Writes &lt;/script&gt;&lt;b&gt;\n\
         Nothing was found. Check the spelling, or try another word.\n"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_button_copies_one_command_or_a_whole_listing() {
    let scratch = Scratch::new();
    let lesson = page(&mut course(&scratch), &["read", "6"]);
    let script = "
        const copied = [];
        window.navigator.clipboard.writeText = async text => copied.push(text);
        for (const button of document.querySelectorAll('main button')) button.click();
        return copied.join('~');";
    let copied = browser::ask(&scratch, &browser::address(&lesson), script);
    let copied: Vec<&str> = copied.split('~').collect();
    assert!(copied.contains(&"./course play basic_move"), "{copied:?}");
    assert!(copied.contains(&"if self.game_over {\n    return;\n}"));
    assert!(!copied.iter().any(|text| text.contains("+struct Snake")));
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn the_site_has_no_dead_links_and_can_be_searched_and_printed() {
    let scratch = Scratch::new();
    let front = page(&mut course(&scratch), &["site", "--no-games"]);
    let site = front.parent().unwrap();
    let mut pages = pages_in(site);
    pages.retain(|page| !page.ends_with("404.html") && !page.ends_with("toc.html"));
    assert_no_dead_links(&pages);
    browser::assert_readable(&scratch, &lessons_in(site));

    let found = browser::chromium(
        &scratch,
        "--dump-dom",
        &(browser::address(&front) + "?search=VecDeque"),
    );
    assert!(
        found.contains("08-snake.html?highlight=VecDeque"),
        "{found}"
    );
    let lesson = browser::address(&site.join("lessons/06-snake-basic.html"));
    let script = "return document.querySelectorAll('pre .clip-button').length > 0";
    assert_eq!(browser::ask(&scratch, &lesson, script), "true");
    let whole = fs::read_to_string(site.join("print.html")).unwrap();
    assert!(whole.contains("VecDeque") && whole.contains("pictures/bounce.gif"));
    assert!(browser::sheets(&scratch, &site.join("lessons/01-smiley-bounce.html")) > 1);
}

#[test]
fn a_teachers_exercise_has_the_front_page_for_its_lesson() {
    let scratch = Scratch::new();
    let exercise = crate::common::checkout("lessons/exercises/00-start/1-start_speed.txt");
    scratch.write("work/exercises/faster.txt", fs::read(exercise).unwrap());
    let front = page(&mut course(&scratch), &["read"]);
    assert!(front.ends_with("index.html"), "{front:?}");
    assert_eq!(page(&mut course(&scratch), &["read", "99"]), front);
    Ran::of(course(&scratch).args(["start", "faster"])).succeeded();
    assert_eq!(page(&mut course(&scratch), &["read"]), front);
}
