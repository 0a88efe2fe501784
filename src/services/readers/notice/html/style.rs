//! How an element looks, as far as that decides what is seen and what stands out.

use super::css::{Declaration, StyleSheet, declarations};
use super::place::Place;
use super::tree::Element;
use crate::services::readers::notice::ink::{BLACK, Concealed, Rgb, WHITE};

/// What a browser does by itself.
pub const BROWSER_RULES: &str =
    "b, strong, i, em { font-weight: bold } s, strike, del { text-decoration: line-through }
    a:link { color: #00e } mark { background: yellow; color: black } dialog:not([open]), [hidden], [popover] { display: none }";
/// The usual meaning of these classes stands in for a style sheet that was not saved with the page.
pub const USUAL_RULES: &str = ".hidden, .hide, .d-none, .is-hidden, .invisible, .sr-only, .visually-hidden,
    .screen-reader-text, .modal, .dropdown-menu, .w3-hide, .uk-hidden,
    .collapse:not(.show, .in), .tab-pane:not(.active) { display: none }
    .d-sm-table-cell, .d-md-table-cell, .d-lg-table-cell, .d-sm-block, .d-md-block, .d-lg-block { display: block }";
/// A value that starts so leaves nothing of its element to be seen.
const SHRUNK: [(&str, &str); 8] = [
    ("clip", "rect(0,0,0"),
    ("clip", "rect(000"),
    ("clip", "rect(1px"),
    ("clip-path", "inset(50%)"),
    ("clip-path", "inset(100%"),
    ("clip-path", "circle(0)"),
    ("transform", "scale(0)"),
    ("font", "0/0"),
];

#[derive(Clone, Copy)]
pub struct Style {
    /// Neither it nor anything inside it is drawn.
    pub is_removed: bool,
    /// It is a box of its own, so its words do not run into those beside it.
    pub stands_apart: bool,
    pub is_emphasized: bool,
    pub is_invisible: bool,
    is_struck: bool,
    is_tiny: bool,
    is_transparent: bool,
    /// A colour is None where it is not known.
    ink: Option<Rgb>,
    pub ground: Option<Rgb>,
}

impl Style {
    pub const PAGE: Style = Style {
        is_removed: false,
        stands_apart: false,
        is_emphasized: false,
        is_invisible: false,
        is_struck: false,
        is_tiny: false,
        is_transparent: false,
        ink: Some(BLACK),
        ground: Some(WHITE),
    };

    /// The style of an element inside one that has this style.
    pub fn of_child(self, place: &Place, sheet: &StyleSheet) -> Style {
        let presentational = presentational(place.element);
        let inline: Vec<Declaration> = declarations(place.element.attribute("style").unwrap_or_default()).collect();
        let mut all: Vec<&Declaration> =
            presentational.iter().chain(sheet.declarations_for(place)).chain(&inline).collect();
        all.sort_by_key(|declaration| declaration.is_important);
        let last = |names: &[&str]| {
            let found = all.iter().rfind(|declaration| names.contains(&declaration.name.as_str()));
            found.map(|declaration| declaration.value.as_str()).filter(|&value| value != "inherit")
        };
        let number = |name: &str| last(&[name]).and_then(leading_number);
        let is_flat = |name| last(&[name]).is_some_and(|size| size == "1px" || leading_number(size) == Some(0.0));
        let is_clipped = matches!(last(&["overflow", "overflow-x", "overflow-y"]), Some("hidden" | "clip"))
            && ["width", "height", "max-width", "max-height"].into_iter().any(is_flat);
        let is_shrunk = SHRUNK
            .iter()
            .any(|(name, start)| last(&[name]).is_some_and(|value| value.replace(' ', "").starts_with(start)));
        let is_far_away = ["left", "top", "right", "margin-left", "margin-top", "text-indent"]
            .into_iter()
            .filter_map(number)
            .any(|at| at <= -999.0);
        let display = last(&["display"]);
        let ink = last(&["color"]);
        let ground =
            last(&["background", "background-color"]).map_or(self.ground, |value| ground_of(value, self.ground));
        Style {
            is_removed: display == Some("none")
                || last(&["mso-hide"]) == Some("all")
                || number("opacity") == Some(0.0)
                || last(&["content-visibility"]) == Some("hidden")
                || is_clipped
                || is_shrunk
                || is_far_away,
            stands_apart: display.is_some_and(|display| display != "inline")
                || ["margin-left", "margin-right", "padding-left", "padding-right"]
                    .into_iter()
                    .filter_map(number)
                    .any(|gap| gap > 0.0),
            is_emphasized: last(&["font-weight"]).map_or(self.is_emphasized, |weight| {
                weight.starts_with("bold") || leading_number(weight).is_some_and(|weight| weight >= 600.0)
            }),
            is_invisible: last(&["visibility"]).map_or(self.is_invisible, |value| value != "visible"),
            is_struck: self.is_struck
                || last(&["text-decoration", "text-decoration-line"])
                    .is_some_and(|lines| lines.contains("line-through")),
            is_tiny: last(&["font-size"]).map_or(self.is_tiny, |size| {
                let is_absolute = size.ends_with("px") || size.ends_with("pt");
                leading_number(size).is_some_and(|size| size <= if is_absolute { 2.0 } else { 0.0 })
            }),
            is_transparent: ink.map_or(self.is_transparent, |ink| color(ink).is_some_and(|color| color.alpha == 0)),
            ink: ink.map_or(self.ink, |ink| color(ink).map(rgb)),
            ground: ground.filter(|_| last(&["background-image"]).is_none_or(|image| image == "none")),
        }
    }

    pub fn concealment(self) -> Option<Concealed> {
        if self.is_invisible || self.is_tiny || self.is_transparent {
            Some(Concealed::Hidden)
        } else if self.is_struck {
            Some(Concealed::StruckOut)
        } else {
            Concealed::by_color(self.ink, self.ground)
        }
    }
}

/// The attributes with which older pages, and those that office programs save, set colours.
fn presentational(element: &Element) -> Vec<Declaration> {
    let properties =
        [("color", "color"), ("text", "color"), ("bgcolor", "background"), ("background", "background-image")];
    let declaration = |(attribute, name): (&str, &str)| {
        let value = element.attribute(attribute)?.trim().to_ascii_lowercase();
        let lacks_sign = value.len() == 6 && value.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(Declaration {
            name: name.to_owned(),
            value: if lacks_sign { format!("#{value}") } else { value },
            is_important: false,
        })
    };
    properties.into_iter().filter_map(declaration).collect()
}

fn leading_number(value: &str) -> Option<f32> {
    value.trim_end_matches(|c: char| c.is_alphabetic() || c == '%').parse().ok()
}

fn color(value: &str) -> Option<svgtypes::Color> {
    // Word writes the automatic colour by its name in Windows.
    value.replace("windowtext", "black").parse().ok()
}

fn rgb(color: svgtypes::Color) -> Rgb {
    [color.red, color.green, color.blue]
}

/// The ground that a `background` gives over the ground `below`.
fn ground_of(value: &str, below: Option<Rgb>) -> Option<Rgb> {
    if ["url(", "gradient(", "var("].iter().any(|function| value.contains(function)) {
        return None;
    }
    let own = color(value).or_else(|| value.split(' ').find_map(color));
    own.filter(|color| color.alpha >= 128).map(rgb).or(below)
}
