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
        let corners = [rect.corner(), Point { x: rect.right() - 1, y: rect.bottom() - 1 }]
            .map(|corner| self.to_screen(corner, screen));
        let place = Rect::new(corners[0].x, corners[0].y, 1, 1).union(Rect::new(corners[1].x, corners[1].y, 1, 1));
        let lines = pixels.chunks_exact_mut(screen.width as usize).skip(place.y as usize).take(place.height as usize);
        let mut lines: Vec<&mut [u32]> =
            lines.map(|line| &mut line[place.x as usize..place.right() as usize]).collect();
        let mut rows: Vec<&[u32]> = picture.rows(rect).collect();
        match self.quarter_turns {
            0 => lines.iter_mut().zip(rows).for_each(|(line, row)| line.copy_from_slice(row)),
            1 => {
                rows.reverse();
                transpose(&rows, &mut lines);
            }
            2 => {
                for (line, row) in lines.iter_mut().rev().zip(rows) {
                    line.copy_from_slice(row);
                    line.reverse();
                }
            }
            _ => {
                lines.reverse();
                transpose(&rows, &mut lines);
            }
        }
        place
    }
}

/// Copies each column of `rows` to one of `lines`.
fn transpose(rows: &[&[u32]], lines: &mut [&mut [u32]]) {
    /// So many rows are taken at once that each line gets a whole line of the processor's cache.
    const STRIP: usize = 16;
    let (strips, rest) = rows.as_chunks::<STRIP>();
    for (number, strip) in strips.iter().enumerate() {
        let strip = strip.map(|row| &row[..lines.len()]);
        for (x, line) in lines.iter_mut().enumerate() {
            line[number * STRIP..][..STRIP].copy_from_slice(&strip.map(|row| row[x]));
        }
    }
    for (y, row) in (strips.len() * STRIP..).zip(rest) {
        lines.iter_mut().zip(*row).for_each(|(line, &pixel)| line[y] = pixel);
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
    fn each_pixel_of_a_part_is_copied_to_its_place_and_no_other_is() {
        let screen = Size { width: 60, height: 50 };
        for quarter_turns in 0..4 {
            let fit = ScreenFit { quarter_turns, margin_percent: 5 };
            let (size, part) = (fit.picture_size(screen), Rect::new(3, 5, 21, 37));
            let picture: Vec<u32> = (1..=size.area() as u32).collect();
            let (mut pixels, mut expected) = (vec![0; screen.area()], vec![0; screen.area()]);
            fit.copy(Frame { pixels: &picture, size }, part, &mut pixels, screen);
            for (x, y) in (part.x..part.right()).flat_map(|x| (part.y..part.bottom()).map(move |y| (x, y))) {
                let at = fit.to_screen(Point { x, y }, screen);
                expected[(at.y * screen.width + at.x) as usize] = picture[(y * size.width + x) as usize];
            }
            assert!(pixels == expected, "{quarter_turns}");
        }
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
