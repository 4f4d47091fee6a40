//! What a conversion has had to leave out or make up.

use crate::training::formats::Fields;
use crate::training::game::Game;
use crate::training::{Format, Sample, Unpacked};

/// The fields that the input was seen to have, and to lack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    present: Fields,
    absent: Fields,
}

impl Losses {
    #[inline(always)]
    fn see(&mut self, field: Fields, present: bool) {
        *(if present { &mut self.present } else { &mut self.absent }) |= field;
    }

    #[inline(always)]
    pub(super) fn see_sample<S: Sample>(&mut self, sample: &S) {
        let is_psv = S::FORMAT == Format::Psv;
        // PSV's own "unknown" is neither lost nor made up.
        if !is_psv || sample.move_number() != 0 {
            self.see(Fields::MOVE_NUMBER, is_psv);
        }
        let padding = if is_psv { Fields::PSV_PADDING } else { Fields::HCPE_PADDING };
        self.see_position(sample.move_number().into(), sample.flags(), padding, sample.padding());
    }

    pub(super) fn see_unpacked(&mut self, sample: &Unpacked) {
        self.has(Fields::MOVE_NUMBER, sample.numbered);
        self.see_position(sample.move_number(), sample.flags, Fields::PADDING, sample.padding);
    }

    /// For a field that is never made up.
    #[inline(always)]
    fn has(&mut self, field: Fields, present: bool) {
        self.present |= if present { field } else { Fields::empty() };
    }

    #[inline(always)]
    fn see_position(&mut self, move_number: u32, flags: u8, padding_field: Fields, padding: u8) {
        self.has(Fields::LARGE_MOVE_NUMBER, move_number > 1023);
        self.has(Fields::FLAGS, flags != 0);
        self.has(padding_field, padding != 0);
        self.absent |= Fields::GAME | Fields::CANDIDATES;
    }

    pub(super) fn see_game(&mut self, game: &Game) {
        let untrained = game.plies.iter().any(|ply| ply.candidate_count == 0);
        self.present |= Fields::GAME | (game.fields() & Fields::IN_EVERY_GAME);
        self.see(Fields::MOVE_NUMBER, game.fields().contains(Fields::MOVE_NUMBER));
        self.see(Fields::CANDIDATES, game.has_candidates());
        self.has(Fields::LARGE_MOVE_NUMBER, game.start.move_number > 1023);
        self.has(Fields::LARGE_VISITS, game.candidates.iter().any(|entry| entry.visits > 0xffff));
        self.has(Fields::UNTRAINED, game.has_candidates() && untrained);
        self.has(Fields::OPPONENT, game.opponent != 0);
        self.has(Fields::METADATA, !game.metadata.is_empty() || game.stem_score != 0);
    }

    pub(super) fn see_format(&mut self, format: Format) {
        self.see(Fields::LABELS, format != Format::Hcp);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.present |= other.present;
        self.absent |= other.absent;
    }

    /// In words, for a conversion to `target`.
    pub fn notes(self, target: Format) -> Vec<String> {
        let (holds, labels) = (target.description().holds | Fields::LABELS, Fields::LABELS);
        let (mut lost, mut made_up) = (self.present - holds, self.absent & holds);
        if target == Format::Hcp {
            (lost, made_up) = (self.present & labels, Fields::empty());
        } else if holds.is_all() {
            made_up &= labels;
        }
        // Where a field is lost whole, its large values need no word of their own.
        if !target.holds(Fields::MOVE_NUMBER) {
            lost -= Fields::LARGE_MOVE_NUMBER;
        }
        if !target.holds(Fields::CANDIDATES) {
            lost -= Fields::LARGE_VISITS;
        }
        let list = lost.in_words().collect::<Vec<_>>().join("; ");
        let notes = [
            (!lost.is_empty(), &*format!("{target} cannot hold: {list}")),
            (
                made_up.contains(Fields::MOVE_NUMBER),
                "the input lacks move numbers: games count from 1, lone positions get 0 in PSV",
            ),
            (
                made_up.contains(labels),
                "HCP has only positions: each got no move, the score 0 and a draw",
            ),
            (made_up.contains(Fields::GAME), "each lone position became a game of one move"),
            (
                made_up.contains(Fields::CANDIDATES) && !target.has_targets(),
                "the move played became the only candidate, with one visit",
            ),
            (lost.contains(Fields::TARGETS), "scores were computed from the root WDL"),
        ];
        notes.iter().filter(|(applies, _)| *applies).map(|(_, note)| (*note).into()).collect()
    }
}
