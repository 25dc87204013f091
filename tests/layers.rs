//! Imports run one way among the modules of `cli`, and of `skins`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A module may use only those on a later line.
const LAYERS: [&[&str]; 7] = [
    &["main"],
    &["command_line"],
    &["subcommands"],
    &["session"],
    &["settings"],
    &["options"],
    &["disk", "terminal"],
];

type Module = Vec<String>;

/// Each module in `folder`, and its source.
fn sources(folder: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("crates/extras")
        .join(folder);
    let mut sources = BTreeMap::new();
    let mut waiting: Vec<PathBuf> = vec![root.clone()];
    while let Some(path) = waiting.pop() {
        if path.is_file() {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
            let module = parts.filter(|part| part != "mod").collect();
            sources.insert(module, fs::read_to_string(path).unwrap());
        } else if !path.ends_with("benches") {
            waiting.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        }
    }
    sources
}

/// Every path in `source` that starts with `crate::` or `super::`, made whole.
fn paths_used(module: &[String], source: &str) -> Vec<Module> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let code: String = code
        .lines()
        .flat_map(|line| line.split("//").next())
        .collect();
    let mut paths = Vec::new();
    for (start, _) in code
        .match_indices("crate::")
        .chain(code.match_indices("super::"))
    {
        if !code[..start].ends_with("::") {
            read_tree(&mut &code[start..], module.to_vec(), &mut paths);
        }
    }
    paths
}

/// Reads `a::b` or `a::{b, c::d}` off the front of `text`.
fn read_tree(text: &mut &str, mut path: Module, paths: &mut Vec<Module>) {
    *text = text.trim_start();
    if let Some(group) = text.strip_prefix('{') {
        *text = group;
        loop {
            read_tree(text, path.clone(), paths);
            let (skipped, rest) = text.split_at(text.find([',', '}']).unwrap() + 1);
            *text = rest;
            if skipped.ends_with('}') {
                return;
            }
        }
    }
    let end = text
        .find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap();
    match &text[..end] {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "" => return,
        name => path.push(name.to_owned()),
    }
    *text = &text[end..];
    match text.strip_prefix("::") {
        Some(rest) => {
            *text = rest;
            read_tree(text, path, paths);
        }
        None => paths.push(path),
    }
}

/// Each pair of modules with one parent, of which the first uses the second.
fn uses_between_siblings(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut uses = BTreeSet::new();
    for (module, source) in sources {
        for path in paths_used(module, source) {
            let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if let (Some(user), Some(used)) = (module.get(..=shared), path.get(..=shared)) {
                // At the top, a name that is no module is an item of `main`.
                if shared == 0 || sources.contains_key(used) {
                    uses.insert((user.to_vec(), used.to_vec()));
                }
            }
        }
    }
    uses
}

fn faults(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let layer = |module: &Module| LAYERS.iter().position(|layer| layer.contains(&&*module[0]));
    let uses = uses_between_siblings(sources);
    let is_forbidden = |(user, used): &&(Module, Module)| match user.as_slice() {
        [_] => layer(user) >= layer(used),
        [parent, _] => parent == "subcommands",
        _ => false,
    };
    let forbidden = uses.iter().filter(is_forbidden);
    let mut faults =
        Vec::from_iter(forbidden.map(|(user, used)| format!("{user:?} uses {used:?}")));
    faults.extend(
        sources
            .keys()
            .filter(|module| layer(module).is_none())
            .map(|module| format!("{module:?} is in no layer")),
    );

    faults.extend(circles(uses));
    faults
}

fn circles(mut uses: BTreeSet<(Module, Module)>) -> Vec<String> {
    // Take away uses of modules that use nothing, until only circles are left.
    loop {
        let (before, users) = (
            uses.len(),
            BTreeSet::from_iter(uses.iter().map(|(user, _)| user.clone())),
        );
        uses.retain(|(_, used)| users.contains(used));
        if uses.len() == before {
            break;
        }
    }
    let fault = |(user, used)| format!("{user:?} leads by {used:?} into a circle");
    uses.into_iter().map(fault).collect()
}

#[test]
fn the_skins_have_no_circle_of_imports() {
    let uses = uses_between_siblings(&sources("skins/src"));
    assert_eq!(circles(uses), [""; 0]);
}

#[test]
fn each_module_uses_only_those_below_it() {
    assert_eq!(faults(&sources("cli")), [""; 0]);
}

#[test]
fn a_use_upward_sideways_or_in_a_circle_is_found() {
    for (module, line) in [
        (
            "disk",
            "use crate::{disk::atomic, terminal::{Terminal, line}};",
        ),
        ("terminal", "fn f() { crate::main(); }"),
        ("subcommands/show", "use super::lines::LinesArgs;"),
        ("options/rules", "use super::{values, position::agree};"),
    ] {
        let mut sources = sources("cli");
        let module: Module = module.split('/').map(str::to_owned).collect();
        sources
            .get_mut(&module)
            .unwrap()
            .insert_str(0, &format!("{line}\n"));
        assert!(!faults(&sources).is_empty(), "{line}");
    }
}
