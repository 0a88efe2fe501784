//! A limited number of places for connections, shared so that no address can lock the others out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use super::shared::Shared;

pub struct Pool {
    size: usize,
    /// How long a connection that has shown no password or code is safe from newcomers.
    grace: Duration,
    places: Shared<Vec<Weak<PoolPlace>>>,
}

/// The place is free again once this is dropped.
pub struct PoolPlace {
    pub address: IpAddr,
    is_trusted: AtomicBool,
    pub eviction: Notify,
    since: Instant,
}

impl PoolPlace {
    /// Whether its connection has shown the password or the code.
    pub fn is_trusted(&self) -> bool {
        self.is_trusted.load(Ordering::Relaxed)
    }

    pub fn set_trusted(&self, is_trusted: bool) {
        self.is_trusted.store(is_trusted, Ordering::Relaxed);
    }
}

impl Pool {
    pub fn new(size: usize, grace: Duration) -> Pool {
        Pool { size, grace, places: Shared::default() }
    }

    /// When it is full, the address that holds the most gives one up.
    pub fn enter(&self, address: IpAddr, now: Instant) -> Option<Arc<PoolPlace>> {
        let mut places: Vec<Arc<PoolPlace>> = self.places.lock().iter().filter_map(Weak::upgrade).collect();
        if places.len() >= self.size {
            let mut counts = HashMap::<IpAddr, usize>::new();
            for place in &places {
                *counts.entry(place.address).or_default() += 1;
            }
            let own = counts.get(&address).copied().unwrap_or(0);
            let may_go = |place: &PoolPlace| {
                let count = counts[&place.address];
                count > own + 1 || (count >= own && !place.is_trusted() && now - place.since >= self.grace)
            };
            let candidates = places.iter().enumerate().filter(|(_, place)| may_go(place));
            let (index, _) =
                candidates.max_by_key(|(_, place)| (counts[&place.address], !place.is_trusted(), now - place.since))?;
            places.swap_remove(index).eviction.notify_one();
        }
        let place =
            Arc::new(PoolPlace { address, is_trusted: AtomicBool::new(false), eviction: Notify::new(), since: now });
        *self.places.lock() = places.iter().chain([&place]).map(Arc::downgrade).collect();
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn one_address_cannot_keep_the_others_out() {
        let pool = Pool::new(6, Duration::from_secs(10));
        let now = Instant::now();
        let address = |last: u8| IpAddr::from([127, 0, 0, last]);
        let player = pool.enter(address(1), now).unwrap();
        let hoard: Vec<_> = (0..9).filter_map(|_| pool.enter(address(2), now)).collect();
        assert_eq!(hoard.len(), 5);
        for place in &hoard {
            place.set_trusted(true);
        }
        let newcomers: Vec<_> = (3..9).filter_map(|last| pool.enter(address(last), now)).collect();
        let is_evicted = |place: &Arc<PoolPlace>| place.eviction.notified().now_or_never().is_some();
        assert_eq!((newcomers.len(), hoard.iter().filter(|place| is_evicted(place)).count()), (4, 4));
        assert!(!is_evicted(&player));
    }
}
