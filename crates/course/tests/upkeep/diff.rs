//! The changes that the pages show in `diff` blocks.
//!
//! The first line is `+++` and a path, and `@@` stands between two changes to
//! that file. A change has no line numbers: it is found by the lines that it
//! keeps or removes, however they are indented, so edits near it do no harm.

pub struct Diff<'a> {
    pub file: &'a str,
    changes: Vec<&'a str>,
}

impl Diff<'_> {
    pub fn parse(body: &str) -> Diff<'_> {
        let (header, rest) = body.split_once('\n').unwrap();
        Diff {
            file: header.strip_prefix("+++ ").expect("a diff names its file"),
            changes: rest.split("@@\n").collect(),
        }
    }

    /// `source` with every change made, or why that cannot be done. A file
    /// that does not exist yet has an empty `source`.
    pub fn apply(&self, source: &str) -> Result<String, String> {
        let mut lines: Vec<&str> = source.lines().collect();
        for change in &self.changes {
            let (old, new) = (side(change, '+'), side(change, '-'));
            let is_here = |start: &usize| {
                let here = lines[*start..].iter().take(old.len());
                here.map(|line| line.trim())
                    .eq(old.iter().map(|line| line.trim()))
            };
            let found: Vec<usize> = (0..=lines.len()).filter(is_here).collect();
            let [start] = found[..] else {
                return Err(format!(
                    "{} should hold these lines once, and holds them {} times:\n{}",
                    self.file,
                    found.len(),
                    old.join("\n")
                ));
            };
            lines.splice(start..start + old.len(), new);
        }
        Ok(lines.join("\n") + "\n")
    }
}

/// The lines of `change` without their signs, but for those that begin with `other`.
fn side(change: &str, other: char) -> Vec<&str> {
    let lines = change.lines().filter(|line| !line.starts_with(other));
    lines
        .map(|line| line.get(1..).unwrap_or_default())
        .collect()
}

#[test]
fn a_change_is_found_wherever_it_has_moved_but_must_be_in_one_place() {
    let diff = Diff::parse("+++ a.rs\n one\n-two\n+three\n");
    assert_eq!(
        diff.apply("new\none\n  two\n").unwrap(),
        "new\none\nthree\n"
    );
    assert!(diff.apply("one\n").unwrap_err().contains("0 times"));
    assert!(
        diff.apply("one\ntwo\none\ntwo\n")
            .unwrap_err()
            .contains("2 times")
    );
}
