//! Where a name goes, so that it hides as little of the game as it can.

use crate::values::rect::Rect;

pub struct Tags {
    /// The game's picture, which no tag leaves.
    pub shown: Rect,
    /// The named boxes, and the tags so far. A tag covers one only if it has no other place.
    pub taken: Vec<Rect>,
    pub pictures: Vec<Rect>,
}

impl Tags {
    /// Takes a place beside `rect` for a tag of this size.
    pub fn place(&mut self, rect: Rect, size: Rect) -> Rect {
        let beside = [
            self.tag_at(rect.x, rect.bottom(), size),
            self.tag_at(rect.right(), rect.y, size),
            self.tag_at(rect.x - size.width, rect.y, size),
            self.tag_at(rect.x, rect.y - size.height, size),
            self.tag_at(rect.x, rect.bottom() + size.height, size),
        ];
        let free = beside.into_iter().filter(|place| self.is_free(*place));
        // A background lies under every place alike, so only what stands on it tips the count.
        let best = free.min_by_key(|place| self.pictures_under(*place));
        let place = best
            .or_else(|| self.free_place_below(rect, size))
            .unwrap_or(beside[0]);
        self.taken.push(place);
        place
    }

    /// In a crowd, a tag slides along the row below before it covers another.
    fn free_place_below(&self, rect: Rect, size: Rect) -> Option<Rect> {
        for widths in [0.5, -0.5, 1.0, -1.0, 1.5, -1.5] {
            let place = self.tag_at(
                rect.x + widths * size.width,
                rect.bottom() + size.height,
                size,
            );
            if self.is_free(place) {
                return Some(place);
            }
        }
        None
    }

    /// A tag with its top-left corner as near to (`x`, `y`) as the game's picture allows.
    fn tag_at(&self, x: f64, y: f64, size: Rect) -> Rect {
        Rect {
            x: x.min(self.shown.right() - size.width).max(self.shown.x),
            y: y.min(self.shown.bottom() - size.height).max(self.shown.y),
            ..size
        }
    }

    fn is_free(&self, place: Rect) -> bool {
        let inside = place.shrink(1);
        !self.taken.iter().any(|taken| taken.overlaps(inside))
    }

    fn pictures_under(&self, place: Rect) -> usize {
        let is_under = |picture: &&Rect| picture.contains(place.center_x(), place.center_y());
        self.pictures.iter().filter(is_under).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_keeps_off_a_figure_and_other_tags_but_not_off_the_background() {
        let shown = Rect::new(0, 0, 600, 400);
        let size = Rect::new(0, 0, 40, 20);
        let cell = Rect::new(90, 90, 30, 30);
        let below = Rect::new(90, 120, 30, 30);
        let tags = |pictures| Tags {
            shown,
            taken: Vec::new(),
            pictures,
        };
        assert!(tags(vec![shown]).place(cell, size).overlaps(below));

        let mut tags = tags(vec![shown, below]);
        let first = tags.place(cell, size);
        let second = tags.place(cell, size);
        assert!(!first.overlaps(below) && !second.overlaps(below) && !first.overlaps(second));
    }

    #[test]
    fn two_tags_on_a_paddle_at_the_bottom_edge_do_not_cover_each_other() {
        let size = Rect::new(0, 0, 40, 20);
        let point = Rect::new(295, 360, 10, 20);
        let mut tags = Tags {
            shown: Rect::new(0, 0, 600, 400),
            taken: vec![Rect::new(200, 350, 200, 30)],
            pictures: Vec::new(),
        };
        let first = tags.place(point, size);
        let second = tags.place(point, size);
        assert!(!first.overlaps(second.shrink(1)), "{first:?} {second:?}");
    }
}
