//! Makes the plain background of a picture transparent.
//!
//! The background is what can be reached from the border through the corner's colour, so the
//! whites of eyes stay. A photo or a tile has none, and is left as it is.

use crate::paint::bitmap::Bitmap;
use std::collections::VecDeque;

/// White, black, magenta, green and blue.
const KEY_COLORS: [u32; 5] = [0xff_ffff, 0, 0xff_00ff, 0x00_ff00, 0x00_00ff];
/// How far a colour may be from the corner's, in its most different part, and still count as it.
const TOLERANCE: i32 = 12;
/// JPEG leaves ripples around every edge.
const LOSSY_TOLERANCE: i32 = 30;
/// The widest soft edge, in pixels.
const EDGE_WIDTH: usize = 3;
/// A figure touches the border in a few places at most. A pattern does so all the way round.
const MOST_TOUCHES: usize = 8;

type Rgb = [i32; 3];

#[inline(always)]
fn rgb(pixel: u32) -> Rgb {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red as i32, green as i32, blue as i32]
}

#[inline(always)]
fn minus(a: Rgb, b: Rgb) -> Rgb {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline(always)]
fn dot(a: Rgb, b: Rgb) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline(always)]
fn largest(a: Rgb) -> i32 {
    a[0].abs().max(a[1].abs()).max(a[2].abs())
}

/// The picture without its background, or `None` if it has none, or has transparency of its own.
/// Unless `any_color` is set, only one of [`KEY_COLORS`] counts as a background.
pub fn remove(bitmap: &Bitmap, is_lossy: bool, any_color: bool) -> Option<Bitmap> {
    let tolerance = if is_lossy { LOSSY_TOLERANCE } else { TOLERANCE };
    let key = rgb(bitmap.pixels[0]);
    let is_key = |color: &u32| largest(minus(key, rgb(*color))) <= tolerance / 3;
    if !(any_color || KEY_COLORS.iter().any(is_key))
        || bitmap.pixels.iter().any(|pixel| pixel >> 24 != 255)
    {
        return None;
    }
    let background = Background {
        bitmap,
        key,
        tolerance,
    };
    let pixels = background.cut_out()?;
    Some(Bitmap { pixels, ..*bitmap })
}

struct EdgePixel {
    at: usize,
    /// 1 beside the background, and more further in.
    depth: usize,
}

/// A picture, and the colour that may be its background. A pixel is known by its index, `at`.
struct Background<'a> {
    bitmap: &'a Bitmap,
    key: Rgb,
    tolerance: i32,
}

impl Background<'_> {
    /// How a pixel's colour differs from the background's.
    #[inline(always)]
    fn offset(&self, at: usize) -> Rgb {
        minus(rgb(self.bitmap.pixels[at]), self.key)
    }

    #[inline(always)]
    fn is_key(&self, at: usize) -> bool {
        largest(self.offset(at)) <= self.tolerance
    }

    /// The four pixels beside one. Where the picture ends, the pixel itself stands in.
    #[inline(always)]
    fn beside(&self, at: usize) -> [usize; 4] {
        let Bitmap { width, pixels, .. } = self.bitmap;
        let x = at % width;
        let below = at + width;
        [
            if x > 0 { at - 1 } else { at },
            if x + 1 < *width { at + 1 } else { at },
            if at >= *width { at - width } else { at },
            if below < pixels.len() { below } else { at },
        ]
    }

    /// Visits the square of pixels around one.
    #[inline(always)]
    fn around(&self, at: usize, reach: usize, mut visit: impl FnMut(Rgb)) {
        let Bitmap { width, height, .. } = *self.bitmap;
        let x = at % width;
        let y = at / width;
        for y in y.saturating_sub(reach)..height.min(y + reach + 1) {
            for x in x.saturating_sub(reach)..width.min(x + reach + 1) {
                visit(self.offset(y * width + x));
            }
        }
    }

    /// The outermost pixels, clockwise.
    fn border(&self) -> Vec<usize> {
        let Bitmap { width, height, .. } = *self.bitmap;
        let top_and_right = (0..width).chain((1..height).map(|y| (y + 1) * width - 1));
        let opposite = top_and_right.clone().map(|at| width * height - 1 - at);
        top_and_right.chain(opposite).collect()
    }

    fn cut_out(&self) -> Option<Vec<u32>> {
        let width = self.bitmap.width;
        let count = self.bitmap.pixels.len();
        let corners = [0, width - 1, count - width, count - 1];
        let border = self.border();
        let is_touch = |pair: &&[usize]| self.is_key(pair[0]) && !self.is_key(pair[1]);
        if corners.iter().filter(|at| self.is_key(**at)).count() < 3
            || border.windows(2).filter(is_touch).count() > MOST_TOUCHES
        {
            return None;
        }
        let mut pixels = self.bitmap.pixels.clone();
        let mut reached = vec![false; pixels.len()];
        // By an old custom, magenta means "nothing here" wherever it stands.
        let is_magenta = largest(minus(self.key, [255, 0, 255])) <= self.tolerance;
        let mut waiting = if is_magenta {
            (0..pixels.len()).collect()
        } else {
            border.clone()
        };
        waiting.retain(|at| self.is_key(*at));
        let edge = self.flood(waiting, &mut pixels, &mut reached);
        if !self.is_figure(&pixels, &border, &edge) {
            return None;
        }
        self.soften(&edge, &mut pixels, &mut reached);
        Some(pixels)
    }

    /// Clears all of the background that can be reached from `waiting`. Gives the pixels at which
    /// it stopped: the edge of the figure.
    fn flood(
        &self,
        mut waiting: Vec<usize>,
        pixels: &mut [u32],
        reached: &mut [bool],
    ) -> Vec<usize> {
        let mut edge = Vec::new();
        while let Some(at) = waiting.pop() {
            pixels[at] = 0;
            for next in self.beside(at) {
                if reached[next] {
                    continue;
                }
                reached[next] = true;
                if self.is_key(next) {
                    waiting.push(next);
                } else {
                    edge.push(next);
                }
            }
        }
        edge
    }

    /// Takes the background's colour out of the figure's soft edge, from the outside in.
    fn soften(&self, edge: &[usize], pixels: &mut [u32], reached: &mut [bool]) {
        let mut waiting: VecDeque<EdgePixel> =
            edge.iter().map(|&at| EdgePixel { at, depth: 1 }).collect();
        while let Some(EdgePixel { at, depth }) = waiting.pop_front() {
            let alpha = self.alpha(at);
            pixels[at] = self.unmixed(at, alpha);
            let strength = largest(self.offset(at));
            for next in self.beside(at) {
                // The soft edge goes inward while the colour still grows stronger, and along the
                // border where the figure only just touches it.
                let grows = alpha < 64 || (alpha < 160 && largest(self.offset(next)) > strength);
                let grazes = alpha < 230 && self.beside(next).contains(&next);
                if !reached[next] && (grazes || (grows && depth < EDGE_WIDTH)) {
                    reached[next] = true;
                    waiting.push_back(EdgePixel {
                        at: next,
                        depth: depth + 1,
                    });
                }
            }
        }
    }

    /// Whether what is left looks like something that stood in front of a background.
    fn is_figure(&self, remaining: &[u32], border: &[usize], edge: &[usize]) -> bool {
        let percent_of_border_within = |most: i32| {
            let is_near = |at: &&usize| largest(self.offset(**at)) <= most;
            100 * border.iter().filter(is_near).count() / border.len()
        };
        // In a photo, the sky or a shadow fades into the rest, and has no outline.
        let is_sharp = |at: &&usize| {
            let mut strongest = 0;
            self.around(**at, 2, |offset| strongest = strongest.max(largest(offset)));
            strongest > 2 * self.tolerance
        };
        let is_clear = percent_of_border_within(3) >= 90
            || (percent_of_border_within(self.tolerance) >= 20
                && 3 * edge.iter().filter(is_sharp).count() >= 2 * edge.len());
        // White, black and the pure colours are chosen as backgrounds. Any other may be part of
        // a tile.
        let is_pure = |part: &i32| *part.min(&(255 - part)) <= self.tolerance;
        !edge.is_empty()
            && is_clear
            && (self.key.iter().all(is_pure) || !self.is_tile(remaining, edge))
    }

    /// Whether the colour is only thin lines, like mortar, or has only specks on it, like grass.
    fn is_tile(&self, remaining: &[u32], edge: &[usize]) -> bool {
        let width = self.bitmap.width;
        let span = |place: &dyn Fn(&usize) -> usize| {
            let places = edge.iter().map(place);
            places.clone().max().unwrap_or(0) + 1 - places.min().unwrap_or(0)
        };
        let area = span(&|at| at % width) * span(&|at| at / width);
        let kept = remaining.iter().filter(|pixel| **pixel != 0).count();
        remaining.len() - kept < 2 * edge.len() || 4 * kept < area
    }

    /// How much of an edge pixel is figure: it is taken for a mix of the background and the
    /// strongest colour nearby that could give it.
    fn alpha(&self, at: usize) -> i32 {
        let mixed = self.offset(at);
        let is_lossy = self.tolerance == LOSSY_TOLERANCE;
        let slack = self.tolerance / 2 + largest(mixed) / 8;
        let is_ripple = is_lossy && largest(mixed) < 2 * self.tolerance;
        let mut least = if is_ripple { largest(mixed) } else { 255 };
        self.around(at, 2, |pure| {
            if dot(pure, pure) > dot(mixed, mixed) {
                let alpha = 255 * dot(mixed, pure) / dot(pure, pure);
                let share = |part: usize| pure[part] * alpha / 255;
                let miss = largest(minus(mixed, [share(0), share(1), share(2)]));
                // The hue of a faint pixel says little.
                if miss <= slack || 4 * largest(mixed) <= largest(pure) {
                    least = least.min(alpha.max(0));
                }
            }
        });
        least
    }

    /// The pixel with the background's share of its colour taken out.
    fn unmixed(&self, at: usize, alpha: i32) -> u32 {
        let mixed = rgb(self.bitmap.pixels[at]);
        let mut pixel = alpha as u32;
        for (part, background) in mixed.into_iter().zip(self.key) {
            let own = part - background * (255 - alpha) / 255;
            pixel = pixel << 8 | own.clamp(0, alpha) as u32;
        }
        pixel
    }
}
