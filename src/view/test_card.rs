//! The doctor's test card: marks at the edges, colours, greys, sizes of text, a moving bar, and one question.

use std::time::Duration;

use super::builder::{SMALL, SceneBuilder};
use super::text::Passage;
use crate::raster::{Color, Element, Fonts, Point, Rect, Size};
use crate::show::ShowTime;
use crate::show::words::{Message, test_card as words};
use crate::view::pack::Pack;

const GROUND: Color = Color::rgb(0x20242b);
const QUIET: Color = Color::rgb(0xc4cad4);
const MARK: Color = Color::rgb(0x39506e);
/// The edges have a mark for each `--margin` up to this.
const MAX_MARK_PERCENT: i32 = 6;
const MARK_SIDE: f32 = 44.0;
const COLOURS: [(u32, Message); 5] = [
    (0xff0000, words::RED),
    (0x00ff00, words::GREEN),
    (0x0000ff, words::BLUE),
    (0xffff00, words::YELLOW),
    (0xffffff, words::WHITE),
];
/// A TV that expects levels from 16 to 235 shows the first two alike, and the last two.
const GREYS: [u32; 8] = [0, 16, 48, 96, 144, 200, 235, 255];
const TEXT_SIZES: [f32; 3] = [56.0, 40.0, SMALL];
/// The bar goes there and back in this time.
const SWEEP: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Edges,
    Colours,
    Text,
    Motion,
    Sound,
    Remote,
}

impl Topic {
    pub const ALL: [Topic; 6] = [Topic::Edges, Topic::Colours, Topic::Text, Topic::Motion, Topic::Sound, Topic::Remote];

    fn question_and_hint(self) -> [Message; 2] {
        match self {
            Topic::Edges => words::EDGES,
            Topic::Colours => words::COLOURS,
            Topic::Text => words::TEXT,
            Topic::Motion => words::MOTION,
            Topic::Sound => words::SOUND,
            Topic::Remote => words::REMOTE,
        }
    }
}

pub struct TestCard<'a> {
    pub topic: Topic,
    pub time_left: Duration,
    pub last_key: Option<&'a str>,
    pub clock: ShowTime,
}

impl TestCard<'_> {
    pub fn compose(&self, size: Size, fonts: &Fonts, pack: &Pack) -> Vec<Element> {
        let unit = size.width.min(size.height) as f32 / 1080.0;
        let mut scene = SceneBuilder::new(fonts, pack, unit, None, self.clock);
        scene.fill(size.rect(), GROUND);
        draw_edges(&mut scene, size);
        let gap = scene.px(16.0);
        let rim = scene.px(MARK_SIDE) + gap;
        let mut room = inside_margin(size, MAX_MARK_PERCENT).inset(rim, rim);
        let height = room.height;
        self.draw_question(&mut scene, room.cut_top(height * 40 / 100));
        room.cut_top(gap);
        // A tear is a step in the bar's side, so the taller the bar the likelier it shows.
        if self.topic != Topic::Motion {
            draw_colours(&mut scene, room.cut_top(height * 13 / 100));
            draw_greys(&mut scene, room.cut_top(height * 11 / 100));
            draw_text_sizes(&mut scene, room.cut_top(height * 24 / 100));
        }
        draw_bar(&mut scene, room, self.clock);
        scene.finish().elements
    }

    fn draw_question(&self, scene: &mut SceneBuilder, mut room: Rect) {
        let [question, hint] = self.topic.question_and_hint().map(Message::text);
        let hint = self.last_key.filter(|_| self.topic == Topic::Remote).map_or(hint, words::last_key);
        let number = Topic::ALL.iter().take_while(|&&topic| topic != self.topic).count() + 1;
        let progress = words::progress(number, Topic::ALL.len(), self.time_left.as_secs_f32().ceil() as u64);
        let height = room.height;

        let pen = scene.pen(SMALL, QUIET).centered();
        scene.line(room.cut_top(height * 12 / 100), &progress, pen);
        let pen = scene.pen(60.0, Color::WHITE).bold().centered();
        scene.passage(room.cut_top(height * 38 / 100), &question, pen, 0.0, &mut Passage::default());
        let pen = scene.pen(36.0, QUIET).centered();
        scene.passage(room.cut_top(height * 28 / 100), &hint, pen, 0.0, &mut Passage::default());

        let pen = scene.pen(44.0, Color::WHITE).bold().centered();
        let width = scene.px(240.0);
        for (side, answer) in [(-1, words::NO), (1, words::YES)] {
            let button = Rect::around(room.center(), width, room.height).moved(side * width * 6 / 10, 0);
            scene.rounded(button, 12.0, MARK);
            scene.line(button, &answer.text(), pen);
        }
    }
}

/// What `--margin` leaves of a screen.
fn inside_margin(size: Size, percent: i32) -> Rect {
    size.rect().inset(size.width * percent / 100, size.height * percent / 100)
}

/// Draws a white line around the very edge, and on each side a stair of marks whose white side lies at a margin.
fn draw_edges(scene: &mut SceneBuilder, size: Size) {
    let line = scene.px(4.0).max(1);
    let side = scene.px(MARK_SIDE);
    let pen = scene.pen(SMALL, Color::WHITE).bold().centered();
    for strip in size.rect().without(size.rect().inset(line, line)) {
        scene.fill(strip, Color::WHITE);
    }
    for percent in 0..=MAX_MARK_PERCENT {
        let area = inside_margin(size, percent);
        let along = (percent - MAX_MARK_PERCENT / 2) * side * 5 / 4 - side / 2;
        let Point { x, y } = size.rect().center();
        for (left, top) in [
            (x + along, area.y),
            (x + along, area.bottom() - side),
            (area.x, y + along),
            (area.right() - side, y + along),
        ] {
            let mark = Rect::new(left, top, side, side);
            scene.fill(mark, Color::WHITE);
            scene.fill(mark.intersection(area.inset(line, line)), MARK);
            scene.line(mark, &percent.to_string(), pen);
        }
    }
}

fn column(row: Rect, index: usize, count: usize) -> Rect {
    let edge = |index: usize| row.x + row.width * index as i32 / count as i32;
    Rect::spanning(edge(index), row.y, edge(index + 1), row.bottom())
}

fn draw_colours(scene: &mut SceneBuilder, row: Rect) {
    for (index, (rgb, name)) in COLOURS.into_iter().enumerate() {
        let patch = column(row, index, COLOURS.len());
        let color = Color::rgb(rgb);
        scene.fill(patch, color);
        let pen = scene.pen(36.0, color.ink()).bold().centered().flat();
        scene.line(patch, &name.text(), pen);
    }
}

fn draw_greys(scene: &mut SceneBuilder, row: Rect) {
    for (index, level) in GREYS.into_iter().enumerate() {
        let patch = column(row, index, GREYS.len());
        let color = Color::rgb(level * 0x01_0101);
        scene.fill(patch, color);
        let pen = scene.pen(SMALL, color.ink()).centered().flat();
        scene.line(patch, &(index + 1).to_string(), pen);
    }
}

fn draw_text_sizes(scene: &mut SceneBuilder, mut room: Rect) {
    let height = room.height as f32;
    let total: f32 = TEXT_SIZES.iter().sum();
    room.cut_top(scene.px(4.0));
    for size in TEXT_SIZES {
        let pen = scene.pen(size, Color::WHITE).centered();
        scene.line(room.cut_top((0.92 * height * size / total) as i32), &words::SAMPLE.text(), pen);
    }
}

fn draw_bar(scene: &mut SceneBuilder, track: Rect, clock: ShowTime) {
    let width = scene.px(60.0).min(track.width);
    let phase = (clock.since_start().as_secs_f64() / SWEEP.as_secs_f64()).fract();
    let share = 1.0 - (2.0 * phase - 1.0).abs();
    let x = track.x + (share * f64::from(track.width - width)).round() as i32;
    scene.fill(track, Color::BLACK);
    scene.fill(Rect { x, width, ..track }, Color::WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::words::use_language;
    use crate::view::pack::Layer;

    #[test]
    fn no_word_is_cut_or_left_out_in_any_language_or_shape() {
        let fonts = Fonts::builtin();
        let pack = Pack::new(Layer::default(), Default::default());
        for tag in ["en", "de", "fr", "es"] {
            use_language(&tag.parse().unwrap(), None);
            for (width, height) in [(480, 320), (1024, 768), (1920, 1080), (1080, 1920), (3840, 2160)] {
                for topic in Topic::ALL {
                    let card = TestCard { topic, time_left: SWEEP, last_key: None, clock: ShowTime::START };
                    let mut shown = String::new();
                    for element in card.compose(Size { width, height }, &fonts, &pack) {
                        if let Element::Text { text, .. } = element {
                            shown.extend(text.split_whitespace());
                        }
                    }
                    let place = format!("{tag} {width}x{height} {topic:?}: {shown}");
                    for message in topic.question_and_hint().into_iter().chain([words::NO, words::YES]) {
                        assert!(shown.contains(&message.text().split_whitespace().collect::<String>()), "{place}");
                    }
                    assert!(!shown.contains('…'), "{place}");
                    assert_eq!(fonts.take_missing(), [""; 0]);
                }
            }
        }
    }
}
