//! What `pack check` says.

use super::Pack;
use super::folder::short_name;
use super::pixels::Edges;
use super::role::Role;
use crate::raster::Size;

const TRIAL: Size = Size { width: 32, height: 32 };

impl Pack {
    /// Reads every file, and gives a line for each role and each ignored file. What is wrong is
    /// left for [`Pack::take_messages`].
    pub fn report(&self) -> Vec<String> {
        let roles = Role::all().filter_map(|role| Some((role.to_string(), self.served_by(role)?)));
        let ignored =
            self.own.inventory.ignored.iter().map(|(name, why)| ("ignored".to_owned(), format!("{name}: {why}")));
        roles.chain(ignored).map(|(role, file)| format!("{role:<15}{file}")).collect()
    }

    fn served_by(&self, role: Role) -> Option<String> {
        let name = self.own.inventory.files.get(&role).map(short_name);
        if let Role::Tile { light } = role
            && let Some([red, green, blue]) = self.own.plain_square(light)
        {
            return Some(format!("#{red:02x}{green:02x}{blue:02x}, from pack.toml"));
        }
        let otherwise = self.stand_in(role);
        let Some(name) = name else { return (!matches!(role, Role::Single(_))).then(|| otherwise.to_owned()) };
        let remark = self.try_out(role);
        Some(if self.own.is_broken(role) { format!("{otherwise}, since {name} is broken") } else { name + &remark })
    }

    fn stand_in(&self, role: Role) -> &'static str {
        let has = |role| self.own.inventory.files.contains_key(&role) && !self.own.is_broken(role);
        let is_chess_piece = |role: &Role| matches!(role, Role::Single(piece) if !piece.kind.is_token());
        match role {
            Role::Settings | Role::Background | Role::Logo => "none",
            Role::FallbackFont => "the installed fonts",
            Role::BoldFont if has(Role::Font) => "the same font",
            Role::Single(piece) if has(if piece.kind.is_token() { Role::TokenSheet } else { Role::PieceSheet }) => {
                "from the sheet"
            }
            Role::PieceSheet => match Role::all().filter(is_chess_piece).filter(|&single| has(single)).count() {
                0 => "built in",
                12 => "single files",
                _ => "built in, but for these:",
            },
            _ => "built in",
        }
    }

    /// Reads a role's file, and returns what is worth adding to its name.
    fn try_out(&self, role: Role) -> String {
        let (own, mut remark) = (&self.own, String::new());
        match role {
            Role::Settings => {}
            Role::Font | Role::BoldFont | Role::FallbackFont => drop(own.font(role)),
            Role::Background => drop(own.background(TRIAL)),
            Role::Tile { .. } | Role::Logo => drop(own.figures(role)),
            Role::PieceSheet | Role::TokenSheet | Role::Single(_) => {
                if role == Role::PieceSheet {
                    let order = own.settings.order.map(|kind| kind.name()).join(" ");
                    remark = format!(" ({order}; {} on top)", own.settings.top_row);
                }
                if own.figures(role).first().is_some_and(|figure| figure.stretched(TRIAL, Edges::Smooth).is_opaque()) {
                    remark += ", which hides its square: name its ground colour as \"transparent\" in pack.toml";
                }
            }
        }
        remark
    }
}
