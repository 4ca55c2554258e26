//! Learns to answer a game's questions: to suspect from the truth about each play, and to call
//! and play by policy gradient, against a critic's estimate of how the game stands.

use tell_time::bots::brain::net::{DETAIL, Detail, Situation, Trace};
use tell_time::bots::brain::{Brain, Question};
use tell_time::bots::odds::{Dice, logistic, softmax};

use super::pupil::Pupil;

/// A reward counts for this much less with each decision before it, which keeps games short.
const PATIENCE: f32 = 0.997;
/// How far an advantage looks ahead before it trusts the critic.
const FORESIGHT: f32 = 0.85;

pub struct Student {
    suspects: Pupil,
    calls: Pupil,
    plays: Pupil,
    critic: Pupil,
}

/// One decision, with all that it takes to learn from it.
pub struct Step {
    situation: Situation,
    is_doubt: bool,
    /// Each scored option, with its chance. Believing has no score: it is what is left.
    options: Vec<(Detail, Trace, f32)>,
    chosen: Option<usize>,
    judged: (Detail, Trace),
    /// The seat's rewards so far.
    pub standing: f32,
}

impl Student {
    pub fn new(dice: &mut Dice) -> Self {
        let [suspects, calls, plays, critic] = std::array::from_fn(|_| Pupil::new(dice));
        Self { suspects, calls, plays, critic }
    }

    pub fn brain(self) -> Brain {
        Brain { suspects: self.suspects.net, calls: self.calls.net, plays: self.plays.net }
    }

    /// `was_lie` is the truth about the play in doubt. It is learned from, and never acted on.
    pub fn answer<A>(
        &mut self,
        question: Question<A>,
        was_lie: bool,
        dice: &mut Dice,
    ) -> (A, Option<Step>) {
        let (action, situation, options, chosen, overview) = match question {
            Question::Plain(action) => return (action, None),
            Question::CallOrBelieve(doubt) => {
                let suspicion = self.suspects.run(&doubt.situation, &doubt.evidence);
                let error = f32::from(was_lie) - logistic(suspicion.output);
                self.suspects.nudge(&doubt.situation, [(&doubt.evidence, &suspicion, error)]);
                let (detail, prior) = doubt.weighed(suspicion.output);
                let trace = self.calls.run(&doubt.situation, &detail);
                let chance = logistic(prior + trace.output);
                let chosen = dice.happens(chance).then_some(0);
                let [believe, challenge] = doubt.answers;
                let action = if chosen.is_some() { challenge } else { believe };
                (action, doubt.situation, vec![(detail, trace, chance)], chosen, Some(detail))
            }
            Question::Turn(situation, mut choices) => {
                let (net, mut options) = (&self.plays.net, Vec::with_capacity(choices.len()));
                let primed = net.primed(&situation);
                options.extend(
                    choices.iter().map(|it| (it.detail, net.run(primed, &it.detail), it.prior)),
                );
                let mut chances: Vec<f32> = options.iter().map(|it| it.1.output + it.2).collect();
                softmax(&mut chances);
                options.iter_mut().zip(&chances).for_each(|(option, &chance)| option.2 = chance);
                let chosen = dice.draw(&chances);
                (choices.swap_remove(chosen).action, *situation, options, Some(chosen), None)
            }
        };
        let detail = overview.unwrap_or([0.0; DETAIL]);
        let judged = (detail, self.critic.run(&situation, &detail));
        let is_doubt = overview.is_some();
        (action, Some(Step { situation, is_doubt, options, chosen, judged, standing: 0.0 }))
    }

    /// Learns from one seat's game, which ended at `standing`. `curiosity` rewards mixed play.
    pub fn review(&mut self, steps: &[Step], mut standing: f32, curiosity: f32) {
        let (mut next_value, mut advantage) = (0.0, 0.0);
        for step in steps.iter().rev() {
            let value = step.judged.1.output;
            let surprise = standing - step.standing + PATIENCE * next_value - value;
            advantage = surprise + PATIENCE * FORESIGHT * advantage;
            (standing, next_value) = (step.standing, value);
            self.critic.nudge(&step.situation, [(&step.judged.0, &step.judged.1, advantage)]);

            let chances = || step.options.iter().map(|option| option.2);
            let surprisal = |chance: f32| -libm::logf(chance.max(1e-6));
            let rest = if step.is_doubt { 1.0 - step.options[0].2 } else { 0.0 };
            let entropy: f32 = chances().chain([rest]).map(|it| it * surprisal(it)).sum();
            let slopes =
                step.options.iter().enumerate().filter_map(|(index, (detail, trace, chance))| {
                    let push = f32::from(step.chosen == Some(index)) - chance;
                    let slope =
                        advantage * push + curiosity * chance * (surprisal(*chance) - entropy);
                    (push.abs() > 0.001).then_some((detail, trace, slope))
                });
            let pupil = if step.is_doubt { &mut self.calls } else { &mut self.plays };
            pupil.nudge(&step.situation, slopes);
        }
    }

    pub fn step(&mut self, rate: f32) {
        for pupil in [&mut self.suspects, &mut self.calls, &mut self.plays, &mut self.critic] {
            pupil.step(rate);
        }
    }
}
