//! Steps through a JSON object of lists, an item at a time. Reading a large file in one call would
//! freeze the page.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::model::messages::WrongFile;

pub struct Items<'a> {
    rest: &'a str,
    /// The name of the list that is being read.
    list: Option<&'a str>,
    is_in_the_object: bool,
}

impl<'a> Items<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text, list: None, is_in_the_object: false }
    }

    /// The name of a field and the JSON of its next item; none at the end. A field that is no list has
    /// its value as its one item.
    pub fn read(&mut self) -> Result<Option<(&'a str, &'a str)>, WrongFile> {
        if !std::mem::replace(&mut self.is_in_the_object, true) && !self.skip('{') {
            return Err(WrongFile::Other);
        }
        loop {
            self.skip(',');
            if let Some(name) = self.list {
                if !self.skip(']') {
                    return Ok(Some((name, self.value()?)));
                }
                self.list = None;
                continue;
            }
            if self.skip('}') {
                return Ok(None);
            }
            let name = self.value()?.trim_matches('"');
            self.skip(':');
            if !self.skip('[') {
                return Ok(Some((name, self.value()?)));
            }
            self.list = Some(name);
        }
    }

    fn skip(&mut self, mark: char) -> bool {
        self.rest.trim_ascii_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self) -> Result<&'a str, WrongFile> {
        let mut values = Deserializer::from_slice(self.rest.as_bytes()).into_iter::<&RawValue>();
        match values.next() {
            Some(Ok(value)) => {
                self.rest = &self.rest[values.byte_offset()..];
                Ok(value.get())
            }
            Some(Err(error)) if !error.is_eof() => Err(WrongFile::Damaged),
            _ => Err(WrongFile::CutShort),
        }
    }
}
