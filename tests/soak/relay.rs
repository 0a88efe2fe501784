//! A server on loopback that streams a live round.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Relay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// None while requests are left unanswered.
    round: Option<String>,
    client: Option<TcpStream>,
    has_answered: bool,
}

impl State {
    fn send(&mut self) {
        let (Some(client), Some(round)) = (&mut self.client, &self.round) else { return };
        let head = if self.has_answered { "" } else { "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n" };
        self.has_answered = true;
        // A client that has given up will ask again.
        let _ = client.write_all(format!("{head}{:x}\r\n{round}\r\n", round.len()).as_bytes());
    }
}

impl Relay {
    pub fn start() -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/round", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let shared = Arc::clone(&state);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
                let mut state = shared.lock().unwrap();
                state.client = Some(client);
                state.has_answered = false;
                state.send();
            }
        });
        Relay { address, state }
    }

    pub fn publish(&self, round: String) {
        let mut state = self.state.lock().unwrap();
        state.round = Some(round);
        state.send();
    }

    /// Breaks the connection, and answers no other until there is a round to publish.
    pub fn hang_up(&self) {
        *self.state.lock().unwrap() = State::default();
    }

    pub fn has_client(&self) -> bool {
        self.state.lock().unwrap().client.is_some()
    }
}
