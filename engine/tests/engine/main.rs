//! The engine through its public API, as one binary so that it links once.

mod blocks_campaigns;
mod blocks_generator;
mod blocks_grades;
mod blocks_hard;
mod blocks_oracle;
mod blocks_rules;
mod blocks_text;
mod campaigns;
mod clear;
mod formats;
mod grades;
mod layouts;
mod noisy_boards;
mod packs;
mod pairs;
mod play;
mod shapes;
mod support;
mod tiles_goals;
mod tiles_rules;
mod tiles_shuffles;
mod tiles_solver;
mod tiles_text;
mod win_rates;
mod written_boards;
