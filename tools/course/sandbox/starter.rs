//! One thread starts every process.
//!
//! bubblewrap ends when the thread that started it does, so that thread must stay. And on macOS a
//! process that starts while another's pipes are being made can keep them open.

use arcade::internal::children::{Group, Limits};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

struct Order {
    command: Command,
    limits: Limits,
    reply: Sender<io::Result<(Group, Child)>>,
}

static ORDERS: LazyLock<Sender<Order>> = LazyLock::new(|| {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::spawn(move || {
        for order in orders {
            let _ = order.reply.send(start_here(order.command, order.limits));
        }
    });
    sender
});

/// The process is the first of a group of its own.
pub fn start(command: Command, limits: Limits) -> io::Result<(Group, Child)> {
    let (reply, started) = mpsc::channel();
    let _ = ORDERS.send(Order {
        command,
        limits,
        reply,
    });
    started.recv().map_err(io::Error::other)?
}

fn start_here(mut command: Command, limits: Limits) -> io::Result<(Group, Child)> {
    let group = Group::new()?;
    let child = group.start(&mut command, limits)?;
    Ok((group, child))
}
