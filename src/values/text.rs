//! Text files, however an editor saved them.

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and ends every line in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|pair| unit(*pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        // With no mark, the zero half of a first ASCII letter gives UTF-16 away.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Marks turn up in the middle when files are joined, and zero-width spaces come from web pages.
    text.replace(['\u{feff}', '\u{200b}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// A short code for a level, blind to letter case and to white space around its rows (FNV-1a).
pub fn fingerprint(text: &str) -> String {
    let rows: Vec<&str> = text.trim().lines().map(str::trim).collect();
    let hash = rows
        .join("\n")
        .to_uppercase()
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
    format!("{hash:08x}")
}
