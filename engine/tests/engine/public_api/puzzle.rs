use serde_json::Value;
use unshuffle_engine::*;

#[test]
fn open_error_stays() {
    implements! { OpenError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(CodeError) -> OpenError = OpenError::Code;
    let _: fn(String) -> OpenError = OpenError::Json;
    let _: fn(String) -> OpenError = OpenError::Pack;
    let _: OpenError = OpenError::CodeDisagrees;
    let _: fn(ProofError) -> OpenError = OpenError::Proof;
    let _: fn(ProofError) -> OpenError = From::from;
}

#[test]
fn puzzle_stays() {
    implements! { Puzzle: Debug, Clone, PartialEq, Serialize, Send, Sync }
    let _: fn(&Value) -> Result<Puzzle, OpenError> = Puzzle::from_json;
    let _: fn(Board, Vec<Move>) -> Result<Puzzle, OpenError> = Puzzle::new;
    let _: fn(&str) -> Result<Puzzle, OpenError> = Puzzle::from_code;
    let _: fn(&Puzzle) -> String = Puzzle::code;
    let _: fn(&Puzzle) -> GameKind = Puzzle::game;
    let _: fn(&Puzzle) -> &Board = Puzzle::board;
    let _: fn(&Puzzle) -> &[Move] = Puzzle::solution;
    let _: fn(&Puzzle) -> Option<&str> = Puzzle::seed;
    let _: fn(&Puzzle) -> Option<tiles::Picture> = Puzzle::picture;
    let _: fn(Puzzle, Option<tiles::Picture>) -> Puzzle = Puzzle::with_picture;
    let _: fn(&Puzzle) -> Option<&Recipe> = Puzzle::recipe;
    let _: fn(&Puzzle) -> &Report = Puzzle::report;
}

#[test]
fn report_stays() {
    implements! {
        Report: Debug, Clone, Default, PartialEq, Serialize, DeserializeOwned, Send, Sync
    }
    let _: fn(Report) -> Option<u32> = |it| it.par;
    let _: fn(Report) -> bool = |it| it.par_proven;
    let _: fn(Report) -> Option<u32> = |it| it.stars;
    let _: fn(Report) -> bool = |it| it.fallback;
    let _: fn(Report) -> Option<String> = |it| it.fallback_reason;
    let _: fn(Report) -> bool = |it| it.budget_spent;
    let _: fn(Report) -> Option<String> = |it| it.shortest_solutions;
    let _: fn(Report) -> Option<bool> = |it| it.shortest_solutions_complete;
    let _: fn(Report) -> Option<bool> = |it| it.unique;
    let _: fn(Report) -> Option<u32> = |it| it.chain_depth;
    let _: fn(Report) -> Option<f64> = |it| it.mean_choices;
    let _: fn(Report) -> Option<u32> = |it| it.grade;
    let _: fn(Report) -> Option<f64> = |it| it.win_rate;
    let _: fn(Report) -> Option<f64> = |it| it.mean_on_offer;
}

#[test]
fn proof_error_stays() {
    implements! { ProofError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: fn(usize, Refusal) -> ProofError =
        |step, refusal| ProofError::IllegalStep { step, refusal };
    let _: fn(usize) -> ProofError = |steps| ProofError::NotWon { steps };
}

#[test]
fn verdict_stays() {
    implements! { Verdict: Debug, Clone, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync }
    let _: fn(Verdict) -> bool = |it| it.valid;
    let _: fn(Verdict) -> usize = |it| it.steps;
    let _: fn(Verdict) -> Option<String> = |it| it.reason;
    let _: fn(String) -> Verdict = Verdict::unreadable;
    let _: fn(Result<usize, ProofError>) -> Verdict = From::from;
}

#[test]
fn verify_stays() {
    let _: fn(&Board, &[Move]) -> Result<usize, ProofError> = verify;
}
