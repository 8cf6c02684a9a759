//! Which job runs next.
//!
//! Each client is charged for the seconds that its jobs run, and the one that owes least goes first.
//! Beside the workers there is one quick lane, for a client that has nothing running. A job that
//! proves slow there is stopped, and begins again on a worker.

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

struct Job {
    id: JobId,
    client: IpAddr,
    /// It has had its time in the quick lane.
    is_slow: bool,
    /// Its client has left, and it is about to stop.
    is_abandoned: bool,
    running: Option<(Lane, Instant)>,
}

pub struct Schedule {
    workers: usize,
    queue: usize,
    /// In the order of arrival.
    jobs: Vec<Job>,
    /// Seconds, as they stood at that moment.
    debts: HashMap<IpAddr, (f64, Instant)>,
    last_id: JobId,
}

impl Schedule {
    pub fn new(workers: usize, queue: usize) -> Self {
        Self { workers, queue, jobs: Vec::new(), debts: HashMap::new(), last_id: 0 }
    }

    /// The jobs that run or wait.
    pub fn load(&self) -> usize {
        self.jobs.iter().filter(|job| !job.is_abandoned).count()
    }

    pub fn add(&mut self, client: IpAddr, is_slow: bool) -> JobId {
        self.last_id += 1;
        self.jobs.push(Job {
            id: self.last_id,
            client,
            is_slow,
            is_abandoned: false,
            running: None,
        });
        self.last_id
    }

    /// Takes out a job, and charges its client for the time that it ran.
    pub fn remove(&mut self, id: JobId, now: Instant) {
        let Some(at) = self.jobs.iter().position(|job| job.id == id) else { return };
        let Job { client, running, .. } = self.jobs.remove(at);
        if let Some((_, start)) = running {
            let debt = self.past_debt(client, now) + (now - start).as_secs_f64();
            self.debts.insert(client, (debt, now));
        }
    }

    pub fn abandon(&mut self, id: JobId) {
        self.jobs.iter_mut().filter(|job| job.id == id).for_each(|job| job.is_abandoned = true);
    }

    /// Marks the next job as running, if a lane is free for one.
    pub fn start_next(&mut self, now: Instant) -> Option<(JobId, Lane)> {
        let lane =
            if self.in_lane(Lane::Worker) < self.workers { Lane::Worker } else { Lane::Quick };
        if lane == Lane::Quick && self.in_lane(Lane::Quick) > 0 {
            return None;
        }
        let claim = |job: &Job| (self.running_for(job.client).count(), self.debt(job.client, now));
        let waiting = self.waiting().filter(|job| lane == Lane::Worker || self.may_be_quick(job));
        let id =
            waiting.min_by(|a, b| claim(a).partial_cmp(&claim(b)).expect("debts are numbers"))?.id;
        self.jobs.iter_mut().find(|job| job.id == id)?.running = Some((lane, now));
        Some((id, lane))
    }

    /// If too many wait, the one to turn away: the newest of the client that has the most.
    pub fn surplus(&self) -> Option<JobId> {
        let is_quick = |job: &&Job| matches!(job.running, Some((Lane::Quick, _)));
        let places = self.jobs.iter().filter(|job| !job.is_abandoned && !is_quick(job)).count();
        if places <= self.workers + self.queue {
            return None;
        }
        let mut held = HashMap::<IpAddr, usize>::new();
        self.jobs.iter().for_each(|job| *held.entry(job.client).or_default() += 1);
        self.waiting().max_by_key(|job| held[&job.client]).map(|job| job.id)
    }

    /// Whether the job in the quick lane must leave it.
    pub fn has_overstayed(&self, id: JobId, now: Instant) -> bool {
        let Some(Job { client, running: Some((Lane::Quick, start)), .. }) =
            self.jobs.iter().find(|job| job.id == id)
        else {
            return false;
        };
        let is_awaited = self.waiting().any(|job| self.may_be_quick(job));
        let allowed = match (is_awaited, self.past_debt(*client, now) >= HEAVY) {
            (false, _) => QUICK_ALONE,
            (true, false) => QUICK_AWAITED,
            (true, true) => QUICK_FOR_THE_HEAVY,
        };
        now - *start > allowed
    }

    pub fn forget_idle_clients(&mut self, now: Instant) {
        self.debts.retain(|_, &mut (seconds, then)| faded(seconds, now - then) >= TRIFLE);
        self.debts.shrink_to_fit();
    }

    fn waiting(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(|job| job.running.is_none())
    }

    fn in_lane(&self, lane: Lane) -> usize {
        self.jobs.iter().filter(|job| job.running.is_some_and(|(its, _)| its == lane)).count()
    }

    /// When each of a client's running jobs began.
    fn running_for(&self, client: IpAddr) -> impl Iterator<Item = Instant> {
        let own = self.jobs.iter().filter(move |job| job.client == client);
        own.filter_map(|job| Some(job.running?.1))
    }

    fn may_be_quick(&self, job: &Job) -> bool {
        !job.is_slow && self.running_for(job.client).next().is_none()
    }

    fn past_debt(&self, client: IpAddr, now: Instant) -> f64 {
        self.debts.get(&client).map_or(0.0, |&(seconds, then)| faded(seconds, now - then))
    }

    fn debt(&self, client: IpAddr, now: Instant) -> f64 {
        let running = self.running_for(client).map(|start| (now - start).as_secs_f64());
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
