//! The five sets of rules, a folder each, and what they share.

pub mod blocks;
pub mod clear;
pub mod connect;
pub mod mahjong;
pub mod pairs;
pub mod tiles;

pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod direction;
pub(crate) mod dispatch;
pub(crate) mod game;
pub(crate) mod kind;
pub(crate) mod walls;
