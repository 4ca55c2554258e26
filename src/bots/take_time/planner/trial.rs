//! Tries sketches out, with teams that play them on the same deals.

use super::super::policy_net::PolicyNet;
use super::super::setting::Setting;
use super::super::style::Style;
use super::super::world::{World, reward};
use crate::bots::odds::Dice;
use crate::games::take_time::{Bonus, Card};

/// Most tables have three players.
const TEAMS: [u8; 5] = [3, 2, 3, 4, 3];

pub struct Trial<'a> {
    decks: Vec<[Card; Card::COUNT]>,
    bonus: Bonus,
    /// With it, most deals have practised players in place of followers.
    instinct: Option<&'a PolicyNet>,
    dice: Dice,
    /// How many games have been played. A practised player's count for more.
    pub effort: usize,
}

impl<'a> Trial<'a> {
    pub fn new(
        deals: usize,
        bonus: Bonus,
        instinct: Option<&'a PolicyNet>,
        dice: &mut Dice,
    ) -> Self {
        let mut deck = Card::deck();
        let shuffled = |_| {
            dice.shuffle(&mut deck);
            std::array::from_fn(|place| deck[place])
        };
        Self {
            decks: (0..deals).map(shuffled).collect(),
            bonus,
            instinct,
            dice: dice.clone(),
            effort: 0,
        }
    }

    fn shortfall(&mut self, setting: &Setting, deal: usize) -> u32 {
        let mut styles = [Style::EXACT; 4];
        if let Some(instinct) = self.instinct.filter(|_| !deal.is_multiple_of(3)) {
            styles[deal % 3 - 1..].fill(Style::Practised(instinct));
            self.effort += 3;
        }
        self.effort += 1;
        let mut world =
            World::deal(setting, TEAMS[deal % TEAMS.len()], self.bonus, &self.decks[deal]);
        world.play_out(setting, &styles, &mut self.dice)
    }

    /// The share of the deals that are passed.
    pub fn share(&mut self, setting: &Setting) -> f32 {
        let deals = self.decks.len();
        (0..deals).filter(|&deal| self.shortfall(setting, deal) == 0).count() as f32 / deals as f32
    }

    /// A reward for each deal.
    pub fn rewards(&mut self, setting: &Setting) -> Vec<f32> {
        (0..self.decks.len()).map(|deal| reward(self.shortfall(setting, deal))).collect()
    }

    /// The rewards of `setting`, if they beat `rival`'s by `margin` on average. It gives up as soon
    /// as that looks unlikely.
    pub fn challenge(&mut self, setting: &Setting, rival: &[f32], margin: f32) -> Option<Vec<f32>> {
        let (mut rewards, mut lead, mut squares) = (Vec::with_capacity(rival.len()), 0.0, 0.0);
        for (deal, theirs) in rival.iter().enumerate() {
            rewards.push(reward(self.shortfall(setting, deal)));
            let gain = rewards[deal] - theirs;
            (lead, squares) = (lead + gain - margin, squares + gain * gain);
            let patience = 1.0 - deal as f32 / rival.len() as f32;
            if deal % 15 == 14 && lead < -0.8 * patience * (squares + 1.0f32).sqrt() {
                return None;
            }
        }
        (lead > 0.3 * squares.sqrt()).then_some(rewards)
    }
}

pub fn mean(rewards: &[f32]) -> f32 {
    rewards.iter().sum::<f32>() / rewards.len() as f32
}
