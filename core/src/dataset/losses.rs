//! What a conversion has had to leave out or make up.

use crate::training::Format::{self, Hcpe, Hcpe3, Jsonl, Pack, Psv, Sazpack, Sbinpack};
use crate::training::ending::End;
use crate::training::game::Game;
use crate::training::{Sample, Unpacked};

/// What only some formats hold.
#[derive(Clone, Copy)]
enum Field {
    MoveNumber,
    LargeMoveNumber,
    Flags,
    PsvPadding,
    HcpePadding,
    Padding,
    Game,
    Hcpe3End,
    PackEnd,
    SbinpackEnd,
    SazpackEnd,
    Candidates,
    LargeVisits,
    Untrained,
    Opponent,
    Metadata,
    Targets,
}

/// Each field, its name and the formats that hold it. JSON Lines holds them all.
const FIELDS: [(Field, &str, &[Format]); 17] = [
    (Field::MoveNumber, "move numbers", &[Psv, Pack, Sbinpack]),
    (Field::LargeMoveNumber, "move numbers above 1023", &[Psv, Hcpe, Hcpe3, Pack, Sazpack]),
    (Field::Flags, "the flags in HCPE's result byte", &[Hcpe, Hcpe3]),
    (Field::PsvPadding, "PSV's padding byte", &[Psv]),
    (Field::HcpePadding, "HCPE's padding byte", &[Hcpe]),
    (Field::Padding, "the padding byte", &[Psv, Hcpe]),
    (Field::Game, "game boundaries", &[Hcpe3, Pack, Sbinpack, Sazpack]),
    (Field::Hcpe3End, "HCPE3's end flags", &[Hcpe, Hcpe3]),
    (Field::PackEnd, "PACK's end reasons", &[Pack]),
    (Field::SbinpackEnd, "sbinpack's result codes", &[Sbinpack]),
    (Field::SazpackEnd, "sazpack's end codes", &[Sazpack]),
    (Field::Candidates, "candidates and their visits", &[Hcpe3, Sazpack]),
    (Field::LargeVisits, "visits above 65535", &[Psv, Hcpe, Pack, Sbinpack, Sazpack]),
    (Field::Untrained, "which plies are not to be trained on", &[Hcpe3]),
    (Field::Opponent, "the opponent and move limit", &[Hcpe3]),
    (Field::Metadata, "metadata and stem scores", &[Sbinpack]),
    (Field::Targets, "priors, WDL and other targets", &[Sazpack]),
];

/// The fields that the input was seen to have, and to lack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    present: u32,
    absent: u32,
}

impl Losses {
    #[inline(always)]
    fn see(&mut self, field: Field, present: bool) {
        self.present |= u32::from(present) << field as u32;
        self.absent |= u32::from(!present) << field as u32;
    }

    #[inline(always)]
    pub(super) fn see_record<S: Sample>(&mut self, record: &S) {
        // PSV's own "unknown" is neither lost nor made up.
        if S::FORMAT != Psv || record.move_number() != 0 {
            self.see(Field::MoveNumber, S::FORMAT == Psv);
        }
        let padding = if S::FORMAT == Psv { Field::PsvPadding } else { Field::HcpePadding };
        self.see(padding, record.padding() != 0);
        self.see_position(record.move_number().into(), record.flags());
    }

    pub(super) fn see_unpacked(&mut self, unpacked: &Unpacked) {
        if unpacked.numbered {
            self.see(Field::MoveNumber, true);
        }
        self.see(Field::Padding, unpacked.padding != 0);
        self.see_position(unpacked.move_number(), unpacked.flags);
    }

    #[inline(always)]
    fn see_position(&mut self, move_number: u32, flags: u8) {
        self.see(Field::LargeMoveNumber, move_number > 1023);
        self.see(Field::Flags, flags != 0);
        self.see(Field::Game, false);
        self.see(Field::Candidates, false);
    }

    pub(super) fn see_game(&mut self, game: &Game) {
        let numbered = !matches!(game.end, End::Hcpe3 { .. } | End::Sazpack { .. });
        let untrained = game.plies.iter().any(|ply| ply.candidate_count == 0);
        self.see(Field::MoveNumber, numbered);
        self.see(Field::LargeMoveNumber, game.start.move_number > 1023);
        self.see(Field::Game, true);
        self.see(Field::Hcpe3End, matches!(game.end, End::Hcpe3 { .. }));
        self.see(Field::PackEnd, matches!(game.end, End::Pack { .. }));
        self.see(Field::SbinpackEnd, matches!(game.end, End::Sbinpack { .. }));
        self.see(Field::SazpackEnd, game.has_targets());
        self.see(Field::Candidates, game.has_candidates());
        self.see(Field::LargeVisits, game.candidates.iter().any(|entry| entry.visits > 0xffff));
        self.see(Field::Untrained, game.has_candidates() && untrained);
        self.see(Field::Opponent, game.opponent != 0);
        self.see(Field::Metadata, !game.metadata.is_empty() || game.stem_score != 0);
        self.see(Field::Targets, game.has_targets());
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.present |= other.present;
        self.absent |= other.absent;
    }

    /// In words, for a conversion to `target`.
    pub fn notes(self, target: Format) -> Vec<String> {
        if target == Jsonl {
            return Vec::new();
        }
        let has = |set: u32, field: Field| set >> field as u32 & 1 != 0;
        let lost: Vec<_> = FIELDS
            .iter()
            .filter(|(field, _, formats)| has(self.present, *field) && !formats.contains(&target))
            .map(|(_, name, _)| *name)
            .collect();
        let mut notes = Vec::new();
        if !lost.is_empty() {
            notes.push(format!("{target} cannot hold: {}", lost.join("; ")));
        }
        let made_up = [
            (
                has(self.absent, Field::MoveNumber) && matches!(target, Psv | Pack | Sbinpack),
                "the input lacks move numbers: games count from 1, lone positions get 0 in PSV",
            ),
            (
                has(self.absent, Field::Game) && target.holds_only_games(),
                "each lone position became a game of one move",
            ),
            (
                has(self.absent, Field::Candidates) && target == Hcpe3,
                "the move played became the only candidate, with one visit",
            ),
            (
                has(self.present, Field::Targets) && target != Sazpack,
                "scores were computed from the root WDL",
            ),
        ];
        notes
            .extend(made_up.iter().filter(|(applies, _)| *applies).map(|(_, note)| (*note).into()));
        notes
    }
}
