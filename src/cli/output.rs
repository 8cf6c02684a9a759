//! Batches: worked on all cores, printed in input order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::mpsc;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use unshuffle_engine::{Board, Move, Report};

use super::Ending;
use crate::status::shortest_solutions;

/// What one item of a batch prints, and how it went.
pub struct Item {
    pub text: String,
    pub ending: Ending,
}

impl Item {
    pub fn json(value: &impl serde::Serialize, ending: Ending) -> Self {
        Self { text: serde_json::to_string(value).expect("results are plain data"), ending }
    }
}

/// Prints `work(0)` to `work(count - 1)`, each as soon as those before it are done. `work` may
/// put a message on the progress bar, which shows only on a terminal.
pub fn print_batch(
    count: usize,
    work: impl Fn(usize, &ProgressBar) -> anyhow::Result<Item> + Sync,
) -> anyhow::Result<Ending> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}")?;
    let bar = ProgressBar::new(count as u64).with_style(style);
    let (sender, finished) = mpsc::sync_channel(256);
    let ending = std::thread::scope(|scope| {
        // The bridge hands items out in order, so that few wait for their turn to print.
        let items = (0..count).par_bridge();
        let (bar, work) = (&bar, &work);
        scope
            .spawn(move || items.try_for_each(|index| sender.send((index, work(index, bar))).ok()));
        let (mut waiting, mut next, mut ending) = (BTreeMap::new(), 0, Ending::Well);
        for (index, item) in finished {
            bar.inc(1);
            waiting.insert(index, item);
            while let Some(item) = waiting.remove(&next) {
                let item: Item = item?;
                bar.suspend(|| writeln!(io::stdout(), "{}", item.text))?;
                (next, ending) = (next + 1, ending.max(item.ending));
            }
        }
        Ok(ending)
    });
    bar.finish_and_clear();
    ending
}

/// The steps as a numbered list.
pub fn steps(board: &Board, solution: &[Move]) -> String {
    let lines = board.describe(solution).into_iter().zip(1..);
    lines.map(|(step, number): (_, u32)| format!("{number:4}. {step}\n")).collect()
}

/// What a report says, a line each.
pub fn measures(report: &Report) -> String {
    let lines = [
        report
            .par
            .filter(|_| report.chain_depth.is_none() && report.mean_choices.is_none())
            .map(|par| format!("Par: {par}, proven shortest")),
        report.mean_choices.map(|mean| format!("Pairs on offer at an average step: {mean}")),
        report.chain_depth.map(|depth| format!("Chain depth: {depth}")),
        report.stars.map(|stars| format!("Stars: {stars}")),
        match (report.chain_depth, &report.shortest_solutions) {
            (Some(_), Some(orders)) => Some(format!("Removal orders: {orders}")),
            (Some(_), None) => Some("Removal orders: more than one, not computed".into()),
            (None, _) => shortest_solutions(report).map(|ways| format!("It has {ways}")),
        },
        report.fallback_reason.as_ref().map(|reason| format!("Fallback: {reason}")),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
