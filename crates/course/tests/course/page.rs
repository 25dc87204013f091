//! A page of the course, as a list of its blocks of code.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

/// What stands between two fences.
pub struct Block {
    pub language: String,
    pub body: String,
    /// The comment on the line before it, without its `<!--` and `-->`.
    pub comment: String,
    /// Where the body starts in the page, in bytes.
    start: usize,
}

impl Page {
    pub fn read(path: PathBuf) -> Page {
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let text = text.replace("\r\n", "\n");
        Page { path, text }
    }

    /// Every page in a folder such as `docs/course`, in order of name.
    pub fn all_in(folder: &str) -> Vec<Page> {
        let entries = fs::read_dir(root().join(folder)).unwrap();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|kind| kind == "md"));
        paths.sort();
        paths.into_iter().map(Page::read).collect()
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut from = 0;
        while let Some(found) = self.text[from..].find("\n```") {
            let (before, fence) = self.text.split_at(from + found);
            let (language, _) = fence["\n```".len()..].split_once('\n').unwrap();
            let start = before.len() + "\n```\n".len() + language.len();
            let length = self.text[start - 1..].find("\n```\n").unwrap();
            let last_line = before.rsplit('\n').next().unwrap();
            let comment = last_line.strip_prefix("<!-- ").unwrap_or_default();
            blocks.push(Block {
                language: language.to_owned(),
                body: self.text[start..start + length].to_owned(),
                comment: comment.trim_end_matches(" -->").to_owned(),
                start,
            });
            from = start + length + "```".len();
        }
        blocks
    }

    /// Under `UPDATE_DOCS`, gives these blocks their new bodies and returns true.
    pub fn update(&self, fresh: &[(Block, String)]) -> bool {
        if env::var_os("UPDATE_DOCS").is_none() {
            return false;
        }
        let mut text = self.text.clone();
        for (block, body) in fresh.iter().rev() {
            text.replace_range(block.start..block.start + block.body.len(), body);
        }
        if text != self.text {
            fs::write(&self.path, text).unwrap();
        }
        true
    }
}
