//! Finding a skin: in the user's config folder, built in, or at a path.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use display::Skin;
use skins::BuiltIn;
use skins::drawing::Drawing;
use skins::printed::{Converted, Note};

use super::text_file::{self, Limit};
use super::{atomic, expanded};

const LIMIT: Limit = Limit {
    bytes: 64 << 10,
    refusal: "it is over 64 KiB, the limit for a skin file; draw only a small board, such as 3x3",
};

enum Source {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

/// Where `NAME.txt` or `NAME.toml` is the skin NAME.
pub fn folder() -> Option<PathBuf> {
    Some(super::folders::config()?.join("skins"))
}

/// The built-in skins, then the user's own.
pub fn names() -> Vec<String> {
    let own = own_skins().into_iter().map(|(name, _)| name);
    let own = own.filter(|name| BuiltIn::named(name).is_none());
    BuiltIn::ALL
        .iter()
        .map(|skin| skin.name().to_owned())
        .chain(own)
        .collect()
}

/// Reads the skin afresh, so that an edit shows at once.
pub fn find(name: &str) -> Result<Box<dyn Skin>> {
    match source(name)? {
        Source::BuiltIn(skin) => Ok(skin.skin()),
        Source::File(path) => Ok(Box::new(read(&path)?.1.drawing)),
    }
}

/// What finds the same skin from any folder: its name, or else its whole path.
pub fn name_from_anywhere(name: &str) -> String {
    let is_named = names().iter().any(|known| known.eq_ignore_ascii_case(name));
    match std::path::absolute(expanded(Path::new(name))) {
        Ok(path) if !is_named => path.to_string_lossy().into_owned(),
        _ => name.to_owned(),
    }
}

/// The skin as a drawing; `None` for one that is code.
pub fn drawing(name: &str) -> Result<Option<Drawing>> {
    match source(name)? {
        Source::BuiltIn(skin) => Ok(skin.file().map(str::parse).transpose()?),
        Source::File(path) => Ok(Some(read(&path)?.1.drawing)),
    }
}

/// Whether `name` stands for a file of the user's, there or not.
pub fn is_a_file(name: &str) -> Result<bool> {
    Ok(matches!(source(name)?, Source::File(_)))
}

/// The text of the skin's file, whether or not it makes a skin.
pub fn text(name: &str) -> Result<String> {
    match source(name)? {
        Source::BuiltIn(_) => export(name),
        Source::File(path) => text_file::read(&path, &LIMIT),
    }
}

/// The text of the skin's file.
pub fn export(name: &str) -> Result<String> {
    match source(name)? {
        Source::BuiltIn(skin) => {
            let file = skin.file().map(str::to_owned);
            file.with_context(|| {
                format!("the skin {name} is code and has no file; try classic or grid")
            })
        }
        Source::File(path) => Ok(read(&path)?.0),
    }
}

/// The file at `path` in our own format, with its slots put in.
pub fn import(path: &Path) -> Result<String> {
    Ok(read(&expanded(path))?.1.text)
}

/// Checks the file at `path` and copies it to the [`folder`]. A skin of the user's with that name
/// is replaced only if `may_replace` says so. Returns the skin's name, and where it now is.
pub fn install(
    path: &Path,
    may_replace: impl FnOnce(&str) -> Result<bool>,
) -> Result<(String, PathBuf)> {
    let (text, _) = read(&expanded(path))?;
    let name = path.file_stem().and_then(|stem| stem.to_str());
    // A hidden file is not listed, and `skin next` is a command.
    let name = name.filter(|it| !it.starts_with('.') && !it.eq_ignore_ascii_case("next"));
    let name = name.context("a skin cannot go by that file's name; rename the file")?;
    let taken = format!("there is already a skin named {name}");
    let old = own_files(name);
    if old.is_empty() {
        ensure!(
            BuiltIn::named(name).is_none(),
            "{taken}, which is built in; rename the file, and install it again"
        );
    } else {
        ensure!(
            may_replace(name)?,
            "{taken}; rename the file, or replace that skin with --overwrite"
        );
    }

    let is_toml = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let folder = folder().context("there is no config folder; set XDG_CONFIG_HOME")?;
    let copy = folder.join(format!("{name}.{}", if is_toml { "toml" } else { "txt" }));
    ensure!(
        !copy.is_symlink() || copy.exists(),
        "{} is a link to nothing; remove it",
        copy.display()
    );
    fs::create_dir_all(&folder)
        .and_then(|()| atomic::write(&copy, &text))
        .with_context(|| format!("cannot write {}", copy.display()))?;
    // The old one may have had another ending, or other capitals, and would then be found first.
    // Where capitals make no difference to a file's name, it is the new one.
    let is_new = |file: &PathBuf| fs::canonicalize(file).ok() == fs::canonicalize(&copy).ok();
    remove(old.iter().filter(|it| !is_new(it)))?;
    Ok((name.to_owned(), copy))
}

/// Deletes the user's skin of this name, and returns the files that it was in.
pub fn uninstall(name: &str) -> Result<Vec<PathBuf>> {
    let files = own_files(name);
    if files.is_empty() {
        ensure!(
            BuiltIn::named(name).is_none(),
            "{name} is built in, and cannot be removed"
        );
        bail!("you have no skin named {name}; see tictactoe skins --list");
    }
    remove(files.iter())?;
    Ok(files)
}

fn remove<'a>(mut files: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    files.try_for_each(|it| {
        fs::remove_file(it).with_context(|| format!("cannot remove {}", it.display()))
    })
}

/// What was done to the skin's file to make it a skin.
pub fn notes(name: &str) -> Result<Vec<Note>> {
    match source(name)? {
        Source::BuiltIn(_) => Ok(Vec::new()),
        Source::File(path) => Ok(read(&path)?.1.notes),
    }
}

fn read(path: &Path) -> Result<(String, Converted)> {
    let blame = || format!("cannot use the skin file {}", path.display());
    let text = text_file::read(path, &LIMIT).with_context(blame)?;
    let skin = skins::printed::convert(&text).with_context(blame)?;
    Ok((text, skin))
}

/// The user's own skin comes first, so that a built-in one can be replaced.
fn source(name: &str) -> Result<Source> {
    let own = own_skins();
    let exact = own.iter().find(|(known, _)| known == name);
    let alike = || {
        own.iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
    };
    let path = expanded(Path::new(name));

    if let Some((_, file)) = exact.or_else(alike) {
        Ok(Source::File(file.clone()))
    } else if let Some(skin) = BuiltIn::named(name) {
        Ok(Source::BuiltIn(skin))
    } else if path.exists() || path.extension().is_some() || name.contains(std::path::is_separator)
    {
        Ok(Source::File(path))
    } else {
        let names = names();
        let advice = match text::near(name, names.iter().map(String::as_str)) {
            Some(nearest) => format!("the nearest is {nearest}"),
            None => format!("the skins are {}", names.join(", ")),
        };
        bail!("there is no skin or file named {name}; {advice}")
    }
}

/// The name and file of each, in order of name.
fn own_skins() -> Vec<(String, PathBuf)> {
    let mut skins = all_own_files();
    // Of NAME.toml and NAME.txt, the first is likely to have grown out of the second.
    skins.dedup_by(|later, earlier| later.0 == earlier.0);
    skins
}

/// The files of the skin that `name` finds. Another whose name differs only in capitals is not among them.
fn own_files(name: &str) -> Vec<PathBuf> {
    let mut files = all_own_files();
    let is_exact = files.iter().any(|(known, _)| known == name);
    files.retain(|(known, _)| known == name || (!is_exact && known.eq_ignore_ascii_case(name)));
    let first = files.first().map(|(known, _)| known.clone());
    let files = files
        .into_iter()
        .filter(|(known, _)| Some(known) == first.as_ref());
    files.map(|(_, file)| file).collect()
}

fn all_own_files() -> Vec<(String, PathBuf)> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok());
    let files = entries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let named = |file: PathBuf| {
        let kind = file.extension()?.to_ascii_lowercase();
        let is_skin = (kind == "txt" || kind == "toml") && file.is_file();
        let name = file.file_stem()?.to_str()?.to_owned();
        (is_skin && !name.starts_with('.')).then_some((name, file))
    };
    let mut skins: Vec<_> = files.filter_map(named).collect();
    skins.sort();
    skins
}
