//! Finds why a move was a mistake. The same deals are played out after that move and after the
//! better one, and the rule whose failures differ most is what a good teammate would point at.

use serde::{Deserialize, Serialize};

use super::belief::BeliefSampler;
use super::decision::Decision;
use super::meter::Tally;
use super::observation::Move;
use super::simulation::Simulation;
use crate::bots::probability::FastRng;
use crate::games::take_time::{Card, Segment, Trouble};

const DEALS: usize = 400;

/// Why a move was worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MistakeReason {
    /// The rule that the move put most at risk.
    pub trouble: Trouble,
    /// The mover's card that mostly mends that rule after the better move, and where it then goes.
    pub needed: Option<(Card, Segment)>,
}

/// The same deals, each played to its end after the move that was made and after the better one.
pub(super) struct Comparison<'a> {
    decision: &'a Decision<'a>,
    endings: Vec<[Simulation; 2]>,
}

impl<'a> Comparison<'a> {
    pub fn new(
        decision: &'a Decision<'a>,
        [made, better]: [Move; 2],
        belief: &mut BeliefSampler,
        rng: &mut FastRng,
    ) -> Self {
        let play_out = |_| {
            let particle = belief.sample(rng);
            [made, better].map(|card_move| {
                let mut simulation = particle.simulation;
                simulation.play(&decision.context, card_move);
                simulation.rollout(&decision.context, &particle.policies, &mut rng.clone());
                simulation
            })
        };
        Self { decision, endings: (0..DEALS).map(play_out).collect() }
    }

    pub fn reason(&self) -> Option<MistakeReason> {
        let (context, mut troubles) = (&self.decision.context, Tally::default());
        for [made, better] in &self.endings {
            troubles.add(made.troubles(context), 1);
            troubles.add(better.troubles(context), -1);
        }
        let trouble = troubles.most(1)?;
        Some(MistakeReason { trouble, needed: self.needed_card(trouble) })
    }

    /// Among the deals that the better move saves from `trouble`, the card of the mover's that is
    /// most often in one of its segments only after the better move. It must be so in half of them.
    fn needed_card(&self, trouble: Trouble) -> Option<(Card, Segment)> {
        let (context, hand) = (&self.decision.context, &self.decision.view.hand);
        let (mut saved, mut cards) = (0, Tally::default());
        for [made, better] in &self.endings {
            if better.shortfall(context) != 0 || !made.troubles(context).contains(&trouble) {
                continue;
            }
            saved += 1;
            let [before, after] = [made, better].map(|ending| {
                let placements = ending.true_layout.layout(context.rules.dial).placements;
                placements
                    .into_iter()
                    .map(|placed| (placed.card, placed.segment))
                    .collect::<Vec<_>>()
            });
            let mends = |placed @ (card, segment): &(Card, Segment)| {
                hand.contains(card) && trouble.concerns(*segment) && !before.contains(placed)
            };
            cards.add(after.into_iter().filter(mends), 1);
        }
        cards.most(saved / 2 + 1)
    }

    /// Whether `trouble` is more frequent after the move that was made, by two standard errors.
    pub fn confirms(&self, trouble: Trouble) -> bool {
        let (mut lead, mut differences) = (0, 0);
        for endings in &self.endings {
            let [made, better] =
                endings.map(|ending| ending.troubles(&self.decision.context).contains(&trouble));
            lead += i32::from(made) - i32::from(better);
            differences += i32::from(made != better);
        }
        lead > 0 && lead * lead >= 4 * differences
    }
}
