//! What a database's error means.

use std::io::ErrorKind;

use tokio::time::error::Elapsed;

use super::schema::Newer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Silent,
    Tls,
    Login,
    Missing,
    NoTable,
    ReadOnly,
    Forbidden,
    Full,
    Disk,
    Busy,
    Damaged,
    Newer,
    Other,
}

impl Fault {
    pub fn of(error: &anyhow::Error) -> Self {
        let cause = error.chain().find_map(|cause| cause.downcast_ref::<sqlx::Error>());
        match cause {
            _ if error.is::<Newer>() => Self::Newer,
            _ if error.is::<Elapsed>() => Self::Silent,
            Some(cause) => Self::of_sqlx(cause),
            None => Self::Other,
        }
    }

    pub fn of_sqlx(error: &sqlx::Error) -> Self {
        match error {
            // rustls reports a refused certificate as data that is not valid.
            sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => Self::Tls,
            sqlx::Error::Tls(_) => Self::Tls,
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => {
                Self::Silent
            }
            // SQLite has only words for it.
            sqlx::Error::Database(it) if it.message().starts_with("no such table") => Self::NoTable,
            sqlx::Error::Database(it) => it.code().map_or(Self::Other, |code| Self::of_code(&code)),
            _ => Self::Other,
        }
    }

    /// PostgreSQL's codes have five characters. SQLite's are shorter, with their kind in the low byte.
    fn of_code(code: &str) -> Self {
        if code.len() < 5 {
            return match code.parse::<u32>().map(|code| code & 0xff) {
                Ok(5 | 6) => Self::Busy,
                Ok(8) => Self::ReadOnly,
                Ok(10) => Self::Disk,
                Ok(11 | 26) => Self::Damaged,
                Ok(13) => Self::Full,
                Ok(14) => Self::Missing,
                _ => Self::Other,
            };
        }
        match code {
            "25006" => Self::ReadOnly,
            "3D000" => Self::Missing,
            "42501" => Self::Forbidden,
            "42P01" => Self::NoTable,
            "53100" => Self::Full,
            _ if code.starts_with("28") => Self::Login,
            _ if code.starts_with("53") || code.starts_with("57P") => Self::Busy,
            _ => Self::Other,
        }
    }

    /// Whether the site should start without the database, and wait for it. A certificate may
    /// expire on any day, and the games need none.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Silent | Self::Tls | Self::Full | Self::Disk | Self::Busy)
    }

    /// These name nothing that the public should not know.
    pub fn words(self) -> &'static str {
        match self {
            Self::Silent => "the database does not answer",
            Self::Tls => "the database's TLS certificate is not accepted, or it offers no TLS",
            Self::Login => "the database refuses the login",
            Self::Missing => "the database does not exist, or may not be opened",
            Self::NoTable => "the database has no table of links",
            Self::ReadOnly => "the database is read-only; check who may write to it",
            Self::Forbidden => "the database's user lacks a permission",
            Self::Full => "the database's disk is full",
            Self::Disk => "the database's disk fails to read or write; it may be full",
            Self::Busy => "the database is too busy, or is starting or stopping",
            Self::Damaged => "the database's file is damaged, or is no database",
            Self::Newer => "the database is from a newer release",
            Self::Other => "the database gives an error",
        }
    }
}

pub fn cause(error: &anyhow::Error) -> &'static str {
    Fault::of(error).words()
}
