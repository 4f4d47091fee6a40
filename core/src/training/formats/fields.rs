//! What only some formats hold.

macro_rules! fields {
    ($($field:ident = $bit:literal: $words:literal,)*) => {
        bitflags::bitflags! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct Fields: u32 {
                $(const $field = 1 << $bit;)*
            }
        }

        const WORDS: &[(Fields, &str)] = &[$((Fields::$field, $words),)*];
    };
}

fields! {
    MOVE_NUMBER = 0: "move numbers",
    LARGE_MOVE_NUMBER = 1: "move numbers above 1023",
    FLAGS = 2: "the flags in HCPE's result byte",
    PSV_PADDING = 3: "PSV's padding byte",
    HCPE_PADDING = 4: "HCPE's padding byte",
    PADDING = 5: "the padding byte",
    GAME = 6: "game boundaries",
    HCPE3_END = 7: "HCPE3's end flags",
    PACK_END = 8: "PACK's end reasons",
    SBINPACK_END = 9: "sbinpack's result codes",
    SAZPACK_END = 10: "sazpack's end codes",
    CANDIDATES = 11: "candidates and their visits",
    LARGE_VISITS = 12: "visits above 65535",
    UNTRAINED = 13: "which plies are not to be trained on",
    OPPONENT = 14: "the opponent and move limit",
    METADATA = 15: "metadata and stem scores",
    TARGETS = 16: "priors, WDL and other targets",
    LABELS = 17: "moves, scores and results",
}

impl Fields {
    /// What every game has, if its format holds it.
    pub const IN_EVERY_GAME: Self = Self::HCPE3_END
        .union(Self::PACK_END)
        .union(Self::SBINPACK_END)
        .union(Self::SAZPACK_END)
        .union(Self::TARGETS);

    pub fn in_words(self) -> impl Iterator<Item = &'static str> {
        WORDS.iter().filter(move |(field, _)| self.contains(*field)).map(|(_, words)| *words)
    }
}
