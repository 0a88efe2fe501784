//! Random keys, clicks, pad buttons and phones.

use super::rig::Rig;
use crate::chess::kungfu::Rng;
use crate::raster::Point;
use crate::show::Event;
use crate::show::control::{Button, Input, Key, PadId, RemoteKey};
use crate::show::phones::{Access, PhoneEvent, PhoneId, Wish};

const PHONES: u64 = 5;

pub struct Monkey {
    rng: Rng,
    first_phone: u64,
}

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        Monkey { rng: Rng::new(seed), first_phone: 0 }
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// One of a few phones comes, goes, queues, moves or answers.
    pub fn use_phone(&mut self, rig: &mut Rig) {
        use PhoneEvent::{Answer, Connect, Disconnect, Help, Join, Leave, Move};
        let squares = [self.below(16) as u8, self.below(64) as u8];
        let wish = self.pick(&[Wish::Person, Wish::Gentle, Wish::Belt]);
        let help = Help { is_white: self.below(2) == 0 };
        let event = self.pick(&[Connect, Connect, Disconnect, Join(wish), help, Leave, Move(squares), Answer(squares)]);
        rig.send(Event::Access(Some(Access { host: "127.0.0.1:8064".to_owned(), code: self.below(9).to_string() })));
        rig.send(Event::Phone(PhoneId(self.first_phone + self.below(PHONES)), event));
    }

    /// All phones go, and those that come later have never been seen.
    pub fn replace_phones(&mut self, rig: &mut Rig) {
        for number in 0..PHONES {
            rig.send(Event::Phone(PhoneId(self.first_phone + number), PhoneEvent::Disconnect));
        }
        self.first_phone += PHONES;
    }

    /// Gives one input, which may point a little outside the screen.
    pub fn poke(&mut self, rig: &mut Rig) {
        use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
        use Key::{Backspace, End, Enter, Escape, Home, PageDown, PageUp};
        let size = rig.session.frame().size;
        let [x, y] = [size.width, size.height].map(|side| self.below(side as u64 + 20) as i32 - 10);
        let named = self.pick(&[
            Key::Left,
            Key::Right,
            Key::Up,
            Key::Down,
            Home,
            End,
            PageUp,
            PageDown,
            Enter,
            Escape,
            Backspace,
        ]);
        let letter = Key::Char(self.pick(b"zxcvbgrhHwesdnpmaqutl/?2 e").into());
        let (pad, button) =
            (PadId(self.below(2) as usize), self.pick(&[A, B, X, Y, L, R, Start, Select, Up, Down, Left, Right]));
        let digit = RemoteKey::Digit(self.below(10) as u8);
        let remote =
            self.pick(&[RemoteKey::Ok, RemoteKey::Back, RemoteKey::Up, RemoteKey::Right, RemoteKey::Play, digit]);
        rig.input(match self.below(13) {
            0..=2 => Input::Key { key: letter, shift: false, repeat: false },
            3 | 4 => Input::Key { key: named, shift: self.below(5) == 0, repeat: false },
            5 | 6 => Input::PadDown { pad, button, repeat: false },
            7 => Input::PadUp { pad, button: Select },
            8 => Input::PointerDown(Point { x, y }),
            9 => Input::PointerUp(Point { x, y }),
            10 => Input::PointerMoved(Point { x, y }),
            11 => Input::Remote { key: remote, repeat: false },
            _ => Input::Wheel(self.below(3) as i32 - 1),
        });
    }
}
