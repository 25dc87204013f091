//! Reads flags such as `--o human` from the command line. It has nothing to do
//! with tic-tac-toe, so copy it into your own program.

use std::collections::HashMap;
use std::error::Error;
use std::{env, fmt, process};

pub struct Flags {
    values: HashMap<String, String>,
}

#[derive(Debug)]
pub enum FlagError {
    Unknown { flag: String, known: String },
    NoValue { flag: String },
    BadValue { value: String, wanted: String },
}

impl Flags {
    /// Reads the command line, which may use only the `known` flags.
    pub fn read(known: &[&str]) -> Result<Flags, FlagError> {
        let mut values = HashMap::new();
        let mut words = env::args_os().skip(1);
        while let Some(flag) = words.next() {
            let flag = flag.to_string_lossy().into_owned();
            if !known.contains(&flag.as_str()) {
                let known = known.join(", ");
                return Err(FlagError::Unknown { flag, known });
            }
            match words.next() {
                Some(value) => values.insert(flag, value.to_string_lossy().into_owned()),
                None => return Err(FlagError::NoValue { flag }),
            };
        }
        Ok(Flags { values })
    }

    /// What was typed after `flag`, or `usual` if the flag was not given.
    pub fn get<'a>(&'a self, flag: &str, usual: &'a str) -> &'a str {
        match self.values.get(flag) {
            Some(value) => value,
            None => usual,
        }
    }
}

/// Says what is wrong with the command line, and ends the program.
pub fn refuse(error: Box<dyn Error>) {
    eprintln!("Sorry, {error}.");
    process::exit(2);
}

impl FlagError {
    pub fn bad_value(value: &str, wanted: &str) -> FlagError {
        FlagError::BadValue {
            value: value.to_owned(),
            wanted: wanted.to_owned(),
        }
    }
}

impl fmt::Display for FlagError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FlagError::Unknown { flag, known } => {
                write!(f, "{flag:?} is not one of the flags: {known}")
            }
            FlagError::NoValue { flag } => write!(f, "{flag} needs a value after it"),
            FlagError::BadValue { value, wanted } => write!(f, "{value:?} is not {wanted}"),
        }
    }
}

impl Error for FlagError {}
