//! Which games get a board, which only a line, and how they are shared among pages.

use std::ops::Range;

use crate::show::content::feed::{FeedState, LiveBoard};

/// Up to so many boards are better seen small than in turns.
const MAX_BOARDS_UNPAGED: usize = 16;
const MAX_BOARDS_A_PAGE: usize = 12;
const MAX_ROWS_A_PAGE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PageKind {
    #[default]
    Boards,
    /// The players are listed with their boards.
    Pairings,
    /// The games are listed with their results.
    Results,
}

#[derive(Default)]
pub struct Lineup {
    pub display: PageKind,
    /// These index the feed's boards: first those that are drawn, and then those that get a line.
    pub order: Vec<usize>,
    pub boards_drawn: usize,
    pub boards_per_page: usize,
    pub is_round_over: bool,
}

pub fn is_unplayed(board: &LiveBoard) -> bool {
    board.record.plies == 0 && (board.record.header.is_bye() || board.record.header.is_forfeit())
}

pub fn is_decided(board: &LiveBoard) -> bool {
    board.record.is_over() || is_unplayed(board)
}

impl Lineup {
    pub fn new(feed: &FeedState, has_just_ended: impl Fn(&LiveBoard) -> bool) -> Lineup {
        let boards = &feed.boards;
        let is_round_over = boards.iter().all(is_decided);
        let played = boards.iter().filter(|board| !is_unplayed(board)).count();
        let display = if played == 0 && !boards.is_empty() {
            PageKind::Results
        } else if feed.is_replay {
            PageKind::Boards
        } else if is_round_over && played > MAX_BOARDS_UNPAGED {
            PageKind::Results
        } else if !is_round_over && boards.iter().all(|board| board.record.plies == 0) {
            PageKind::Pairings
        } else {
            PageKind::Boards
        };
        let (played, mut lines): (Vec<usize>, Vec<usize>) =
            (0..boards.len()).partition(|&at| display == PageKind::Boards && !is_unplayed(&boards[at]));
        let boards_per_page = Paging::new(PageKind::Boards, played.len()).per_page;
        let is_current = |&at: &usize| {
            feed.is_replay || is_round_over || !boards[at].record.is_over() || has_just_ended(&boards[at])
        };
        // A game that ends keeps its place, so that nobody has to look for theirs again. Only a whole page goes.
        let mut order = Vec::new();
        for page in played.chunks(boards_per_page) {
            if page.iter().any(is_current) {
                order.extend(page);
            } else {
                lines.extend(page);
            }
        }
        let boards_drawn = order.len();
        lines.sort_unstable();
        order.extend(lines);
        Lineup { display, order, boards_drawn, boards_per_page, is_round_over }
    }
}

/// All pages are of one size, so that what is on them is as large as it can be and stays so.
#[derive(Clone, Copy)]
pub struct Paging {
    pub total: usize,
    pub pages: usize,
    pub per_page: usize,
}

impl Paging {
    pub(super) fn new(display: PageKind, total: usize) -> Paging {
        let most = match display {
            PageKind::Boards if total <= MAX_BOARDS_UNPAGED => MAX_BOARDS_UNPAGED,
            PageKind::Boards => MAX_BOARDS_A_PAGE,
            PageKind::Pairings | PageKind::Results => MAX_ROWS_A_PAGE,
        };
        let pages = total.div_ceil(most).max(1);
        Paging::of(total, total.div_ceil(pages))
    }

    pub(super) fn of(total: usize, per_page: usize) -> Paging {
        let per_page = per_page.max(1);
        Paging { total, pages: total.div_ceil(per_page).max(1), per_page }
    }

    pub fn range(self, page: usize) -> Range<usize> {
        (page * self.per_page).min(self.total)..((page + 1) * self.per_page).min(self.total)
    }
}
