//! How the experts at the bluffing games decide. A game turns what a seat knows into a
//! [`Question`], and three networks from `lab train` answer it.

pub mod net;
mod reason;
pub mod review;

use super::odds::{Dice, best, logistic, softmax};
use super::{Advice, Bots, Knowledge, Temperament};
use crate::engine::{Answer, Bluffing, Chance};
use net::{DETAIL, Detail, Net, Situation, WEIGHTS};
pub use reason::Reason;

/// What 1 in a file of weights stands for. Each weight is a little-endian `i16`.
pub const STEP: f32 = 1.0 / 1024.0;
/// Training tries doubtful moves more often than play should.
const RESOLVE: f32 = 2.0;
/// Below this chance of a lie, no bot calls a play that leaves its player in the game.
const HOPELESS: f32 = 0.04;

pub enum Question<A> {
    /// There is nothing to weigh.
    Plain(A),
    CallOrBelieve(Box<CallOrBelieve<A>>),
    Turn(Box<Situation>, Vec<Choice<A>>),
}

pub struct CallOrBelieve<A> {
    pub situation: Situation,
    /// Its last four readings are left for the suspicion.
    pub evidence: Detail,
    /// The size of the pile, in tens of cards.
    pub stakes: f32,
    pub is_disproved: bool,
    /// To believe, and to challenge.
    pub answers: [A; 2],
}

pub struct Choice<A> {
    pub action: A,
    pub detail: Detail,
    /// A rule of thumb's score, which the network corrects.
    pub prior: f32,
    pub is_lie: bool,
}

#[derive(Clone)]
pub struct Brain {
    /// The odds that a play is a lie.
    pub suspects: Net,
    /// The odds with which to challenge it.
    pub calls: Net,
    /// The score of a choice.
    pub plays: Net,
}

impl<A> CallOrBelieve<A> {
    fn chance_of_lie(&self, suspicion: f32) -> f32 {
        if self.is_disproved { 1.0 } else { logistic(suspicion) }
    }

    /// The evidence with the `suspicion` that it has raised, and a rule of thumb's urge to call.
    pub fn weighed(&self, suspicion: f32) -> (Detail, f32) {
        let lie = self.chance_of_lie(suspicion);
        let mut detail = self.evidence;
        let (gain, risk) = (lie * self.stakes, (1.0 - lie) * self.stakes);
        detail[DETAIL - 4..].copy_from_slice(&[2.0 * lie - 1.0, lie * lie * lie, gain, risk]);
        (detail, 7.0 * (lie - 0.7))
    }
}

impl Brain {
    pub fn read(bytes: &[u8]) -> Self {
        let weights = bytes.as_chunks::<2>().0;
        let [suspects, calls, plays] = [0, 1, 2].map(|nth| {
            let own = &weights[nth * WEIGHTS..][..WEIGHTS];
            Net(own.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * STEP).collect())
        });
        Self { suspects, calls, plays }
    }

    /// Draws an answer by its odds, so that watching the bot does not give its hand away.
    pub fn answer<A>(&self, question: Question<A>, temperament: Temperament, dice: &mut Dice) -> A {
        match question {
            Question::Plain(action) => action,
            Question::CallOrBelieve(doubt) => {
                let urge = self.urge_to_call(&doubt).0 + f32::from(temperament.distrust());
                let [believe, challenge] = doubt.answers;
                if dice.happens(logistic(RESOLVE * urge)) { challenge } else { believe }
            }
            Question::Turn(situation, mut choices) => {
                let mut chances = self.scores(&situation, &choices, temperament);
                softmax(&mut chances);
                choices.swap_remove(dice.draw(&chances)).action
            }
        }
    }

    /// The likeliest answer and, to a doubt, the chance that the play is a lie.
    fn favourite<A>(&self, question: Question<A>) -> (A, Option<f32>) {
        match question {
            Question::Plain(action) => (action, None),
            Question::CallOrBelieve(doubt) => {
                let (urge, suspicion) = self.urge_to_call(&doubt);
                let lie = doubt.chance_of_lie(suspicion);
                let [believe, challenge] = doubt.answers;
                (if urge > 0.0 { challenge } else { believe }, Some(lie))
            }
            Question::Turn(situation, mut choices) => {
                let scores = self.scores(&situation, &choices, Temperament::Steady);
                (choices.swap_remove(best(&scores)).action, None)
            }
        }
    }

    /// The urge, and the suspicion that it rests on.
    fn urge_to_call<A>(&self, doubt: &CallOrBelieve<A>) -> (f32, f32) {
        let run = |net: &Net, detail| net.run(net.primed(&doubt.situation), detail).output;
        let suspicion = run(&self.suspects, &doubt.evidence);
        let (detail, prior) = doubt.weighed(suspicion);
        let is_hopeless = doubt.chance_of_lie(suspicion) < HOPELESS;
        (if is_hopeless { f32::NEG_INFINITY } else { prior + run(&self.calls, &detail) }, suspicion)
    }

    fn scores<A>(
        &self,
        situation: &Situation,
        choices: &[Choice<A>],
        temperament: Temperament,
    ) -> Vec<f32> {
        let primed = self.plays.primed(situation);
        let score = |choice: &Choice<A>| {
            let leaning = if choice.is_lie { temperament.daring().into() } else { 0.0 };
            RESOLVE * (choice.prior + self.plays.run(primed, &choice.detail).output + leaning)
        };
        choices.iter().map(score).collect()
    }
}

/// A game whose expert is a [`Brain`].
pub trait Studied: Bots {
    fn weights(view: &Self::View) -> &'static [u8];

    fn question(knows: &Knowledge<Self>) -> Question<Self::Action>;

    /// What speaks for `action`. `lie` is the chance that the play in doubt is one, if it was weighed.
    fn reason(view: &Self::View, action: &Self::Action, lie: Option<f32>) -> Self::Reason;
}

pub(super) fn adviser<G: Studied>(knows: &Knowledge<G>, _: &mut Chance) -> Advice<G> {
    let (action, lie) = Brain::read(G::weights(&knows.view)).favourite(G::question(knows));
    Advice { reason: G::reason(&knows.view, &action, lie), action }
}

/// The reason for an answer to a play that is a `lie` with this chance, on a `pile` of this size.
pub(super) fn answer_reason(answer: Answer, lie: f32, pile: u8) -> Reason {
    let odds = (100.0 * lie).round().clamp(1.0, 99.0) as u8;
    match answer {
        Answer::Challenge if lie >= 1.0 => Reason::Disproved,
        Answer::Challenge if odds < 25 => Reason::LongShot(odds, pile),
        Answer::Challenge => Reason::Calls(odds, pile),
        Answer::Believe | Answer::Silence => Reason::Believes(odds, pile),
    }
}

pub(super) fn expert<G: Studied>(knows: &Knowledge<G>, chance: &mut Chance) -> G::Action {
    let brain = Brain::read(G::weights(&knows.view));
    brain.answer(G::question(knows), knows.temperament, &mut Dice::new(chance))
}

/// `action`, unless it is a call at hopeless odds.
pub(super) fn sobered<G: Studied>(knows: &Knowledge<G>, action: G::Action) -> G::Action {
    let is_call = G::Bluffing::answer_action(Answer::Challenge).as_ref() == Some(&action);
    match is_call.then(|| G::question(knows)) {
        Some(Question::CallOrBelieve(doubt))
            if Brain::read(G::weights(&knows.view)).urge_to_call(&doubt).0.is_infinite() =>
        {
            let [believe, _] = doubt.answers;
            believe
        }
        _ => action,
    }
}

/// A reading that tells small counts apart.
pub(super) fn nearness(count: impl Into<f32>) -> f32 {
    2.0 / (1.0 + count.into())
}
