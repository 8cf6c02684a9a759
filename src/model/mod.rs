//! Plain data and pure logic. Nothing here touches a browser or a server, so all of it is tested
//! natively.

pub mod access_code;
pub mod attempt;
pub mod command;
pub mod courses;
pub mod daily;
pub mod day;
pub mod dials;
pub mod error;
pub mod games;
pub mod hash;
pub mod help;
pub mod json;
pub mod layouts;
pub mod levels;
pub mod lines;
pub mod messages;
pub mod mode;
#[cfg(feature = "ssr")]
pub mod pack_text;
pub mod page;
pub mod plan;
pub mod plates;
pub mod played;
pub mod pointing;
pub mod practice;
pub mod record;
pub mod route;
pub mod score;
pub mod solver;
pub mod speed;
pub mod stages;
pub mod statistics;
pub mod studio;
