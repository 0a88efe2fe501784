//! What `pack check` says.

use super::inventory::short_name;
use super::reading::PackReading;
use crate::sound::RATE;
use crate::view::pack::Role;

impl PackReading {
    /// A line for each role, each ignored file and each colour that had to change.
    pub fn report(&self) -> Vec<String> {
        let roles = Role::all().filter_map(|role| Some((role.to_string(), self.served_by(role)?)));
        let ignored = self.inventory.ignored.iter();
        let ignored = ignored.map(|(file, why)| ("ignored".to_owned(), format!("{}: {why}", short_name(file))));
        let adjusted = self.theme().adjustments(&self.layer.settings.palette).into_iter().map(|(key, color)| {
            ("adjusted".to_owned(), format!("{} is drawn as {color}, so that text can be read", key.name()))
        });
        roles.chain(ignored).chain(adjusted).map(|(role, file)| format!("{role:<15}{file}")).collect()
    }

    fn served_by(&self, role: Role) -> Option<String> {
        let name = self.inventory.files.get(&role).map(short_name);
        if let Role::Tile { light } = role
            && let Some([red, green, blue]) = self.layer.plain_square(light)
        {
            return Some(format!("#{red:02x}{green:02x}{blue:02x}, from pack.toml"));
        }
        let otherwise = self.stand_in(role);
        let Some(name) = name else {
            return (!matches!(role, Role::Single(_) | Role::Language)).then(|| otherwise.to_owned());
        };
        let remark = self.remark(role);
        Some(if self.broken.contains(&role) { format!("{otherwise}, since {name} is broken") } else { name + &remark })
    }

    fn stand_in(&self, role: Role) -> &'static str {
        let has = |role| self.inventory.files.contains_key(&role) && !self.broken.contains(&role);
        let is_chess_piece = |role: &Role| matches!(role, Role::Single(piece) if !piece.kind.is_token());
        match role {
            Role::Settings | Role::Background | Role::Board | Role::Logo => "none",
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

    /// What is worth adding to the name of a role's file.
    fn remark(&self, role: Role) -> String {
        let settings = &self.layer.settings;
        let mut remark = String::new();
        if role == Role::PieceSheet {
            remark = format!(" ({}; {} on top)", settings.order.map(|kind| kind.name()).join(" "), settings.top_row);
        }
        if let Role::Sound(sound) = role
            && let Some(clip) = self.layer.sounds.get(&sound)
        {
            let seconds = clip.len() as f32 / RATE as f32;
            remark = if clip.is_empty() { " (silent)".to_owned() } else { format!(" ({seconds:.2} seconds)") };
        }
        let is_piece = matches!(role, Role::PieceSheet | Role::TokenSheet | Role::Single(_));
        if is_piece && self.layer.still(role).is_some_and(|pixels| pixels.is_opaque()) {
            remark += ", which hides its square: name its ground colour as \"transparent\" in pack.toml";
        }
        remark
    }
}
