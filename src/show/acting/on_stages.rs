//! Actions on the item that is showing.

use shakmaty::EnPassantMode;
use shakmaty::fen::Fen;

use super::{Answer, say};
use crate::control::{Action, Direction};
use crate::kungfu::{Settings, Tick, Ticks};
use crate::movie::{PlaySpeed, write};
use crate::show::stage::{GameStage, MovieStage, WallStage};
use crate::show::{Request, count_of};

const SKIP: Ticks = Ticks(500);

pub(super) fn act_on_movie(
    movie: &mut MovieStage,
    action: Action,
    flipped: bool,
    paused: &mut bool,
    requests: &mut Vec<Request>,
) -> Answer {
    let mut print = |text: String, what: &str| {
        requests.push(Request::Print(text));
        Some(format!("The {what} was printed to the terminal"))
    };
    match action {
        Action::Restart => {
            return say(if movie.restart() { "Restarted: u brings your moves back" } else { "Restarted" });
        }
        Action::SkipAhead => {
            movie.step(Direction::Forward, SKIP);
            return say("5 seconds ahead");
        }
        Action::Step(direction) => movie.step(direction, Ticks::SECOND),
        Action::StepTick(direction) => {
            *paused = true;
            movie.step(direction, Ticks(1));
            return Some(format!("Tick {}", movie.timeline.now()));
        }
        Action::Jump(Direction::Back) => movie.seek(Tick::ZERO),
        Action::Jump(Direction::Forward) => {
            movie.find_end();
            movie.seek(movie.length());
        }
        Action::Seek(share) => movie.seek(Tick((movie.length().0 as f64 * f64::from(share)).round() as u64)),
        Action::StandardSettings => {
            movie.change_settings(Settings::STANDARD);
            return say("Standard game settings");
        }
        Action::FastSettings => {
            movie.change_settings(Settings::FAST);
            return say("Fast game settings");
        }
        Action::PrintMovie => return print(write::take(&movie.timeline), "movie"),
        Action::PrintPosition => return print(write::position(movie.run().board()), "position"),
        Action::Save => requests.push(Request::Save(write::take(&movie.timeline))),
        Action::Keep => {
            movie.timeline.keep_inputs();
            return Some(format!(
                "Kept {}: a restart replays the take",
                count_of(movie.timeline.inputs().len(), "move")
            ));
        }
        Action::Forget => {
            movie.forget();
            return say("The moves are forgotten: u brings them back");
        }
        Action::Undo => return say(if movie.undo() { "The moves are back" } else { "There is nothing to bring back" }),
        Action::PickTool(tool) => movie.pick_tool(tool),
        Action::JoinIn if movie.has_cursors() => {
            movie.cursors = Default::default();
            return say("The pad controls the show again");
        }
        Action::JoinIn => {
            movie.offer_cursors();
            return say("A picks and places · L and R jump · X finds a capture");
        }
        Action::Grab(square) => return movie.grab(square, *paused).err(),
        Action::Release(square) => return movie.release(square, *paused).err(),
        Action::Steer(pad, button) => return movie.steer(pad, button, flipped, *paused).err(),
        Action::Variation(_) => return say("A movie has no variations"),
        _ => {}
    }
    None
}

pub(super) fn act_on_game(
    game: &mut GameStage,
    action: Action,
    speed: PlaySpeed,
    paused: &mut bool,
    requests: &mut Vec<Request>,
) -> Answer {
    // Whoever steps through a game is studying it, and autoplay would take the position away.
    *paused |= matches!(
        action,
        Action::Step(_) | Action::StepTick(_) | Action::Jump(_) | Action::Seek(_) | Action::GoToMove(_)
    );
    match action {
        Action::Restart => {
            game.go_to_ply(0, speed);
            return say("Restarted");
        }
        Action::SkipAhead => {
            game.skip(PlaySpeed::STANDARD.tick_length() * SKIP.0 as u32);
            return say("5 seconds ahead");
        }
        Action::Step(direction) | Action::StepTick(direction) if !game.step(direction, speed) => {
            return say(match direction {
                Direction::Back => "This is the start",
                Direction::Forward if game.is_on_main_line() => "This is the end",
                Direction::Forward => "The variation ends here: Up or Esc leaves it",
            });
        }
        Action::Jump(direction) => game.go_to_ply(if direction == Direction::Back { 0 } else { usize::MAX }, speed),
        Action::Seek(share) => game.go_to_ply((game.game.plies as f32 * share).round() as usize, speed),
        Action::GoToMove(node) => game.go_to(node, speed),
        Action::Variation(direction) if game.choose_variation(direction, speed) => *paused = true,
        Action::Variation(_) => return say("There is no variation here"),
        Action::PrintPosition => {
            requests.push(Request::Print(format!("{}\n", Fen::from_position(game.position()?, EnPassantMode::Legal))));
            return say("The FEN was printed to the terminal");
        }
        Action::StandardSettings => return say("Standard speed"),
        Action::FastSettings
        | Action::PrintMovie
        | Action::Save
        | Action::Keep
        | Action::Forget
        | Action::Undo
        | Action::JoinIn
        | Action::Grab(_) => {
            return say("That is for Kung Fu movies: the menu starts a game");
        }
        _ => {}
    }
    None
}

pub(super) fn act_on_wall(
    wall: &mut WallStage,
    action: Action,
    speed: PlaySpeed,
    paused: &mut bool,
    requests: &mut Vec<Request>,
) -> Answer {
    /// The usual number of boards in a row.
    const ROW: usize = 4;
    match (action, &mut wall.enlarged) {
        // B on the pad.
        (Action::Restart, Some(_)) => _ = wall.go_back(),
        (_, Some(tile)) => {
            // A live game does not play on by itself, so there is nothing to pause.
            let mut is_studied = *paused;
            let answer = act_on_game(&mut tile.stage, action, speed, &mut is_studied, requests);
            *paused |= is_studied && wall.is_replay;
            return answer;
        }
        (Action::Enlarge(place), None) => wall.enlarge(place.map(|place| wall.range().start + place)),
        (Action::Step(direction) | Action::StepTick(direction), None) => wall.select(direction, 1),
        (Action::Variation(direction), None) => wall.select(direction, ROW),
        (Action::Restart | Action::Jump(Direction::Back), None) if wall.is_replay => wall.stand_at(0),
        (Action::Jump(Direction::Forward), None) if wall.is_replay => wall.stand_at(usize::MAX),
        _ => return say("Left and Right choose a board, and Enter or A enlarges it"),
    }
    None
}
