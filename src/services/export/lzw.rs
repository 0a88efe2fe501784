//! GIF's compression, made for frames in which most pixels do not change.
//!
//! A general encoder looks up every pixel in its dictionary, and takes the longest string that
//! matches exactly. This one takes a run of one colour in a single step, and may take a string that
//! is only close, where the pixels have slack.

use super::palette::{Palette, UNCHANGED};
use super::patch::{Cursor, Patch};

const MAX_CODES: usize = 1 << 12;
const SLOT_BITS: u32 = 14;
/// A run at least this long is taken as it is, with no search for something better.
const LONG_RUN: usize = 12;
const MAX_FIRST_COLORS: usize = 8;

/// Returns the code size and the codes, as `gif` takes them.
pub fn compress(patch: &mut Patch, palette: &Palette) -> Vec<u8> {
    let index_bits = palette.index_bits();
    let clear = 1 << index_bits;
    let mut out = Bits { bytes: vec![index_bits], pending: 0, count: 0 };
    let mut dictionary = Dictionary::new(clear);
    out.push(clear, dictionary.code_bits());
    let mut cursor = patch.start();
    let mut previous = None;
    let mut tail = Vec::new();
    while let Some(exact) = patch.exact(cursor) {
        // The newest code is the string before and this one's first index. If that is settled, it can be used at once.
        let is_settled =
            exact == UNCHANGED || patch.state(cursor).slack == 0 || patch.run(cursor, exact, LONG_RUN) == LONG_RUN;
        if let Some(previous) = previous.take_if(|_| is_settled) {
            dictionary.add(previous, exact);
        }
        let found = Search { dictionary: &dictionary, patch, palette }.best_string(cursor, exact, is_settled);
        if let Some(previous) = previous {
            dictionary.add(previous, found.first);
        }
        out.push(found.code, dictionary.code_bits());

        cursor = patch.draw(cursor, found.first, found.run);
        dictionary.last_indices(found.code, found.length - found.run, &mut tail);
        for index in tail.drain(..).rev() {
            cursor = patch.draw(cursor, index, 1);
        }
        previous = Some(found.code);
        if dictionary.entries.len() == MAX_CODES {
            out.push(clear, dictionary.code_bits());
            dictionary = Dictionary::new(clear);
            previous = None;
        }
    }
    // A decoder counts a new code after the last string too.
    if let Some(previous) = previous {
        dictionary.add(previous, UNCHANGED);
    }
    out.push(clear + 1, dictionary.code_bits());
    out.finish()
}

/// A string of the dictionary, laid over the next pixels.
#[derive(Clone, Copy)]
struct Match {
    code: u16,
    first: u8,
    /// How many times it is known to start with `first`.
    run: usize,
    length: usize,
    /// What its length is worth, less its squared errors.
    score: i32,
}

struct Search<'a> {
    dictionary: &'a Dictionary,
    patch: &'a Patch<'a>,
    palette: &'a Palette,
}

impl Search<'_> {
    fn best_string(&self, cursor: Cursor, exact: u8, is_settled: bool) -> Match {
        let runs = &self.dictionary.runs[usize::from(exact)];
        let run = if is_settled { self.patch.run(cursor, exact, runs.len() + 1) } else { 1 };
        let code = run.checked_sub(2).map_or(exact.into(), |longer| runs[longer]);
        let mut best = Match { code, first: exact, run, length: run, score: 0 };
        let next = self.patch.after(cursor, run);
        self.extend(best, next, &mut best);
        if !is_settled {
            let slack = self.patch.state(cursor).slack;
            for &(error, first) in
                self.palette.neighbours(exact).iter().take(MAX_FIRST_COLORS).take_while(|near| near.0 <= slack)
            {
                let score = -i32::from(error).pow(2);
                self.extend(Match { code: first.into(), first, run, length: run, score }, next, &mut best);
            }
        }
        best
    }

    /// Tries every way to go on from a string. `cursor` is the pixel after it.
    fn extend(&self, mut string: Match, mut cursor: Cursor, best: &mut Match) {
        while let Some(exact) = self.patch.exact(cursor) {
            let state = self.patch.state(cursor);
            let followers = self.dictionary.entries[usize::from(string.code)].followers;
            if followers == 0 {
                break;
            }
            cursor = self.patch.after(cursor, 1);
            let worth = 1 + i32::from(state.slack).pow(2) * 5 / 8;
            let longer = |index: u8, error: u8| {
                let code = self.dictionary.find(string.code, index).ok()?;
                let score = string.score + worth - i32::from(error).pow(2);
                Some(Match { code, length: string.length + 1, score, ..string })
            };
            let mut others = followers & self.palette.within(state.wanted, state.slack) & !bit(exact);
            while others != 0 {
                let index = others.trailing_zeros() as u8;
                others &= others - 1;
                if let Some(other) = longer(index, self.palette.difference(state.wanted, index)) {
                    self.extend(other, cursor, best);
                }
            }
            let Some(same) = (followers & bit(exact) != 0).then(|| longer(exact, 0)).flatten() else { break };
            string = same;
        }
        if string.score > best.score {
            *best = string;
        }
    }
}

/// Indices from 64 on share their bits with others.
fn bit(index: u8) -> u64 {
    1 << (index % 64)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The string is `prefix` and then `last`.
    prefix: u16,
    last: u8,
    /// The indices with which the dictionary continues it.
    followers: u64,
}

struct Dictionary {
    entries: Vec<Entry>,
    /// A hash table. Each slot holds a code, an index that follows it, and the code for both.
    slots: Vec<u32>,
    /// For each index, the codes for 2, 3, 4 and more of it.
    runs: Vec<Vec<u16>>,
}

impl Dictionary {
    fn new(indices: u16) -> Dictionary {
        let mut entries = Vec::with_capacity(MAX_CODES);
        entries.resize(usize::from(indices) + 2, Entry::default());
        Dictionary { entries, slots: vec![0; 1 << SLOT_BITS], runs: vec![Vec::new(); indices.into()] }
    }

    fn code_bits(&self) -> u32 {
        (self.entries.len() - 1).ilog2() + 1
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

    /// A string that is there already still uses up a code.
    fn add(&mut self, prefix: u16, last: u8) {
        let code = self.entries.len() as u16;
        self.entries.push(Entry { prefix, last, followers: 0 });
        if let Err(slot) = self.find(prefix, last) {
            self.slots[slot] = Dictionary::key(prefix, last) << 12 | u32::from(code);
            self.entries[usize::from(prefix)].followers |= bit(last);
            let runs = &mut self.runs[usize::from(last)];
            if runs.last().copied().unwrap_or(last.into()) == prefix {
                runs.push(code);
            }
        }
    }

    /// The last `count` indices of a string, backwards.
    fn last_indices(&self, mut code: u16, count: usize, indices: &mut Vec<u8>) {
        for _ in 0..count {
            let Entry { prefix, last, .. } = self.entries[usize::from(code)];
            indices.push(last);
            code = prefix;
        }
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
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
