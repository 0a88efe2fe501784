//! The flips and the pacer together, against a TV that runs on simulated time.

use std::io;

use super::*;
use crate::chess::kungfu::Rng;
use crate::platform::Pacer;
use crate::platform::console::pixels::{PixelFormat, Placement};
use crate::raster::{Frame, Size};

const SIZE: Size = Size { width: 64, height: 48 };
const MILLISECOND: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq)]
enum Card {
    /// The card flips at the next refresh, as a Pi's does.
    Real,
    /// The card flips at once and has no refresh, as QEMU's do.
    Instant,
    Refusing,
    /// The card flips, and sends no event.
    Silent,
    OneBuffer,
}

struct FakeTv {
    card: Card,
    period: Duration,
    /// The time counts from the first refresh.
    time: Duration,
    buffers: [Vec<u32>; 2],
    shown: DisplayBuffer,
    /// A pending flip is kept with the time at which it will be done.
    pending: Option<(DisplayBuffer, Duration)>,
    event: Option<u32>,
    flips_asked: u32,
    /// The refresh at which each flip was done.
    refreshes: Vec<u32>,
    writes_on_screen: u32,
}

impl FakeTv {
    fn refresh_number(&self, time: Duration) -> u32 {
        (time.as_nanos() / self.period.as_nanos()) as u32
    }

    fn pass(&mut self, time: Duration) {
        self.time += time;
        if let Some((buffer, at)) = self.pending.take_if(|(_, at)| *at <= self.time) {
            let refresh = if self.card == Card::Instant { 0 } else { self.refresh_number(at) };
            self.shown = buffer;
            self.refreshes.push(refresh);
            self.event = (self.card != Card::Silent).then_some(refresh);
        }
    }
}

impl Display for FakeTv {
    fn check(&mut self) -> bool {
        false
    }

    fn surface(&mut self, buffer: DisplayBuffer) -> Result<DisplaySurface<'_>, &str> {
        self.writes_on_screen += u32::from(buffer == self.shown || self.pending.is_some());
        let memory = bytemuck::cast_slice_mut(&mut self.buffers[buffer as usize]);
        Ok(DisplaySurface { memory, size: SIZE, stride: 4 * SIZE.width as usize, format: PixelFormat::XRGB8888 })
    }

    fn release(&mut self) {}

    fn describe(&self) -> String {
        "a fake TV".to_owned()
    }

    fn period(&self) -> Duration {
        // A mode gives its rate in whole hertz, so 59.94 counts as 60.
        Duration::from_secs(1) / self.period.as_secs_f64().recip().round() as u32
    }

    fn why_no_flips(&self) -> Option<&str> {
        (self.card == Card::OneBuffer).then_some("it has one buffer")
    }

    fn flip(&mut self, to: DisplayBuffer) -> io::Result<()> {
        assert!(self.pending.is_none(), "a second flip before the first is done gives EBUSY");
        self.flips_asked += 1;
        let at = match self.card {
            Card::Real | Card::Silent => self.period * (self.refresh_number(self.time) + 1),
            Card::Instant => self.time,
            Card::Refusing | Card::OneBuffer => return Err(io::ErrorKind::InvalidInput.into()),
        };
        self.pending = Some((to, at));
        Ok(())
    }

    fn take_flip_event(&mut self) -> io::Result<Option<u32>> {
        Ok(self.event.take())
    }
}

/// A loop like the show's, in which a block moves in every frame.
struct Rig {
    tv: FakeTv,
    flips: Flips,
    pacer: Pacer,
    start: Instant,
    due: Instant,
    cost: Duration,
    chance: Rng,
    pixels: Vec<u32>,
    frames: u32,
    pixels_copied: usize,
    wakes: u32,
}

impl Rig {
    fn new(card: Card, hertz: f64) -> Rig {
        let start = Instant::now();
        let tv = FakeTv {
            card,
            period: Duration::from_secs_f64(hertz.recip()),
            // The loop starts out of step with the TV.
            time: 11 * MILLISECOND,
            buffers: [vec![1; SIZE.area()], vec![2; SIZE.area()]],
            shown: DisplayBuffer::First,
            pending: None,
            event: None,
            flips_asked: 0,
            refreshes: Vec::new(),
            writes_on_screen: 0,
        };
        Rig {
            pacer: Pacer::new(start + tv.time),
            tv,
            flips: Flips::default(),
            start,
            due: start,
            cost: 4 * MILLISECOND,
            chance: Rng::new(1),
            pixels: vec![0; SIZE.area()],
            frames: 0,
            pixels_copied: 0,
            wakes: 0,
        }
    }

    fn now(&self) -> Instant {
        self.start + self.tv.time
    }

    fn draw(&mut self) {
        self.frames += 1;
        let block = Rect::new(self.chance.below(60) as i32, self.chance.below(44) as i32, 4, 4);
        for y in block.y..block.bottom() {
            self.pixels[(y * SIZE.width + block.x) as usize..][..4].fill(self.frames);
        }
        self.present(&[block]);
    }

    fn present(&mut self, damage: &[Rect]) {
        let frame = Frame { pixels: &self.pixels, size: SIZE };
        let now = self.now();
        self.flips.present(&mut self.tv, damage, now, |surface, parts| {
            let parts = parts.map_or(vec![SIZE.rect()], <[Rect]>::to_vec);
            for &rect in &parts {
                for (y, row) in (rect.y..).zip(frame.rows(rect)) {
                    Placement::on(SIZE, None).write(surface, rect.x, y, row);
                    self.pixels_copied += row.len();
                }
            }
            parts
        });
    }

    fn is_latest_on_its_way(&self) -> bool {
        self.tv.buffers[self.tv.pending.map_or(self.tv.shown, |(buffer, _)| buffer) as usize] == self.pixels
    }

    fn run(mut self, seconds: u64) -> Rig {
        let end = self.now() + Duration::from_secs(seconds);
        while self.now() < end {
            let now = self.now();
            self.wakes += 1;
            self.due = self.pacer.follow(self.flips.refresh(&mut self.tv, now), now, self.due);
            if self.pacer.is_ready() && now >= self.due {
                self.tv.pass(self.cost);
                self.draw();
                assert!(self.is_latest_on_its_way(), "frame {}", self.frames);
                self.due = self.pacer.frame_after(now);
            }
            let mut wake = self.pacer.wake_for(self.due);
            if let Some((_, at)) = self.tv.pending.filter(|_| self.tv.card != Card::Silent) {
                wake = wake.min(self.start + at);
            }
            let lateness = Duration::from_micros(self.chance.below(900));
            self.tv.pass(wake.saturating_duration_since(self.now()) + lateness);
        }
        self
    }

    /// How many refreshes each frame stayed on screen.
    fn stays(&self) -> Vec<u32> {
        self.tv.refreshes.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }
}

#[test]
fn every_refresh_gets_one_whole_new_frame() {
    for hertz in [50.0, 59.94, 60.0] {
        for cost in [1, 4, 14] {
            let rig = Rig { cost: cost * MILLISECOND, ..Rig::new(Card::Real, hertz) }.run(60);
            assert!(rig.stays().iter().all(|&stay| stay == 1), "{hertz} Hz, {cost} ms");
            assert!(rig.frames.abs_diff((60.0 * hertz) as u32) <= 2, "{} frames at {hertz} Hz", rig.frames);
            assert_eq!(rig.tv.writes_on_screen, 0);
            assert!(rig.wakes <= 2 * rig.frames, "{} wakes", rig.wakes);
        }
    }
}

#[test]
fn a_slow_machine_keeps_an_even_half_rate() {
    let rig = Rig { cost: 25 * MILLISECOND, ..Rig::new(Card::Real, 50.0) }.run(10);
    assert_eq!(rig.stays(), [2; 249]);
    assert_eq!(rig.tv.writes_on_screen, 0);
}

#[test]
fn each_buffer_is_filled_once_and_then_gets_two_frames_of_damage() {
    let rig = Rig::new(Card::Real, 60.0).run(10);
    assert!(rig.pixels_copied <= 2 * SIZE.area() + rig.frames as usize * 2 * 16);
}

#[test]
fn a_card_that_sets_no_pace_is_paced_by_the_clock() {
    for card in [Card::Instant, Card::OneBuffer, Card::Refusing] {
        for hertz in [50, 60] {
            let rig = Rig::new(card, hertz.into()).run(10);
            assert!(rig.frames.abs_diff(10 * hertz) <= 1, "{} frames at {hertz} Hz", rig.frames);
        }
    }
}

#[test]
fn refused_flips_are_tried_ever_more_seldom_until_they_work() {
    let mut rig = Rig::new(Card::Refusing, 60.0).run(10);
    assert_eq!(rig.tv.flips_asked, 4);
    assert!(rig.flips.describe(&rig.tv).contains("refused a flip"));
    rig.tv.card = Card::Real;
    rig = rig.run(6);
    rig.tv.writes_on_screen = 0;
    rig = rig.run(1);
    assert_eq!(rig.tv.writes_on_screen, 0);
    assert!(rig.flips.describe(&rig.tv).ends_with("4 failed"));
}

#[test]
fn a_lost_event_does_not_stop_the_show() {
    let rig = Rig::new(Card::Silent, 60.0).run(60);
    assert_eq!(rig.tv.flips_asked, 6);
    assert!(rig.frames > 3480, "{} frames", rig.frames);
}

#[test]
fn damage_during_a_flip_is_kept_and_a_still_picture_is_not_flipped() {
    let mut rig = Rig::new(Card::Real, 60.0).run(1);
    for _ in 0..2 * MAX_STALE_RECTS {
        rig.draw();
    }
    let asked = rig.tv.flips_asked;
    for _ in 0..3 {
        rig.tv.pass(20 * MILLISECOND);
        let now = rig.now();
        rig.flips.refresh(&mut rig.tv, now);
        rig.present(&[]);
    }
    assert!(rig.is_latest_on_its_way());
    assert_eq!([rig.tv.flips_asked - asked, rig.tv.writes_on_screen], [1, 0]);
}
