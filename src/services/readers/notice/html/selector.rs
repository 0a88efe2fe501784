//! Selectors, and whether one matches an element of a page that nobody has touched yet.

use std::rc::Rc;

use super::place::Place;
use super::tree::Element;

/// Matching recurses, so a selector with more parts than this, or nested deeper, matches nothing.
const MAX_PARTS: usize = 32;
pub const MAX_NESTING: usize = 8;

pub type SelectorList = Rc<[Selector]>;

#[derive(Clone)]
pub struct Selector {
    parts: Vec<Part>,
    /// It counts ids, then classes and their like, and then names.
    pub specificity: [usize; 3],
}

#[derive(Clone)]
struct Part {
    /// One of ` `, `>`, `+` and `~` says how its element relates to that of the part before.
    combinator: char,
    tests: Vec<Test>,
}

#[derive(Clone)]
enum Test {
    Name(String),
    Class(String),
    /// The operator is the sign before the `=`, or that itself. Without one, any value matches.
    Attribute {
        name: String,
        operator: Option<char>,
        value: String,
        ignores_case: bool,
    },
    Pseudo {
        name: String,
        argument: String,
    },
    /// `:nth-child` or its like, which counts only the siblings that match `among`, if that is given.
    Nth {
        name: String,
        formula: String,
        among: Option<SelectorList>,
    },
    Is(SelectorList),
    Not(SelectorList),
    Has(SelectorList),
    /// This is the element of which `:has` asks.
    Subject,
}

/// `parent` is the list of the rule that this one is nested in.
pub fn parse_list(text: &str, parent: Option<&SelectorList>) -> SelectorList {
    let parser = Parser { parent, depth: 0 };
    let own = |text: &str| parser.selector(text, parent.filter(|_| !text.contains('&')).cloned().map(Test::Is));
    split_list(text).filter_map(own).collect()
}

/// Finds a sign that is in no brackets, in no quotes, and not escaped.
fn find_outer(text: &str, wanted: char) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    text.find(|c| {
        match c {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            _ if c == wanted && depth == 0 => return true,
            '"' | '\'' => quote = Some(c),
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        false
    })
}

fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let comma = find_outer(text, ',');
        rest = comma.map(|at| &text[at + 1..]);
        Some(&text[..comma.unwrap_or(text.len())])
    })
}

/// Takes the text up to the bracket that closes an open one.
fn take_until<'a>(text: &mut &'a str, closing: char) -> Option<&'a str> {
    let (inside, rest) = text.split_at(find_outer(text, closing)?);
    *text = &rest[1..];
    Some(inside)
}

/// Takes letters for as long as they are `allowed` or escaped, as the colon in `md\:hidden` is.
fn take_unescaped(text: &mut &str, allowed: impl Fn(char) -> bool) -> String {
    let mut taken = String::new();
    while let Some(c) = text.chars().next().filter(|&c| c == '\\' || allowed(c)) {
        *text = &text[c.len_utf8()..];
        let digits = text.bytes().take(6).take_while(u8::is_ascii_hexdigit).count();
        if c != '\\' {
            taken.push(c);
        } else if let Ok(code) = u32::from_str_radix(&text[..digits], 16) {
            taken.extend(char::from_u32(code));
            *text = text[digits..].strip_prefix(' ').unwrap_or(&text[digits..]);
        } else {
            let mut letters = text.chars();
            taken.extend(letters.next());
            *text = letters.as_str();
        }
    }
    taken
}

fn take_name(text: &mut &str) -> Option<String> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_') || !c.is_ascii();
    Some(take_unescaped(text, is_in_name)).filter(|name| !name.is_empty())
}

fn attribute_test(inside: &str) -> Option<Test> {
    let mut text = inside.trim();
    let name = take_name(&mut text)?.to_ascii_lowercase();
    let operator = text.trim_start().chars().next();
    text = text.split_once('=').map_or("", |(_, value)| value.trim_start());
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''));
    text = &text[usize::from(quote.is_some())..];
    let value = take_unescaped(&mut text, |c| c != quote.unwrap_or(' '));
    Some(Test::Attribute { name, operator, value, ignores_case: text.ends_with(['i', 'I']) })
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    parent: Option<&'a SelectorList>,
    depth: usize,
}

impl Parser<'_> {
    /// A selector that is relative to `first` starts with that.
    fn selector(self, text: &str, first: Option<Test>) -> Option<Selector> {
        let mut text = Some(text.trim()).filter(|text| !text.is_empty() && self.depth < MAX_NESTING)?;
        let mut parts = Vec::from_iter(first.map(|test| Part { combinator: ' ', tests: vec![test] }));
        while !text.is_empty() && parts.len() < MAX_PARTS {
            let combinator = text.chars().next().filter(|c| matches!(c, '>' | '+' | '~'));
            text = text[usize::from(combinator.is_some())..].trim_start();
            let mut tests = Vec::new();
            while text.starts_with(|c: char| !c.is_ascii_whitespace() && !matches!(c, '>' | '+' | '~')) {
                tests.push(self.take_test(&mut text)?);
            }
            parts.push(Part { combinator: combinator.unwrap_or(' '), tests });
            text = text.trim_start();
        }
        let weights = parts.iter().flat_map(|part| &part.tests).map(Test::specificity);
        let specificity = weights.fold([0; 3], |sum, own| [0, 1, 2].map(|rank| own[rank].saturating_add(sum[rank])));
        (text.is_empty() && parts.iter().all(|part| !part.tests.is_empty())).then_some(Selector { parts, specificity })
    }

    fn list(self, text: &str, first: Option<Test>) -> SelectorList {
        let inner = Parser { depth: self.depth + 1, ..self };
        split_list(text).filter_map(|text| inner.selector(text, first.clone())).collect()
    }

    fn take_test(self, text: &mut &str) -> Option<Test> {
        let Some(sign) = text.chars().next().filter(|c| matches!(c, '*' | '&' | '.' | '#' | '[' | ':')) else {
            return take_name(text).map(Test::Name);
        };
        *text = &text[1..];
        match sign {
            '*' => Some(Test::Not(Rc::new([]))),
            '&' => self.parent.cloned().map(Test::Is),
            '.' => take_name(text).map(Test::Class),
            '#' => {
                let value = take_name(text)?;
                Some(Test::Attribute { name: "id".to_owned(), operator: Some('#'), value, ignores_case: false })
            }
            '[' => attribute_test(take_until(text, ']')?),
            _ => self.take_pseudo_class(text),
        }
    }

    fn take_pseudo_class(self, text: &mut &str) -> Option<Test> {
        let name = take_name(text)?.to_ascii_lowercase();
        let mut argument = "";
        if let Some(rest) = text.strip_prefix('(') {
            *text = rest;
            argument = take_until(text, ')')?.trim();
        }
        Some(match name.as_str() {
            "is" | "matches" | "-webkit-any" => Test::Is(self.list(argument, None)),
            "where" => {
                let weightless = |own: &Selector| Selector { specificity: [0; 3], ..own.clone() };
                Test::Is(self.list(argument, None).iter().map(weightless).collect())
            }
            "not" => Test::Not(self.list(argument, None)),
            "has" => Test::Has(self.list(argument, Some(Test::Subject))),
            _ if name.starts_with("nth-") => {
                let (formula, among) = argument.split_once(" of ").unzip();
                let formula = formula.unwrap_or(argument).to_ascii_lowercase();
                Test::Nth { name, formula, among: among.map(|among| self.list(among, None)) }
            }
            _ => Test::Pseudo { name, argument: argument.to_owned() },
        })
    }
}

impl Selector {
    /// A page that lacks one of these classes has no element that matches.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        let tests = self.parts.iter().flat_map(|part| &part.tests);
        tests.filter_map(|test| if let Test::Class(class) = test { Some(class.as_str()) } else { None })
    }

    pub fn matches(&self, place: &Place) -> bool {
        parts_match(&self.parts, place, None)
    }

    /// Whether, as the argument of `:has`, it matches `place` or anything inside that.
    fn is_found_from(&self, place: &Place, subject: &Element) -> bool {
        parts_match(&self.parts, place, Some(subject)) || place.children().any(|own| self.is_found_from(&own, subject))
    }
}

fn parts_match(parts: &[Part], place: &Place, subject: Option<&Element>) -> bool {
    let Some((last, before)) = parts.split_last() else { return true };
    let fits = |other: Place| parts_match(before, &other, subject);
    last.tests.iter().all(|test| test.passes(place, subject))
        && match last.combinator {
            _ if before.is_empty() => true,
            '>' => place.ancestors().take(1).any(fits),
            '+' => place.earlier().take(1).any(fits),
            '~' => place.earlier().any(fits),
            _ => place.ancestors().any(fits),
        }
}

impl Test {
    fn specificity(&self) -> [usize; 3] {
        match self {
            Test::Subject => [0; 3],
            Test::Name(_) => [0, 0, 1],
            Test::Attribute { operator: Some('#'), .. } => [1, 0, 0],
            Test::Class(_) | Test::Attribute { .. } | Test::Pseudo { .. } | Test::Nth { .. } => [0, 1, 0],
            Test::Is(list) | Test::Not(list) | Test::Has(list) => {
                list.iter().map(|selector| selector.specificity).max().unwrap_or_default()
            }
        }
    }

    fn passes(&self, place: &Place, subject: Option<&Element>) -> bool {
        let element = place.element;
        let any_matches = |list: &SelectorList, place: &Place| list.iter().any(|selector| selector.matches(place));
        match self {
            Test::Name(name) => element.name.eq_ignore_ascii_case(name),
            Test::Class(class) => element.has_class(class),
            Test::Attribute { name, operator, value, ignores_case } => {
                element.attribute(name).is_some_and(|own| match ignores_case {
                    true => value_matches(&own.to_lowercase(), *operator, &value.to_lowercase()),
                    false => value_matches(own, *operator, value),
                })
            }
            Test::Pseudo { name, argument } => has_pseudo_class(place, name, argument),
            Test::Nth { name, formula, among } => {
                // A row has only rows beside it, and counting thousands of them for each would take long.
                let is_of_type = name.ends_with("of-type") && !element.is_any(&["tr"]);
                let counts = |other: &Place| {
                    (!is_of_type || other.element.name == element.name)
                        && among.as_ref().is_none_or(|list| any_matches(list, other))
                };
                let number = match name.contains("last") {
                    true => 1 + place.later().filter(counts).count(),
                    false if is_of_type || among.is_some() => 1 + place.earlier().filter(counts).count(),
                    false => place.number,
                };
                counts(place) && is_nth(formula, number)
            }
            Test::Is(list) => any_matches(list, place),
            Test::Not(list) => !any_matches(list, place),
            Test::Has(list) => list.iter().any(|selector| {
                let is_found = |other: Place| selector.is_found_from(&other, element);
                match selector.parts.get(1).map(|part| part.combinator) {
                    Some('+') => place.later().take(selector.parts.len() - 1).any(is_found),
                    Some('~') => place.later().any(is_found),
                    _ => place.children().any(is_found),
                }
            }),
            Test::Subject => subject.is_some_and(|subject| std::ptr::eq(subject, element)),
        }
    }
}

fn value_matches(own: &str, operator: Option<char>, wanted: &str) -> bool {
    match operator {
        None => true,
        Some('=' | '#') => own == wanted,
        Some('|') => own.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('-')),
        _ if wanted.is_empty() => false,
        Some('~') => own.split_whitespace().any(|word| word == wanted),
        Some('^') => own.starts_with(wanted),
        Some('$') => own.ends_with(wanted),
        Some(_) => own.contains(wanted),
    }
}

/// All others, such as `:hover`, `:target` and `:before`, match no element until somebody does something.
fn has_pseudo_class(place: &Place, name: &str, argument: &str) -> bool {
    let element = place.element;
    let has = |attribute| element.attribute(attribute).is_some();
    let counts = |other: Place| !name.ends_with("of-type") || other.element.name == element.name;
    match name {
        "first-child" | "first-of-type" => !place.earlier().any(counts),
        "last-child" | "last-of-type" => !place.later().any(counts),
        "only-child" | "only-of-type" => !place.earlier().chain(place.later()).any(counts),
        "link" | "any-link" => has("href"),
        "root" => element.is_any(&["html"]),
        "empty" => element.children.is_empty(),
        "checked" => has("checked") || has("selected"),
        "disabled" | "required" | "open" => has(name),
        "enabled" => !has("disabled"),
        "lang" => {
            let language = [*place].into_iter().chain(place.ancestors()).find_map(|own| own.element.attribute("lang"));
            language.is_some_and(|own| value_matches(&own.to_lowercase(), Some('|'), &argument.to_lowercase()))
        }
        _ => false,
    }
}

/// Whether `number` is one of those that a formula such as `2n+1` gives.
fn is_nth(formula: &str, number: usize) -> bool {
    let formula = formula.replace(' ', "").replace("odd", "2n+1").replace("even", "2n");
    let (step, offset) = formula.split_once('n').unwrap_or(("0", &formula));
    let step: i32 = step.parse().unwrap_or(if step == "-" { -1 } else { 1 });
    let distance = number as i64 - i64::from(offset.parse::<i32>().unwrap_or(0));
    distance == 0 || (step != 0 && distance % i64::from(step) == 0 && distance / i64::from(step) > 0)
}
