//! The session's side of the server for phones: what it hears, and what it answers.

use serde_json::json;

use super::{Effect, Session};
use crate::chess::kungfu::Piece;
use crate::platform::child::{DataBlock, Packet};
use crate::raster::{Frame, Size};
use crate::services::Progress;
use crate::services::web::{PageStyle, ServerEvent, ShowAnswer, ShowQuestion, ToServer, ToShow};
use crate::show::control::{Action, control_named};
use crate::show::messages::library;
use crate::show::messages::store::Write;
use crate::show::{Event, Request, words};
use crate::view::pack::Art;

const SPRITE_SIZE: Size = Size { width: 128, height: 128 };
/// The organiser's picture of the screen has at most so many pixels on its longer side.
const MAX_THUMBNAIL_SIDE: i32 = 640;

impl Session {
    pub(super) fn work_on_web(&mut self) -> Progress {
        let now = self.player.clock();
        match self.web.as_mut().and_then(|link| link.step(now)) {
            None => return Progress::Idle,
            Some(ServerEvent::Started) => self.send_style(),
            Some(ServerEvent::Message(message)) => self.hear_server(message),
            Some(ServerEvent::Died(why)) => self.lose_server(&why),
        }
        Progress::Busy
    }

    fn hear_server(&mut self, message: ToShow) {
        match message {
            ToShow::Access(access) => {
                if let Some(access) = &access {
                    self.log.say(format!("phones can join at http://{}/", access.host));
                }
                self.send(Event::Access(access));
            }
            ToShow::Phone(phone, event) => self.send(Event::Phone(phone, event)),
            ToShow::Ask { number, question } => {
                let (answer, pixels) = self.answer(question);
                if let Some(link) = &mut self.web {
                    link.send(&Packet::with_block(ToServer::Answer { number, answer }, DataBlock::of_words(pixels)));
                }
            }
            ToShow::CannotListen(why) if !self.player.is_kiosk() => self.effects.push(Effect::Fail(why)),
            ToShow::CannotListen(why) => self.lose_server(&why),
        }
    }

    fn lose_server(&mut self, why: &str) {
        self.log.say(format!("{why} (it is started again)"));
        self.send(Event::Access(None));
    }

    pub(super) fn tell_server(&mut self, message: ToServer) {
        if let Some(link) = &mut self.web {
            link.send(&Packet::new(message));
        }
    }

    /// Call it when the pack or the language has changed.
    pub(super) fn send_style(&mut self) {
        if self.web.is_none() {
            return;
        }
        let theme = self.screen.pack.theme;
        let colors = [
            ("top", theme.background_top),
            ("bottom", theme.background_bottom),
            ("card", theme.card),
            ("text", theme.text),
            ("muted", theme.muted),
            ("accent", theme.accent),
            ("on-accent", theme.accent.ink()),
            ("frame", theme.frame),
            ("rest", theme.rest),
            ("green", theme.green),
            ("red", theme.red),
            ("yellow", theme.yellow),
            ("blue", theme.blue),
        ];
        let colors = colors.into_iter().map(|(name, color)| (name.to_owned(), color));
        let players = (1..).zip(theme.players).map(|(number, color)| (format!("player-{number}"), color));
        let style = PageStyle {
            language: self.language.in_force().to_string(),
            is_dark: theme.is_dark,
            colors: colors.chain(players).map(|(name, color)| (name, color.to_string())).collect(),
            words: words::phones::for_pages(),
        };
        let pack = self.player.pack().map(Into::into);
        self.tell_server(ToServer::Style { style, pack });
    }

    /// A picture's answer is its size, and comes with its pixels.
    fn answer(&mut self, question: ShowQuestion) -> (ShowAnswer, Vec<u32>) {
        let plain = |answer| (answer, Vec::new());
        let picture = match question {
            ShowQuestion::Status => return plain(ShowAnswer::Status(json!(self.player.report()))),
            ShowQuestion::Plan(list) => {
                return plain(ShowAnswer::Plan(Box::new(self.player.plan_report(list.as_ref()))));
            }
            ShowQuestion::Survey(ticket) => {
                self.library.request(library::Request::Survey(ticket));
                None
            }
            ShowQuestion::LocalTime => {
                let time = self.player.state().local_time.map(|time| time.now.strftime("%FT%T").to_string());
                return plain(time.map_or(ShowAnswer::Nothing, ShowAnswer::LocalTime));
            }
            ShowQuestion::Players => return plain(ShowAnswer::Players(self.player.records().rows())),
            ShowQuestion::EditRecords(edit) => {
                self.send(Event::EditRecords(edit));
                self.needs_frame = true;
                None
            }
            ShowQuestion::Screen => Some(thumbnail(self.frame())),
            ShowQuestion::Sprite(name) => {
                let art = match name.as_str() {
                    "light" | "dark" => Some(Art::Tile { light: name == "light" }),
                    _ => Piece::from_name(&name).map(|piece| Art::Piece { piece, frame: 0 }),
                };
                art.and_then(|art| self.screen.pack.pixels(art, SPRITE_SIZE)).map(|pixels| (pixels.size, pixels.data))
            }
            ShowQuestion::Act(name) => {
                if let Some(control) = control_named(&name) {
                    // From a phone, going back never quits.
                    let action = if control.action == Action::Back { Action::Cancel } else { control.action };
                    self.send(Event::Action(action));
                    self.needs_frame = true;
                }
                None
            }
            ShowQuestion::SetClock(seconds) => {
                if let Ok(now) = jiff::Timestamp::from_second(seconds) {
                    let offset = self.clock.set(now);
                    self.serve(vec![Request::Store(Write::Clock(offset))]);
                    self.tell_time();
                }
                None
            }
        };
        picture.map_or(plain(ShowAnswer::Nothing), |(size, pixels)| (ShowAnswer::Picture(size), pixels))
    }
}

/// Two samples for each pixel are enough to read the large words, and cost the same on any screen.
fn thumbnail(frame: Frame) -> (Size, Vec<u32>) {
    let step = (frame.size.width.max(frame.size.height) as usize).div_ceil(MAX_THUMBNAIL_SIDE as usize);
    let width = frame.size.width as usize;
    let size = Size { width: frame.size.width / step as i32, height: frame.size.height / step as i32 };
    let mut pixels = Vec::with_capacity(size.area());
    for band in frame.pixels.chunks_exact(width * step) {
        let pairs = band[..width].chunks_exact(step).zip(band[step / 2 * width..].chunks_exact(step));
        let half = |pixel: u32| pixel >> 1 & 0x7f_7f7f;
        pixels.extend(pairs.map(|(upper, lower)| (half(upper[0]) + half(lower[step / 2])) | 0xff00_0000));
    }
    (size, pixels)
}
