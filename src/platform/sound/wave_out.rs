//! Sound on Windows, through the device that is chosen in its settings. Each error is a clause for a person to read.

use std::collections::VecDeque;
use std::ptr::{NonNull, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Media::Audio::{
    CALLBACK_NULL, HWAVEOUT, WAVE_FORMAT_PCM, WAVE_MAPPER, WAVEFORMATEX, WAVEHDR, WAVEOUTCAPSW, WHDR_DONE,
    waveOutClose, waveOutGetDevCapsW, waveOutGetErrorTextW, waveOutGetNumDevs, waveOutOpen, waveOutPrepareHeader,
    waveOutReset, waveOutUnprepareHeader, waveOutWrite,
};

use super::{NO_ANSWER, PERIOD};
use crate::sound::{RATE, samples_in};

/// Windows mixes further ahead than the stream writes. So a stream starts with this much silence, or it would crackle.
const LEAD: Duration = Duration::from_millis(40);
/// A device that works may hold this much. Only what is beyond it counts as unread.
const MAX_HELD: Duration = Duration::from_millis(150);
const HEADER_BYTES: u32 = size_of::<WAVEHDR>() as u32;

pub struct Driver;

impl Driver {
    pub fn of_system() -> Driver {
        Driver
    }

    pub fn choose_device(&self) -> String {
        "default".to_owned()
    }

    pub fn card_names(&self) -> Vec<String> {
        let name_of = |number: u32| {
            let mut card = WAVEOUTCAPSW::default();
            // SAFETY: the size is that of the structure.
            unsafe { waveOutGetDevCapsW(number as usize, &mut card, size_of_val(&card) as u32) };
            text_of(&{ card.szPname })
        };
        // SAFETY: it takes nothing.
        (0..unsafe { waveOutGetNumDevs() }).map(name_of).collect()
    }

    pub fn open(&self, _device: &str) -> Result<Playback, String> {
        let format = WAVEFORMATEX {
            wFormatTag: WAVE_FORMAT_PCM as u16,
            nChannels: 1,
            nSamplesPerSec: RATE,
            nAvgBytesPerSec: 2 * RATE,
            nBlockAlign: 2,
            wBitsPerSample: 16,
            cbSize: 0,
        };
        let mut device = null_mut();
        // SAFETY: both pointers outlive the call, and Windows is given nothing to call back.
        outcome_of(unsafe { waveOutOpen(&mut device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) })?;
        Ok(Playback { device, queue: VecDeque::new(), outcome: Ok(()) })
    }
}

/// The bindings pack it, but its flags must be aligned to be read while Windows may write them.
#[repr(C, align(8))]
struct Header(WAVEHDR);

/// Samples that are lent to Windows, which marks their header once they have been played.
struct Block {
    /// It is a leaked `Box<Header>`, since nothing else may write to what a box owns.
    header: NonNull<WAVEHDR>,
    samples: Vec<i16>,
}

impl Block {
    fn is_done(&self) -> bool {
        // SAFETY: the header is alive and aligned.
        unsafe { (&raw const (*self.header.as_ptr()).dwFlags).read_volatile() & WHDR_DONE != 0 }
    }
}

pub struct Playback {
    device: HWAVEOUT,
    queue: VecDeque<Block>,
    /// The first failure of a write stays here.
    outcome: Result<(), String>,
}

impl Playback {
    /// How many samples it is behind.
    pub fn unread(&self) -> usize {
        let held: usize = self.queue.iter().filter(|block| !block.is_done()).map(|block| block.samples.len()).sum();
        held.saturating_sub(samples_in(MAX_HELD))
    }

    /// Fails if the device has refused something.
    pub fn check(&mut self) -> Result<(), String> {
        while let Some(block) = self.queue.pop_front_if(|block| block.is_done()) {
            self.take_back(block);
        }
        self.outcome.clone()
    }

    pub fn write(&mut self, mut samples: Vec<i16>) {
        if self.queue.iter().all(Block::is_done) {
            samples.splice(..0, vec![0; samples_in(LEAD)]);
        }
        let (data, length) = (samples.as_mut_ptr().cast(), size_of_val(&samples[..]) as u32);
        let header = Header(WAVEHDR { lpData: data, dwBufferLength: length, ..WAVEHDR::default() });
        let header: NonNull<WAVEHDR> = NonNull::from(Box::leak(Box::new(header))).cast();
        let block = Block { header, samples };
        // SAFETY: the header and the samples stay where they are until `take_back` has had them from Windows.
        let written = unsafe {
            outcome_of(waveOutPrepareHeader(self.device, header.as_ptr(), HEADER_BYTES))
                .and_then(|()| outcome_of(waveOutWrite(self.device, header.as_ptr(), HEADER_BYTES)))
        };
        if written.is_ok() {
            self.queue.push_back(block);
        } else {
            self.take_back(block);
            self.outcome = written;
        }
    }

    /// Lets it play what it has. Fails unless it does so in time.
    pub fn finish(&mut self, deadline: Instant) -> Result<(), String> {
        while self.check().map(|()| !self.queue.is_empty())? {
            if Instant::now() >= deadline {
                return Err(NO_ANSWER.to_owned());
            }
            std::thread::sleep(PERIOD);
        }
        Ok(())
    }

    fn take_back(&self, block: Block) {
        // SAFETY: the header is alive, and was made for this device.
        if unsafe { waveOutUnprepareHeader(self.device, block.header.as_ptr(), HEADER_BYTES) } == 0 {
            // SAFETY: it came from a `Box`, and Windows has let go of it.
            drop(unsafe { Box::from_raw(block.header.cast::<Header>().as_ptr()) });
        } else {
            // Windows may still read them.
            std::mem::forget(block.samples);
        }
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        // SAFETY: the device is open. This marks every block as done.
        unsafe { waveOutReset(self.device) };
        while let Some(block) = self.queue.pop_front() {
            self.take_back(block);
        }
        // SAFETY: the device is open, and is not used again.
        unsafe { waveOutClose(self.device) };
    }
}

fn outcome_of(code: u32) -> Result<(), String> {
    if code == 0 {
        return Ok(());
    }
    let mut text = [0; 256];
    // SAFETY: the count is that of the array.
    unsafe { waveOutGetErrorTextW(code, text.as_mut_ptr(), text.len() as u32) };
    Err(format!("choose a speaker in the sound settings of Windows (error {code}: {})", text_of(&text)))
}

fn text_of(wide: &[u16]) -> String {
    String::from_utf16_lossy(wide.split(|&unit| unit == 0).next().unwrap_or_default())
}
