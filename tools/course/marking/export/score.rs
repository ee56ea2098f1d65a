//! The one number that a gradebook takes for each pupil.

use super::numbers;
use crate::marking::marks::Pupil;
use crate::marking::set_work::SetWork;

/// `lessons/teacher/rubric.md` gives each of its rows 0 to 4 points.
const POINTS_OF_A_RUBRIC_ROW: f64 = 4.0;

/// Why a pupil's cell stays as it was.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoScore {
    InDoubt,
    Unmarked,
    RubricUnfinished,
    /// A 0 would be a guess. They may be excused, have more time, or be in another class.
    NothingHandedIn,
}

impl NoScore {
    /// The pupils' names follow it.
    pub fn sentence(self) -> &'static str {
        match self {
            NoScore::InDoubt => {
                "These pupils get no mark there, since no hand-in is surely theirs:"
            }
            NoScore::Unmarked => {
                "These pupils get no mark there, since some of their work could not be marked:"
            }
            NoScore::RubricUnfinished => {
                "These pupils get no mark there, until each row of the rubric has 0 to 4 points:"
            }
            NoScore::NothingHandedIn => {
                "These pupils get no mark there, since they handed in nothing:"
            }
        }
    }
}

/// A pass is one point. The rubric's points are added once the teacher has begun to give them.
pub struct Scoring<'a> {
    exercises: usize,
    rubric: &'a [String],
}

impl<'a> Scoring<'a> {
    pub fn of(set: &'a SetWork, class: &[Pupil]) -> Scoring<'a> {
        let has_points = |pupil: &Pupil| set.rubric.iter().any(|row| !pupil.points(row).is_empty());
        let counts_rubric = set.exercises.is_empty() || class.iter().any(has_points);
        Scoring {
            exercises: set.exercises.len(),
            rubric: if counts_rubric { &set.rubric } else { &[] },
        }
    }

    pub fn total(&self) -> f64 {
        self.exercises as f64 + self.rubric.len() as f64 * POINTS_OF_A_RUBRIC_ROW
    }

    pub fn score_of(&self, pupil: &Pupil) -> Result<f64, NoScore> {
        let rubric_points = self.rubric_points(pupil);
        // The teacher's own points need no hand-in.
        if self.exercises == 0
            && let Some(points) = rubric_points
        {
            return Ok(points);
        }
        if pupil.is_in_doubt {
            Err(NoScore::InDoubt)
        } else if !pupil.has_handed_in() {
            Err(NoScore::NothingHandedIn)
        } else if pupil.answers.len() < self.exercises || pupil.is_partly_unmarked() {
            Err(NoScore::Unmarked)
        } else {
            let points = rubric_points.ok_or(NoScore::RubricUnfinished)?;
            Ok(pupil.passes() as f64 + points)
        }
    }

    fn rubric_points(&self, pupil: &Pupil) -> Option<f64> {
        let mut sum = 0.0;
        for row in self.rubric {
            let points = numbers::parse(pupil.points(row))?;
            if points > POINTS_OF_A_RUBRIC_ROW {
                return None;
            }
            sum += points;
        }
        Some(sum)
    }
}
