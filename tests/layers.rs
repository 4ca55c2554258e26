//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::sources;
use proc_macro2::{TokenStream, TokenTree};

/// Each may use those before it.
const LAYERS: [&str; 8] = ["engine", "games", "bots", "save", "online", "play", "platform", "ui"];
const GAME_SCREENS: [&str; 5] = ["take_time", "time_bluff", "shedding", "bluff", "office"];

type Path = Vec<String>;

/// A file: the paths that it names, and those of them that it passes on under a name.
#[derive(Default)]
struct Module {
    paths: Vec<Path>,
    offers: BTreeMap<String, Path>,
    words: BTreeSet<String>,
}

impl Module {
    /// Notes each path in `tokens`. Those in a `use`'s braces start with `prefix`.
    fn scan(&mut self, tokens: TokenStream, prefix: &[String], mut is_offer: bool) {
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
                        is_offer,
                    );
                }
                TokenTree::Ident(word) if is_joined => {
                    self.words.insert(word.to_string());
                    is_offer |= is_public && word == "use";
                    is_public = word == "pub";
                    path.push(word.to_string());
                    is_joined = false;
                }
                token => {
                    let ended = std::mem::replace(&mut path, prefix.to_vec());
                    match ended.last().filter(|_| ended.len() > prefix.len().max(1)) {
                        Some(name) if is_offer => drop(self.offers.insert(name.clone(), ended)),
                        Some(_) => self.paths.push(ended),
                        None => {}
                    }
                    is_joined = true;
                    match token {
                        TokenTree::Group(group) => self.scan(group.stream(), &[], false),
                        TokenTree::Ident(word) => {
                            self.words.insert(word.to_string());
                            is_offer |= is_public && word == "use";
                            (is_public, is_joined) = (word == "pub", false);
                            path.push(word.to_string());
                        }
                        TokenTree::Punct(mark) if mark.as_char() == ';' => is_offer = false,
                        _ => {}
                    }
                }
            }
        }
    }
}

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
                _ => match self.0.get(&file).and_then(|it| it.offers.get(step)) {
                    Some(offer) => return self.resolve(&file, offer),
                    None => break,
                },
            }
        }
        file
    }

    fn imports(&self, file: &Path) -> BTreeSet<Path> {
        let used = self.0[file].paths.iter().map(|path| self.resolve(file, path));
        used.filter(|it| it != file && self.0.contains_key(it)).collect()
    }

    /// A way from the last of `move_log` back to its first.
    fn circle(&self, move_log: &[Path], seen: &mut BTreeSet<Path>) -> Option<Vec<Path>> {
        self.imports(move_log.last()?).into_iter().find_map(|next| match next == move_log[0] {
            true => Some(move_log.to_vec()),
            false if seen.insert(next.clone()) => self.circle(&[move_log, &[next]].concat(), seen),
            false => None,
        })
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    let all = Crate::read();
    let rank = |file: &Path| LAYERS.iter().position(|layer| *layer == file[0]);
    for file in all.0.keys() {
        for used in all.imports(file) {
            assert!(rank(&used) <= rank(file), "{file:?} uses {used:?}");
        }
    }
}

#[test]
fn no_file_of_the_page_is_in_a_circle_of_imports() {
    let all = Crate::read();
    let files = all.0.keys().filter(|file| file[0] == "ui");
    assert!(files.clone().map(|file| all.imports(file).len()).sum::<usize>() > 500);
    let circles =
        files.filter_map(|file| all.circle(std::slice::from_ref(file), &mut BTreeSet::new()));
    let circles: Vec<String> = circles
        .map(|it| it.iter().map(|it| it.join("/")).collect::<Vec<_>>().join(" → "))
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_braces_and_a_name_that_is_passed_on() {
    let files = [
        ("ui", "pub use b::{Thing};"),
        ("ui/a", "use super::{Thing};"),
        ("ui/b", "fn f(x: crate::ui::a::Other) {}"),
    ];
    let all = Crate(BTreeMap::from(files.map(|(name, source)| {
        let mut module = Module::default();
        module.scan(source.parse().unwrap(), &[], false);
        (name.split('/').map(str::to_owned).collect(), module)
    })));
    let [a, b] = ["a", "b"].map(|it| vec!["ui".to_owned(), it.to_owned()]);
    assert_eq!(all.circle(std::slice::from_ref(&a), &mut BTreeSet::new()), Some(vec![a, b]));
}

#[test]
fn no_screen_holds_a_table_and_no_games_screen_knows_whether_it_is_online() {
    let all = Crate::read();
    for (file, module) in all.0.iter().filter(|it| it.0[0] == "ui") {
        assert!(
            ["Table", "Match", "current_match"].iter().all(|it| !module.words.contains(*it)),
            "{file:?}"
        );
        if file.get(1).is_some_and(|it| GAME_SCREENS.contains(&it.as_str())) {
            let is_online = |it: &Path| it.iter().any(|it| it == "online" || it == "connection");
            assert_eq!(all.imports(file).into_iter().find(is_online), None, "{file:?}");
        }
    }
}

#[test]
fn the_loop_and_the_protocol_name_no_game() {
    let all = Crate::read();
    for file in all.0.keys().filter(|it| ["engine", "online", "play"].contains(&it[0].as_str())) {
        let is_a_games = |it: &Path| it.iter().any(|it| GAME_SCREENS.contains(&it.as_str()));
        assert_eq!(all.imports(file).into_iter().find(is_a_games), None, "{file:?}");
    }
}
