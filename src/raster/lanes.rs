//! Four pixels in one register, and the two things that each processor does to them in its own way.

use bytemuck::cast;
use wide::u32x4;

pub use self::own::{Factors, scale};

impl Factors {
    /// How much of what lies behind each pixel shows through it.
    #[inline(always)]
    pub fn clearness(pixels: u32x4) -> Factors {
        Factors::alphas(!pixels)
    }
}

#[cfg(target_arch = "aarch64")]
mod own {
    use std::arch::aarch64::*;

    use super::{cast, u32x4};

    /// Each pixel's factor stands in all four of its bytes.
    #[derive(Clone, Copy)]
    pub struct Factors(uint8x16_t);

    impl Factors {
        #[inline(always)]
        pub fn all(factor: u8) -> Factors {
            Factors(cast([factor; 16]))
        }

        #[inline(always)]
        pub fn each(factors: [u8; 4]) -> Factors {
            Factors::of_bytes(u32x4::splat(u32::from_ne_bytes(factors)), [0, 1, 2, 3])
        }

        #[inline(always)]
        pub fn alphas(pixels: u32x4) -> Factors {
            Factors::of_bytes(pixels, [3, 7, 11, 15])
        }

        #[inline(always)]
        fn of_bytes(bytes: u32x4, places: [u8; 4]) -> Factors {
            // SAFETY: every arm64 processor has NEON, and this touches no memory.
            Factors(unsafe { vqtbl1q_u8(cast(bytes), cast(places.map(|place| [place; 4]))) })
        }
    }

    /// Multiplies every channel by its factor, adds 255 and keeps the high byte.
    #[inline(always)]
    pub fn scale(pixels: u32x4, Factors(factors): Factors) -> u32x4 {
        let channels: uint8x16_t = cast(pixels);
        // SAFETY: every arm64 processor has NEON, and this touches no memory.
        cast(unsafe {
            let low = vmull_u8(vget_low_u8(channels), vget_low_u8(factors));
            let high = vmull_high_u8(channels, factors);
            vaddhn_high_u16(vaddhn_u16(low, vdupq_n_u16(255)), high, vdupq_n_u16(255))
        })
    }
}

/// This is SSE2 on x86-64.
#[cfg(not(target_arch = "aarch64"))]
mod own {
    use wide::{u8x16, u16x8};

    use super::{cast, u32x4};

    /// Each pixel's factor stands in both of its halves.
    #[derive(Clone, Copy)]
    pub struct Factors(u16x8);

    impl Factors {
        #[inline(always)]
        pub fn all(factor: u8) -> Factors {
            Factors(u16x8::splat(factor.into()))
        }

        #[inline(always)]
        pub fn each(factors: [u8; 4]) -> Factors {
            let factors: u8x16 = cast([u32::from_ne_bytes(factors), 0, 0, 0]);
            Factors(cast(factors.interleave_low(factors).interleave_low(u8x16::ZERO)))
        }

        #[inline(always)]
        pub fn alphas(pixels: u32x4) -> Factors {
            let alphas = pixels >> 24u32;
            Factors(cast(alphas | (alphas << 16u32)))
        }
    }

    /// Multiplies every channel by its factor, adds 255 and keeps the high byte.
    #[inline(always)]
    pub fn scale(pixels: u32x4, Factors(factors): Factors) -> u32x4 {
        let pairs: u16x8 = cast(pixels);
        let low_byte = u16x8::splat(0xff);
        let low = (pairs & low_byte) * factors + low_byte;
        let high = (pairs >> 8u32) * factors + low_byte;
        cast((low >> 8u32) | (high & !low_byte))
    }
}
