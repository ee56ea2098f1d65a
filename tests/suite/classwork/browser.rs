//! Opens pages in real Chromium.

use crate::common::{Ran, Scratch};
use std::path::{Path, PathBuf};
use std::process::Command;

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--allow-file-access-from-files",
    "--virtual-time-budget=60000",
];

/// Loads each page in a frame of each width, and writes down what a reader would find wrong.
const INSPECTOR: &str = r#"<body><script>
(async () => {
  const faults = [];
  for (const page of PAGES) {
    for (const width of [375, 1280]) {
      const frame = Object.assign(document.createElement("iframe"), { width, height: 700, src: page });
      await new Promise(loaded => {
        frame.onload = loaded;
        document.body.append(frame);
      });
      const inside = frame.contentDocument;
      const fault = what => faults.push(`${page} at ${width}: ${what}`);
      if (inside.documentElement.scrollWidth > width) fault("scrolls sideways");
      if (!inside.querySelector("main h1")?.offsetHeight) fault("no heading shows");
      if (inside.body.innerText.includes("<!--")) fault("a comment shows");
      for (const image of inside.images) {
        if (!image.naturalWidth) fault(`no picture ${image.src.slice(0, 200)}`);
      }
      frame.remove();
    }
  }
  document.body.textContent = `inspected ${PAGES.length}: [${faults.join("\n")}]`;
})();
</script>"#;

pub fn chromium(scratch: &Scratch, action: &str, address: &str) -> String {
    let is_there = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    let name = ["chromium", "chromium-browser"]
        .into_iter()
        .find(is_there)
        .expect("Chromium");
    let mut chromium = Command::new(name);
    // Chromium refuses to start its sandbox as root.
    if Ran::of(Command::new("id").arg("-u")).stdout.trim() == "0" {
        chromium.arg("--no-sandbox");
    }
    let profile = scratch.path("profile");
    chromium.arg(format!("--user-data-dir={}", profile.display()));
    chromium.args(FLAGS).args([action, address]);
    Ran::of(&mut chromium).succeeded().stdout
}

pub fn address(page: &Path) -> String {
    format!("file://{}", page.display())
}

#[track_caller]
pub fn assert_readable(scratch: &Scratch, pages: &[PathBuf]) {
    let addresses: Vec<String> = pages.iter().map(|page| address(page)).collect();
    let inspector =
        format!("<meta charset=utf-8><script>const PAGES = {addresses:?}</script>{INSPECTOR}");
    let inspector_file = scratch.write("inspector.html", inspector);
    let result = chromium(scratch, "--dump-dom", &address(&inspector_file));
    assert!(
        result.contains(&format!("inspected {}: []", pages.len())),
        "{result}"
    );
}

/// Opens a page, and gives what `script` returns. That is the body of an async function, which has
/// the page's `window` and `document`.
pub fn ask(scratch: &Scratch, address: &str, script: &str) -> String {
    let page = format!(
        "<meta charset=utf-8><body><script>
        const frame = Object.assign(document.createElement('iframe'), {{ src: {address:?} }});
        frame.onload = async () => {{
          const ask = async (window, document) => {{ {script} }};
          const answer = await ask(frame.contentWindow, frame.contentDocument).catch(String);
          document.body.textContent = `@@${{answer}}@@`;
        }};
        document.body.append(frame);
        </script>"
    );
    let asking = self::address(&scratch.write("asking.html", page));
    let dump = chromium(scratch, "--dump-dom", &asking);
    dump.split("@@").nth(1).expect(&dump).to_owned()
}

/// How many sheets of paper a page takes.
pub fn sheets(scratch: &Scratch, page: &Path) -> usize {
    let pdf = scratch.path("printed.pdf");
    let action = format!("--print-to-pdf={}", pdf.display());
    chromium(scratch, &action, &address(page));
    let printed = std::fs::read(pdf).unwrap();
    String::from_utf8_lossy(&printed)
        .matches("/Type /Page\n")
        .count()
}
