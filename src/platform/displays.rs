//! The numbers by which `--display` knows the displays of a desktop.

use std::io::Write;

use crate::raster::Rect;

pub struct Display {
    pub area: Rect,
    pub is_main: bool,
}

/// The main display is number 1, and the others follow from left to right.
pub struct Displays(Vec<Display>);

impl Displays {
    pub fn new(mut displays: Vec<Display>) -> Displays {
        displays.sort_by_key(|display| (!display.is_main, display.area.x, display.area.y));
        Displays(displays)
    }

    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|display| display.area)
    }

    pub fn area(&self, number: u8) -> Option<Rect> {
        self.areas().nth(usize::from(number).checked_sub(1)?)
    }

    /// A TV that is off must not keep the show from starting.
    pub fn warn_if_missing(&self, number: Option<u8>) {
        if let Some(number) = number.filter(|&number| self.area(number).is_none()) {
            let found = self.describe();
            let _ =
                writeln!(std::io::stderr(), "there is no display {number}, so the show is on the main one ({found})");
        }
    }

    pub fn describe(&self) -> String {
        let names = (1..).zip(self.areas()).map(|(number, area)| format!("display {number} is {}", area.size()));
        names.collect::<Vec<String>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_display_is_first_and_the_others_count_from_the_left() {
        let areas = [Rect::new(1366, 0, 1920, 1080), Rect::new(0, 0, 1366, 768), Rect::new(-800, 0, 800, 600)];
        let displays = Displays::new(areas.map(|area| Display { area, is_main: area.x == 0 }).into());
        assert_eq!(displays.describe(), "display 1 is 1366x768, display 2 is 800x600, display 3 is 1920x1080");
        assert_eq!([0, 3, 4].map(|number| displays.area(number)), [None, Some(areas[0]), None]);
    }
}
