//! Which job runs next.
//!
//! Each client is charged for the seconds that its jobs run, and the one that owes least goes first.
//! Beside the workers there is one quick lane, for a client that has nothing running. A job that
//! can be stopped, and proves slow there, begins again on a worker.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// What a client owes is halved in this time.
const HALF_LIFE: Duration = Duration::from_secs(60);
/// A debt of fewer seconds is forgotten.
const TRIFLE: f64 = 0.01;
/// A client that owes this many seconds is a heavy one.
const HEAVY: f64 = 2.0;
/// How long a job may stay in the quick lane: with nobody waiting for it, with somebody, and then
/// if its client is a heavy one.
const QUICK_ALONE: Duration = Duration::from_secs(2);
const QUICK_AWAITED: Duration = Duration::from_millis(800);
const QUICK_FOR_THE_HEAVY: Duration = Duration::from_millis(200);

pub type JobId = u64;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lane {
    Worker,
    Quick,
}

struct Waiting {
    id: JobId,
    client: IpAddr,
    /// It has had its time in the quick lane.
    is_slow: bool,
}

struct Running {
    id: JobId,
    client: IpAddr,
    lane: Lane,
    start: Instant,
    /// Its client has left, and it is about to stop.
    is_abandoned: bool,
}

pub struct Schedule {
    workers: usize,
    /// How many may wait.
    room: usize,
    /// In the order of arrival.
    waiting: Vec<Waiting>,
    running: Vec<Running>,
    /// Seconds, as they stood at that moment.
    debts: HashMap<IpAddr, (f64, Instant)>,
    last_id: JobId,
}

impl Schedule {
    pub fn new(workers: usize, room: usize) -> Self {
        let (waiting, running) = (Vec::new(), Vec::new());
        Self { workers, room, waiting, running, debts: HashMap::new(), last_id: 0 }
    }

    /// The jobs that run or wait.
    pub fn load(&self) -> usize {
        self.waiting.len() + self.running.iter().filter(|job| !job.is_abandoned).count()
    }

    pub fn add(&mut self, client: IpAddr, is_slow: bool) -> JobId {
        self.last_id += 1;
        self.waiting.push(Waiting { id: self.last_id, client, is_slow });
        self.last_id
    }

    /// Takes out a job, and charges its client for the time that it ran.
    pub fn remove(&mut self, id: JobId, now: Instant) {
        let Some(at) = self.running.iter().position(|job| job.id == id) else {
            return self.waiting.retain(|job| job.id != id);
        };
        let Running { client, start, .. } = self.running.remove(at);
        let debt = self.past_debt(client, now) + (now - start).as_secs_f64();
        self.debts.insert(client, (debt, now));
    }

    pub fn abandon(&mut self, id: JobId) {
        self.running.iter_mut().filter(|job| job.id == id).for_each(|job| job.is_abandoned = true);
    }

    /// Marks the next job as running, if a lane is free for one.
    pub fn start_next(&mut self, now: Instant) -> Option<(JobId, Lane)> {
        let has_worker = self.in_lane(Lane::Worker).count() < self.workers;
        let lane = if has_worker { Lane::Worker } else { Lane::Quick };
        if lane == Lane::Quick && self.in_lane(Lane::Quick).count() > 0 {
            return None;
        }
        let claims = self.waiting.iter().enumerate().filter_map(|(at, job)| {
            let may_start = lane == Lane::Worker || self.may_be_quick(job);
            may_start
                .then(|| (self.running_for(job.client).count(), self.debt(job.client, now), at))
        });
        let (.., at) = claims.min_by(|a, b| a.partial_cmp(b).expect("debts are numbers"))?;
        let Waiting { id, client, .. } = self.waiting.remove(at);
        self.running.push(Running { id, client, lane, start: now, is_abandoned: false });
        Some((id, lane))
    }

    /// If too many wait, the one to turn away: the newest of the client that has the most.
    pub fn surplus(&self) -> Option<JobId> {
        let at_work = self.in_lane(Lane::Worker).filter(|job| !job.is_abandoned).count();
        if at_work + self.waiting.len() <= self.workers.saturating_add(self.room) {
            return None;
        }
        let mut held = HashMap::<IpAddr, usize>::new();
        self.waiting.iter().for_each(|job| *held.entry(job.client).or_default() += 1);
        let jobs_of = |client| held[&client] + self.running_for(client).count();
        self.waiting.iter().max_by_key(|job| jobs_of(job.client)).map(|job| job.id)
    }

    /// Whether the job in the quick lane must leave it.
    pub fn has_overstayed(&self, id: JobId, now: Instant) -> bool {
        let Some(job) = self.in_lane(Lane::Quick).find(|job| job.id == id) else { return false };
        let is_awaited = self.waiting.iter().any(|job| self.may_be_quick(job));
        let allowed = match (is_awaited, self.past_debt(job.client, now) >= HEAVY) {
            (false, _) => QUICK_ALONE,
            (true, false) => QUICK_AWAITED,
            (true, true) => QUICK_FOR_THE_HEAVY,
        };
        now - job.start > allowed
    }

    pub fn is_running_for(&self, client: IpAddr) -> bool {
        self.running_for(client).next().is_some()
    }

    pub fn forget_idle_clients(&mut self, now: Instant) {
        self.debts.retain(|_, &mut (seconds, then)| faded(seconds, now - then) >= TRIFLE);
        self.debts.shrink_to_fit();
    }

    fn in_lane(&self, lane: Lane) -> impl Iterator<Item = &Running> {
        self.running.iter().filter(move |job| job.lane == lane)
    }

    fn running_for(&self, client: IpAddr) -> impl Iterator<Item = &Running> {
        self.running.iter().filter(move |job| job.client == client)
    }

    fn may_be_quick(&self, job: &Waiting) -> bool {
        !job.is_slow && !self.is_running_for(job.client)
    }

    fn past_debt(&self, client: IpAddr, now: Instant) -> f64 {
        self.debts.get(&client).map_or(0.0, |&(seconds, then)| faded(seconds, now - then))
    }

    fn debt(&self, client: IpAddr, now: Instant) -> f64 {
        let running = self.running_for(client).map(|job| (now - job.start).as_secs_f64());
        self.past_debt(client, now) + running.sum::<f64>()
    }
}

fn faded(seconds: f64, after: Duration) -> f64 {
    seconds * 0.5_f64.powf(after.div_duration_f64(HALF_LIFE))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn a_worker_goes_to_the_client_that_has_used_least() {
        let (mut schedule, start) = (Schedule::new(1, 9), Instant::now());
        let [first, second, _] = [(); 3].map(|()| schedule.add(client(1), false));
        assert_eq!(schedule.start_next(start), Some((first, Lane::Worker)));
        assert_eq!(schedule.start_next(start), None);
        let later = schedule.add(client(2), true);
        let now = start + Duration::from_secs(10);
        schedule.remove(first, now);
        assert_eq!(schedule.start_next(now), Some((later, Lane::Worker)));
        assert_eq!(schedule.start_next(now), Some((second, Lane::Quick)));
    }

    #[test]
    fn a_job_leaves_the_quick_lane_sooner_if_it_is_awaited_and_its_client_heavy() {
        let (mut schedule, start) = (Schedule::new(1, 9), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        let [_, first] = [1, 2].map(|number| schedule.add(client(number), false));
        while schedule.start_next(start).is_some() {}
        assert!(
            !schedule.has_overstayed(first, at(1_900)) && schedule.has_overstayed(first, at(2_100))
        );
        schedule.remove(first, at(2_100));
        let second = schedule.add(client(2), false);
        assert_eq!(schedule.start_next(at(2_100)), Some((second, Lane::Quick)));
        assert!(!schedule.has_overstayed(second, at(2_400)));
        schedule.add(client(3), false);
        assert!(schedule.has_overstayed(second, at(2_400)));
    }

    #[test]
    fn a_full_queue_turns_away_the_client_that_fills_it() {
        let mut schedule = Schedule::new(1, 2);
        let [_, _, last] = [(); 3].map(|()| schedule.add(client(1), true));
        schedule.start_next(Instant::now());
        assert_eq!(schedule.surplus(), None);
        schedule.add(client(2), true);
        assert_eq!(schedule.surplus(), Some(last));
    }
}
