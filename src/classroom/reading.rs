//! How far the text that is open in the inspector has been scrolled.

#[derive(Default)]
pub struct Reading {
    pub first_line: usize,
    /// With this line at the top, the end is in sight.
    pub last_first_line: usize,
    /// How many lines there is room for.
    pub rows: usize,
}

impl Reading {
    /// The text has `count` lines in this frame.
    pub fn fit(&mut self, rows: usize, count: usize) {
        self.rows = rows;
        self.last_first_line = count.saturating_sub(rows);
        self.first_line = self.first_line.min(self.last_first_line);
    }

    pub fn scroll(&mut self, lines: isize) {
        let line = self.first_line.saturating_add_signed(lines);
        self.first_line = line.min(self.last_first_line);
    }

    /// `share` is from 0 to 1.
    pub fn go_to(&mut self, share: f64) {
        self.first_line = (share * self.last_first_line as f64).round() as usize;
    }
}
