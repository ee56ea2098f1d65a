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

pub struct Census(Vec<Group>);

impl Census {
    pub fn new() -> Census {
        Census(vec![Group::default(); GROUPS])
    }

    pub fn count(&mut self, colors: &[u32]) {
        for &color in colors {
            let group = &mut self.0[group_of(color)];
            group.pixels += 1;
            if group.lead == 0 || group.color == color {
                (group.color, group.lead) = (color, group.lead + 1);
            } else {
                group.lead -= 1;
            }
        }
    }

    /// Again and again, it takes the colour that is served worst by those taken so far.
    pub fn palette(&self) -> Palette {
        let mut waiting = Vec::new();
        for group in self.0.iter().filter(|group| group.pixels > 0) {
            waiting.push((group.color, u64::from(group.pixels.isqrt()), u32::MAX));
        }
        let (mut colors, mut numbers) = (Vec::new(), vec![UNCHANGED; GROUPS]);
        while colors.len() < usize::from(UNCHANGED) {
            let (mut worst, mut greatest_need) = (None, 0);
            for (color, weight, nearest) in &mut waiting {
                if let Some(newest) = colors.last() {
                    *nearest = distance(*color, *newest).min(*nearest);
                }
                let need = *weight * u64::from(*nearest);
                if need > greatest_need {
                    (worst, greatest_need) = (Some(*color), need);
                }
            }
            let Some(color) = worst else { break };
            numbers[group_of(color)] = colors.len() as u8;
            colors.push(color);
        }
        Palette { colors, numbers }
    }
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
                    (*number, least) = (index as u8, distance(color, *other));
                }
            }
        }
        *number
    }
}
