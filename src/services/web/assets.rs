//! The files of both pages. They hold nothing of the show, and so need no password.

const HTML: &str = "text/html; charset=utf-8";
const STYLES: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Makes the row of a file in `assets/web`, which is served under the same name.
macro_rules! asset {
    ($name:literal, $content_type:expr) => {
        (concat!("/", $name), $content_type, include_str!(concat!("../../../assets/web/", $name)))
    };
}

/// Each has its path, its content type and its text.
pub const FILES: &[(&str, &str, &str)] = &[
    ("/", HTML, include_str!("../../../assets/web/visitor.html")),
    asset!("style.css", STYLES),
    asset!("page.js", SCRIPT),
    asset!("board.js", SCRIPT),
    asset!("connection.js", SCRIPT),
    asset!("seats.js", SCRIPT),
    asset!("table.js", SCRIPT),
    asset!("visitor.js", SCRIPT),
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
