//! What every request shares while the class is served.

use super::activity::Activities;
use super::builds::{Build, BuildRequest, Builds};
use super::class::Class;
use super::limits;
use super::queue::Queue;
use super::rate_limit::RateLimit;
use super::slots::Slots;
use super::syllabus::Syllabus;
use crate::base::locking::locked;
use crate::compile::Compiler;
use crate::judge::ClassCompilers;
use crate::model::course::Course;
use anyhow::Result;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

pub struct State<'a> {
    pub class: Class,
    pub compilers: ClassCompilers<'a>,
    /// For the compiler, and for ZIPs.
    pub build_queue: Queue,
    /// For checks. It is apart, so that no slow game holds up a classmate's Run.
    pub play_queue: Queue,
    builds: Builds,
    pub activities: Activities,
    pub requests: RateLimit<IpAddr>,
    pub wrong_codes: RateLimit<IpAddr>,
    /// By the pupil's ID.
    pub calls: RateLimit<String>,
    /// Each pupil has one, for a build, an upload or a download.
    pub heavy_calls: Slots<String>,
    syllabus: Mutex<Arc<Syllabus>>,
}

impl<'a> State<'a> {
    pub fn new(class: Class, compilers: ClassCompilers<'a>) -> Result<State<'a>> {
        let syllabus = Syllabus::of(compilers.wasm.course.clone())?;
        Ok(State {
            class,
            compilers,
            build_queue: Queue::for_builds(),
            play_queue: Queue::for_checks(),
            builds: Builds::default(),
            activities: Activities::default(),
            requests: RateLimit::new(limits::REQUESTS_OF_AN_ADDRESS),
            wrong_codes: RateLimit::new(limits::WRONG_CODES),
            calls: RateLimit::new(limits::CALLS_OF_A_PUPIL),
            heavy_calls: Slots::new(1, usize::MAX),
            syllabus: Mutex::new(Arc::new(syllabus)),
        })
    }

    /// With the teacher's exercises as they were at the start.
    pub fn course(&self) -> &Course {
        self.compilers.wasm.course
    }

    /// Waits for a turn, unless this very text has just been built.
    pub fn build(
        &self,
        compiler: &Compiler,
        request: &BuildRequest,
        from: IpAddr,
    ) -> Result<Build> {
        self.builds
            .get(compiler, request, || self.build_queue.wait_for_turn(from))
    }

    /// As it is at this moment. The teacher may add an exercise at any time.
    pub fn syllabus(&self) -> Arc<Syllabus> {
        locked(&self.syllabus).clone()
    }

    pub fn read_exercises_again(&self) -> Result<()> {
        let course = self.class.folder.with_own_exercises(self.course())?;
        let syllabus = Syllabus::of(course)?;
        *locked(&self.syllabus) = Arc::new(syllabus);
        Ok(())
    }
}
