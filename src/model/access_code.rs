//! The codes by which a device joins a record: a short one to link it, and a long recovery key. They
//! are written in Crockford's base 32, which has no two letters that look alike.

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
/// In an address, this stands before a code. A fragment reaches no server's log.
pub const FRAGMENT: &str = "#link=";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CodeKind {
    Link,
    Recovery,
}

impl CodeKind {
    /// Of 40 and of 120 bits.
    fn length(self) -> usize {
        match self {
            Self::Link => 8,
            Self::Recovery => 24,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct AccessCode {
    pub kind: CodeKind,
    /// In capitals, with nothing between them.
    pub digits: String,
}

impl AccessCode {
    #[cfg(feature = "ssr")]
    pub fn random(kind: CodeKind) -> Self {
        let digit = |_| char::from(ALPHABET.as_bytes()[rand::random_range(0..ALPHABET.len())]);
        Self { kind, digits: (0..kind.length()).map(digit).collect() }
    }

    /// A code as people type or paste it: in any case, with spaces or dashes, in its link, or in the
    /// whole text of a recovery key's file.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = match typed.split_once(FRAGMENT) {
            Some((_, rest)) => rest.split_whitespace().next()?,
            None => typed,
        };
        // Chinese and Japanese keyboards have letters and digits of their own.
        let narrow = |typed: char| match typed {
            '０'..='ｚ' => char::from((typed as u32 - '０' as u32) as u8 + b'0'),
            _ => typed,
        };
        let plain = |typed: char| match narrow(typed).to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let digits: String = typed.chars().filter(|it| it.is_alphanumeric()).map(plain).collect();
        let kinds = [CodeKind::Link, CodeKind::Recovery];
        let kind = kinds.into_iter().find(|kind| kind.length() == digits.len())?;
        digits.chars().all(|it| ALPHABET.contains(it)).then_some(Self { kind, digits })
    }
}

/// The path of the page that asks whether to use a code.
pub fn path(code: &str) -> String {
    format!("/stats{FRAGMENT}{code}")
}

/// In groups of four, with dashes between them.
impl std::fmt::Display for AccessCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let starts = (0..self.digits.len()).step_by(GROUP);
        let groups: Vec<_> = starts.map(|start| &self.digits[start..start + GROUP]).collect();
        f.write_str(&groups.join("-"))
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    for typed in ["K710-QX2M", " k7lo qx2m\n", "K7IO–QX2M", "https://a.org/stats#link=K710-QX2M to"]
    {
        assert_eq!(AccessCode::parse(typed).unwrap().to_string(), "K710-QX2M", "{typed}");
    }
    for typed in ["", "K710-QX2", "K710-QX2MM", "K710-QX2U", "K710-QXé", "#link="] {
        assert_eq!(AccessCode::parse(typed), None, "{typed}");
    }
    for kind in [CodeKind::Link, CodeKind::Recovery] {
        let code = AccessCode::random(kind);
        assert_eq!(AccessCode::parse(&path(&code.to_string())), Some(code));
    }
}

#[test]
fn a_code_may_be_typed_in_full_width() {
    assert_eq!(AccessCode::parse("ａＢ１２－３４５６").unwrap().to_string(), "AB12-3456");
}
