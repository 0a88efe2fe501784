//! What the screen shows for phones: the code in its corner, the large invitation, and who is next.

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::qr;
use super::text::{Passage, Pen};
use crate::raster::{Picture, Rect, Size};
use crate::show::phones::Lobby;
use crate::show::records::Span;
use crate::show::words::{Message, phones as words, screen};
use crate::show::{PhoneOffer, PhoneState};

/// The last code that was made, with its address.
#[derive(Default)]
pub struct CodeMemory(Option<(String, Option<Picture>)>);

impl CodeMemory {
    pub fn code_for(&mut self, phones: PhoneState) -> Option<Picture> {
        let address = phones.access.address();
        self.0.take_if(|(known, _)| *known != address);
        self.0.get_or_insert_with(|| (address.clone(), qr::encode(&address))).1.clone()
    }
}

/// What is kept free for the code, beside or under an item that would fill the screen.
pub fn rail(screen: Size) -> Rect {
    let thickness = screen.width.min(screen.height) * 19 / 100;
    let mut screen = screen.rect();
    if screen.height > screen.width { screen.cut_bottom(thickness) } else { screen.cut_right(thickness) }
}

pub fn label(offer: PhoneOffer) -> Message {
    match offer {
        PhoneOffer::Play => words::SCAN_TO_PLAY,
        PhoneOffer::Join => words::SCAN_TO_JOIN,
        PhoneOffer::Answer => words::SCAN_TO_ANSWER,
        PhoneOffer::FindBoard => words::SCAN_TO_FIND,
    }
}

pub fn draw_in_rail(scene: &mut SceneBuilder, code: &Picture, offer: PhoneOffer, letters: &str, rail: Rect) {
    let side = rail.width.min(rail.height) * 5 / 6;
    let margin = side / 10;
    let (square, text, pen) = if rail.height > rail.width {
        let square = Rect::new(rail.x, rail.y + 2 * margin, side, side);
        (square, square.moved(0, side).inset(-margin / 2, 0), scene.pen(SMALL, scene.theme.accent).centered())
    } else {
        let square = Rect::new(rail.right() - side - 2 * margin, rail.y, side, side);
        (
            square,
            Rect { x: rail.x, width: square.x - rail.x - 2 * margin, ..square },
            scene.pen(44.0, scene.theme.accent).right(),
        )
    };
    qr::draw(scene, code, square);
    let mut text = text;
    let below = text.cut_bottom(text.height / 3);
    scene.passage(text, &label(offer).text(), pen.bold(), 0.0, &mut Passage::default());
    scene.line(below, letters, Pen { color: scene.theme.text, ..pen });
}

/// The invitation lies over the lower part of the panel, where it hides neither the board nor the panel's lead.
pub fn draw_invitation(scene: &mut SceneBuilder, code: &Picture, phones: PhoneState, context: Context) {
    let Context { layout, lobby, has_pad, .. } = context;
    let theme = scene.theme;
    let card = layout.panel.union(layout.footer).cut_bottom(scene.px(340.0));
    scene.rounded(card, 18.0, theme.accent);
    let mut inside = card.inset(scene.px(20.0), scene.px(20.0));
    // On a narrow card, the hint and the address go under the code.
    let below = (inside.width < scene.px(560.0)).then(|| inside.cut_bottom(scene.px(112.0)));
    let side = inside.height.min(inside.width * 9 / 20);
    qr::draw(scene, code, Rect::around(inside.cut_left(side).center(), side, side));
    inside.cut_left(scene.px(24.0));
    let challenger = lobby.guests.challenger().map(|phone| words::challenger(&lobby.name_of(phone)));
    let lead = challenger.unwrap_or_else(|| screen::INVITATION.text());
    let hint = match lobby.leaders(Span::Week).streaks.first() {
        _ if has_pad => screen::PRESS_TO_PLAY.text(),
        Some((name, streak)) => format!("★ {} · {streak}", name.text),
        None => words::NO_APP.text(),
    };
    let ink = theme.accent.ink();
    let mut below = below.unwrap_or_else(|| inside.cut_bottom(inside.height * 42 / 100));
    let rooms = [inside.cut_top(inside.height * 46 / 100), inside, below.cut_top(below.height * 38 / 100)];
    for ((text, size), room) in [(lead, 36.0), (words::SCAN_TO_PLAY.text(), 68.0), (hint, 34.0)].into_iter().zip(rooms)
    {
        scene.passage(room, &text, scene.pen(size, ink).bold().flat(), 0.0, &mut Passage::default());
    }
    let pen = scene.pen(SMALL, ink).flat();
    scene.line(below.cut_top(below.height / 2), &phones.access.host, pen);
    scene.line(below, &words::code(&phones.access.code), pen);
}

/// Draws the queue and the week's best streaks side by side.
pub fn draw_lobby(scene: &mut SceneBuilder, lobby: &Lobby, mut area: Rect) {
    const MAX_ROWS: usize = 3;
    let theme = scene.theme;
    let waiting = lobby.guests.waiting().zip(1..).map(|(phone, place)| format!("{place}. {}", lobby.name_of(phone)));
    let best = lobby
        .leaders(Span::Week)
        .streaks
        .iter()
        .take(MAX_ROWS)
        .map(|(name, streak)| format!("★ {streak}  {}", name.text));
    let columns = [(words::NEXT_UP, Vec::from_iter(waiting.take(MAX_ROWS))), (words::BEST_STREAKS, best.collect())];
    let width = area.width / 2;
    for (heading, rows) in columns {
        let mut column = area.cut_left(width).inset(scene.px(8.0), 0);
        let height = (column.height / (MAX_ROWS as i32 + 1)).clamp(scene.px(34.0), scene.px(46.0));
        scene.line(column.cut_top(height), &heading.text(), scene.pen(SMALL, theme.accent).bold());
        if rows.is_empty() {
            scene.line(column.cut_top(height), &words::NOBODY_YET.text(), scene.pen(SMALL, theme.muted));
        }
        for row in rows {
            scene.line(column.cut_top(height), &row, scene.pen(32.0, theme.text));
        }
    }
}
