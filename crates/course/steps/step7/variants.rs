//! The only file that names every variant.

use std::error::Error;

use crate::flags::FlagError;
use crate::gravity::Gravity;
use crate::misere::Misere;
use crate::rules::Rules;

/// `rules`, under the variant whose name was typed after `--variant`.
pub fn named(name: &str, rules: Rules) -> Result<Rules, Box<dyn Error>> {
    match name {
        "standard" => Ok(rules),
        "gravity" => Ok(rules.with_variant(&Gravity)),
        "misere" => Ok(rules.with_variant(&Misere)),
        _ => Err(Box::new(FlagError::bad_value(name, "a variant"))),
    }
}
