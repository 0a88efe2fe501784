//! The files of the organiser's page. They hold nothing of the show, and so need no password.

use super::routes::{HTML, SCRIPT, STYLES};

/// Makes the row of a file in `assets/web`, which is served under the same name.
macro_rules! asset {
    ($name:literal, $content_type:expr) => {
        (concat!("/", $name), $content_type, include_str!(concat!("../../../assets/web/", $name)))
    };
}

/// Each has its path, its content type and its text.
pub const FILES: &[(&str, &str, &str)] = &[
    ("/organiser", HTML, include_str!("../../../assets/web/organiser.html")),
    asset!("organiser.css", STYLES),
    asset!("organiser.js", SCRIPT),
    asset!("organiser/add.js", SCRIPT),
    asset!("organiser/api.js", SCRIPT),
    asset!("organiser/changes.js", SCRIPT),
    asset!("organiser/drag.js", SCRIPT),
    asset!("organiser/editor.js", SCRIPT),
    asset!("organiser/elements.js", SCRIPT),
    asset!("organiser/form.js", SCRIPT),
    asset!("organiser/login.js", SCRIPT),
    asset!("organiser/looks.js", SCRIPT),
    asset!("organiser/navigation.js", SCRIPT),
    asset!("organiser/pickers.js", SCRIPT),
    asset!("organiser/pictures.js", SCRIPT),
    asset!("organiser/records.js", SCRIPT),
    asset!("organiser/remote.js", SCRIPT),
    asset!("organiser/settings.js", SCRIPT),
    asset!("organiser/show.js", SCRIPT),
    asset!("organiser/state.js", SCRIPT),
    asset!("organiser/status.js", SCRIPT),
    asset!("organiser/uploads.js", SCRIPT),
];
