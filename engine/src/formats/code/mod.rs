//! Puzzles and games in progress as short text; `docs/formats.md` gives the layout.
//!
//! Stability: people keep these in links and saved games, so each format must open in every later
//! release. A new game or extra takes a new number, and any other change takes a new format.

mod bits;

pub(crate) use bits::{BitReader, BitWriter};

use crate::pairs::Face;
use crate::play::Step;
use crate::tiles::Picture;
use crate::{Board, GameKind, Move, Puzzle};

const FORMAT: usize = 1;
/// The same but for wider counts, and only for an arrow board that format 1 cannot hold.
const LARGE_FORMAT: usize = 2;
/// The most characters that are read, which bounds the work that a link can ask for.
const MAX_LENGTH: usize = 64_000;
/// The most steps of a game. A move may take no bits at all, so the length alone is no bound.
pub(crate) const MAX_MOVES: usize = 20_000;
/// A longer seed is left out, which keeps a classic walk within 80 characters.
const MAX_SEED_BYTES: usize = 16;

/// One character of base64, so that a code's first character tells its format.
const FORMAT_BITS: u32 = 6;
/// A position in [`GameKind::ALL`]: room for 16 games.
const GAME_BITS: u32 = 4;
const _: () = assert!(GameKind::ALL.len() <= 1 << GAME_BITS);
/// A position in [`Picture::ALL`]: room for 64 pictures.
const PICTURE_BITS: u32 = 6;
const _: () = assert!(Picture::ALL.len() <= 1 << PICTURE_BITS);
/// The number of faces in a redeal: up to Mahjong's 400 tiles.
const FACE_COUNT_BITS: u32 = 9;

/// After the solution come extras, each behind one of these tags: room for 15 and the end.
const TAG_BITS: u32 = 4;
const END: usize = 0;
const NUMBER_SEED: usize = 1;
const TEXT_SEED: usize = 2;
const PAR: usize = 3;
const PICTURE: usize = 4;

/// Why a code, or the packed steps of a game, cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It is longer than any code.
    #[error("a code has at most {MAX_LENGTH} characters")]
    TooLong,
    /// It holds a character that no code has.
    #[error("the code is damaged: codes never contain {0:?}")]
    Character(char),
    /// It was cut short or changed.
    #[error("the code is damaged: its checksum is wrong, so part of it is missing or changed")]
    Checksum,
    /// The checksum holds, but the content ends early.
    #[error("the code ends before its puzzle does")]
    Truncated,
    /// It names a format, game or extra that this release does not know.
    #[error("the code was made by a newer release of Unshuffle")]
    Newer,
    /// Its board is not valid.
    #[error("the code's board is not valid: {0}")]
    Board(String),
    /// It holds more moves than a game can.
    #[error("a game holds at most {MAX_MOVES} moves")]
    TooManyMoves,
    /// It is not the one way to write its content.
    #[error("the code is not in the form that Unshuffle writes")]
    NotCanonical,
}

impl CodeError {
    pub(crate) fn board(error: impl ToString) -> Self {
        Self::Board(error.to_string())
    }
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let is_large = matches!(&puzzle.board, Board::Clear(board) if board.is_large());
    let mut bits = BitWriter::default();
    bits.put(if is_large { LARGE_FORMAT } else { FORMAT }, FORMAT_BITS);
    bits.put(puzzle.game() as usize, GAME_BITS);
    puzzle.board.write(&mut bits);
    write_moves(&puzzle.board, &puzzle.solution, &mut bits);
    if let Some(seed) = &puzzle.seed {
        if let Some(number) = seed.parse::<u64>().ok().filter(|n| n.to_string() == *seed) {
            bits.put(NUMBER_SEED, TAG_BITS);
            bits.put_number(number);
        } else if seed.len() <= MAX_SEED_BYTES {
            bits.put(TEXT_SEED, TAG_BITS);
            bits.put_text(seed);
        }
    }
    if let Some(par) = puzzle.report.par {
        bits.put(PAR, TAG_BITS);
        bits.put_number(par.into());
    }
    if let Some(picture) = puzzle.picture {
        bits.put(PICTURE, TAG_BITS);
        bits.put(picture as usize, PICTURE_BITS);
    }
    bits.put(END, TAG_BITS);
    bits.into_text()
}

/// Reads a code without replaying its solution.
pub(crate) fn decode(code: &str) -> Result<Puzzle, CodeError> {
    let mut bits = BitReader::from_text(code)?;
    bits.is_large = match bits.take(FORMAT_BITS)? {
        FORMAT => false,
        LARGE_FORMAT => true,
        _ => return Err(CodeError::Newer),
    };
    let game = bits.take_choice(GameKind::ALL, GAME_BITS)?;
    let board = Board::read(game, &mut bits)?;
    let solution = read_steps(&mut bits, |bits| board.read_move(bits))?;
    let mut puzzle = Puzzle::built(board, solution);
    loop {
        match bits.take(TAG_BITS)? {
            END => break,
            NUMBER_SEED => puzzle.seed = Some(bits.take_number()?.to_string()),
            TEXT_SEED => puzzle.seed = Some(bits.take_text()?),
            PAR => puzzle.report.par = bits.take_number()?.try_into().ok(),
            PICTURE => puzzle.picture = Some(bits.take_choice(Picture::ALL, PICTURE_BITS)?),
            _ => return Err(CodeError::Newer),
        }
    }
    if encode(&puzzle) == code { Ok(puzzle) } else { Err(CodeError::NotCanonical) }
}

/// The steps of a game that began on `start`, and how many of them are not undone.
pub(crate) fn pack_steps(start: &Board, steps: &[Step], cursor: usize) -> String {
    let mut bits = begin();
    bits.put_number(cursor as u64);
    bits.put_number(steps.len() as u64);
    let flag = redeal_flag(start);
    for step in steps {
        bits.put(matches!(step, Step::Redeal(_)).into(), flag);
        match step {
            Step::Move(step) => start.write_move(*step, &mut bits),
            Step::Redeal(faces) => {
                bits.put(faces.len(), FACE_COUNT_BITS);
                faces.iter().for_each(|&face| Face::write(Some(face), &mut bits));
            }
        }
    }
    bits.into_text()
}

pub(crate) fn unpack_steps(start: &Board, packed: &str) -> Result<(Vec<Step>, usize), CodeError> {
    let mut bits = open(packed)?;
    let cursor = bits.take_number()?;
    let flag = redeal_flag(start);
    let steps = read_steps(&mut bits, |bits| match bits.take(flag)? {
        0 => start.read_move(bits).map(Step::Move),
        _ => Ok(Step::Redeal(
            bits.take_list(FACE_COUNT_BITS, Face::read)?.into_iter().flatten().collect(),
        )),
    })?;
    if cursor > steps.len() as u64 {
        return Err(CodeError::NotCanonical);
    }
    Ok((steps, cursor as usize))
}

/// The bits before each step that tell a redeal from a move.
fn redeal_flag(start: &Board) -> u32 {
    match start {
        Board::Mahjong(_) | Board::Connect(_) => 1,
        Board::Tiles(_) | Board::Blocks(_) | Board::Clear(_) => 0,
    }
}

pub(crate) fn begin() -> BitWriter {
    let mut bits = BitWriter::default();
    bits.put(FORMAT, FORMAT_BITS);
    bits
}

pub(crate) fn open(text: &str) -> Result<BitReader, CodeError> {
    let mut bits = BitReader::from_text(text)?;
    if bits.take(FORMAT_BITS)? == FORMAT { Ok(bits) } else { Err(CodeError::Newer) }
}

fn write_moves(start: &Board, moves: &[Move], bits: &mut BitWriter) {
    bits.put_number(moves.len() as u64);
    moves.iter().for_each(|&step| start.write_move(step, bits));
}

fn read_steps<T>(
    bits: &mut BitReader,
    step: impl Fn(&mut BitReader) -> Result<T, CodeError>,
) -> Result<Vec<T>, CodeError> {
    let count = bits.take_number()?;
    if count > MAX_MOVES as u64 {
        return Err(CodeError::TooManyMoves);
    }
    (0..count).map(|_| step(bits)).collect()
}

#[cfg(test)]
mod tests;
