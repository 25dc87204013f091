//! A square in words: `top left`, `bottom middle`, `centre`.

use board::Size;
use square::Place;

use super::InputError;

/// The square that `words` describe; `None` if they are not such words.
pub(super) fn read_sides(words: &[String], size: Size) -> Result<Option<Place>, InputError> {
    let corner = size.far_corner();
    let mut x = None;
    let mut y = None;
    let mut says_middle = false;

    for word in words {
        // A second word for the same direction, as in `top bottom`, fails its
        // `if`, and so comes to the last arm.
        match word.as_str() {
            "left" if x.is_none() => x = Some(0),
            "right" if x.is_none() => x = Some(corner.x),
            "top" | "upper" if y.is_none() => y = Some(0),
            "bottom" | "lower" if y.is_none() => y = Some(corner.y),
            "middle" | "mid" | "centre" | "center" => says_middle = true,
            "the" | "corner" | "square" => {}
            _ => return Ok(None),
        }
    }

    // `middle` stands for whichever direction was not given, or for both.
    match (x, y, says_middle) {
        (None, None, false) | (Some(_), Some(_), true) => Ok(None),
        (Some(x), Some(y), false) => Ok(Some(Place::new(x, y))),
        _ => {
            let x = x.or(middle_of(size.width(), says_middle));
            let y = y.or(middle_of(size.height(), says_middle));
            match (x, y) {
                (Some(x), Some(y)) => Ok(Some(Place::new(x, y))),
                _ => Err(InputError::SeveralSquares(size)),
            }
        }
    }
}

/// The middle one of `count` rows or columns. An even count has none, and it
/// has to be asked for unless it is the only one.
fn middle_of(count: usize, is_asked_for: bool) -> Option<usize> {
    let is_odd = count % 2 == 1;
    if is_odd && (is_asked_for || count == 1) {
        Some(count / 2)
    } else {
        None
    }
}
