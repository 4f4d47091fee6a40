//! The parts of `rsshogi.h` that several comparisons use.

use std::ffi::{CStr, c_char, c_void};

pub const MAX_MOVES: usize = 1024;

/// A board handle. The benchmark never frees one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Board(*mut c_void);

/// Always NULL here.
pub type NoError = Option<std::ptr::NonNull<c_void>>;

#[link(name = "rsshogi", kind = "dylib")]
unsafe extern "C" {
    safe fn rsshogi_cpu_tier() -> *const c_char;
    pub safe fn rsshogi_board_new() -> Board;
    pub safe fn rsshogi_board_reset(board: Board) -> i32;
    pub safe fn rsshogi_board_is_in_check(board: Board) -> i32;
    pub safe fn rsshogi_board_push(board: Board, mv: u16) -> i32;
    pub safe fn rsshogi_board_pop(board: Board) -> i32;
    pub fn rsshogi_board_set_sfen(
        board: Board,
        text: *const u8,
        length: usize,
        error: NoError,
    ) -> i32;
    pub fn rsshogi_board_to_sfen(board: Board, out: *mut u8, capacity: usize) -> i32;
    pub fn rsshogi_board_legal_moves(board: Board, out: *mut u16, capacity: usize) -> i32;
    pub safe fn rsshogi_board_to_packed_sfen(board: Board, out: &mut [u8; 32]) -> i32;
    pub safe fn rsshogi_board_to_hcp(board: Board, out: &mut [u8; 32]) -> i32;
    pub safe fn rsshogi_board_set_packed_sfen(
        board: Board,
        source: &[u8; 32],
        ply: u32,
        error: NoError,
    ) -> i32;
}

pub fn tier() -> &'static str {
    unsafe { CStr::from_ptr(rsshogi_cpu_tier()) }.to_str().unwrap()
}

impl Board {
    pub fn set_sfen(self, sfen: &str) {
        assert_eq!(unsafe { rsshogi_board_set_sfen(self, sfen.as_ptr(), sfen.len(), None) }, 0);
    }

    pub fn sfen(self) -> String {
        let mut text = [0; 256];
        let length = unsafe { rsshogi_board_to_sfen(self, text.as_mut_ptr(), text.len()) };
        String::from_utf8(text[..length as usize].to_vec()).unwrap()
    }

    #[inline(always)]
    pub fn legal_moves(self, buffer: &mut Moves) -> &[u16] {
        buffer.fill(|out| unsafe { rsshogi_board_legal_moves(self, out, MAX_MOVES) })
    }
}

/// An uninitialised buffer, as a C caller has.
pub struct Moves(std::mem::MaybeUninit<[u16; MAX_MOVES]>);

impl Moves {
    #[inline(always)]
    pub fn new() -> Self {
        Self(std::mem::MaybeUninit::uninit())
    }

    #[inline(always)]
    pub fn fill(&mut self, generate: impl FnOnce(*mut u16) -> i32) -> &[u16] {
        let out = self.0.as_mut_ptr().cast();
        let count = usize::try_from(generate(out)).unwrap();
        unsafe { std::slice::from_raw_parts(out, count) }
    }
}
