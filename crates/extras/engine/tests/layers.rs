//! The engine's modules import one way: down the layers, and never in a circle.
//!
//! It reads the source. Tests are left out, for they hold one search to another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::mem::take;
use std::path::Path;

/// Each layer, and all the others that it may use.
const LAYERS: [(&str, &str); 6] = [
    ("tuning", "searches shapes base"),
    ("coaching", "expert base"),
    ("expert", "searches base"),
    ("searches", "shapes base"),
    ("shapes", "base"),
    ("base", ""),
];

/// The modules within each of these do not know each other.
const INDEPENDENT: [&str; 2] = ["searches", "searches::standard"];

/// The names that lead from the crate to a module.
type Module = Vec<String>;

/// The code of each module.
type Sources = BTreeMap<Module, String>;

fn read_folder(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module, &[name.to_owned()]].concat();
        if path.is_dir() {
            read_folder(&path, &inner, sources);
        } else if path.extension().is_some_and(|kind| kind == "rs") && name != "tests" {
            let is_own = name == "mod" || name == "lib";
            let module = if is_own { module.to_vec() } else { inner };
            sources.insert(
                module,
                fs::read_to_string(&path).unwrap().replace("\r\n", "\n"),
            );
        }
    }
}

/// The words and signs of `source`, without its comments and its tests.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut spaced = String::new();
    for line in code.lines().filter_map(|line| line.split("//").next()) {
        for sign in line.chars().chain([' ']) {
            match sign.is_alphanumeric() || sign == '_' {
                true => spaced.push(sign),
                false => spaced.extend([' ', sign, ' ']),
            }
        }
    }
    let spaced = spaced.replace(":  :", "::");
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Every path in `source`, whether or not it is in a `use`, with groups spelled out.
fn paths(source: &str) -> Vec<Vec<String>> {
    let (mut paths, mut path) = (Vec::new(), Vec::new());
    // What stands before each brace that is open.
    let mut groups: Vec<Vec<String>> = Vec::new();
    let mut goes_on = false;
    for token in tokens(source) {
        if !goes_on && token != "::" {
            paths.push(path);
            path = groups.last().cloned().unwrap_or_default();
        }
        goes_on = token == "::";
        match token.as_str() {
            "::" => {}
            "{" => groups.push(take(&mut path)),
            "}" => drop((groups.pop(), take(&mut path))),
            "," => path.clear(),
            _ => path.push(token),
        }
    }
    paths.retain(|path| path.len() > 1);
    paths
}

/// The module of ours that `path` reaches into, when it is written in `from`.
fn target(path: &[String], from: &Module, sources: &Sources) -> Module {
    let mut module = from.clone();
    for name in path {
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ => {
                module.push(name.clone());
                if !sources.contains_key(&module) {
                    module.pop();
                    break;
                }
            }
        }
    }
    module
}

/// Each import, as one between two members of the nearest module that holds both
/// ends. That module's own file counts as one of its members.
fn imports(sources: &Sources) -> BTreeSet<(Module, Module)> {
    let mut imports = BTreeSet::new();
    for (from, source) in sources {
        for to in paths(source).iter().map(|it| target(it, from, sources)) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let member = |end: &Module| end[..end.len().min(shared + 1)].to_vec();
            if *from != to {
                imports.insert((member(from), member(&to)));
            }
        }
    }
    imports
}

fn leads_back(start: &Module, next: &Module, imports: &BTreeSet<(Module, Module)>) -> bool {
    // A circle lies among the members of one module, so it is this deep or one less.
    let depth = start.len().max(next.len());
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![next]);
    while let Some(module) = waiting.pop() {
        if seen.insert(module) {
            let onward = |(from, to): &&(Module, Module)| {
                from == module && from.len().max(to.len()) == depth
            };
            waiting.extend(imports.iter().filter(onward).map(|(_, to)| to));
        }
    }
    seen.contains(start)
}

fn faults(sources: &Sources) -> Vec<String> {
    let (imports, mut faults) = (imports(sources), Vec::new());
    for (from, to) in &imports {
        let (user, used) = (from.join("::"), to.join("::"));
        let parent = |module: &Module| module[..module.len().saturating_sub(1)].join("::");
        let is_allowed = if from.len() == 1 && to.len() <= 1 {
            let layer = LAYERS.iter().find(|(layer, _)| *layer == user);
            layer.is_some_and(|(_, below)| below.split_whitespace().any(|it| it == used))
        } else {
            from.len() != to.len() || !INDEPENDENT.contains(&parent(from).as_str())
        };
        if !is_allowed {
            faults.push(format!("{user} must not use crate::{used}"));
        } else if leads_back(from, to, &imports) {
            faults.push(format!("{user} is in a circle with crate::{used}"));
        }
    }
    faults
}

fn engine() -> Sources {
    let (folder, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")), Sources::new());
    read_folder(&folder.join("src"), &[], &mut sources);
    sources
}

#[test]
fn imports_run_down_the_layers_and_never_in_a_circle() {
    let faults = faults(&engine());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_wrong_import_is_seen_however_it_is_written() {
    let threats = "searches::standard::threats";
    let to_heuristic = "threats must not use crate::searches::standard::heuristic";
    for (module, code, fault) in [
        (
            "base::table",
            "use crate::shapes::Duel;",
            "base must not use crate::shapes",
        ),
        (
            "base::table",
            "use crate::{base::{Cell, Dice}, expert};",
            "base must not use crate::expert",
        ),
        (
            "shapes::duel",
            "fn f() { super::super::expert::advise() }",
            "shapes must not use crate::expert",
        ),
        (
            "coaching::review",
            "use crate::Value;",
            "coaching must not use crate::",
        ),
        (threats, "use super::heuristic::Tuning;", to_heuristic),
        (
            threats,
            "use crate::searches::{standard::{heuristic::*}};",
            to_heuristic,
        ),
        (
            "base::cell",
            "use super::zobrist;",
            "cell is in a circle with crate::base::zobrist",
        ),
        (
            "base::stop",
            "use super::{search::Search};",
            "root is in a circle with crate::base::limits",
        ),
        (
            "base::cell",
            "use crate::base::Value;",
            "cell is in a circle with crate::base",
        ),
    ] {
        let mut sources = engine();
        let module: Module = module.split("::").map(str::to_owned).collect();
        sources.get_mut(&module).unwrap().insert_str(0, code);
        let faults = faults(&sources);
        assert!(
            faults.iter().any(|it| it.ends_with(fault)),
            "{code}: {faults:#?}"
        );
    }
}
