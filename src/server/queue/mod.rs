//! A fair queue for something that clients share, such as threads or connections to the database.

mod schedule;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::oneshot;

pub use schedule::Lane;
use schedule::{JobId, Schedule};

#[derive(Clone)]
pub struct Queue(Arc<Mutex<State>>);

struct State {
    schedule: Schedule,
    /// Tells each waiting job of its turn. Dropping one turns its job away.
    calls: HashMap<JobId, oneshot::Sender<Lane>>,
}

/// A job's place, first in the queue and then in a lane. Dropping it charges its client for the
/// time in the lane, and lets the next job in.
pub struct Ticket {
    queue: Queue,
    id: JobId,
}

impl Queue {
    /// `workers` jobs run at once, and one more in the quick lane. At most `room` wait.
    pub fn new(workers: usize, room: usize) -> Self {
        let schedule = Schedule::new(workers, room);
        Self(Mutex::new(State { schedule, calls: HashMap::new() }).into())
    }

    /// A queue that turns no job away.
    pub fn unbounded(workers: usize) -> Self {
        Self::new(workers, usize::MAX)
    }

    /// The receiver gets the job's lane when its turn comes, or fails if it is turned away.
    /// A slow job stays out of the quick lane.
    pub fn join(&self, client: IpAddr, is_slow: bool) -> (Ticket, oneshot::Receiver<Lane>) {
        let (call, called) = oneshot::channel();
        let mut state = self.0.lock();
        let id = state.schedule.add(client, is_slow);
        state.calls.insert(id, call);
        state.dispatch();
        (Ticket { queue: self.clone(), id }, called)
    }

    /// Waits for a turn in a queue that is unbounded.
    pub async fn turn(&self, client: IpAddr) -> Ticket {
        let (ticket, called) = self.join(client, false);
        called.await.expect("an unbounded queue turns no job away");
        ticket
    }

    /// The jobs that run or wait.
    pub fn load(&self) -> usize {
        self.0.lock().schedule.load()
    }

    pub fn is_running_for(&self, client: IpAddr) -> bool {
        self.0.lock().schedule.is_running_for(client)
    }

    pub fn forget_idle_clients(&self) {
        self.0.lock().schedule.forget_idle_clients(Instant::now());
    }
}

impl State {
    fn dispatch(&mut self) {
        let now = Instant::now();
        while let Some((id, lane)) = self.schedule.start_next(now) {
            self.calls.remove(&id).map(|call| call.send(lane));
        }
        while let Some(id) = self.schedule.surplus() {
            self.schedule.remove(id, now);
            self.calls.remove(&id);
        }
    }
}

impl Ticket {
    /// Frees its place for a job that is about to stop.
    pub fn abandon(&self) {
        self.queue.0.lock().schedule.abandon(self.id);
    }

    /// Whether its job is in the quick lane, and must leave it.
    pub fn has_overstayed(&self) -> bool {
        self.queue.0.lock().schedule.has_overstayed(self.id, Instant::now())
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.queue.0.lock();
        state.schedule.remove(self.id, Instant::now());
        state.calls.remove(&self.id);
        state.dispatch();
    }
}
