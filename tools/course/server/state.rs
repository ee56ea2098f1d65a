//! What every request shares, whether a class is served or one learner.

use super::builds::{Build, BuildRequest, Builds};
use super::drafts::Drafts;
use super::languages::Languages;
use super::limits;
use super::probed::builds::ProbedBuilds;
use super::queue::Queue;
use super::rate_limit::RateLimit;
use super::slots::Slots;
use super::syllabus::{Syllabus, SyllabusKeeper};
use crate::base::usage_line::UsageLines;
use crate::compile::Compiler;
use crate::judge::ClassCompilers;
use crate::model::course::Course;
use anyhow::Result;
use std::net::IpAddr;
use std::sync::Arc;

pub struct State<'a> {
    pub compilers: ClassCompilers<'a>,
    /// For the compiler, and for ZIPs.
    pub build_queue: Queue,
    /// For checks. It is apart, so that no slow game holds up a classmate's Run.
    pub play_queue: Queue,
    /// A shake waits here first, so that the play queue has room for checks.
    pub shake_queue: Queue,
    builds: Builds,
    pub probed: ProbedBuilds,
    pub drafts: Drafts,
    pub requests: RateLimit<IpAddr>,
    /// Each pupil has one, for a build, an upload or a download.
    pub heavy_calls: Slots<String>,
    /// For reading the commands in a task or a hint.
    pub usage_lines: UsageLines,
    pub languages: Languages,
    syllabus_keeper: Arc<dyn SyllabusKeeper>,
}

impl<'a> State<'a> {
    pub fn new(
        compilers: ClassCompilers<'a>,
        syllabus_keeper: Arc<dyn SyllabusKeeper>,
        usage_lines: UsageLines,
    ) -> Self {
        State {
            languages: Languages::of(&compilers.wasm.course.root),
            compilers,
            build_queue: Queue::for_builds(),
            play_queue: Queue::for_checks(),
            shake_queue: Queue::for_shakes(),
            builds: Builds::default(),
            probed: ProbedBuilds::default(),
            drafts: Drafts::default(),
            requests: RateLimit::new(limits::REQUESTS_OF_AN_ADDRESS),
            heavy_calls: Slots::new(1, usize::MAX),
            usage_lines,
            syllabus_keeper,
        }
    }

    /// Without the teacher's exercises. The syllabus has those.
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

    /// As it is at this moment. An exercise may be added at any time.
    pub fn syllabus(&self) -> Arc<Syllabus> {
        self.syllabus_keeper.syllabus()
    }
}
