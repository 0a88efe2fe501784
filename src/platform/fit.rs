//! Turns the picture and keeps it off the rim, for a TV that hangs upright or cuts off its edges.

use std::time::Instant;

use super::output::{Output, Refresh};
use super::sleep::Waker;
use crate::raster::{Frame, Point, Rect, Size};
use crate::show::control::{Devices, Input};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenFit {
    /// The picture is turned clockwise.
    pub quarter_turns: u8,
    /// The share of the width and of the height to leave black on each side.
    pub margin_percent: u8,
}

impl ScreenFit {
    /// The part of a screen that the picture takes.
    fn area(self, screen: Size) -> Rect {
        let margin = |side: i32| side * i32::from(self.margin_percent) / 100;
        screen.rect().inset(margin(screen.width), margin(screen.height))
    }

    fn picture_size(self, screen: Size) -> Size {
        let Size { width, height } = self.area(screen).size();
        if self.quarter_turns % 2 == 1 { Size { width: height, height: width } } else { Size { width, height } }
    }

    fn to_screen(self, Point { x, y }: Point, screen: Size) -> Point {
        let area = self.area(screen);
        match self.quarter_turns {
            0 => Point { x: area.x + x, y: area.y + y },
            1 => Point { x: area.right() - 1 - y, y: area.y + x },
            2 => Point { x: area.right() - 1 - x, y: area.bottom() - 1 - y },
            _ => Point { x: area.x + y, y: area.bottom() - 1 - x },
        }
    }

    fn to_picture(self, Point { x, y }: Point, screen: Size) -> Point {
        let area = self.area(screen);
        match self.quarter_turns {
            0 => Point { x: x - area.x, y: y - area.y },
            1 => Point { x: y - area.y, y: area.right() - 1 - x },
            2 => Point { x: area.right() - 1 - x, y: area.bottom() - 1 - y },
            _ => Point { x: area.bottom() - 1 - y, y: x - area.x },
        }
    }

    /// Copies a rectangle of the picture to its place among a screen's pixels, and returns that place.
    pub fn copy(self, picture: Frame, rect: Rect, pixels: &mut [u32], screen: Size) -> Rect {
        let index = |x, y| {
            let at = self.to_screen(Point { x, y }, screen);
            at.y as isize * screen.width as isize + at.x as isize
        };
        let stride = index(1, 0) - index(0, 0);
        for (y, row) in (rect.y..).zip(picture.rows(rect)) {
            let start = index(rect.x, y);
            for (x, &pixel) in (0..).zip(row) {
                pixels[(start + x * stride) as usize] = pixel;
            }
        }
        let corners = [rect.corner(), Point { x: rect.right() - 1, y: rect.bottom() - 1 }]
            .map(|corner| self.to_screen(corner, screen));
        Rect::new(corners[0].x, corners[0].y, 1, 1).union(Rect::new(corners[1].x, corners[1].y, 1, 1))
    }
}

/// An output as it is mounted. With no turn and no margin, frames pass straight through.
pub struct FittedOutput {
    output: Box<dyn Output>,
    fit: ScreenFit,
    pixels: Vec<u32>,
    /// What `pixels` was last laid out for.
    laid_out: Option<(ScreenFit, Size)>,
    /// Each paste is answered once, however often the loop asks.
    is_pasting: bool,
}

impl FittedOutput {
    pub fn new(output: Box<dyn Output>) -> FittedOutput {
        FittedOutput { output, fit: ScreenFit::default(), pixels: Vec::new(), laid_out: None, is_pasting: false }
    }

    pub fn set_fit(&mut self, fit: ScreenFit) {
        if fit != self.fit {
            self.fit = fit;
            self.output.turn_pointer(fit.quarter_turns);
        }
    }
}

impl Output for FittedOutput {
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool {
        let lost = self.output.poll(inputs);
        for input in inputs {
            if let Input::PointerMoved(at)
            | Input::PointerDown(at)
            | Input::PointerUp(at)
            | Input::RightDown(at)
            | Input::RightUp(at) = input
            {
                *at = self.fit.to_picture(*at, self.output.size());
            }
        }
        let is_stale = lost || self.laid_out.is_some_and(|laid_out| laid_out != (self.fit, self.output.size()));
        if is_stale {
            self.laid_out = None;
        }
        is_stale
    }

    fn size(&self) -> Size {
        self.fit.picture_size(self.output.size())
    }

    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String> {
        let fit = self.fit;
        let size = self.output.size();
        let is_fresh = self.laid_out.replace((fit, size)) != Some((fit, size));
        let whole = [frame.size.rect()];
        let damage = if is_fresh { &whole } else { damage };
        if fit == ScreenFit::default() {
            self.pixels = Vec::new();
            return self.output.present(frame, damage);
        }
        if is_fresh {
            self.pixels = vec![0xff00_0000; size.area()];
        }
        let turned: Vec<Rect> = damage.iter().map(|&rect| fit.copy(frame, rect, &mut self.pixels, size)).collect();
        let damage = if is_fresh { vec![size.rect()] } else { turned };
        self.output.present(Frame { pixels: &self.pixels, size }, &damage)
    }

    fn refresh(&mut self, now: Instant) -> Refresh {
        self.output.refresh(now)
    }

    fn describe(&self) -> Vec<String> {
        self.output.describe()
    }

    fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        self.output.wakers()
    }

    fn toggle_fullscreen(&mut self) {
        self.output.toggle_fullscreen();
    }

    fn devices(&self) -> Devices {
        self.output.devices()
    }

    fn show_pointer(&mut self, shown: bool) {
        self.output.show_pointer(shown);
    }

    fn paste(&mut self) {
        self.is_pasting = true;
        self.output.paste();
    }

    fn take_pasted(&mut self) -> Option<Result<String, String>> {
        if !self.is_pasting {
            return None;
        }
        let answer = self.output.take_pasted();
        self.is_pasting = answer.is_none();
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::null::Null;

    #[test]
    fn an_output_without_a_clipboard_says_so_once_for_each_paste() {
        let mut output = FittedOutput::new(Box::new(Null(Size::FULL_HD)));
        assert_eq!(output.take_pasted(), None);
        output.paste();
        assert!(output.take_pasted().unwrap().unwrap_err().contains("no clipboard"));
        assert_eq!(output.take_pasted(), None);
    }

    #[test]
    fn a_quarter_turn_is_clockwise() {
        let fit = ScreenFit { quarter_turns: 1, margin_percent: 0 };
        let screen = Size { width: 3, height: 2 };
        let size = fit.picture_size(screen);
        let mut pixels = [0; 6];
        assert_eq!(
            fit.copy(Frame { pixels: &[1, 2, 3, 4, 5, 6], size }, size.rect(), &mut pixels, screen),
            screen.rect()
        );
        assert_eq!(pixels, [5, 3, 1, 6, 4, 2]);
    }

    #[test]
    fn a_click_lands_on_what_is_drawn_there() {
        for quarter_turns in 0..4 {
            let fit = ScreenFit { quarter_turns, margin_percent: 5 };
            let at = Point { x: 17, y: 400 };
            assert_eq!(fit.to_picture(fit.to_screen(at, Size::FULL_HD), Size::FULL_HD), at);
        }
    }
}
