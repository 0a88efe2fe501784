//! GIF's compression, made for frames in which most pixels do not change.
//!
//! A general encoder looks up every pixel in its dictionary. This one takes a whole run of
//! unchanged pixels in one step.

use super::palette::UNCHANGED;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;
const MOST_CODES: u16 = 1 << 12;
const SLOT_BITS: u32 = 14;

/// Returns the code size and the codes, as `gif` takes them.
pub fn compress(indices: &[u8]) -> Vec<u8> {
    let mut out = Bits { bytes: vec![INDEX_BITS], pending: 0, count: 0 };
    let mut dictionary = Dictionary::new();
    out.push(CLEAR, dictionary.code_bits());
    let mut rest = indices;
    while let Some(&first) = rest.first() {
        let run = unchanged_run(&rest[..rest.len().min(dictionary.runs.len())]);
        let (mut code, mut length) = if run > 0 { (dictionary.runs[run - 1], run) } else { (first.into(), 1) };
        while let Some(longer) = rest.get(length).and_then(|&next| dictionary.find(code, next).ok()) {
            (code, length) = (longer, length + 1);
        }
        out.push(code, dictionary.code_bits());
        rest = &rest[length..];
        if dictionary.next_code == MOST_CODES {
            out.push(CLEAR, dictionary.code_bits());
            dictionary = Dictionary::new();
        } else {
            dictionary.add(code, rest.first().copied());
        }
    }
    out.push(END, dictionary.code_bits());
    out.finish()
}

fn unchanged_run(indices: &[u8]) -> usize {
    let whole = indices.as_chunks::<16>().0.iter().take_while(|&&chunk| chunk == [UNCHANGED; 16]).count() * 16;
    whole + indices[whole..].iter().take_while(|&&index| index == UNCHANGED).count()
}

struct Dictionary {
    /// A hash table. Each slot holds a code, the index that follows it, and the code for both.
    slots: Vec<u32>,
    /// The codes for 1, 2, 3 and more unchanged pixels.
    runs: Vec<u16>,
    next_code: u16,
}

impl Dictionary {
    fn new() -> Dictionary {
        Dictionary { slots: vec![0; 1 << SLOT_BITS], runs: vec![UNCHANGED.into()], next_code: END + 1 }
    }

    fn code_bits(&self) -> u32 {
        (self.next_code - 1).ilog2() + 1
    }

    fn key(code: u16, index: u8) -> u32 {
        u32::from(code) << 8 | u32::from(index)
    }

    /// The code for a string and one more index, or else the free slot for it.
    #[inline]
    fn find(&self, code: u16, index: u8) -> Result<u16, usize> {
        let key = Dictionary::key(code, index);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize;
        loop {
            match self.slots[slot] {
                0 => return Err(slot),
                entry if entry >> 12 == key => return Ok((entry & 0xfff) as u16),
                _ => slot = (slot + 1) % (1 << SLOT_BITS),
            }
        }
    }

    /// A decoder counts a new code after the last string too, when nothing follows.
    fn add(&mut self, code: u16, following: Option<u8>) {
        if let Some(index) = following
            && let Err(slot) = self.find(code, index)
        {
            self.slots[slot] = Dictionary::key(code, index) << 12 | u32::from(self.next_code);
            if index == UNCHANGED && self.runs.last() == Some(&code) {
                self.runs.push(self.next_code);
            }
        }
        self.next_code += 1;
    }
}

struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: u16, bits: u32) {
        self.pending |= u64::from(code) << self.count;
        self.count += bits;
        if self.count >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
