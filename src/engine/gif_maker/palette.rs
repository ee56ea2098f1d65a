//! Chooses the 255 colours of a GIF.
//!
//! A game is large flat areas and small bright things. A photo's quantizer would tint the first
//! and lose the second, so this takes real colours, and weighs a colour's rarity only lightly.

/// The last of a GIF's 256 numbers stands for a pixel that has not changed.
pub const UNCHANGED: u8 = 255;
/// Colours that agree in the top 5 bits of red and blue, and 6 of green, count as one.
const GROUPS: usize = 1 << 16;

#[inline(always)]
fn group_of(color: u32) -> usize {
    (color >> 8 & 0xf800 | color >> 5 & 0x07e0 | color >> 3 & 0x001f) as usize
}

fn distance(a: u32, b: u32) -> u32 {
    let gap = |shift: u32| (a >> shift & 0xff).abs_diff(b >> shift & 0xff);
    3 * gap(16) * gap(16) + 4 * gap(8) * gap(8) + 2 * gap(0) * gap(0)
}

#[derive(Clone, Copy, Default)]
struct Group {
    pixels: u32,
    /// The colour that most of its pixels have, if one has a majority, and its lead in the vote.
    color: u32,
    lead: u32,
}

/// A colour that the palette may take.
struct Candidate {
    color: u32,
    weight: u64,
    /// From the nearest colour that has been taken.
    distance: u32,
}

/// How many pixels each group of colours has.
pub struct ColorCounts(Vec<Group>);

impl ColorCounts {
    pub fn new() -> ColorCounts {
        ColorCounts(vec![Group::default(); GROUPS])
    }

    pub fn count(&mut self, colors: &[u32]) {
        for &color in colors {
            let group = &mut self.0[group_of(color)];
            group.pixels += 1;
            if group.lead == 0 || group.color == color {
                group.color = color;
                group.lead += 1;
            } else {
                group.lead -= 1;
            }
        }
    }

    /// Again and again, it takes the colour that is served worst by those taken so far.
    pub fn palette(&self) -> Palette {
        let mut candidates = Vec::new();
        for group in &self.0 {
            if group.pixels > 0 {
                candidates.push(Candidate {
                    color: group.color,
                    weight: u64::from(group.pixels.isqrt()),
                    distance: u32::MAX,
                });
            }
        }
        let mut colors = Vec::new();
        let mut numbers = vec![UNCHANGED; GROUPS];
        while colors.len() < usize::from(UNCHANGED)
            && let Some(color) = worst_served(&candidates)
        {
            numbers[group_of(color)] = colors.len() as u8;
            colors.push(color);
            for candidate in &mut candidates {
                candidate.distance = candidate.distance.min(distance(candidate.color, color));
            }
        }
        Palette { colors, numbers }
    }
}

/// `None` if every colour has been taken.
fn worst_served(candidates: &[Candidate]) -> Option<u32> {
    let mut worst = None;
    let mut greatest_need = 0;
    for candidate in candidates {
        let need = candidate.weight * u64::from(candidate.distance);
        if need > greatest_need {
            worst = Some(candidate.color);
            greatest_need = need;
        }
    }
    worst
}

pub struct Palette {
    pub colors: Vec<u32>,
    /// By group. `UNCHANGED` until it is first needed.
    numbers: Vec<u8>,
}

impl Palette {
    /// The number of the nearest colour.
    #[inline(always)]
    pub fn number(&mut self, color: u32) -> u8 {
        let number = &mut self.numbers[group_of(color)];
        if *number == UNCHANGED {
            let mut least = u32::MAX;
            for (index, other) in self.colors.iter().enumerate() {
                if distance(color, *other) < least {
                    *number = index as u8;
                    least = distance(color, *other);
                }
            }
        }
        *number
    }
}
