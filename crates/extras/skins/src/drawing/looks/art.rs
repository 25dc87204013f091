use unicode_width::UnicodeWidthStr;

use crate::drawing::DrawingError;
use crate::drawing::axis::union;
use crate::drawing::line::Line;

/// A small picture to centre in a slot. Its lines are all of one width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Art {
    lines: Vec<String>,
    width: usize,
}

impl Art {
    /// One line, just as it is.
    pub fn of_text(text: &str) -> Art {
        Art {
            lines: vec![text.to_owned()],
            width: text.width(),
        }
    }

    /// Reads art that starts on line `number` of its file, and drops the blanks
    /// round it. If it is larger than `most`, gives its width and height instead.
    pub(super) fn read(
        text: &str,
        number: usize,
        most: (usize, usize),
    ) -> Result<Result<Art, (usize, usize)>, DrawingError> {
        let lines = text.lines().zip(number..);
        let lines = lines.map(|(line, number)| Line::read(line, number));
        let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
        while lines.pop_if(|line| line.is_blank()).is_some() {}
        lines.drain(..lines.iter().take_while(|line| line.is_blank()).count());

        let inked = lines.iter().filter(|line| !line.is_blank());
        let columns = inked.map(Line::extent).reduce(union).unwrap_or(0..0);
        if columns.len() > most.0 || lines.len() > most.1 {
            return Ok(Err((columns.len(), lines.len())));
        }
        Ok(Ok(Art {
            lines: lines.iter().map(|it| it.text(columns.clone())).collect(),
            width: columns.len(),
        }))
    }

    /// How many columns it fills.
    pub fn width(&self) -> usize {
        self.width
    }

    /// What it has on line `index` of a slot that is `height` lines high.
    pub fn line(&self, index: usize, height: usize) -> Option<&str> {
        let above = height.saturating_sub(self.lines.len()) / 2;
        Some(self.lines.get(index.checked_sub(above)?)?)
    }
}
