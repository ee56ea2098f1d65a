//! Divides a picture's sides by a whole number. It is several times quicker than a free `resize`.

use crate::paint::bitmap::Bitmap;

/// The sums of red, green and blue share one `u64`, with this many bits each.
const BITS_PER_SUM: u32 = 21;
const ONE_SUM: u64 = (1 << BITS_PER_SUM) - 1;

/// Each square of pixels becomes their mean.
pub fn shrunk(picture: &Bitmap, divisor: usize) -> Bitmap {
    let across = divisor.min(picture.width);
    let down = divisor.min(picture.height);
    let mut small = Bitmap::new(picture.width / across, picture.height / down);
    // Multiplying by this, and dropping 32 bits, divides by the pixels of a square.
    let share = (1_u64 << 32).div_ceil((across * down) as u64);
    let pixels = &picture.pixels[..];
    // Plain `while` loops, since this build leaves the cost of each iterator in.
    let mut index = 0;
    while index < small.pixels.len() {
        let mut row = index / small.width * down * picture.width + index % small.width * across;
        let end = row + down * picture.width;
        let mut sums = 0_u64;
        while row < end {
            let mut at = row;
            while at < row + across {
                let pixel = pixels[at] as u64;
                sums += (pixel & 0xff_0000) << (2 * BITS_PER_SUM - 16)
                    | (pixel & 0xff00) << (BITS_PER_SUM - 8)
                    | pixel & 0xff;
                at += 1;
            }
            row += picture.width;
        }
        let mean = |shift: u32| (((sums >> shift & ONE_SUM) * share) >> 32) as u32;
        small.pixels[index] = mean(2 * BITS_PER_SUM) << 16 | mean(BITS_PER_SUM) << 8 | mean(0);
        index += 1;
    }
    small
}
