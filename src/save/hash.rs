//! A hash whose values are stored and sent, and so must never change.

/// FNV-1a, cut to 53 bits so that a program that reads JSON numbers as floats keeps it exact.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix) >> 11
}
