//! Quiet synthesised sounds.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Place,
    Flip,
    Ratchet,
    Turn,
    Win,
    Lose,
}

/// A pitch in hertz, when it starts, and how long it rings, in milliseconds.
struct Note(u16, u16, u16);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Place => &[Note(196, 0, 110), Note(392, 0, 50)],
            Self::Flip => &[Note(880, 0, 180)],
            Self::Ratchet => &[Note(1400, 120, 25), Note(1250, 220, 25), Note(1100, 320, 40)],
            Self::Turn => &[Note(659, 0, 250), Note(988, 110, 450)],
            Self::Win => &[
                Note(523, 0, 700),
                Note(659, 130, 700),
                Note(784, 260, 800),
                Note(1047, 390, 1300),
            ],
            Self::Lose => &[Note(330, 0, 500), Note(262, 220, 900)],
        }
    }
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Browsers allow sound only from a tap or a key, so call this on each.
pub fn wake() {
    let context = CONTEXT.take().or_else(|| AudioContext::new().ok());
    let _ = context.as_ref().map(AudioContext::resume);
    CONTEXT.set(context);
}

/// Cuts off whatever is ringing. Nothing more plays until sound is woken again.
pub fn hush() {
    if let Some(context) = CONTEXT.take() {
        let _ = context.close();
    }
}

/// Plays `sound`, if sound has been woken. A device that cannot is left silent.
pub fn play(sound: Sound) {
    CONTEXT.with_borrow(|context| {
        if let Some(context) = context {
            let _ = sound.notes().iter().try_for_each(|note| ring(context, note));
        }
    });
}

fn ring(context: &AudioContext, &Note(pitch, delay, length): &Note) -> Result<(), JsValue> {
    const VOLUME: f32 = 0.07;
    let start = context.current_time() + f64::from(delay) / 1000.0;
    let end = start + f64::from(length) / 1000.0;

    let envelope = context.create_gain()?;
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(VOLUME, start + 0.005)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.0001, end)?;
    envelope.connect_with_audio_node(&context.destination())?;

    let oscillator = context.create_oscillator()?;
    oscillator.frequency().set_value(pitch.into());
    oscillator.connect_with_audio_node(&envelope)?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
