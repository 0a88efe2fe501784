//! The line above the panel: the show's title and the place in it, or the buttons while the pointer is in use.

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::phones;
use crate::raster::{Element, Rect, Size};
use crate::show::content::feed::{FeedState, FeedStatus};
use crate::show::control::{Action, Direction, ListKind};
use crate::show::items::Item;
use crate::show::words::{screen, thousands};
use crate::show::{PhoneOffer, PlaceInShow, State};
use crate::view::pack::{Art, Pack};

/// A row that holds the club's logo is this high, so that the logo can be read from across a room.
const LOGO_HEIGHT: f32 = 128.0;
const BUTTONS_HEIGHT: f32 = 52.0;

/// The height in design units of a row that holds the logo if there is one, and is `plain` high if not.
pub fn row_height(pack: &Pack, plain: f32) -> f32 {
    if pack.logo_size().is_some() { LOGO_HEIGHT } else { plain }
}

pub fn draw(scene: &mut SceneBuilder, state: &State, context: Context) {
    buttons(scene, context.layout.header, context);
    let mut row = context.layout.beside_code(context.layout.header);
    scene.faded(1.0 - context.buttons_opacity, |scene| {
        row.cut_bottom(scene.px(8.0));
        let notes = context.layout.arena.map(|arena| context.layout.beside_code(arena.notes));
        let mut notes = notes.filter(|notes| !notes.is_empty());
        if let Some(size) = scene.pack.logo_size().filter(|_| state.advice.is_none()) {
            // The logo takes the room of the notes too.
            row = notes.take().map_or(row, |notes| notes.union(row));
            let line_height = scene.px(44.0);
            let above = size.fitted_in(Size { width: row.width, height: (row.height - line_height).max(1) });
            if above.width > row.width / 2 {
                // A wide logo is larger above the words than beside them.
                logo_in(scene, row.cut_top(above.height).cut_left(above.width));
                row = row.cut_top(line_height);
            } else {
                logo(scene, &mut row);
            }
            if row.height >= 2 * line_height {
                let mut lines = Rect::around(row.center(), row.width, 2 * line_height);
                title(scene, lines.cut_top(line_height), state);
                return status(scene, state, &mut lines, None);
            }
        }
        status(scene, state, &mut row, notes);
        if state.advice.is_none() {
            title(scene, row, state);
        }
    });
}

fn title(scene: &mut SceneBuilder, row: Rect, state: &State) {
    scene.line(row, &state.title.unwrap_or("chessreel").to_uppercase(), scene.pen(SMALL, scene.theme.accent).bold());
}

/// Writes how to join, the advice or the place in the show, and takes that room from `row`.
fn status(scene: &mut SceneBuilder, state: &State, row: &mut Rect, mut notes: Option<Rect>) {
    let item = state.showing.map(|showing| &showing.item);
    let offer = state.phones.and_then(|phones| Some((phones.offer?, phones.access.code.as_str())));
    if let Some((offer, letters)) = offer {
        let has_room = state.advice.is_none() && !matches!(item, Some(Item::Wall(_)));
        point_at_code(scene, has_room.then_some(offer), letters, row, notes.as_mut());
    }
    if let Some(advice) = state.advice {
        let pen = scene.pen(SMALL, scene.theme.accent);
        match notes {
            Some(notes) => scene.heading(&mut notes.union(*row), advice, pen, 4),
            None => _ = scene.line(*row, advice, pen),
        }
        return;
    }
    match item {
        Some(Item::Wall(wall)) => badge(scene, row, &wall.feed),
        _ if offer.is_some() => {}
        _ => scene.label(row, &place_text(item, state.place), scene.pen(SMALL, scene.theme.muted).right()),
    }
}

/// The code is always there in letters too, for a phone that asks for it. The words of the `offer` give way.
fn point_at_code(
    scene: &mut SceneBuilder,
    offer: Option<PhoneOffer>,
    letters: &str,
    row: &mut Rect,
    notes: Option<&mut Rect>,
) {
    let pen = scene.pen(SMALL, scene.theme.text).bold().right();
    let (label, short) = (offer.map(|offer| phones::label(offer).text()), format!("{letters} ⏵"));
    if let Some(notes) = notes {
        scene.line(notes.cut_bottom(pen.line_height()), &short, pen);
        scene.passage(*notes, &label.unwrap_or_default(), pen, 0.0, &mut Default::default());
    } else {
        let long = label.map(|label| format!("{label} · {short}"));
        let words = long.filter(|long| scene.fonts.width(long, pen.style) <= row.width).unwrap_or(short);
        scene.label(row, &words, pen);
    }
}

fn place_text(item: Option<&Item>, place: Option<PlaceInShow>) -> String {
    let game = match item {
        Some(Item::Game(game)) if game.games_in_file.known > 1 => {
            // A count that climbs while the file is indexed would only distract.
            Some(screen::game_number(game.number, game.games_in_file.is_complete.then_some(game.games_in_file.known)))
        }
        _ => None,
    };
    let file = place.map(|PlaceInShow { index, count }| format!("{} / {}", thousands(index + 1), thousands(count)));
    game.into_iter().chain(file).collect::<Vec<_>>().join(" · ")
}

/// Draws the club's logo, if the pack has one, at the left end of `row`.
pub fn logo(scene: &mut SceneBuilder, row: &mut Rect) {
    if let Some(logo) = scene.pack.logo_size() {
        let size = logo.fitted_in(Size { width: row.width / 2, height: row.height });
        logo_in(scene, Rect::around(row.cut_left(size.width).center(), size.width, size.height));
        row.cut_left(scene.px(16.0));
    }
}

/// Draws the logo, and returns the room for a title that is centred in `row`.
pub fn logo_beside_title(scene: &mut SceneBuilder, row: Rect) -> Rect {
    let mut beside_logo = Rect { width: row.width / 2, ..row };
    logo(scene, &mut beside_logo);
    row.inset(beside_logo.x - row.x, 0)
}

/// `rect` has the logo's shape. A logo that the background would swallow gets a plate.
pub fn logo_in(scene: &mut SceneBuilder, mut rect: Rect) {
    if let Some(plate) = scene.pack.logo_plate() {
        scene.rounded(rect, 6.0, plate);
        let margin = rect.width.min(rect.height) / 8;
        rect = rect.inset(margin, margin);
    }
    scene.push(Element::Sprite { id: Art::Logo.into(), rect, opacity: u8::MAX });
}

/// Says how a feed is doing, at the right end of `row`.
pub fn badge(scene: &mut SceneBuilder, row: &mut Rect, feed: &FeedState) {
    let theme = scene.theme;
    let Some(words) = screen::badge(feed) else { return };
    let color = match feed.status {
        _ if feed.is_replay => theme.lesson.label,
        FeedStatus::Pairings => theme.lesson.label,
        FeedStatus::Live => theme.red,
        FeedStatus::Results => theme.play.label,
        FeedStatus::NoGames | FeedStatus::Quiet { .. } | FeedStatus::Lost => theme.card,
    };
    let pen = scene.pen(SMALL, if color == theme.card { theme.accent } else { color.ink() }).bold().centered().flat();
    let pill = row.cut_right(scene.fonts.width(&words, pen.style) + scene.px(32.0));
    let pill = Rect::around(pill.center(), pill.width, scene.px(42.0));
    scene.rounded(pill, 8.0, color);
    scene.line(pill, &words, pen);
    row.cut_right(scene.px(20.0));
}

/// Draws the buttons while the pointer is in use.
pub fn buttons(scene: &mut SceneBuilder, mut row: Rect, context: Context) {
    if context.buttons_opacity == 0.0 {
        return;
    }
    use Direction::{Back, Forward};
    let has_room_for_words = row.width >= scene.px(640.0);
    let [slower, faster] = if has_room_for_words {
        [screen::SLOWER.text(), screen::FASTER.text()]
    } else {
        ["−", "+"].map(String::from)
    };
    let buttons = [
        (Action::Item(Back), "⏮"),
        (Action::Step(Back), "🠄"),
        (Action::Pause, if context.is_paused { "⏵" } else { "⏸" }),
        (Action::Step(Forward), "🠆"),
        (Action::Item(Forward), "⏭"),
        (Action::Slower, &slower),
        (Action::Faster, &faster),
        (Action::RestartNow, "⭯"),
        (Action::Flip, "⮃"),
        (Action::Open(ListKind::Menu), "☰"),
    ];
    // A word gets the room of two signs.
    let share = |label: &str| if label.chars().count() > 1 { 2 } else { 1 };
    let width = row.width / buttons.iter().map(|(_, label)| share(label)).sum::<i32>();
    row.height = row.height.min(scene.px(BUTTONS_HEIGHT)) - scene.px(2.0);
    scene.faded(context.buttons_opacity, |scene| {
        scene.card(row);
        for (action, label) in buttons {
            let rect = row.cut_left(width * share(label));
            scene.button(rect, action);
            scene.line(
                rect,
                label,
                scene.pen(if share(label) > 1 { SMALL } else { 34.0 }, scene.theme.text).centered(),
            );
        }
    });
}
