//! Search over pairings, after de Bondt, "Solving Mahjong Solitaire boards with peeking"
//! (arXiv:1203.6559).
//!
//! Once every tile has its partner, the order of moves does not matter. So the search chooses
//! partners, and a relaxed [`Scan`] refutes partial choices. When a tile has no partner left, the
//! choices to blame are cut down to a minimal set and remembered as a *nogood*, and the search
//! jumps back to the latest of them. Groups that were stuck lately are chosen first. Each restart
//! begins with random playouts, which win most deals before any search.

mod scan;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Board;
use super::graph::Graph;
use crate::games::dispatch::any_moves;
use crate::games::game::Game;
use crate::pairs::{GROUPS, odd_group};
use crate::search::progress::ProgressSink;
use crate::search::solve::Solve;
use crate::util::bits::BitSet;
use crate::util::random::Random;
use crate::{Answer, Cancelled, Progress, Report, Solver};
use scan::Scan;

/// Scans, of a microsecond or two each on the Turtle.
const DEFAULT_BUDGET: u64 = 2_500_000;
/// The steps of work that the budget allows for each scan: about a whole one of the Turtle. So
/// a layout with dearer scans, or a search that lives on its nogoods, gets fewer, and no more time.
const STEPS_A_SCAN: u64 = 600;
/// Testing a nogood follows a pointer, and takes as long as this many steps of a scan.
const STEPS_A_NOGOOD: usize = 4;
/// Scans before the first restart. Each run is longer by one part in [`RUN_GROWTH_PARTS`], so that
/// early runs are cheap to abandon and a late one can finish a proof.
const FIRST_RESTART: u64 = 600;
const RUN_GROWTH_PARTS: u64 = 4;
/// Random games at each restart. Each counts as a scan of that run.
const PLAYOUTS: usize = 100;
/// At this many, the older half is forgotten. More would prune more, and slow each look-up.
const NOGOODS_A_PAIR: usize = 2_000;
/// A dead end blames the group that was stuck, and less each group whose choice led there.
const STUCK_BLAME: u64 = 1 << 16;
const CULPRIT_BLAME: u64 = 1 << 13;
/// Each dead end first takes one part in this many off all blame, so that recent ones weigh most.
const BLAME_DECAY_PARTS: u64 = 40;

type Pair = [usize; 2];

enum Ending {
    Won,
    /// No win has the choices at these depths.
    Refuted(BitSet),
    Interrupted,
}

struct Search {
    scan: Scan,
    choices: Vec<Pair>,
    /// How many tiles of each group have no partner.
    pools: [usize; GROUPS],
    blame: [u64; GROUPS],
    /// Sets of choices that no win has, under each of their pairs.
    nogoods: BTreeMap<Pair, Vec<Rc<[Pair]>>>,
    scans: u64,
    stop_at: u64,
    /// Work besides the scans', and the most that both may come to.
    steps: u64,
    max_steps: u64,
}

impl Solve for Board {
    fn solve(&self, solver: &Solver, progress: &mut ProgressSink) -> Result<Answer, Cancelled> {
        if let Some(reason) = odd_group(&self.faces()) {
            return Ok(Answer::unsolvable(self.clone(), reason));
        }
        let (indices, places): (Vec<_>, Vec<_>) = self.tiles().map(|(at, it)| (at, it.at)).unzip();
        let groups: Vec<_> = self.tiles().map(|(_, tile)| tile.face.group()).collect();
        let mut pools = [0; GROUPS];
        groups.iter().for_each(|&group| pools[group] += 1);
        let budget = solver.budget.unwrap_or(DEFAULT_BUDGET);
        let mut search = Search {
            nogoods: BTreeMap::new(),
            scan: Scan::new(Graph::new(&places), groups),
            choices: Vec::new(),
            pools,
            blame: [0; GROUPS],
            scans: 0,
            stop_at: 0,
            steps: 0,
            max_steps: budget.saturating_mul(STEPS_A_SCAN),
        };
        let mut run = FIRST_RESTART;
        let mut random = Random::new("mahjong");
        while search.scans < budget && search.has_steps_left() {
            search.stop_at = (search.scans + run).min(budget);
            let ending = if search.wins_a_playout(&mut random) {
                Ending::Won
            } else if search.empties() {
                search.descend()
            } else {
                Ending::Refuted(BitSet::default())
            };
            match ending {
                Ending::Won => {
                    let pairs = search.scan.order.as_chunks::<2>().0.iter();
                    let solution =
                        any_moves(pairs.map(|pair| pair.map(|at| indices[at])).collect());
                    return Ok(Answer::solved(
                        self.clone(),
                        solution,
                        super::grade::measured(self, Report::fixed(places.len() / 2)),
                    ));
                }
                Ending::Refuted(_) => {
                    let reason =
                        "however the matching tiles are paired, some of them block each other";
                    return Ok(Answer::unsolvable(self.clone(), reason));
                }
                Ending::Interrupted => run += run / RUN_GROWTH_PARTS,
            }

            progress.tell(Progress::Searching {
                depth: places.len() as u32 / 2,
                states: search.scans,
            })?;
        }
        Ok(Answer::gave_up(self.clone(), search.scans.min(budget) as usize))
    }

    fn openness(&self) -> usize {
        self.tiles().filter(|&(index, _)| self.is_free(index)).count()
    }
}

impl Search {
    fn has_steps_left(&self) -> bool {
        self.steps + self.scan.steps < self.max_steps
    }

    fn empties(&mut self) -> bool {
        self.scans += 1;
        self.scan.empties()
    }

    fn wins_a_playout(&mut self, random: &mut Random) -> bool {
        (0..PLAYOUTS).any(|_| {
            self.scans += 1;
            self.scan.plays_out(random)
        })
    }

    /// The pairs to try for one tile of the group that is most to blame, if any has a choice left.
    fn options(&self) -> Option<Vec<Pair>> {
        let Scan { groups, partners, order, .. } = &self.scan;
        let open = order.iter().copied().filter(|&tile| partners[tile].is_none());
        let undecided = open.clone().map(|tile| groups[tile]).filter(|&it| self.pools[it] > 2);
        let group = undecided.rev().max_by_key(|&group| self.blame[group])?;
        let pool: Vec<_> = open.filter(|&tile| groups[tile] == group).collect();
        // Always the same tile, so that nogoods apply again; first the partner that the scan gave it.
        let own = (0..pool.len()).min_by_key(|&at| pool[at])?;
        let others = (1..pool.len().next_power_of_two()).filter_map(|step| pool.get(own ^ step));
        Some(others.map(|&other| [pool[own], other]).collect())
    }

    /// Completes the choices made so far, which the last scan has passed.
    fn descend(&mut self) -> Ending {
        let Some(options) = self.options() else { return Ending::Won };
        let group = self.scan.groups[options[0][0]];
        let depth = self.choices.len();
        self.steps += (self.scan.groups.len() + depth) as u64;
        // Earlier choices in this group took some options away.
        let mut culprits = self.depths(|[tile, _]| self.scan.groups[tile] == group);
        let mut refuted = Vec::new();
        for pair in options {
            if self.scans >= self.stop_at || !self.has_steps_left() {
                return Ending::Interrupted;
            }
            self.scan.set(pair, true);
            let ending =
                self.recall(pair).or_else(|| self.empties().then(|| self.with_choice(pair)));
            self.scan.set(pair, false);
            match ending {
                None => refuted.push(pair),
                Some(Ending::Refuted(deeper)) if deeper.has(depth) => {
                    (0..depth).filter(|&at| deeper.has(at)).for_each(|at| culprits.add(at));
                }
                Some(ending) => return ending,
            }
        }
        self.find_culprits(&refuted, &mut culprits);
        self.learn(group, culprits);
        Ending::Refuted(culprits)
    }

    fn depths(&self, is_wanted: impl Fn(Pair) -> bool) -> BitSet {
        let mut depths: BitSet = BitSet::default();
        (0..self.choices.len())
            .filter(|&at| is_wanted(self.choices[at]))
            .for_each(|at| depths.add(at));
        depths
    }

    /// A refutation met before, which `pair` would complete.
    fn recall(&mut self, pair: Pair) -> Option<Ending> {
        let holds = |&[a, b]: &Pair| self.scan.partners[a] == Some(b);
        let mut steps = 0;
        let nogood = self.nogoods.get(&pair)?.iter().rfind(|nogood| {
            let held = nogood.iter().take_while(|&pair| holds(pair)).count();
            steps += STEPS_A_NOGOOD + held;
            held == nogood.len()
        });
        self.steps += steps as u64;
        let nogood = nogood?;
        self.steps += (self.choices.len() * nogood.len()) as u64;
        let mut culprits = self.depths(|choice| nogood.contains(&choice));
        culprits.add(self.choices.len());
        Some(Ending::Refuted(culprits))
    }

    fn learn(&mut self, stuck: usize, culprits: BitSet) {
        let depths = (0..self.choices.len()).rev().filter(|&at| culprits.has(at));
        let nogood: Rc<[Pair]> = depths.map(|at| self.choices[at]).collect();
        self.blame.iter_mut().for_each(|blame| *blame -= *blame / BLAME_DECAY_PARTS);
        self.blame[stuck] += STUCK_BLAME;
        for &pair in nogood.iter() {
            self.blame[self.scan.groups[pair[0]]] += CULPRIT_BLAME;
            let known = self.nogoods.entry(pair).or_default();
            if known.len() == NOGOODS_A_PAIR {
                known.drain(..NOGOODS_A_PAIR / 2);
            }
            known.push(nogood.clone());
        }
    }

    fn with_choice(&mut self, [a, b]: Pair) -> Ending {
        let group = self.scan.groups[a];

        self.choices.push([a, b]);
        self.pools[group] -= 2;
        let ending = self.descend();
        self.pools[group] += 2;
        self.choices.pop();
        ending
    }

    /// Adds a minimal set of choices under which every one of `refuted` still fails its scan.
    fn find_culprits(&mut self, refuted: &[Pair], culprits: &mut BitSet) {
        for at in (0..self.choices.len()).rev() {
            if culprits.has(at) {
                continue;
            }
            self.scan.set(self.choices[at], false);
            let is_needed = refuted.iter().any(|&pair| {
                self.scan.set(pair, true);
                let passes = self.empties();
                self.scan.set(pair, false);
                passes
            });
            if is_needed {
                self.scan.set(self.choices[at], true);
                culprits.add(at);
            }
        }
        self.choices.iter().for_each(|&pair| self.scan.set(pair, true));
    }
}
