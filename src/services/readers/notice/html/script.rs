//! What a page's own scripts say that they hide. None is run, so it counts as hidden whenever they would do that.

use std::collections::HashMap;

/// A statement hides its subject if it has one of these, once its spaces and quotes are gone.
const HIDING: [&str; 14] = [
    ".display=none",
    "display,none",
    "display:none",
    ".visibility=hidden",
    "visibility,hidden",
    ".hidden=true",
    "setAttribute(hidden",
    ".hide(",
    ".fadeOut(",
    ".slideUp(",
    ".remove()",
    ".add(hid",
    "addClass(hid",
    "(d-none",
];
/// Each of these calls finds elements by the selector that its argument makes with this prefix.
const LOOKUPS: [(&str, &str); 6] = [
    ("getElementById(", "#"),
    ("getElementsByClassName(", "."),
    ("querySelector(", ""),
    ("querySelectorAll(", ""),
    ("jQuery(", ""),
    ("$(", ""),
];

/// Gives a style sheet that hides the same elements.
pub fn hiding_rules(script: &str) -> String {
    let mut variables: HashMap<&str, String> = HashMap::new();
    let mut rules = String::new();
    for statement in script.split([';', '\n', '{', '}']).map(str::trim).filter(|own| !own.starts_with("//")) {
        let looked_up = looked_up(statement);
        let squeezed = statement.replace([' ', '\t', '"', '\'', '`'], "");
        if HIDING.iter().any(|words| squeezed.contains(words)) {
            let variable = words(statement).find_map(|word| variables.get(word));
            if let Some(selector) = looked_up.as_ref().or(variable) {
                rules += &format!("{selector} {{ display: none }}");
            }
        } else if let Some(variable) = statement.split_once('=').and_then(|(left, _)| words(left).next_back()) {
            match looked_up {
                Some(selector) => variables.insert(variable, selector),
                None => variables.remove(variable),
            };
        }
    }
    rules
}

fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$')).filter(|word| !word.is_empty())
}

/// The selector of the last lookup in a statement that spells its argument out.
fn looked_up(statement: &str) -> Option<String> {
    let found = LOOKUPS.iter().filter_map(|(call, prefix)| {
        let at = statement.rfind(call)?;
        let argument = statement[at + call.len()..].trim_start();
        let quote = argument.chars().next().filter(|c| matches!(c, '"' | '\'' | '`'))?;
        Some((at, format!("{prefix}{}", argument[1..].split_once(quote)?.0)))
    });
    found.max().map(|(_, selector)| selector)
}
