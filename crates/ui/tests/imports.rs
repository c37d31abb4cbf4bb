//! The modules of `app` and `ui` depend on each other in one direction only.
//!
//! A module depends on what it names in a `use`, and on the files whose methods it calls through
//! `self` or `Self`. Siblings are compared at every level, each with all that is inside it. A
//! module and its own parent may use each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Module = Vec<String>;
/// What each module depends on, as paths from the crate's root.
type Imports = BTreeMap<Module, Vec<Module>>;

fn read_sources(folder: &Path, module: &[String], sources: &mut Vec<(Module, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_own = ["mod", "lib"].contains(&name.as_str());
        let inner: Module = module.iter().cloned().chain((!is_own).then_some(name)).collect();
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else {
            sources.push((inner, fs::read_to_string(path).unwrap()));
        }
    }
}

/// The paths in a source's `use` declarations, with their braces multiplied out.
fn used_paths(source: &str) -> Vec<Module> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut paths = Vec::new();
    let mut lines = code.lines().map(str::trim);
    while let Some(line) = lines.next() {
        let Some((before, tree)) = line.split_once("use ") else { continue };
        if !before.is_empty() && !before.starts_with("pub") || before.contains(':') {
            continue;
        }
        let mut tree = tree.to_owned();
        while !tree.contains(';') {
            tree += lines.next().unwrap();
        }
        let mut prefixes = vec![Module::new()];
        for piece in tree.split_inclusive(['{', '}', ',', ';']) {
            let (text, mark) = piece.split_at(piece.len() - 1);
            let names = text.split("::").filter_map(|name| name.split_whitespace().next());
            let prefix = prefixes.last().unwrap().clone();
            let path: Module = prefix.iter().cloned().chain(names.map(str::to_owned)).collect();
            if mark == "{" {
                prefixes.push(path);
                continue;
            }
            paths.extend((path != prefix).then_some(path));
            prefixes.pop_if(|_| mark == "}");
        }
    }
    paths
}

/// The `impl` blocks that are not for a trait: the type's name, and the body without white space.
fn impl_blocks(source: &str) -> impl Iterator<Item = (&str, String)> {
    source.split("\nimpl").skip(1).filter_map(|block| {
        let (head, rest) = block.split_once(" {\n").filter(|(head, _)| !head.contains(" for "))?;
        let name = head.rsplit(' ').next()?.split('<').next()?;
        Some((name, rest.split("\n}").next()?.split_whitespace().collect()))
    })
}

/// The modules that define the methods which a source calls through `self` or `Self`.
fn called_modules(source: &str, sources: &[(Module, String)]) -> Vec<Module> {
    let mut called = Vec::new();
    for (own_type, body) in impl_blocks(source) {
        let calls = body.split("self.").skip(1).chain(body.split("Self::").skip(1));
        let methods: BTreeSet<_> = calls.filter_map(|call| Some(call.split_once('(')?.0)).collect();
        let defines = |block: &str, method| {
            ['(', '<'].iter().any(|end| block.contains(&format!("fn{method}{end}")))
        };
        // A method of the caller's own block is not looked for among other types of the same name.
        let elsewhere: Vec<_> = methods.iter().filter(|method| !defines(&body, **method)).collect();
        for (module, other) in sources {
            let is_called = impl_blocks(other).any(|(name, block)| {
                name == own_type && elsewhere.iter().any(|method| defines(&block, **method))
            });
            called.extend(is_called.then(|| module.clone()));
        }
    }
    called
}

fn imports(sources: &[(Module, String)]) -> Imports {
    let from_root = |module: &Module, path: Module| {
        let mut absolute = module.clone();
        for name in path {
            match name.as_str() {
                "crate" => absolute.clear(),
                "super" => _ = absolute.pop(),
                "self" => {}
                _ => absolute.push(name),
            }
        }
        absolute
    };
    let resolve = |(module, source): &(Module, String)| {
        let used = used_paths(source).into_iter().map(|it| from_root(module, it));
        (module.clone(), used.chain(called_modules(source, sources)).collect())
    };
    sources.iter().map(resolve).collect()
}

/// Follows an item through the `use` that brings it into a parent, to the module that defines it.
fn definition(path: &Module, imports: &Imports) -> Module {
    let module =
        (0..=path.len()).rev().map(|end| &path[..end]).find(|it| imports.contains_key(*it));
    let module = module.unwrap();
    let is_source = |it: &&Module| {
        it.last() == path.get(module.len()) && it.len() > module.len() + 1 && it.starts_with(module)
    };
    match imports[module].iter().find(is_source) {
        Some(source) if imports.contains_key(&source[..=module.len()]) => {
            definition(source, imports)
        }
        _ => module.to_vec(),
    }
}

/// The edges between siblings that lie on a cycle, or on a path from one cycle to another.
fn cyclic_edges(imports: &Imports) -> BTreeSet<(String, String)> {
    let mut edges = BTreeSet::new();
    for (from, paths) in imports {
        for to in paths.iter().map(|path| definition(path, imports)) {
            if let Some(level) = from.iter().zip(&to).position(|(one, other)| one != other) {
                edges.insert((from[..=level].join("::"), to[..=level].join("::")));
            }
        }
    }
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
        });
        if edges == before {
            return edges;
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    for name in ["app", "ui"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        let mut sources = Vec::new();
        read_sources(&folder, &[], &mut sources);
        assert!(sources.len() > 5);
        assert_eq!(cyclic_edges(&imports(&sources)), BTreeSet::new(), "in {name}");
    }
}

#[test]
fn a_cycle_is_found_through_braces_children_and_re_exports() {
    let sources = [
        ("", "pub use a::A;"),
        ("a", "use crate::{\n    b::{self, B},\n    c::C,\n};"),
        ("b", "use std::fmt;"),
        ("b inner", "use super::B;\nuse crate::A as Other;"),
        ("c", ""),
    ]
    .map(|(module, source)| {
        (module.split_whitespace().map(str::to_owned).collect(), source.into())
    });
    let edge = |from: &str, to: &str| (from.to_owned(), to.to_owned());
    assert_eq!(cyclic_edges(&imports(&sources)), [edge("a", "b"), edge("b", "a")].into());
}

#[test]
fn a_cycle_is_found_among_the_files_of_one_type() {
    let sources = [
        ("", "struct App;"),
        ("a", "\nimpl App {\n    fn open(&self) { self\n.load() }\n}"),
        ("b", "\nimpl<'a> App<'a> {\n    fn load(&self) { Self::open(self); self.draw() }\n}"),
        ("c", "\nimpl App {\n    fn draw(&self) { self.board.open() }\n}"),
    ]
    .map(|(module, source)| {
        (module.split_whitespace().map(str::to_owned).collect(), source.into())
    });
    let edge = |from: &str, to: &str| (from.to_owned(), to.to_owned());
    assert_eq!(cyclic_edges(&imports(&sources)), [edge("a", "b"), edge("b", "a")].into());
}
