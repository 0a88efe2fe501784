//! Selecting, dragging and deleting the clips in the lanes.

use super::{Clip, ClipKind, Studio, shifted};
use crate::chess::kungfu::{Tick, Ticks};
use crate::chess::movie::Instruction;
use crate::show::control::{Direction, Grip};
use crate::show::items::{Answer, say};
use crate::show::words::editor;

/// These are shares of the lanes' width: how near a mark pulls, and how far a click may slip before it is a drag.
const SNAP_REACH: f32 = 0.007;
const CLICK_SLIP: f32 = 0.003;

/// The pointer is down on the lanes. A clip is changed only when it is let go.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    /// With no grip on the selected clip, it is the playhead that is being dragged.
    pub grip: Option<Grip>,
    /// Where the part that is held would go. It is None while this is still a click.
    pub target: Option<Tick>,
    pub is_snapped: bool,
    first_share: f32,
}

impl Clip {
    /// Where it would start and stop if the part that is held went to `target`.
    pub fn dragged(&self, grip: Grip, target: Tick) -> (Tick, Tick) {
        match (grip, &self.kind) {
            (Grip::Start, ClipKind::Drawing(_)) => (target.min(self.stop - Ticks(1)), self.stop),
            (Grip::Stop, ClipKind::Drawing(_)) => (self.start, target.max(self.start.next())),
            _ => (target, target + (self.stop - self.start)),
        }
    }
}

impl Studio {
    pub(super) fn begin_drag(&mut self, clip: Option<(usize, Grip)>, share: f32) {
        self.is_playing = false;
        self.selected = clip.map(|(index, _)| index).filter(|&index| index < self.outline.clips.len());
        let grip = self.selected.and(clip).map(|(_, grip)| grip);
        self.drag = Some(Drag { grip, target: None, is_snapped: false, first_share: share });
        self.slide(share);
    }

    pub(super) fn slide(&mut self, share: f32) {
        let Some(mut drag) = self.drag else { return };
        let slip = share - drag.first_share;
        let wanted = match (drag.grip, self.selected_clip()) {
            (Some(_), _) if drag.target.is_none() && slip.abs() < CLICK_SLIP => return,
            (Some(Grip::Stop), Some(clip)) => shifted(clip.stop, self.viewport.ticks_in(slip)),
            (Some(_), Some(clip)) => shifted(clip.start, self.viewport.ticks_in(slip)),
            _ => shifted(self.viewport.first, self.viewport.ticks_in(share)),
        };
        let mark = self.mark_near(wanted, drag.grip.is_some());
        let target = mark.unwrap_or(wanted);
        drag.target = Some(target);
        drag.is_snapped = mark.is_some();
        self.drag = Some(drag);
        if drag.grip.is_none() {
            self.seek(target);
        }
    }

    /// A clip snaps to the playhead too, but never to itself.
    fn mark_near(&self, tick: Tick, is_for_clip: bool) -> Option<Tick> {
        let others = self.outline.clips.iter().enumerate().filter(|&(index, _)| Some(index) != self.selected);
        let marks = others.flat_map(|(_, clip)| clip.marks()).chain(is_for_clip.then_some(self.playhead));
        let distance = |mark: &Tick| mark.0.abs_diff(tick.0);
        let reach = self.viewport.ticks_in(SNAP_REACH).unsigned_abs();
        marks.chain([Tick::ZERO]).min_by_key(distance).filter(|mark| distance(mark) <= reach)
    }

    pub(super) fn end_drag(&mut self) -> Answer {
        match self.drag.take()? {
            Drag { grip: Some(grip), target: Some(target), .. } => return self.move_selected(grip, target),
            Drag { grip: Some(_), target: None, .. } => self.go_to(self.selected_clip()?.start),
            Drag { grip: None, .. } => self.viewport.follow(self.playhead),
        }
        None
    }

    pub(super) fn move_selected(&mut self, grip: Grip, target: Tick) -> Answer {
        let Some(clip) = self.selected_clip().cloned() else { return say(editor::SELECT_FIRST) };
        let is_drawing = matches!(clip.kind, ClipKind::Drawing(_));
        if grip == Grip::Stop && !is_drawing {
            return say(editor::HAS_NO_END);
        }
        let (start, stop) = clip.dragged(grip, target);
        let answer = self.change(|document| {
            for &line in &clip.lines {
                document.retime(line, |place, _| if place == 0 { start } else { stop });
            }
            clip.lines.first().copied()
        });
        // The board shows what was moved, and a drawing that was only made longer is still in view.
        if grip != Grip::Stop {
            self.go_to(start);
        }
        answer
    }

    pub(super) fn nudge(&mut self, ticks: i64) -> Answer {
        let start = self.selected_clip().map_or(Tick::ZERO, |clip| clip.start);
        self.move_selected(Grip::Whole, shifted(start, ticks))
    }

    fn select(&mut self, index: usize) {
        self.selected = Some(index);
        self.stop_at(self.outline.clips[index].start);
    }

    /// With nothing selected, it starts from the playhead.
    pub(super) fn select_neighbour(&mut self, direction: Direction) {
        let clips = &self.outline.clips;
        let neighbour = match (direction, self.selected.filter(|&index| clips[index].start == self.playhead)) {
            (Direction::Back, Some(index)) => index.checked_sub(1),
            (Direction::Forward, Some(index)) => Some(index + 1).filter(|&next| next < clips.len()),
            (Direction::Back, None) => clips.iter().rposition(|clip| clip.start <= self.playhead),
            (Direction::Forward, None) => clips.iter().position(|clip| clip.start >= self.playhead),
        };
        if let Some(index) = neighbour {
            self.select(index);
        }
    }

    pub(super) fn select_fault(&mut self) -> Answer {
        let faults = || self.outline.faults().map(|(index, _)| index);
        let Some(next) = faults().find(|&index| Some(index) > self.selected).or(faults().next()) else {
            return say(editor::NO_FAULTS);
        };
        self.select(next);
        None
    }

    pub(super) fn delete(&mut self) -> Answer {
        let Some(clip) = self.selected_clip().cloned() else { return say(editor::SELECT_FIRST) };
        self.change_and_deselect(|document| {
            let before = document.clone();
            document.remove(&clip.lines);
            document.keep_board_empty(&before);
        })
    }

    pub(super) fn toggle_try(&mut self) -> Answer {
        let clip = self.selected_clip()?;
        let ClipKind::Move { piece, route, is_try, .. } = clip.kind else { return None };
        let instruction = if is_try { Instruction::Move { route, named: piece } } else { Instruction::Try(route) };
        let line = clip.lines[0];
        self.change(|document| {
            document.replace(line, &instruction);
            Some(line)
        })
    }
}
