//! What a game says in lockstep. `docs/lockstep.md` lists the lines.

use arcade::{Color, Rect};

/// Its lines, without their `@@`. Most are only ever compared whole, so none is split until it is
/// asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer(pub Vec<String>);

impl Answer {
    /// The fields of each line of one kind.
    pub fn all<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = Vec<String>> + 'a {
        let rest = move |line: &'a String| line.strip_prefix(kind)?.strip_prefix('\t');
        self.0.iter().filter_map(rest).map(fields)
    }

    /// A watched value, as a trace would write it.
    pub fn value(&self, name: &str) -> Option<&str> {
        let start = ["value\t", name, "\t"].concat();
        for line in &self.0 {
            if let Some(value) = line.strip_prefix(&start) {
                return Some(value);
            }
        }
        None
    }

    /// The names of the sounds that started, or of the music that plays.
    pub fn heard(&self, kind: &str) -> Vec<String> {
        let names = self.all(kind).filter_map(|mut fields| fields.pop());
        names.map(|name| plain_name(&name)).collect()
    }

    pub fn window(&self) -> Rect {
        let size = self.all("size").next().unwrap_or_default();
        let side = |index: usize| size.get(index).and_then(|side| side.parse::<f64>().ok());
        Rect::new(0, 0, side(0).unwrap_or(0.0), side(1).unwrap_or(0.0))
    }
}

pub fn fields(line: &str) -> Vec<String> {
    let unescape = |part: &str| {
        let part = part.replace(r"\t", "\t");
        part.replace(r"\n", "\n").replace(r"\r", "\r")
    };
    let field = |field: &str| match field.contains('\\') {
        true => Vec::from_iter(field.split(r"\\").map(unescape)).join("\\"),
        false => field.to_owned(),
    };
    line.split('\t').map(field).collect()
}

pub fn color(hex: &str) -> Option<Color> {
    let [red, green, blue, alpha] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some(Color {
        red,
        green,
        blue,
        alpha,
    })
}

/// The library takes "Smiley.bmp" for "smiley", so a check does too.
pub fn plain_name(name: &str) -> String {
    crate::base::files::stem(name.as_ref()).to_lowercase()
}
