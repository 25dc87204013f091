//! How much of a window a skin needs. A skin is measured by letting it draw, so the
//! trait needs no method for that.

use display::{Scene, Skin};
use variants::RulesExt;

use crate::limit::{Limited, TooLarge};

/// Whether all of `scene` can be seen at once in `skin`.
pub(crate) fn fits(skin: &dyn Skin, scene: &Scene) -> bool {
    let max_lines = scene.window.height.unwrap_or(usize::MAX);
    // Each row takes a line at least, so a huge board need not be drawn to find out.
    if scene.rows().len() > max_lines {
        return false;
    }
    drawn(skin, scene).is_ok_and(|picture| {
        picture.lines().count() <= max_lines
            && scene
                .window
                .width
                .is_none_or(|room| width(&picture) <= room)
    })
}

/// Whether `scene` needs no cutting into bands, though it may scroll.
pub(crate) fn fits_across(skin: &dyn Skin, scene: &Scene) -> bool {
    let all = scene.columns.len();
    all <= scene.window.width.unwrap_or(usize::MAX) && columns_in_a_band(skin, scene) == Ok(all)
}

/// How many columns of the board fit side by side; at least one.
pub(crate) fn columns_in_a_band(skin: &dyn Skin, scene: &Scene) -> Result<usize, TooLarge> {
    let all = scene.columns.len();
    let Some(room) = scene.window.width else {
        return Ok(all);
    };
    if all == 1
        || scene.board.rules().has_small_boards()
        || width_of_columns(all, skin, scene)? <= room
    {
        return Ok(all);
    }
    // The first column pays for the frame and the row numbers too. Each further
    // one adds as much as the second does.
    let width_of_one = width_of_columns(1, skin, scene)?;
    let width_of_two = width_of_columns(2, skin, scene)?;
    let each_further = width_of_two.saturating_sub(width_of_one).max(1);
    Ok(1 + room.saturating_sub(width_of_one) / each_further)
}

fn width_of_columns(count: usize, skin: &dyn Skin, scene: &Scene) -> Result<usize, TooLarge> {
    // The last columns have the longest names, so no other band is wider.
    let mut band = scene.clone();
    band.columns.start = band.columns.end - count;
    Ok(width(&drawn(skin, &band)?))
}

fn drawn(skin: &dyn Skin, scene: &Scene) -> Result<String, TooLarge> {
    let mut picture = String::new();
    skin.draw(scene, &mut Limited::new(&mut picture))
        .or(Err(TooLarge))?;
    Ok(picture)
}

/// How many columns the longest line fills. Colour codes fill none.
fn width(picture: &str) -> usize {
    let widths = picture.lines().map(console::measure_text_width);
    widths.max().unwrap_or(0)
}
