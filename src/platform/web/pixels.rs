//! The two loops that touch every pixel of the page. The library is built to be small, which makes
//! no SIMD by itself, so they ask for it.

use std::arch::wasm32::{self as simd, v128};
use std::mem::transmute;

/// Each of a pixel's parts gets a spare byte above it, two at a time.
const EVERY_OTHER_BYTE: u32 = 0x00ff_00ff;

fn load(pixels: [u32; 4]) -> v128 {
    // SAFETY: any 16 bytes are a value of either type.
    unsafe { transmute(pixels) }
}

fn store(vector: v128) -> [u32; 4] {
    // SAFETY: as above.
    unsafe { transmute(vector) }
}

/// Makes pixels solid, with red in the lowest byte, as a canvas wants them.
#[target_feature(enable = "simd128")]
pub fn reorder_for_canvas(pixels: &mut [u32]) {
    let (fours, rest) = pixels.as_chunks_mut();
    let solid = simd::u8x16_splat(255);
    for four in fours {
        let old = load(*four);
        *four = store(simd::u8x16_shuffle::<
            2,
            1,
            0,
            16,
            6,
            5,
            4,
            16,
            10,
            9,
            8,
            16,
            14,
            13,
            12,
            16,
        >(old, solid));
    }
    for pixel in rest {
        *pixel = pixel.swap_bytes() >> 8 | 0xff00_0000;
    }
}

/// Takes `share` out of 256 from `second`, and the rest from `first`.
#[inline(always)]
pub fn mix(first: u32, second: u32, share: u32) -> u32 {
    let two_parts = |shift: u32| {
        let of = |pixel: u32, share: u32| (pixel >> shift & EVERY_OTHER_BYTE).wrapping_mul(share);
        of(first, 256u32.wrapping_sub(share)).wrapping_add(of(second, share)) & !EVERY_OTHER_BYTE
    };
    two_parts(0) >> 8 | two_parts(8)
}

/// [`mix`], for three rows of one length.
#[target_feature(enable = "simd128")]
pub fn mix_rows(target: &mut [u32], first: &[u32], second: &[u32], share: u32) {
    let low = simd::u32x4_splat(EVERY_OTHER_BYTE);
    let kept = simd::u16x8_splat(256 - share as u16);
    let taken = simd::u16x8_splat(share as u16);
    let sum = |first, second| {
        simd::u16x8_add(simd::u16x8_mul(first, kept), simd::u16x8_mul(second, taken))
    };
    let pairs = first.as_chunks().0.iter().zip(second.as_chunks().0);
    for (four, (first, second)) in target.as_chunks_mut().0.iter_mut().zip(pairs) {
        let first = load(*first);
        let second = load(*second);
        let even = sum(simd::v128_and(first, low), simd::v128_and(second, low));
        let odd = sum(simd::u16x8_shr(first, 8), simd::u16x8_shr(second, 8));
        *four = store(simd::v128_bitselect(simd::u16x8_shr(even, 8), odd, low));
    }
    for at in target.len() / 4 * 4..target.len() {
        target[at] = mix(first[at], second[at], share);
    }
}
