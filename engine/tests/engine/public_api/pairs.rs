use unshuffle_engine::*;

#[test]
fn difficulty_stays() {
    implements! {
        pairs::Difficulty: Debug, Display, Clone, Copy, PartialEq, Eq, Hash, FromStr, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: pairs::Difficulty = pairs::Difficulty::Easy;
    let _: pairs::Difficulty = pairs::Difficulty::Normal;
    let _: pairs::Difficulty = pairs::Difficulty::Hard;
    let _: &[pairs::Difficulty] = pairs::Difficulty::ALL;
    let _: fn(pairs::Difficulty) -> &'static str = pairs::Difficulty::name;
}

#[test]
fn redeal_error_stays() {
    implements! { pairs::RedealError: Debug, Display, Error, Clone, PartialEq, Eq, Send, Sync }
    let _: pairs::RedealError = pairs::RedealError::Hopeless;
    let _: pairs::RedealError = pairs::RedealError::GaveUp;
    let _: pairs::RedealError = pairs::RedealError::NoPairs;
}

#[test]
fn redeal_stays() {
    let _: fn(&Board, &str) -> Result<Puzzle, pairs::RedealError> = pairs::redeal;
}

#[test]
fn face_stays() {
    implements! {
        pairs::Face: Debug, Display, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
            DeserializeOwned, Send, Sync
    }
    let _: fn() -> Vec<pairs::Face> = || pairs::Face::all().collect();
    let _: fn(pairs::Face) -> (&'static str, u8) = pairs::Face::suit_and_rank;
    let _: fn(pairs::Face) -> String = pairs::Face::words;
    let _: fn(pairs::Face) -> String = From::from;
    let _: fn(String) -> Result<pairs::Face, _> = TryFrom::try_from;
}
