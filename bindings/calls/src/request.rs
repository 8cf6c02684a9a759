//! Reading a request.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Error;

/// Reads a request's JSON.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let unreadable = |cause| Error::Input(format!("the request cannot be read: {cause}"));
    // In two steps, so that a wrong field is not given a line and column: the caller may have
    // passed an object, and never seen this text.
    let json: Value = serde_json::from_str(text).map_err(unreadable)?;
    T::deserialize(json).map_err(unreadable)
}
