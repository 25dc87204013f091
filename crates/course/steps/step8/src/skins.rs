//! The only file that names every skin.

use display::{Classic, Compact, Skin};

use crate::flags::FlagError;

/// The skin whose name was typed after `--skin`.
pub fn named(name: &str) -> Result<Box<dyn Skin>, FlagError> {
    match name {
        "classic" => Ok(Box::new(Classic)),
        "compact" => Ok(Box::new(Compact)),
        _ => Err(FlagError::bad_value(name, "classic or compact")),
    }
}
