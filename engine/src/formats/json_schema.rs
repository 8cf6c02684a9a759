//! The parts of the JSON's description that `schemars` cannot derive.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::pairs::Face;

impl JsonSchema for Face {
    fn schema_name() -> Cow<'static, str> {
        "Face".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "enum": Self::all().collect::<Vec<_>>()})
    }
}

/// A seed is written as text, and is also read from a number.
pub(crate) fn seed(generator: &mut SchemaGenerator) -> Schema {
    if generator.contract().is_serialize() {
        json_schema!({"type": "string"})
    } else {
        json_schema!({"type": ["string", "integer", "null"], "minimum": 0})
    }
}
