//! Synthesised sound effects, and the short vibrations that go with some of them.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// A sound effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    // In any game
    Flip,
    /// It is now this player's turn.
    YourTurn,
    /// A pile of cards is swept away.
    Sweep,
    /// A challenged claim was true.
    Honest,
    /// A challenged claim was a lie.
    Caught,
    // Take Time
    Place,
    Ratchet,
    /// A segment of the clock has passed its check. The pitch rises with the number, from 0 to 5.
    SegmentPassed(u8),
    SegmentFailed,
    Heartbeat,
    Pass,
    Fanfare,
    NearMiss,
    Failure,
    // Time Bluff
    TickTock,
    Cuckoo,
    Swirl,
    Chimes,
    // Bluff
    Slap,
    Knock,
    Jackpot,
    // Office
    Stapler,
    Phone,
    Lift,
}

/// One note: its pitch in hertz, its delay in milliseconds, and its length in milliseconds.
type Tone = (u16, u16, u16);

/// The character of a sound's notes, which sets their waveform and volume.
#[derive(Clone, Copy)]
enum Timbre {
    Bell,
    Wood,
    Reed,
    /// Falls by an octave as it fades.
    Thud,
}

impl Sound {
    fn timbre_and_tones(self) -> (Timbre, &'static [Tone]) {
        use Timbre::*;
        const SCALE: [Tone; 6] = [
            (392, 0, 600),
            (440, 0, 600),
            (523, 0, 600),
            (587, 0, 600),
            (659, 0, 600),
            (784, 0, 900),
        ];
        match self {
            Self::Flip => (Wood, &[(1100, 0, 40), (1500, 35, 50)]),
            Self::YourTurn => (Bell, &[(659, 0, 250), (988, 110, 450)]),
            Self::Sweep => (Thud, &[(700, 0, 70), (600, 60, 70), (500, 120, 70), (400, 180, 120)]),
            Self::Honest => (Bell, &[(587, 0, 200), (880, 120, 500)]),
            Self::Caught => (Reed, &[(233, 0, 220), (175, 180, 520)]),
            Self::Place => (Bell, &[(196, 0, 140), (784, 0, 220)]),
            Self::Ratchet => (Wood, &[(1400, 120, 25), (1250, 220, 25), (1100, 320, 40)]),
            Self::SegmentPassed(rank) => {
                (Bell, std::slice::from_ref(&SCALE[usize::from(rank) % 6]))
            }
            Self::SegmentFailed => (Reed, &[(147, 0, 500), (156, 0, 500)]),
            Self::Heartbeat => {
                (Thud, &[(130, 0, 180), (110, 220, 240), (130, 800, 180), (110, 1020, 240)])
            }
            Self::Pass => {
                (Bell, &[(523, 0, 700), (659, 130, 700), (784, 260, 800), (1047, 390, 1300)])
            }
            Self::Fanfare => (
                Bell,
                &[
                    (523, 0, 500),
                    (659, 140, 500),
                    (784, 280, 500),
                    (1047, 420, 700),
                    (988, 840, 400),
                    (1175, 1050, 400),
                    (1319, 1260, 2000),
                    (784, 1260, 2000),
                    (523, 1260, 2000),
                ],
            ),
            Self::NearMiss => {
                (Bell, &[(523, 0, 500), (659, 130, 500), (784, 260, 500), (740, 520, 1100)])
            }
            Self::Failure => (Bell, &[(330, 0, 500), (262, 220, 900)]),
            Self::TickTock => (Wood, &[(1320, 0, 45), (880, 190, 60)]),
            Self::Cuckoo => (Wood, &[(740, 0, 260), (587, 240, 460)]),
            Self::Swirl => (
                Bell,
                &[
                    (330, 0, 300),
                    (440, 150, 300),
                    (587, 300, 300),
                    (784, 450, 300),
                    (1047, 600, 600),
                ],
            ),
            Self::Chimes => {
                (Bell, &[(659, 0, 900), (523, 380, 900), (587, 760, 900), (392, 1140, 1800)])
            }
            Self::Slap => (Thud, &[(320, 0, 90)]),
            Self::Knock => (Thud, &[(220, 0, 130), (220, 150, 200)]),
            Self::Jackpot => {
                (Wood, &[(784, 0, 140), (988, 90, 140), (1175, 180, 140), (1568, 270, 700)])
            }
            Self::Stapler => (Reed, &[(1800, 0, 20), (260, 70, 45)]),
            Self::Phone => (
                Reed,
                &[(1245, 0, 60), (988, 60, 60), (1245, 120, 60), (988, 180, 60), (1245, 240, 120)],
            ),
            Self::Lift => (Bell, &[(1319, 0, 900), (1047, 380, 1500)]),
        }
    }

    /// How long the device vibrates with this sound, if it does.
    pub fn vibration_ms(self) -> Option<u32> {
        match self {
            Self::YourTurn => Some(120),
            Self::Knock | Self::Cuckoo | Self::Phone | Self::SegmentFailed => Some(35),
            Self::Pass | Self::Fanfare | Self::Chimes | Self::Jackpot | Self::Lift => Some(60),
            Self::SegmentPassed(_) | Self::Heartbeat => Some(12),
            _ => None,
        }
    }
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Starts or resumes audio. Browsers allow that only during a tap or a key press, so call this on
/// each.
pub fn wake() {
    let context = CONTEXT.take().or_else(|| AudioContext::new().ok());
    if let Some(context) = &context
        && context.state() != AudioContextState::Running
    {
        let _ = context.resume();
    }
    CONTEXT.set(context);
}

/// Cuts off all sounds. Nothing more plays until [`wake`] is called again.
pub fn stop_all() {
    if let Some(context) = CONTEXT.take() {
        let _ = context.close();
    }
}

/// Plays `sound`. Does nothing before [`wake`], or on a device without audio.
pub fn play(sound: Sound) {
    let (timbre, tones) = sound.timbre_and_tones();
    CONTEXT.with_borrow(|context| {
        if let Some(context) = context {
            let _ = tones.iter().try_for_each(|&tone| play_tone(context, timbre, tone));
        }
    });
}

fn play_tone(
    context: &AudioContext,
    timbre: Timbre,
    (hertz, delay_ms, length_ms): Tone,
) -> Result<(), JsValue> {
    let (wave, volume) = match timbre {
        Timbre::Bell => (OscillatorType::Sine, 0.07),
        Timbre::Wood => (OscillatorType::Triangle, 0.07),
        Timbre::Reed => (OscillatorType::Square, 0.018),
        Timbre::Thud => (OscillatorType::Triangle, 0.14),
    };
    let start = context.current_time() + f64::from(delay_ms) / 1000.0;
    let end = start + f64::from(length_ms) / 1000.0;

    let envelope = context.create_gain()?;
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(volume, start + 0.005)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.0001, end)?;
    envelope.connect_with_audio_node(&context.destination())?;

    let oscillator = context.create_oscillator()?;
    oscillator.set_type(wave);
    oscillator.frequency().set_value_at_time(hertz.into(), start)?;
    if let Timbre::Thud = timbre {
        oscillator.frequency().exponential_ramp_to_value_at_time(f32::from(hertz) / 2.0, end)?;
    }
    oscillator.connect_with_audio_node(&envelope)?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
