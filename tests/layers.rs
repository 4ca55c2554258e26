//! Checks the imports of every layer: their direction, that they form no cycle, and that shared code names
//! no game.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::support::sources;
use proc_macro2::{TokenStream, TokenTree};

/// Each layer may use those before it.
const LAYERS: [&str; 8] = ["engine", "games", "bots", "save", "online", "play", "platform", "ui"];
/// A file or folder with one of these names belongs to a game, or to a family of games.
const GAMES: [&str; 5] = ["take_time", "time_bluff", "shedding", "bluff", "office"];

/// A module path, as its segments.
type Path = Vec<String>;

/// A source file: the paths that it names, those that it re-exports, and every identifier in it.
#[derive(Default)]
struct Module {
    paths: Vec<Path>,
    re_exports: BTreeMap<String, Path>,
    words: BTreeSet<String>,
}

impl Module {
    /// Collects each path in `tokens`. Those in a `use`'s braces start with `prefix`.
    fn scan(&mut self, tokens: TokenStream, prefix: &[String], mut is_re_export: bool) {
        let (mut path, mut is_joined, mut is_public) = (prefix.to_vec(), true, false);
        for token in tokens.into_iter().chain(";".parse::<TokenStream>().unwrap()) {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    is_joined |= mark.spacing() == proc_macro2::Spacing::Joint
                }
                TokenTree::Group(group) if is_joined && !path.is_empty() => {
                    self.scan(
                        group.stream(),
                        &std::mem::replace(&mut path, prefix.to_vec()),
                        is_re_export,
                    );
                }
                TokenTree::Ident(word) if is_joined => {
                    self.words.insert(word.to_string());
                    is_re_export |= is_public && word == "use";
                    is_public = word == "pub";
                    path.push(word.to_string());
                    is_joined = false;
                }
                token => {
                    let ended = std::mem::replace(&mut path, prefix.to_vec());
                    match ended.last().filter(|_| ended.len() > prefix.len().max(1)) {
                        Some(name) if is_re_export => {
                            drop(self.re_exports.insert(name.clone(), ended))
                        }
                        Some(_) => self.paths.push(ended),
                        None => {}
                    }
                    is_joined = true;
                    match token {
                        TokenTree::Group(group) => self.scan(group.stream(), &[], false),
                        TokenTree::Ident(word) => {
                            self.words.insert(word.to_string());
                            is_re_export |= is_public && word == "use";
                            (is_public, is_joined) = (word == "pub", false);
                            path.push(word.to_string());
                        }
                        TokenTree::Punct(mark) if mark.as_char() == ';' => is_re_export = false,
                        _ => {}
                    }
                }
            }
        }
    }
}

/// Every source file, by its module path.
struct Crate(BTreeMap<Path, Module>);

impl Crate {
    fn read() -> Self {
        let module = |(file, source): (String, String)| {
            let name = file
                .rsplit_once("/src/")
                .unwrap()
                .1
                .trim_end_matches(".rs")
                .trim_end_matches("/mod");
            let mut module = Module::default();
            module.scan(source.parse().unwrap(), &[], false);
            (name.split('/').map(str::to_owned).collect(), module)
        };
        Self(LAYERS.into_iter().flat_map(sources).map(module).collect())
    }

    /// The file that defines what `path` names, as it is written in the file `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Path {
        let mut file = from.to_vec();
        for step in path {
            let child = [&file[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => file.clear(),
                "super" => drop(file.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => file = child,
                _ => match self.0.get(&file).and_then(|module| module.re_exports.get(step)) {
                    Some(target) => return self.resolve(&file, target),
                    None => break,
                },
            }
        }
        file
    }

    fn imports(&self, file: &Path) -> BTreeSet<Path> {
        let used = self.0[file].paths.iter().map(|path| self.resolve(file, path));
        used.filter(|used| used != file && self.0.contains_key(used)).collect()
    }

    /// The files that are part of an import cycle, or that lie between two.
    fn files_in_cycles(&self) -> Vec<String> {
        let mut left: BTreeMap<&Path, BTreeSet<Path>> =
            self.0.keys().map(|file| (file, self.imports(file))).collect();
        loop {
            let is_imported = |file: &Path| left.values().any(|imports| imports.contains(file));
            let imports_any =
                |imports: &BTreeSet<Path>| imports.iter().any(|used| left.contains_key(used));
            let ends =
                left.iter().filter(|(file, imports)| !imports_any(imports) || !is_imported(file));
            let ends: Vec<&Path> = ends.map(|(&file, _)| file).collect();
            if ends.is_empty() {
                return left.keys().map(|file| file.join("/")).collect();
            }
            left.retain(|file, _| !ends.contains(file));
        }
    }

    /// Each file, paired with each file that it imports.
    fn all_imports(&self) -> impl Iterator<Item = (&Path, Path)> {
        self.0.keys().flat_map(|file| self.imports(file).into_iter().map(move |used| (file, used)))
    }
}

static CRATE: LazyLock<Crate> = LazyLock::new(Crate::read);

fn belongs_to_a_game(file: &Path) -> bool {
    file.iter().any(|segment| GAMES.contains(&segment.as_str()))
}

#[test]
fn no_layer_uses_one_above_it() {
    let rank = |file: &Path| LAYERS.iter().position(|layer| *layer == file[0]);
    assert!(CRATE.all_imports().count() > 1500);
    for (file, used) in CRATE.all_imports() {
        assert!(rank(&used) <= rank(file), "{file:?} uses {used:?}");
    }
}

#[test]
fn no_file_is_in_a_cycle_of_imports() {
    assert_eq!(CRATE.files_in_cycles(), [""; 0]);
}

#[test]
fn a_cycle_is_found_through_braces_and_a_re_export() {
    let files = [
        ("ui", "pub use b::{Thing};"),
        ("ui/a", "use super::{Thing};"),
        ("ui/b", "fn f(x: crate::ui::a::Other) {}"),
        ("ui/c", "use super::a::Other;"),
    ];
    let example = Crate(BTreeMap::from(files.map(|(name, source)| {
        let mut module = Module::default();
        module.scan(source.parse().unwrap(), &[], false);
        (name.split('/').map(str::to_owned).collect(), module)
    })));
    assert_eq!(example.files_in_cycles(), ["ui/a", "ui/b"]);
}

#[test]
fn only_the_list_of_games_and_a_games_own_files_name_a_game() {
    let shared =
        CRATE.all_imports().filter(|(file, _)| !belongs_to_a_game(file) && **file != ["games"]);
    let offenders: Vec<_> = shared.filter(|(_, used)| belongs_to_a_game(used)).collect();
    assert_eq!(offenders, []);
}

#[test]
fn the_online_layer_uses_only_randomness_text_keys_and_sealed_copies() {
    let allowed = [
        "engine/chance",
        "engine/normal_form",
        "save/online",
        "save/online/deal_record",
        "save/reader",
    ];
    for (file, used) in CRATE.all_imports().filter(|(file, _)| file[0] == "online") {
        assert!(
            used[0] == "online" || allowed.contains(&&*used.join("/")),
            "{file:?} uses {used:?}"
        );
    }
}

#[test]
fn no_screen_can_reach_the_hidden_cards() {
    for (file, module) in CRATE.0.iter().filter(|(file, _)| file[0] == "ui") {
        let secrets = ["Table", "Match", "current_match"];
        assert!(secrets.iter().all(|word| !module.words.contains(*word)), "{file:?}");
    }
    for (file, source) in sources("ui") {
        assert!(!source.contains(".server"), "{file}");
    }
}

#[test]
fn no_games_screen_knows_whether_it_is_online() {
    for (file, used) in
        CRATE.all_imports().filter(|(file, _)| file[0] == "ui" && belongs_to_a_game(file))
    {
        assert!(
            used.iter().all(|segment| segment != "online" && segment != "connection"),
            "{file:?}"
        );
    }
}
