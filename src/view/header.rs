//! The line above the panel: the show's title and the place in it, or the buttons while the pointer is in use.

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::phones;
use crate::raster::{Color, Element, Rect, Size};
use crate::show::content::feed::{FeedState, FeedStatus};
use crate::show::control::{Action, Direction, ListKind};
use crate::show::items::Item;
use crate::show::words::{screen, thousands};
use crate::show::{PhoneOffer, PlaceInShow, State};
use crate::view::pack::Art;

pub fn draw(scene: &mut SceneBuilder, state: &State, context: Context) {
    buttons(scene, context.layout.header, context);
    let mut row = context.layout.beside_code(context.layout.header);
    scene.faded(1.0 - context.buttons_opacity, |scene| {
        row.cut_bottom(scene.px(8.0));
        let notes = context.layout.arena.map(|arena| context.layout.beside_code(arena.notes));
        let mut notes = notes.filter(|notes| !notes.is_empty());
        let item = state.showing.map(|showing| &showing.item);
        let offer = state.phones.and_then(|phones| Some((phones.offer?, phones.access.code.as_str())));
        if let Some((offer, letters)) = offer {
            let has_room = state.advice.is_none() && !matches!(item, Some(Item::Wall(_)));
            point_at_code(scene, has_room.then_some(offer), letters, &mut row, notes.as_mut());
        }
        if let Some(advice) = state.advice {
            let pen = scene.pen(SMALL, scene.theme.accent);
            match notes {
                Some(notes) => scene.heading(&mut notes.union(row), advice, pen, 4),
                None => _ = scene.line(row, advice, pen),
            }
            return;
        }
        match item {
            Some(Item::Wall(wall)) => badge(scene, &mut row, &wall.feed),
            _ if offer.is_some() => {}
            _ => scene.label(&mut row, &place_text(item, state.place), scene.pen(SMALL, scene.theme.muted).right()),
        }
        logo(scene, &mut row);
        scene.line(
            row,
            &state.title.unwrap_or("chessreel").to_uppercase(),
            scene.pen(SMALL, scene.theme.accent).bold(),
        );
    });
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

/// `rect` has the logo's shape. A dark logo gets a white plate on a dark ground.
pub fn logo_in(scene: &mut SceneBuilder, mut rect: Rect) {
    if scene.pack.has_dark_logo && scene.theme.background_top.ink() == Color::WHITE {
        scene.rounded(rect, 6.0, Color::WHITE);
        rect = rect.inset(rect.width / 12, rect.height / 12);
    }
    scene.push(Element::Sprite { id: Art::Logo.into(), rect, opacity: u8::MAX });
}

/// Says how a feed is doing, at the right end of `row`.
pub fn badge(scene: &mut SceneBuilder, row: &mut Rect, feed: &FeedState) {
    let theme = scene.theme;
    let Some(words) = screen::badge(feed) else { return };
    let color = match feed.status {
        _ if feed.is_replay => theme.blue,
        FeedStatus::Pairings => theme.blue,
        FeedStatus::Live => theme.red,
        FeedStatus::Results => theme.green,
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
    row.cut_bottom(scene.px(2.0));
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
