//! The test card's questions: which is asked, and what was answered with which keys.

use std::time::Duration;

use crate::show::ShowTime;
use crate::show::control::{Button, Input, Key, RemoteKey};
use crate::view::test_card::{TestCard, Topic};

/// So many different keys are listed in the report.
const MAX_KEYS: usize = 64;

pub struct Interview {
    wait: Duration,
    /// The answers are in the order of the topics. A question whose time ran out has None.
    answers: Vec<Option<bool>>,
    asked_at: ShowTime,
    clock: ShowTime,
    /// Each key that was pressed is here once, and the latest comes last.
    keys: Vec<String>,
}

impl Interview {
    pub fn new(wait: Duration) -> Interview {
        Interview { wait, answers: Vec::new(), asked_at: ShowTime::START, clock: ShowTime::START, keys: Vec::new() }
    }

    /// Returns the card to draw, or None once the last question is over.
    pub fn card(&self) -> Option<TestCard<'_>> {
        Some(TestCard {
            topic: *Topic::ALL.get(self.answers.len())?,
            time_left: self.wait.saturating_sub(self.clock - self.asked_at),
            last_key: self.keys.last().map(String::as_str).filter(|name| name.starts_with("remote")),
            clock: self.clock,
        })
    }

    pub fn advance_to(&mut self, clock: ShowTime) {
        self.clock = clock;
        if self.card().is_some_and(|card| card.time_left.is_zero()) {
            self.answer(None);
        }
    }

    fn answer(&mut self, answer: Option<bool>) {
        self.answers.push(answer);
        self.asked_at = self.clock;
    }

    pub fn input(&mut self, input: Input) {
        let (name, answer) = match input {
            Input::Key { key: Key::Escape, .. } => return self.answers.resize(Topic::ALL.len(), None),
            // What is typed may be meant for a prompt, and stays out of the report.
            Input::Key { key: Key::Char(_), .. } => return,
            Input::Key { key, repeat: false, .. } => (format!("keyboard {key:?}"), side(key, [Key::Left, Key::Right])),
            Input::PadDown { button, repeat: false, .. } => {
                (format!("pad {button:?}"), side(button, [Button::Left, Button::Right]))
            }
            Input::Remote { key, repeat: false } => {
                (format!("remote {key:?}"), side(key, [RemoteKey::Left, RemoteKey::Right]))
            }
            _ => return,
        };
        self.keys.retain(|key| *key != name);
        if self.keys.len() < MAX_KEYS {
            self.keys.push(name);
        }
        if answer.is_some() {
            self.answer(answer);
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, topic) in Topic::ALL.into_iter().enumerate() {
            let (subject, advice) = subject_and_advice(topic);
            lines.push(match self.answers.get(index).copied().flatten() {
                Some(true) => format!("test card: {subject}: yes"),
                Some(false) => format!("test card: {subject}: NO; {advice}"),
                None => format!("test card: {subject}: not answered"),
            });
        }
        let mut keys = self.keys.clone();
        keys.sort();
        lines.push(format!("keys pressed: {}", if keys.is_empty() { "none".to_owned() } else { keys.join(", ") }));
        lines
    }
}

/// Left is no, and right is yes.
fn side<T: PartialEq>(key: T, [left, right]: [T; 2]) -> Option<bool> {
    (key == left || key == right).then_some(key == right)
}

fn subject_and_advice(topic: Topic) -> (&'static str, &'static str) {
    match topic {
        Topic::Edges => ("all edges seen", "turn off the TV's overscan, or set margin to the number that you noted"),
        Topic::Colours => ("colours and greys right", "try the TV's other HDMI black level or RGB range"),
        Topic::Text => ("small text readable", "turn the TV's sharpness down, or choose its PC mode"),
        Topic::Motion => ("movement smooth and whole", "see the line on flips, and turn off the TV's motion smoothing"),
        Topic::Sound => ("sound heard", "see the lines on sound"),
        Topic::Remote => ("remote works", "see the lines on the remote"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::control::PadId;

    const WAIT: Duration = Duration::from_secs(30);

    fn key(key: Key, repeat: bool) -> Input {
        Input::Key { key, shift: false, repeat }
    }

    #[test]
    fn any_device_answers_and_silence_is_not_an_answer() {
        let mut interview = Interview::new(WAIT);
        interview.input(key(Key::Right, false));
        interview.input(key(Key::Right, true));
        interview.input(key(Key::Char('x'), false));
        interview.advance_to(ShowTime::START + WAIT / 2);
        interview.input(Input::PadDown { pad: PadId(0), button: Button::Left, repeat: false });
        interview.advance_to(ShowTime::START + WAIT);
        assert_eq!(interview.card().map(|card| (card.topic, card.time_left)), Some((Topic::Text, WAIT / 2)));
        interview.advance_to(ShowTime::START + 2 * WAIT);
        interview.input(Input::Remote { key: RemoteKey::Right, repeat: false });
        interview.input(Input::Remote { key: RemoteKey::Ok, repeat: false });
        assert_eq!(interview.card().unwrap().last_key, Some("remote Ok"));
        interview.input(key(Key::Escape, false));
        assert!(interview.card().is_none());

        let lines = interview.lines();
        let answers: Vec<&str> = lines.iter().filter_map(|line| line.split([':', ';']).nth(2)).map(str::trim).collect();
        assert_eq!(answers, ["yes", "NO", "not answered", "yes", "not answered", "not answered"]);
        assert_eq!(lines[6], "keys pressed: keyboard Right, pad Left, remote Ok, remote Right");
    }
}
