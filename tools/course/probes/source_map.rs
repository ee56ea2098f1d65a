//! What a probed copy is told of its source. `src/inside/source_map.rs` has the same types.

/// The path to what the probes call.
pub const INSIDE: &str = "::arcade::internal::inside";
pub const CONSTANT: &str = "__SOURCE_MAP";

#[derive(Clone)]
pub struct Lines {
    pub file: String,
    pub first: usize,
    pub last: usize,
}

#[derive(Default)]
pub struct SourceMap {
    pub sites: Vec<Lines>,
    pub unprobed: Vec<Lines>,
    pub watched: Vec<WatchedValue>,
    pub first_values: Vec<(String, Lines)>,
}

pub struct WatchedValue {
    pub name: String,
    pub paths: Vec<Vec<String>>,
    pub is_direct: bool,
}

impl Lines {
    fn as_rust(&self) -> String {
        let Lines { file, first, last } = self;
        format!("Lines {{ file: {file:?}, first: {first}, last: {last} }},")
    }
}

impl SourceMap {
    /// A constant, for the end of the main file.
    pub fn as_rust(&self) -> String {
        let sites: String = self.sites.iter().map(Lines::as_rust).collect();
        let unprobed: String = self.unprobed.iter().map(Lines::as_rust).collect();
        let mut watched = String::new();
        for value in &self.watched {
            let paths: String = value
                .paths
                .iter()
                .map(|path| format!("&{path:?},"))
                .collect();
            watched += &format!(
                "WatchedValue {{ name: {:?}, paths: &[{paths}], is_direct: {} }},",
                value.name, value.is_direct
            );
        }
        let mut first_values = String::new();
        for (field, lines) in &self.first_values {
            first_values += &format!("({field:?}, {}),", lines.as_rust());
        }
        format!(
            "
#[allow(unused_imports)]
const {CONSTANT}: {INSIDE}::SourceMap = {{
    use {INSIDE}::{{Lines, SourceMap, WatchedValue}};
    SourceMap {{
        sites: &[{sites}],
        unprobed: &[{unprobed}],
        watched: &[{watched}],
        first_values: &[{first_values}],
    }}
}};
"
        )
    }
}
