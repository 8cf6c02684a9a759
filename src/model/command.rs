//! What the buttons of a game page carry.

use unshuffle_engine::Input;

/// The value of a button named `do`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Press(Input),
    Reset,
    Hint,
    Shuffle,
    /// Undoes moves until the game can be won.
    Rewind,
    Solution,
    Verify,
    Steps,
    Share,
    Challenge,
    Review,
    Menu,
    /// Closes whichever sheet is open.
    Close,
}

impl Command {
    const NAMED: [(&str, Self); 12] = [
        ("reset", Self::Reset),
        ("hint", Self::Hint),
        ("shuffle", Self::Shuffle),
        ("rewind", Self::Rewind),
        ("solution", Self::Solution),
        ("verify", Self::Verify),
        ("steps", Self::Steps),
        ("share", Self::Share),
        ("challenge", Self::Challenge),
        ("review", Self::Review),
        ("menu", Self::Menu),
        ("close", Self::Close),
    ];

    pub fn parse(value: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(name, _)| *name == value);
        named.map(|&(_, command)| command).or_else(|| Input::parse(value).map(Self::Press))
    }

    pub fn value(self) -> String {
        match self {
            Self::Press(input) => input.to_string(),
            _ => Self::NAMED.iter().filter(|(_, it)| *it == self).map(|(name, _)| *name).collect(),
        }
    }
}
