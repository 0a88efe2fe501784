//! Our virtual console: whether it is the one on screen, and keeping its text off `/dev/fb0`.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use rustix::ioctl::{Getter, IntegerSetter, Opcode, Updater, ioctl, opcode};
use signal_hook::consts::{
    SIGABRT, SIGALRM, SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
};
use signal_hook::low_level;

use crate::platform::node;

const KDSETMODE: Opcode = 0x4b3a;
const KD_TEXT: usize = 0;
const KD_GRAPHICS: usize = 1;
const VT_GETSTATE: Opcode = 0x5603;
const VT_ACTIVATE: Opcode = 0x5606;
const TIOCGDEV: Opcode = opcode::read::<u32>(b'T', 0x32);

/// The loop ends on these, but a second one kills with no `Drop`, so the first restores the text.
const STOP_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// These signals kill at once. The first comes from systemd's watchdog, and from a panic that cannot unwind.
const FATAL_SIGNALS: [i32; 7] = [SIGABRT, SIGALRM, SIGBUS, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];

pub struct Tty {
    file: Arc<File>,
    number: u16,
    is_text_hidden: bool,
    has_handlers: bool,
}

impl Tty {
    /// Returns our own terminal if it is a virtual console, or else the one on screen, which takes root.
    pub fn find() -> Option<Tty> {
        ["/dev/tty", "/dev/tty0"].into_iter().find_map(|path| {
            let file = node::open(Path::new(path)).ok()?;
            number_on_screen(&file)?;
            // SAFETY: the request writes one unsigned int.
            let device = unsafe { ioctl(&file, Getter::<TIOCGDEV, u32>::new()) }.ok()?;
            let number = rustix::fs::minor(device.into()) as u16;
            Some(Tty { file: Arc::new(file), number, is_text_hidden: false, has_handlers: false })
        })
    }

    pub fn is_behind_another(&self) -> bool {
        number_on_screen(&self.file).is_some_and(|number| number != self.number)
    }

    pub fn is_numbered(&self, number: u16) -> bool {
        number == self.number
    }

    pub fn switch_to(&mut self, number: u16) {
        // The kernel does not switch away from graphics mode.
        self.show_text();
        // SAFETY: the request takes its argument by value.
        let _ = unsafe { ioctl(&*self.file, IntegerSetter::<VT_ACTIVATE>::new_usize(number.into())) };
    }

    /// Graphics mode outlives the process, so every way out but SIGKILL has to undo it.
    ///
    /// Call it once the loop catches signals, as the handlers set here do not end the program for it.
    pub fn hide_text(&mut self) {
        if !std::mem::replace(&mut self.has_handlers, true) {
            for signal in STOP_SIGNALS.into_iter().chain(FATAL_SIGNALS) {
                self.restore_on(signal);
            }
        }
        self.is_text_hidden = true;
        set_mode(&self.file, KD_GRAPHICS);
    }

    fn show_text(&mut self) {
        if std::mem::take(&mut self.is_text_hidden) {
            // Only a change of mode redraws the text, and a frame may have followed a signal's change.
            set_mode(&self.file, KD_GRAPHICS);
            set_mode(&self.file, KD_TEXT);
        }
    }

    fn restore_on(&self, signal: i32) {
        let file = Arc::clone(&self.file);
        let restore = move || {
            set_mode(&file, KD_TEXT);
            if FATAL_SIGNALS.contains(&signal) {
                let _ = low_level::emulate_default_handler(signal);
            }
        };
        // SAFETY: the handler makes only system calls that are safe in one, and neither locks nor allocates.
        let _ = unsafe { low_level::register(signal, restore) };
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.show_text();
    }
}

/// Returns the number of the console on screen, or None if the file is not a virtual console.
fn number_on_screen(tty: &File) -> Option<u16> {
    let mut state = [0_u16; 3];
    // SAFETY: the request writes into a `vt_stat`, which is three shorts.
    unsafe { ioctl(tty, Updater::<VT_GETSTATE, _>::new(&mut state)) }.ok().map(|()| state[0])
}

fn set_mode(tty: &File, mode: usize) {
    // SAFETY: the request takes its argument by value. If it is refused, a cursor blinks on the picture.
    let _ = unsafe { ioctl(tty, IntegerSetter::<KDSETMODE>::new_usize(mode)) };
}
