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
        let shown = self.shown;
        let corners = [
            (rect.x, rect.bottom()),
            (rect.right(), rect.y),
            (rect.x - size.width, rect.y),
            (rect.x, rect.y - size.height),
            (rect.x, rect.bottom() + size.height),
        ];
        let place_at = |(x, y): (f64, f64)| Rect {
            x: x.min(shown.right() - size.width).max(shown.x),
            y: y.min(shown.bottom() - size.height).max(shown.y),
            ..size
        };
        let places = corners.map(place_at);
        let is_free = |place: &Rect| {
            let inside = place.shrink(1);
            !self.taken.iter().any(|taken| taken.overlaps(inside))
        };
        // A background lies under every place alike, so only what stands on it tips the count.
        let layers = |place: &Rect| {
            let is_under = |picture: &&Rect| picture.contains(place.center_x(), place.center_y());
            self.pictures.iter().filter(is_under).count()
        };
        let best = places.into_iter().filter(is_free).min_by_key(layers);
        // In a crowd, a tag slides along the row below before it covers another.
        let mut slid = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5]
            .into_iter()
            .map(|widths| place_at((rect.x + widths * size.width, rect.bottom() + size.height)));
        let place = best.or_else(|| slid.find(is_free)).unwrap_or(places[0]);
        self.taken.push(place);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_keeps_off_a_figure_and_other_tags_but_not_off_the_background() {
        let (shown, size) = (Rect::new(0, 0, 600, 400), Rect::new(0, 0, 40, 20));
        let (cell, below) = (Rect::new(90, 90, 30, 30), Rect::new(90, 120, 30, 30));
        let tags = |pictures| Tags {
            shown,
            taken: Vec::new(),
            pictures,
        };
        assert!(tags(vec![shown]).place(cell, size).overlaps(below));

        let mut tags = tags(vec![shown, below]);
        let (first, second) = (tags.place(cell, size), tags.place(cell, size));
        assert!(!first.overlaps(below) && !second.overlaps(below) && !first.overlaps(second));
    }

    #[test]
    fn two_tags_on_a_paddle_at_the_bottom_edge_do_not_cover_each_other() {
        let (size, point) = (Rect::new(0, 0, 40, 20), Rect::new(295, 360, 10, 20));
        let mut tags = Tags {
            shown: Rect::new(0, 0, 600, 400),
            taken: vec![Rect::new(200, 350, 200, 30)],
            pictures: Vec::new(),
        };
        let (first, second) = (tags.place(point, size), tags.place(point, size));
        assert!(!first.overlaps(second.shrink(1)), "{first:?} {second:?}");
    }
}
