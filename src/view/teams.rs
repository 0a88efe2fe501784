//! The people in a game: their cursors, their colours on the pieces that they send, and their names.

use shakmaty::Color as Side;

use super::board::BoardView;
use super::builder::{SMALL, SceneBuilder};
use super::marks;
use super::panel::Lead;
use super::text::Pen;
use crate::chess::kungfu::{Kind, Mover, Piece};
use crate::raster::{Color, Point, Rect, Shape};
use crate::show::items::{Member, MovieItem};
use crate::show::words::games;

fn color_of(scene: &SceneBuilder, member: &Member) -> Color {
    scene.theme.players[member.number - 1]
}

/// Draws a member's number on a disc of their colour.
fn draw_token(scene: &mut SceneBuilder, member: &Member, center: Point, radius: i32) {
    let color = color_of(scene, member);
    scene.shape(Shape::Disc { radius }, center, color.ink());
    scene.shape(Shape::Disc { radius: radius - marks::part(radius, 0.1) }, center, color);
    let pen = Pen::new(radius * 6 / 5, color.ink()).bold().centered().flat();
    scene.line(Rect::around(center, 3 * radius, 2 * radius), &member.number.to_string(), pen);
}

fn draw_token_in_corner(scene: &mut SceneBuilder, member: &Member, square: Rect) {
    let radius = marks::part(square.width, 0.2);
    draw_token(scene, member, Point { x: square.x + radius, y: square.y + radius }, radius);
}

/// Shows who has sent a piece that is drawn in `square`, if sides are shared.
pub fn draw_sender(scene: &mut SceneBuilder, movie: &MovieItem, mover: &Mover, square: Rect) {
    let sender = movie.teams.sender(mover.piece.color, mover.route.to).filter(|_| movie.teams.has_team_mates());
    if let Some(member) = sender {
        let ring = Shape::Ring { radius: marks::part(square.width, 0.5), width: marks::part(square.width, 0.08) };
        scene.shape(ring, square.center(), color_of(scene, member));
        draw_token_in_corner(scene, member, square);
    }
}

/// Draws the moves that wait for a rest to end.
pub fn draw_orders(scene: &mut SceneBuilder, view: &BoardView, movie: &MovieItem) {
    for order in &movie.orders {
        let giver = order.member.and_then(|number| movie.teams.member(number));
        view.arrow(
            scene,
            order.route.from,
            order.route.to,
            0.09,
            giver.map_or(scene.theme.green, |giver| color_of(scene, giver)).faded(0.8),
        );
    }
}

/// A seat that no pad has taken yet shows faintly where its cursor will be, and so does an idle team mate.
pub fn draw_cursors(scene: &mut SceneBuilder, view: &BoardView, movie: &MovieItem) {
    let teams = &movie.teams;
    let cursors = || teams.members.iter().filter_map(|member| Some((member, member.cursor()?)));
    for (member, cursor) in cursors() {
        let is_vacant = cursor.pad.is_none() && cursors().count() > 1;
        let is_faint = is_vacant || (member.is_idle(movie.timeline.now()) && !teams.is_alone(member));
        scene.faded(if is_faint { 0.45 } else { 1.0 }, |scene| {
            view.cursor(scene, cursor.square, color_of(scene, member));
            if teams.has_team_mates() {
                draw_token_in_corner(scene, member, view.square(cursor.square));
            }
        });
    }
}

/// Lists the members, White's first. Where there is no room for all the names, the tokens stand alone.
pub fn draw_members(scene: &mut SceneBuilder, movie: &MovieItem, area: Rect) {
    let members: Vec<&Member> = Side::ALL.into_iter().flat_map(|side| movie.teams.on(side)).collect();
    let height = scene.px(46.0);
    let rows = (area.height / height).max(1);
    let columns = (members.len().div_ceil(rows as usize) as i32).max(2);
    let width = area.width / columns;
    let pen = scene.pen(SMALL, scene.theme.text);
    let room = width - height - scene.px(4.0);
    // One long name may be cut, but a row of stumps says less than the numbers do.
    let has_names = members.iter().filter(|member| scene.fonts.width(&member.name(), pen.style) > room).count() < 2;
    for (place, member) in (0..).zip(members) {
        let mut cell = Rect::new(area.x + place / rows * width, area.y + place % rows * height, width, height);
        draw_token(scene, member, cell.cut_left(height).center(), height * 9 / 20);
        cell.cut_left(scene.px(4.0));
        if has_names {
            scene.line(cell, &member.name(), pen);
        }
    }
}

/// What the panel leads with, if it is a matter between people or of a challenge, and no part of the commentary.
pub fn lead(movie: &MovieItem) -> Option<Lead> {
    let has_names = Side::ALL.into_iter().any(|side| movie.teams.name_of(side).is_some());
    let is_challenge = movie.run().script().goal.is_some();
    if let Some(verdict) = movie.told_verdict().filter(|_| has_names || is_challenge || movie.is_broken_off()) {
        let piece = verdict.winner.filter(|_| !is_challenge).map(|color| Piece { color, kind: Kind::King });
        Some(Lead { piece, detail: movie.detail_of(verdict), ..Lead::new(&movie.headline_of(verdict)) })
    } else if let Some(alert) = &movie.alert {
        Some(Lead::new(alert))
    } else {
        let count = (!movie.countdown.is_zero()).then(|| games::starts_in(movie.countdown));
        let detail = count.or_else(|| movie.progress()).filter(|_| movie.has_instruction())?;
        Some(Lead { detail, share_read: movie.caption_share(), ..Lead::new(movie.caption()) })
    }
}
