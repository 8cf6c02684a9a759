//! The languages that `locales/languages.tsv` lists.

use std::sync::LazyLock;

static OTHERS: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let rows = include_str!("../../locales/languages.tsv").lines().skip(1);
    rows.filter_map(Language::of_row).collect()
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Language {
    /// As in an address, and in a page's `lang`.
    pub tag: &'static str,
    /// In itself.
    pub name: &'static str,
    /// As in a page's `dir`.
    pub direction: &'static str,
    /// From 0 for Monday.
    pub first_weekday: usize,
    decimal_mark: &'static str,
    group_mark: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self {
        tag: "en",
        name: "English",
        direction: "ltr",
        first_weekday: 0,
        decimal_mark: ".",
        group_mark: ",",
    };
    /// English with accents, and a third longer. It shows what is not translated or does not fit, and
    /// only its address leads to it.
    pub const PSEUDO: Self = Self { tag: "en-XA", ..Self::ENGLISH };

    /// Those that players are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::ENGLISH].into_iter().chain(OTHERS.iter().copied())
    }

    fn of_row(row: &'static str) -> Option<Self> {
        let mut cells = row.split('\t');
        Some(Self {
            tag: cells.next()?,
            name: cells.next()?,
            direction: cells.next()?,
            first_weekday: match cells.next()? {
                "Monday" => 0,
                "Saturday" => 5,
                "Sunday" => 6,
                _ => return None,
            },
            decimal_mark: cells.next()?,
            group_mark: cells.next()?,
        })
    }

    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::all().chain([Self::PSEUDO]).find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The language that an address begins with, and the rest: `/ja/games` gives Japanese and `/games`.
    pub fn of_address(address: &str) -> (Option<Self>, &str) {
        let tag = address.split(['/', '?']).nth(1).unwrap_or_default();
        match Self::of_tag(tag).map(|language| (language, &address[1 + tag.len()..])) {
            Some((language, "")) => (Some(language), "/"),
            Some((language, rest)) => (Some(language), rest),
            None => (None, address),
        }
    }

    /// In groups from five digits on, which every language allows.
    pub fn number(self, number: usize) -> String {
        let mut digits = number.to_string();
        let length = digits.len();
        for from_the_end in (3..length).step_by(3).filter(|_| length > 4) {
            digits.insert_str(length - from_the_end, self.group_mark);
        }
        digits
    }

    /// `number` is written with a point.
    pub fn decimal(self, number: &str) -> String {
        number.replace('.', self.decimal_mark)
    }
}

#[test]
fn an_address_may_begin_with_a_language_in_any_case() {
    let split = |address| {
        let (language, rest) = Language::of_address(address);
        (language.map(|it| it.tag), rest)
    };
    assert_eq!(split("/pt-br/levels/clear?do=menu"), (Some("pt-BR"), "/levels/clear?do=menu"));
    assert_eq!([split("/ja"), split("/ja/")], [(Some("ja"), "/"); 2]);
    assert_eq!([split("/jam"), split("/")], [(None, "/jam"), (None, "/")]);
}

#[test]
fn numbers_have_their_languages_marks() {
    let german = Language::of_tag("de").unwrap();
    assert_eq!(
        [5_000, 12_345, 1_234_567].map(|it| german.number(it)),
        ["5000", "12.345", "1.234.567"]
    );
    assert_eq!(german.decimal("1:05.3"), "1:05,3");
}
