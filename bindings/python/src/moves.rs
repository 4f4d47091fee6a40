//! The four move types, and whatever else may stand for a move in a call.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use rsshogi_core::notation::japanese::MoveText;
use rsshogi_core::notation::{csa_move, usi_move};
use rsshogi_core::support::Status;
use rsshogi_core::types::{self, Kind, Position, Square};

use crate::board::{Board, last_square};
use crate::error::{Context, Result, refuse};
use crate::shared::{Make, Shared};

pub static MOVES: Shared<Move, { 1 << 16 }> = Shared::new();
pub static MOVES32: Shared<Move32, { 1 << 21 }> = Shared::new();

impl Make for Move {
    fn make(py: Python, bits: u32) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Self::new(bits.into())?)?.into_any())
    }
}

impl Make for Move32 {
    fn make(py: Python, bits: u32) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Self::new(bits.into())?)?.into_any())
    }
}

/// A class over the core's type of the same name. `$narrow` turns that into a Move16.
macro_rules! move_class {
    ($(#[$doc:meta])* $name:ident($bits:ty), $narrow:expr, $($own:tt)*) => {
        $(#[$doc])*
        #[pyclass(module = "librsshogi", frozen, eq, hash)]
        #[derive(PartialEq, Eq, Hash)]
        pub struct $name(pub types::$name);

        impl $name {
            fn narrow(&self) -> types::Move {
                $narrow(self.0)
            }
        }

        #[pymethods]
        impl $name {
            #[new]
            fn new(value: i64) -> Result<Self> {
                let bits = <$bits>::try_from(value).or(Err(Status::MalformedMove));
                bits.and_then(TryInto::try_into).map(Self).at(value)
            }

            #[getter]
            fn value(&self) -> $bits {
                self.0.bits()
            }

            /// `None` for a drop or a special value.
            #[getter(from_sq)]
            fn origin(&self) -> Option<usize> {
                let mv = self.narrow();
                (!mv.is_special() && !mv.is_drop()).then(|| mv.from().index())
            }

            #[getter]
            fn to_sq(&self) -> Option<usize> {
                self.narrow().target().map(Square::index)
            }

            #[getter]
            fn dropped_piece_type<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
                piece_type(py, if self.is_drop() { self.narrow().dropped() } else { Kind::NONE })
            }

            fn is_drop(&self) -> bool {
                self.narrow().is_drop()
            }

            fn is_promotion(&self) -> bool {
                self.narrow().is_promotion()
            }

            /// Whether it is a move on the board or a drop, not a special value.
            fn is_normal(&self) -> bool {
                !self.narrow().is_special()
            }

            fn to_usi(&self) -> String {
                self.narrow().to_string()
            }

            /// As `▲５八金右`. `board` is the one before the move.
            fn to_ki2(slf: &Bound<Self>, board: &Board) -> Result<String> {
                let (given, board) = (Given::of(slf.as_any())?, board.0.read(slf.py())?);
                let mv = given.on(board.position())?;
                let wide = board.check_move(mv).at(mv)?;
                Ok(MoveText::ki2(board.position(), wide, last_square(&board)).to_string())
            }

            fn __int__(&self) -> $bits {
                self.0.bits()
            }

            fn __str__(&self) -> String {
                self.to_usi()
            }

            fn __repr__(&self) -> String {
                format!("{}({})", stringify!($name), self.narrow())
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, ($bits,)) {
                (py.get_type::<Self>(), (self.0.bits(),))
            }

            $($own)*
        }
    };
}

fn piece_type(py: Python, kind: Kind) -> PyResult<Option<Bound<PyAny>>> {
    (kind != Kind::NONE).then(|| crate::class!(py, "PieceType")?.call1((kind.index(),))).transpose()
}

move_class! {
    /// YaneuraOu's 16-bit move, as PSV and books store it.
    Move(u16), std::convert::identity,

    #[classattr]
    const MOVE_NONE: Self = Self(types::Move::NONE);
    #[classattr]
    const MOVE_NULL: Self = Self(types::Move::NULL);
    #[classattr]
    const MOVE_RESIGN: Self = Self(types::Move::RESIGN);
    #[classattr]
    const MOVE_WIN: Self = Self(types::Move::WIN);

    #[staticmethod]
    fn from_usi(usi: &str) -> Result<Self> {
        Ok(Self(usi_move::parse_explained(usi.as_bytes())?))
    }

    fn to_apery(&self) -> AperyMove {
        AperyMove(self.0.to_apery())
    }
}

move_class! {
    /// A `Move` with the piece as it stands afterwards.
    Move32(u32), types::Move32::narrow,

    #[getter]
    fn piece_after_move(&self) -> usize {
        self.0.piece_after().index()
    }

    fn to_move(&self) -> Move {
        Move(self.0.narrow())
    }

    /// As `+7776FU`.
    fn to_csa(&self) -> Result<String> {
        Ok(csa_move::write(self.0).at(self.narrow())?.map(char::from).iter().collect())
    }

    /// `board` is the one before the move.
    fn to_apery(&self, py: Python, board: &Board) -> Result<AperyMove32> {
        board.apery_move32_from_move(py, Given::Wide(self.0))
    }
}

move_class! {
    /// The 16-bit move of Apery and cshogi, as HCPE stores it.
    AperyMove(u16), types::AperyMove::to_move,

    #[staticmethod]
    fn from_usi(usi: &str) -> Result<Self> {
        Move::from_usi(usi).map(|mv| mv.to_apery())
    }

    fn to_move(&self) -> Move {
        Move(self.narrow())
    }
}

move_class! {
    /// cshogi's move integer: an `AperyMove` with the kinds moved and captured.
    AperyMove32(u32), |wide: types::AperyMove32| wide.narrow().to_move(),

    #[getter]
    fn piece_type_before<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        piece_type(py, self.0.moved())
    }

    #[getter]
    fn captured_piece_type<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        piece_type(py, self.0.captured())
    }

    fn to_move(&self) -> Move {
        Move(self.narrow())
    }

    fn to_apery_move(&self) -> AperyMove {
        AperyMove(self.0.narrow())
    }

    /// `board` is the one before the move.
    fn to_move32(&self, py: Python, board: &Board) -> Result<Move32> {
        board.move32_from_move(py, Given::Apery(self.0))
    }
}

/// A move of any type, USI text, or the value of a `Move` or a `Move32`.
#[derive(Clone, Copy)]
pub enum Given {
    Narrow(types::Move),
    Wide(types::Move32),
    Apery(types::AperyMove32),
}

impl Given {
    #[inline]
    pub fn of(object: &Bound<PyAny>) -> Result<Self> {
        Self::with_numbers(object, |value| match value {
            0..=0xffff => Move::new(value).map(|mv| Self::Narrow(mv.0)),
            _ => Move32::new(value).map(|mv| Self::Wide(mv.0)),
        })
    }

    /// Where an integer is one of Apery's.
    pub fn of_apery(object: &Bound<PyAny>) -> Result<Self> {
        Self::with_numbers(object, |value| match value {
            0..=0xffff => AperyMove::new(value).map(|mv| Self::Narrow(mv.narrow())),
            _ => AperyMove32::new(value).map(|mv| Self::Apery(mv.0)),
        })
    }

    #[inline]
    fn with_numbers(object: &Bound<PyAny>, of_number: fn(i64) -> Result<Self>) -> Result<Self> {
        if let Ok(mv) = object.cast_exact::<Move>() {
            Ok(Self::Narrow(mv.get().0))
        } else if let Ok(mv) = object.cast_exact::<Move32>() {
            Ok(Self::Wide(mv.get().0))
        } else if let Ok(mv) = object.cast_exact::<AperyMove>() {
            Ok(Self::Narrow(mv.get().narrow()))
        } else if let Ok(mv) = object.cast_exact::<AperyMove32>() {
            Ok(Self::Apery(mv.get().0))
        } else if let Ok(text) = object.cast::<PyString>() {
            Move::from_usi(text.to_str()?).map(|mv| Self::Narrow(mv.0))
        } else if object.hasattr("__index__")? {
            object.extract().map_or_else(
                |_| refuse(Status::MalformedMove, "the integer is not a move"),
                of_number,
            )
        } else {
            let name = object.get_type().name()?;
            Err(PyTypeError::new_err(format!(
                "expected a move, USI text or an integer, not {name}"
            ))
            .into())
        }
    }

    /// Without the pieces that it may name.
    pub fn narrow(self) -> types::Move {
        match self {
            Self::Narrow(mv) => mv,
            Self::Wide(wide) => wide.narrow(),
            Self::Apery(wide) => wide.narrow().to_move(),
        }
    }

    /// Checks that the pieces which it names are there.
    #[inline]
    pub fn fit(self, position: &Position) -> std::result::Result<types::Move, Status> {
        match self {
            Self::Narrow(mv) => Ok(mv),
            Self::Wide(wide) => position.narrow(wide),
            Self::Apery(wide) => position.narrow_from_apery(wide),
        }
    }

    #[inline]
    pub fn on(self, position: &Position) -> Result<types::Move> {
        self.fit(position).at(self.narrow())
    }
}

impl FromPyObject<'_, '_> for Given {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self::of(&object)?)
    }
}
