//! What the pointer does on the editor's board: moving, drawing and setting up. All of it happens at the playhead.

use shakmaty::Square;

use super::outline::after_pause;
use super::{ClipKind, Studio};
use crate::chess::kungfu::{Board, Mover, Piece, Route, Tick, Ticks};
use crate::chess::movie::{self, Drawing, DrawingShape, Ink, Instruction, LAST_TICK, Script, Setting};
use crate::chess::pgn::travel::Spot;
use crate::show::control::{BoardTool, Direction, Tool};
use crate::show::items::{Answer, say};
use crate::show::words::{answers, editor};

/// A new drawing stays at least this long.
const LEAST_DRAWING_TIME: Ticks = Ticks(200);
/// The buttons step through these ticks a square, and these ticks of rest.
const PACES: [u64; 11] = [10, 20, 30, 45, 50, 60, 80, 100, 120, 150, 200];
const RESTS: [u64; 11] = [100, 130, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000];

impl Studio {
    pub fn board(&self) -> &Board {
        self.movie.run().board()
    }

    pub(super) fn take_tool(&mut self, tool: BoardTool) {
        self.tool = tool;
        self.brush = None;
        self.movie.empty_hand();
        if tool == BoardTool::SetUp {
            self.stop_at(self.playhead);
        }
    }

    pub(super) fn grab(&mut self, square: Square) -> Answer {
        let held = self.movie.hand.held.take();
        let piece = self.board().piece_at(square);
        match (self.tool, self.brush, held) {
            (BoardTool::Draw, ..) => self.arrow = Some((square, square.into())),
            (BoardTool::SetUp, Some(brush), _) => return self.paint(brush, square),
            (_, _, Some((from, own)))
                if piece.is_none_or(|piece| piece.color != own.color && self.tool == BoardTool::Move) =>
            {
                return self.send(own, Route { from, to: square });
            }
            _ => {
                self.movie.hand.held = piece.map(|piece| (square, piece));
                self.movie.hand.dragged_to = piece.map(|_| square.into());
            }
        }
        None
    }

    pub(super) fn point(&mut self, spot: Option<Spot>) {
        let ends = self.arrow.iter_mut().map(|(_, end)| end).chain(&mut self.movie.hand.dragged_to);
        for end in ends {
            *end = spot.unwrap_or(*end);
        }
    }

    pub(super) fn release(&mut self, square: Option<Square>) -> Answer {
        if let Some((from, _)) = self.arrow.take() {
            return self.draw(from, square?);
        }
        self.movie.hand.dragged_to.take()?;
        // After a click on a piece, a second one names its square.
        let (from, piece) = self.movie.hand.held.take_if(|(from, _)| Some(*from) != square)?;
        match square {
            Some(to) => self.send(piece, Route { from, to }),
            None if self.tool == BoardTool::SetUp => self.paint(Tool::Erase, from),
            None => None,
        }
    }

    fn send(&mut self, piece: Piece, route: Route) -> Answer {
        if self.tool == BoardTool::SetUp {
            self.put(Some(piece), route.to, Some(route.from))
        } else {
            self.add_move(piece, route)
        }
    }

    /// A piece that is resting sets off as soon as it is ready.
    fn add_move(&mut self, piece: Piece, route: Route) -> Answer {
        let tick = self.board().standing(route.from)?.ready.max(self.playhead);
        let mut then = self.movie.timeline.clone();
        then.seek(tick);
        if let Err(why) = then.run().board().allows(route) {
            return Some(answers::refused(route, why));
        }
        let has_waited = tick > self.playhead;
        if !self.is_playing {
            self.go_to(tick);
        }
        let instruction = Instruction::Move { route, named: Some(piece) };
        self.change(|document| Some(document.add(&instruction, tick)))
            .or(say(editor::WAITS_FOR_REST).filter(|_| has_waited))
    }

    /// Drawing the same thing again in the same colour takes it away.
    fn draw(&mut self, from: Square, to: Square) -> Answer {
        let shape = if from == to { DrawingShape::Mark(from) } else { DrawingShape::Arrow(Route { from, to }) };
        let (start, ink) = (self.playhead, self.ink);
        let shown = self.outline.clips.iter().find_map(|clip| match clip.kind {
            ClipKind::Drawing(own) if own.shape == shape && (own.start..own.stop).contains(&start) => {
                Some((clip.lines[0], own.ink))
            }
            _ => None,
        });
        let stop = self.end_of_drawing();
        // It is not selected, so that the next colour is for the next drawing.
        self.change_and_deselect(|document| match shown {
            Some((line, own_ink)) if own_ink == ink => document.remove(&[line]),
            Some((line, _)) => document.set_ink(line, ink),
            None => _ = document.add_drawing(&Drawing { shape, ink, start, stop }),
        })
    }

    /// A drawing stays until the next caption, or until one could come.
    fn end_of_drawing(&self) -> Tick {
        let arrivals = self.board().movers().iter().map(Mover::arrival);
        let caption = self.outline.caption_at(self.playhead).map(|index| &self.outline.clips[index]);
        let read_by = caption
            .and_then(|clip| if let ClipKind::Caption { read_by, .. } = clip.kind { Some(read_by) } else { None });
        let next_caption = caption.map(|clip| clip.stop).filter(|&stop| stop < self.outline.end);
        let stop = next_caption.or(arrivals.chain(read_by).max().map(after_pause)).unwrap_or_default();
        stop.max(self.playhead + LEAST_DRAWING_TIME).min(LAST_TICK)
    }

    /// The colour is for the next drawings, and for the selected one too.
    pub(super) fn choose_ink(&mut self, ink: Ink) -> Answer {
        self.ink = ink;
        let line = self.selected_clip().filter(|clip| matches!(clip.kind, ClipKind::Drawing(_)))?.lines[0];
        self.change(|document| {
            document.set_ink(line, ink);
            Some(line)
        })
    }

    /// A second click with the same piece takes it off again.
    fn paint(&mut self, brush: Tool, square: Square) -> Answer {
        match brush {
            Tool::Add(piece) if self.board().piece_at(square) != Some(piece) => self.put(Some(piece), square, None),
            _ if self.board().piece_at(square).is_some() => self.put(None, square, None),
            _ => Some(answers::no_piece(square)),
        }
    }

    /// Puts a piece, or nothing, in the place of what stands on a square. The piece may come `from` another.
    fn put(&mut self, piece: Option<Piece>, square: Square, from: Option<Square>) -> Answer {
        let is_taken = self.board().piece_at(square).is_some();
        if !is_taken && !self.board().is_free(square) {
            return Some(answers::claimed(square));
        }
        let tick = self.playhead;
        self.change_and_deselect(|document| {
            for emptied in from.into_iter().chain(is_taken.then_some(square)) {
                document.take_piece(emptied, tick);
            }
            if let Some(piece) = piece {
                document.put_piece(piece, square, tick);
            }
        })
    }

    pub(super) fn set_position(&mut self, pieces: &[(Piece, Square)]) -> Answer {
        let tick = self.playhead;
        self.change_and_deselect(|document| document.set_position(pieces, tick))
    }

    pub(super) fn set_standard_position(&mut self) -> Answer {
        self.set_position(&Script::standard_position())
    }

    /// Takes the clipboard's text, or why there is none. It is typed if someone is typing, and else it is a position.
    pub fn paste(&mut self, text: Result<String, String>) {
        self.answer = match (text, self.prompt.as_mut().and_then(|prompt| prompt.field.as_mut())) {
            (Err(why), _) => Some(answers::not_pasted(&why)),
            (Ok(text), Some(field)) => (!field.insert(text.trim())).then(|| editor::too_long(field.limit)),
            (Ok(text), None) => {
                position_in(&text).map_or(say(editor::NO_POSITION), |pieces| self.set_position(&pieces))
            }
        };
    }

    pub(super) fn step_pace(&mut self, direction: Direction) -> Answer {
        self.set(Setting::Pace(neighbour(&PACES, self.board().settings.pace, direction)?))
    }

    pub(super) fn step_rest(&mut self, direction: Direction) -> Answer {
        self.set(Setting::Rest(neighbour(&RESTS, self.board().settings.rest, direction)?))
    }

    fn set(&mut self, setting: Setting) -> Answer {
        let tick = self.playhead;
        self.change_and_deselect(|document| document.set(setting, tick))
    }
}

fn neighbour(steps: &[u64], now: Ticks, direction: Direction) -> Option<Ticks> {
    let mut steps = steps.iter().map(|&step| Ticks(step));
    if direction == Direction::Forward { steps.find(|&step| step > now) } else { steps.rfind(|&step| step < now) }
}

/// Finds a FEN anywhere in the text, or else takes the lines that `p` prints.
fn position_in(text: &str) -> Option<Vec<(Piece, Square)>> {
    let mut words = text.split(|c: char| c.is_whitespace() || c == '"');
    if let Some(board) = words.find_map(|word| word.parse::<shakmaty::Board>().ok().filter(|_| word.contains('/'))) {
        return Some(board.into_iter().map(|(square, piece)| (piece.into(), square)).collect());
    }
    let (script, _) = movie::read(text).ok()?;
    crate::text::lines(text).any(|line| line.trim_start().starts_with('-')).then_some(script.position)
}
