//! The bots that can be named on the command line.

use tell_time::bots::{Bots, Knowledge, Strategy};
use tell_time::engine::{Chance, Game, Level, Rival};

/// A bot of the game `G`, as a function that chooses its move.
pub type NamedBot<G> = Box<dyn Fn(&Knowledge<G>, &mut Chance) -> <G as Game>::Action + Sync>;

pub fn bot_named<G: Bots>(name: &str) -> Result<NamedBot<G>, String> {
    let mut known = all::<G>();
    match known.iter().position(|(known, _)| known == name) {
        Some(index) => Ok(known.swap_remove(index).1),
        None => {
            let names: Vec<String> = known.into_iter().map(|(name, _)| name).collect();
            Err(format!("--seats: this game has no bot '{name}'; it has {}", names.join(", ")))
        }
    }
}

fn all<G: Bots>() -> Vec<(String, NamedBot<G>)> {
    let levels: [(&str, Strategy<G>); 3] =
        [("easy", G::EASY), ("normal", G::NORMAL), ("expert", G::EXPERT)];
    let mut bots: Vec<(String, NamedBot<G>)> = Vec::new();
    for &(name, strategy) in levels.iter().chain(G::BASELINES) {
        bots.push((name.to_owned(), Box::new(strategy)));
    }
    for (number, rival) in (1..).zip(Rival::ALL).take(G::HABITS.iter().flatten().count()) {
        let choose = move |knowledge: &Knowledge<G>, chance: &mut Chance| {
            G::choose(Level::Rival(rival), knowledge, chance)
        };
        bots.push((format!("rival-{number}"), Box::new(choose)));
    }
    if let Some((habits, taught)) = G::HABITS.zip(G::TAUGHT_CASUAL) {
        for (number, habit) in (1..).zip(habits) {
            let choose = move |knowledge: &Knowledge<G>, chance: &mut Chance| {
                taught(habit, knowledge, chance)
            };
            bots.push((format!("taught-{number}"), Box::new(choose)));
        }
    }
    bots
}
