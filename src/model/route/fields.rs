//! The fields of a query or a form.

use unshuffle_engine::Dial;

#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: Option<&str>) -> Self {
        Self(form_urlencoded::parse(encoded.unwrap_or_default().as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether they name a seed, a preset or a dial.
    pub fn ask_for_a_deal(&self) -> bool {
        let mut names = Dial::ALL.iter().map(|dial| dial.name()).chain(["seed", "preset"]);
        names.any(|name| self.get(name).is_some())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(key, _)| key != name);
        self.0.push((name.into(), value.into()));
    }
}

/// As a query string.
impl std::fmt::Display for Fields {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
