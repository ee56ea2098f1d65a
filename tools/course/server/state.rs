//! What every request shares while the class is served.

use super::activity::Activities;
use super::class::Class;
use super::limits;
use super::locking::locked;
use super::queue::Queue;
use super::rate_limit::RateLimit;
use super::slots::Slots;
use super::syllabus::Syllabus;
use crate::compile::Compiler;
use anyhow::Result;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

pub struct State<'a> {
    pub class: Class,
    /// Builds the programs that checks play on this computer.
    pub native: Compiler<'a>,
    /// Builds the games that pages play.
    pub browser: Compiler<'a>,
    pub queue: Queue,
    pub activities: Activities,
    pub requests: RateLimit<IpAddr>,
    pub wrong_codes: RateLimit<IpAddr>,
    pub new_names: RateLimit<IpAddr>,
    /// By the pupil's ID.
    pub calls: RateLimit<String>,
    /// Each pupil has one, for a build, an upload or a download.
    pub heavy_calls: Slots<String>,
    syllabus: Mutex<Arc<Syllabus>>,
}

impl<'a> State<'a> {
    pub fn new(class: Class, native: Compiler<'a>, browser: Compiler<'a>) -> Result<State<'a>> {
        let syllabus = Syllabus::of(native.course.clone())?;
        Ok(State {
            class,
            native,
            browser,
            queue: Queue::default(),
            activities: Activities::default(),
            requests: RateLimit::new(limits::REQUESTS_OF_AN_ADDRESS),
            wrong_codes: RateLimit::new(limits::WRONG_CODES),
            new_names: RateLimit::new(limits::NEW_NAMES),
            calls: RateLimit::new(limits::CALLS_OF_A_PUPIL),
            heavy_calls: Slots::new(1, usize::MAX),
            syllabus: Mutex::new(Arc::new(syllabus)),
        })
    }

    /// As it is at this moment. The teacher may add an exercise at any time.
    pub fn syllabus(&self) -> Arc<Syllabus> {
        locked(&self.syllabus).clone()
    }

    pub fn read_exercises_again(&self) -> Result<()> {
        let course = self.class.with_own_exercises(self.native.course)?;
        let syllabus = Syllabus::of(course)?;
        *locked(&self.syllabus) = Arc::new(syllabus);
        Ok(())
    }
}
